package shell

// Clipboard is the pictures on the system's clipboard, as PNG files. Its methods may wait for other programs.
type Clipboard interface {
	// Offer puts a picture there, or with nil empties it.
	// The channel is closed when something else has taken its place.
	Offer(png []byte) (replaced <-chan struct{})
	// Picture returns the one that is there, or nil.
	Picture() []byte
}
