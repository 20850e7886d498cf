package native

import "golang.design/x/clipboard"

// Clipboard is a shell.Clipboard.
type Clipboard struct{}

func (Clipboard) Offer(png []byte) <-chan struct{} {
	format := clipboard.FmtImage
	if png == nil {
		format = clipboard.FmtText
	}
	if clipboard.Init() == nil {
		if replaced := clipboard.Write(format, png); replaced != nil {
			return replaced
		}
	}
	refused := make(chan struct{})
	close(refused)
	return refused
}
