package paper

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"

	"doodlepad/paper/papertest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, jpeg []byte) *Photo {
	t.Helper()
	path := filepath.Join(t.TempDir(), "photo.jpg")
	if err := os.WriteFile(path, jpeg, 0o600); err != nil {
		t.Fatal(err)
	}
	return must(Open(path))
}

func scan(t testing.TB, jpeg []byte) *Drawing {
	t.Helper()
	photo := open(t, jpeg)
	return must(photo.Read(t.Context(), photo.FindSheet())).Trace(0)
}

// faults compares a drawing with the truth, pen by pen. Ink counts within 4 px.
func faults(d *Drawing, taken papertest.Photo) (found []string) {
	size := d.sheet.photo.Image.Rect.Size()
	factor := taken.Truth.Rect.Dx() / size.X
	truth, scanned := newPlane(size.X, size.Y), newPlane(size.X, size.Y)
	for i, ink := range taken.Truth.Pix {
		if x, y := i%taken.Truth.Stride/factor, i/taken.Truth.Stride/factor; ink != 0 && truth.has(x, y) {
			truth.row(y)[x] = ink
		}
	}
	toPhoto := d.sheet.Corners.projection()
	inks := map[Role]papertest.Ink{
		Solid: papertest.Dark, Fire: papertest.Red, Water: papertest.Blue, Decoration: papertest.Green,
	}
	var inkOf [256]papertest.Ink
	for _, pen := range d.Pens {
		inkOf[pen.label] = inks[pen.Role]
	}
	for i, pen := range d.pixels.pix {
		if pen == 0 {
			continue
		}
		at := toPhoto.apply((float64(i%d.pixels.w)+.5)/float64(d.pixels.w),
			(float64(i/d.pixels.w)+.5)/float64(d.pixels.h))
		if scanned.has(int(at.X), int(at.Y)) {
			scanned.row(int(at.Y))[int(at.X)] = uint8(inkOf[pen])
		}
	}
	for _, role := range []Role{Solid, Fire, Water, Decoration} {
		missed, drawn := unmatched(truth, scanned, uint8(inks[role]))
		stray, made := unmatched(scanned, truth, uint8(inks[role]))
		if missed > drawn*3/100 {
			found = append(found, fmt.Sprintf("%s: %d of %d px missed", role, missed, drawn))
		}
		if stray > made/100 || role == Fire && stray > 0 {
			found = append(found, fmt.Sprintf("%s: %d of %d px stray", role, stray, made))
		}
	}
	wholeRoom := image.Pt(int(taken.Corners[2][0]), int(taken.Corners[2][1])).In(taken.Truth.Rect.Inset(-1))
	for _, b := range d.pixels.blobs() {
		if wholeRoom && b.value == 0 && b.box == d.pixels.inner(0) && b.area > len(d.pixels.pix)/2 {
			found = append(found, "the room's wall has a gap")
		}
	}
	if len(d.Pens) > 4 {
		found = append(found, fmt.Sprintf("%d pens", len(d.Pens)))
	}
	return found
}

// unmatched counts the pixels of an ink in a, and those that have none of it nearby in b.
func unmatched(a, b plane, ink uint8) (alone, total int) {
	const slack = 4
	for i, v := range a.pix {
		if v != ink || !image.Pt(i%a.w, i/a.w).In(a.inner(a.w/70)) { // a scanner's own edge is there
			continue
		}
		total++
		matched := b.pix[i] == ink
		for k := 0; !matched && k < (2*slack+1)*(2*slack+1); k++ {
			matched = b.at(i%a.w+k%(2*slack+1)-slack, i/a.w+k/(2*slack+1)-slack) == ink
		}
		if !matched {
			alone++
		}
	}
	return alone, total
}
