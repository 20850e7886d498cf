package clip

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
)

// image/gif wants all frames at once, which would be a gigabyte for a long run. So each frame is encoded as a file of
// its own, and the files are joined: the first one's head, the block that makes a GIF loop, the frames, and one end.
const (
	headBytes = 13 + 3*256
	loopBlock = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	endBlock  = "\x3b"
)

// encoder writes frames, each as its difference from the one before.
type encoder struct {
	out     io.Writer
	colours *colours
	palette color.Palette // filled up to 256, for a head of a fixed size

	view        image.Rectangle
	shown, next []uint8
	file        bytes.Buffer
}

func newEncoder(out io.Writer, samples []*image.RGBA) *encoder {
	e := &encoder{out: out, colours: newColours(samples), next: make([]uint8, frameSize.X*frameSize.Y)}
	e.palette = append(e.palette, e.colours.palette...)
	for len(e.palette) < 256 {
		e.palette = append(e.palette, color.Black)
	}
	return e
}

func (e *encoder) whole(indexes []uint8) *image.Paletted {
	return &image.Paletted{Pix: indexes, Stride: frameSize.X, Rect: image.Rectangle{Max: frameSize}, Palette: e.palette}
}

// encode returns a file's head, and its one frame. Both are good until the next call.
func (e *encoder) encode(frame *image.Paletted, delay int) (head, body []byte, err error) {
	e.file.Reset()
	err = gif.EncodeAll(&e.file, &gif.GIF{
		Image: []*image.Paletted{frame}, Delay: []int{delay}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{ColorModel: e.palette, Width: frameSize.X, Height: frameSize.Y},
	})
	if err != nil {
		return nil, nil, err
	}
	file := e.file.Bytes()
	return file[:headBytes], file[headBytes : len(file)-len(endBlock)], nil
}

// meanBytes returns what one of some pictures takes as a whole frame.
func (e *encoder) meanBytes(pictures []*image.RGBA) int {
	total := 0
	for _, picture := range pictures {
		e.colours.reduce(picture, e.next)
		_, body, _ := e.encode(e.whole(e.next), 0) // add meets the same error
		total += len(body)
	}
	return max(total/len(pictures), 1)
}

func (e *encoder) add(picture *image.RGBA, delay int) error {
	isFirst := e.shown == nil
	e.colours.reduce(picture, e.next)
	frame := e.whole(e.next)
	if picture.Rect == e.view {
		frame = e.difference()
	}
	head, body, err := e.encode(frame, delay)
	if err != nil {
		return err
	}
	if isFirst {
		body = bytes.Join([][]byte{head, []byte(loopBlock), body}, nil)
		e.shown = make([]uint8, len(e.next))
	}
	e.view, e.shown, e.next = picture.Rect, e.next, e.shown
	_, err = e.out.Write(body)
	return err
}

// difference returns the part of the next frame that has changed. It uses up the one shown.
func (e *encoder) difference() *image.Paletted {
	var changed image.Rectangle
	for y := range frameSize.Y {
		shown, next := e.shown[y*frameSize.X:][:frameSize.X], e.next[y*frameSize.X:][:frameSize.X]
		if bytes.Equal(shown, next) {
			clear(shown)
			continue
		}
		for x := range next {
			if shown[x] == next[x] {
				shown[x] = unchanged
				continue
			}
			shown[x] = next[x]
			changed = changed.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1) // a frame needs a pixel
	}
	return e.whole(e.shown).SubImage(changed).(*image.Paletted)
}

func (e *encoder) finish() error {
	_, err := io.WriteString(e.out, endBlock)
	return err
}
