package selection

import (
	"bytes"
	"context"
	"fmt"
	"image"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/tools"
	"doodlepad/levelio"
	"doodlepad/picture"
)

// The largest picture that other programs are offered. X11 carries no more than 16 MB at once.
const (
	maxOfferedPixels = 64 << 20
	maxOfferedBytes  = 15 << 20
)

// clipboard is what was last copied: a clip from any tab, or a picture from another program.
type clipboard struct {
	system shell.Clipboard
	clip   *tools.Clip
	offer  *offer // of that clip
}

// offer is a clip's way onto the system's clipboard, which goes on in the background.
type offer struct {
	made     chan struct{} // closed once the rest is set
	png      []byte
	replaced <-chan struct{}
}

func (o *offer) isReplaced() bool { return isClosed(o.made) && isClosed(o.replaced) }

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

func (c *clipboard) keep(clip *tools.Clip) {
	earlier, o := c.offer, &offer{made: make(chan struct{})}
	c.clip, c.offer = clip, o
	go func() {
		o.png = pngOf(clip)
		if earlier != nil {
			<-earlier.made
		}
		o.replaced = c.system.Offer(o.png)
		close(o.made)
	}()
}

// pngOf returns a clip's pixels in their swatches' plain colours, which find
// their swatches again when they come back. It is nil without any, or with too many.
func pngOf(clip *tools.Clip) []byte {
	if size := clip.Size(); clip.OnlyActors() || size.X > maxOfferedPixels/size.Y {
		return nil
	}
	ctx := context.Background()
	level, err := clip.Level(ctx)
	if err != nil {
		return nil
	}
	options := picture.FlatOptions{Palette: level.Palette, Transparent: true}
	rows, err := picture.Flat(level.Looks(), picture.Frame{Area: level.Page(), Scale: 1}, options)
	var png bytes.Buffer
	if err == nil {
		err = picture.WritePNG(ctx, &png, rows)
	}
	if err != nil || png.Len() > maxOfferedBytes {
		return nil
	}
	return png.Bytes()
}

func (c *clipboard) paste(t *drawtab.Tab) {
	own, o := c.clip, c.offer
	if o != nil && !o.isReplaced() {
		pasteClip(t, own)
		return
	}
	swatches := t.Drawing().Palette
	t.Run("Pasting", func(ctx context.Context) (func() error, error) {
		clip, png := own, c.system.Picture()
		// A clipboard manager takes over what we offer, and hands the same back.
		if png != nil && (o == nil || !bytes.Equal(png, o.png)) {
			var err error
			clip, err = clipOfPicture(ctx, png, picture.ImportOptions{Palette: swatches})
			if err != nil {
				return nil, err
			}
		}
		return func() error {
			pasteClip(t, clip)
			return nil
		}, nil
	})
}

func clipOfPicture(ctx context.Context, data []byte, options picture.ImportOptions) (*tools.Clip, error) {
	decoded, _, err := levelio.DecodeImage(data)
	if err != nil {
		return nil, fmt.Errorf("the picture on the clipboard cannot be read: %w", err)
	}
	level, err := picture.AsLevel(ctx, picture.Picture{Image: decoded}, options)
	if err != nil {
		return nil, err
	}
	return tools.NewClip(ctx, level.Looks(), level.Page(), level.Palette)
}

func pasteClip(t *drawtab.Tab, clip *tools.Clip) {
	switch {
	case clip == nil:
		t.Say("There is nothing to paste. Copy a selection, or a picture in another program.")
	case !clip.OnlyActors():
		t.Tools.ChooseSelecting()
		t.Selection().Paste("Paste", clip)
	case t.Is(levelio.Level):
		t.Tools.Choose(drawtab.ActorTool)
		var at *image.Point
		if pointer, over := t.Canvas.Pointer(); over {
			at = &pointer.At
		}
		t.Actors.Paste(clip, at)
	default:
		t.Say("A doodad cannot hold actors.")
	}
}
