package play

// PlayEveryPair turns off the shortcuts for pairs that can change nothing.
func (w *World) PlayEveryPair() { w.scripted = true }
