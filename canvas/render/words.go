package render

import (
	"image"
	"image/color"
	"unsafe"
)

// word is a premultiplied RGBA pixel as it lies in memory on a little-endian machine.
type word = uint32

// wordRow returns the pixels of row y of img from x0 up to x1. Working in words is several times quicker than in bytes.
func wordRow(img *image.RGBA, y, x0, x1 int) []word {
	if x0 >= x1 {
		return nil
	}
	pix := img.Pix[img.PixOffset(x0, y):][:4*(x1-x0)]
	return unsafe.Slice((*word)(unsafe.Pointer(&pix[0])), x1-x0)
}

func wordOf(c color.Color) word {
	r, g, b, a := c.RGBA()
	return r>>8 | g>>8<<8 | b>>8<<16 | a>>8<<24
}

// fade multiplies all four channels by alpha/255.
func fade(w word, alpha uint32) word {
	const lanes = 0x00ff00ff
	even, odd := w&lanes*alpha+0x00800080, w>>8&lanes*alpha+0x00800080
	return (even+even>>8&lanes)>>8&lanes | (odd+odd>>8&lanes)&^lanes
}

func over(top, under word) word { return top + fade(under, 255-top>>24) }

// blend lays one colour over a row.
func blend(row []word, top word) {
	if top>>24 == 0xff {
		for i := range row {
			row[i] = top
		}
		return
	}
	for i, under := range row {
		row[i] = over(top, under)
	}
}

func blendRect(dst *image.RGBA, area image.Rectangle, top word) {
	area = area.Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		blend(wordRow(dst, y, area.Min.X, area.Max.X), top)
	}
}

// magnify fills dst, in device space, from src, in world space.
func magnify(dst, src *image.RGBA, factor int) {
	r := dst.Rect
	left, skip := floorDiv(r.Min, factor).X, floorMod(r.Min.X, factor)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := wordRow(dst, y, r.Min.X, r.Max.X)
		if y > r.Min.Y && floorMod(y, factor) != 0 {
			copy(row, wordRow(dst, y-1, r.Min.X, r.Max.X))
			continue
		}
		from, at, repeated := wordRow(src, floorDiv(image.Pt(0, y), factor).Y, left, src.Rect.Max.X), 0, skip
		for x := range row {
			row[x] = from[at]
			repeated++
			if repeated == factor {
				at, repeated = at+1, 0
			}
		}
	}
}
