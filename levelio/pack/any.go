package pack

import (
	"context"
	"errors"

	"doodlepad/internal/filename"
	"doodlepad/levelio"
)

// Opened is a file of any of our kinds. One of its fields is set.
type Opened struct {
	Drawing *levelio.Drawing
	Pack    *File
}

// OpenAny opens a level, a doodad or a pack, by its content. An error starts with path.
func OpenAny(ctx context.Context, path string) (Opened, error) {
	d, err := levelio.Open(ctx, path)
	if !Refused(path, err) {
		return Opened{Drawing: d}, err
	}
	file, err := Open(path)
	return Opened{Pack: file}, err
}

// Refused reports whether a file that could not be read as a drawing is a pack.
// The name counts too, so that a broken or empty pack gets a pack's message.
func Refused(path string, asDrawing error) bool {
	return errors.Is(asDrawing, levelio.ErrIsPack) || asDrawing != nil && filename.Ext(path) == Extension
}

// Close releases the file, which was only read.
func (o Opened) Close() {
	if o.Pack != nil {
		_ = o.Pack.Close()
	} else {
		_ = o.Drawing.Close()
	}
}
