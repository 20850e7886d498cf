package paper

import (
	"context"
	"errors"
	"fmt"
	"image"
	"path/filepath"

	"doodlepad/internal/filename"
	"doodlepad/internal/progress"
	"doodlepad/picture"
)

// Photo is a photo or scan of a drawing, upright and reduced to a size that is quick to work on.
type Photo struct {
	Name  string
	Image *image.RGBA
}

// Open reads a picture's file. An error starts with path.
func Open(path string) (*Photo, error) {
	img, err := picture.LoadReduced(path, photoSide)
	if err != nil {
		return nil, err
	}
	if min(img.Rect.Dx(), img.Rect.Dy()) < smallestSide {
		return nil, fmt.Errorf("%s: the picture is too small or too narrow for a photo of a drawing", path)
	}
	return &Photo{filename.TrimExt(filepath.Base(path)), img}, nil
}

// Frame returns the corners of the whole photo.
func (p *Photo) Frame() Corners {
	w, h := float64(p.Image.Rect.Dx()), float64(p.Image.Rect.Dy())
	return Corners{{0, 0}, {w, 0}, {w, h}, {0, h}}
}

// Sheet is all that may have been drawn on a sheet. It never changes, so any goroutine may use it.
type Sheet struct {
	Corners Corners

	photo  *Photo
	ink    ink
	pens   []Pen
	pensAt plane
	mm     float64 // in pixels
}

// Picture returns the sheet straightened and evenly lit, with all that is on it.
func (s *Sheet) Picture() *image.RGBA {
	sheet := s.photo.straighten(s.Corners)
	for i, t := range liftMarks(sheet).tints {
		for c, absorbed := range t {
			sheet.Pix[4*i+c] = toByte(float64(255 - absorbed))
		}
		sheet.Pix[4*i+3] = 0xff
	}
	return sheet
}

// Read finds the ink and the pens on the sheet that has these corners.
func (p *Photo) Read(ctx context.Context, corners Corners) (*Sheet, error) {
	if !corners.Valid() {
		return nil, errors.New("the corners do not go round a sheet")
	}
	s := &Sheet{Corners: corners, photo: p}
	var m *marks
	var samples []sample
	steps := []func(){
		func() { m = liftMarks(p.straighten(corners)) },
		func() { m.dropDesk(corners, p.Frame()) },
		func() { m.dropIntruders(p, corners) },
		func() { m.dropRules() },
		func() { s.ink = m.findInk() },
		func() { samples = m.sampleColours(s.ink) },
		func() { samples = m.dropStrays(s.ink, samples) },
		func() { s.pens = m.findPens(s.ink, samples) },
		func() { s.pensAt = m.assignPens(s.ink, samples, s.pens) },
	}
	for i, step := range steps {
		err := progress.Step(ctx, i, len(steps))
		if err != nil {
			return nil, err
		}
		step()
	}
	s.mm = m.mm(1)
	return s, nil
}
