package course

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"testing"

	"doodlepad/doodads"
	"doodlepad/paper"
	"doodlepad/paper/papertest"
	"doodlepad/play/route"
	"doodlepad/publish/check"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func scan(t testing.TB, taken papertest.Photo) *paper.Drawing {
	decoded := must(jpeg.Decode(bytes.NewReader(taken.JPEG)))
	photo := &paper.Photo{Name: "Photo", Image: image.NewRGBA(decoded.Bounds())}
	draw.Draw(photo.Image, decoded.Bounds(), decoded, image.Point{}, draw.Src)
	return must(photo.Read(t.Context(), photo.FindSheet())).Trace(0)
}

// line goes through pairs of x and y, in millimetres.
func line(xy ...float64) papertest.Stroke {
	stroke := papertest.Stroke{Colour: papertest.Colour{.1, .1, .1}, Width: .8}
	for i := 0; i < len(xy); i += 2 {
		stroke.Path = append(stroke.Path, [2]float64{xy[i], xy[i+1]})
	}
	return stroke
}

func drawn(t *testing.T, strokes []papertest.Stroke) *paper.Drawing {
	setup := papertest.Setup{Width: 900, Quality: 90, Paper: papertest.White, Light: papertest.Daylight}
	return scan(t, papertest.TakeOf(setup, strokes))
}

// narrowMaze has corridors 6 mm high, which is too low for the player at the usual width.
func narrowMaze() []papertest.Stroke {
	walls := []papertest.Stroke{line(90, 60, 190, 60, 190, 120, 90, 120, 90, 60)}
	for y := 66.0; y < 120; y += 12 {
		walls = append(walls, line(90, y, 180, y), line(100, y+6, 190, y+6))
	}
	return walls
}

// widePlatforms lie level, and too far apart for a jump at the usual width.
func widePlatforms() (platforms []papertest.Stroke) {
	for x := 10.0; x < 270; x += 78 {
		platforms = append(platforms, line(x, 100, x+22, 100))
	}
	return platforms
}

func TestEachKindOfDrawingCanBeWon(t *testing.T) {
	for name, c := range map[string]struct {
		strokes               []papertest.Stroke
		leastWidth, mostWidth int
	}{
		"a narrow maze":       {narrowMaze(), 3000, paper.MaxWidth},
		"platforms far apart": {widePlatforms(), 0, 2000},
		"a sealed box low on the left": {
			[]papertest.Stroke{line(20, 160, 50, 160, 50, 190, 20, 190, 20, 160), line(70, 120, 260, 110)}, 2400, 2400,
		},
		"a short line far above the deadly fall": {[]papertest.Stroke{line(30, 20, 100, 22)}, 3000, paper.MaxWidth},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			planned := must(Plan(t.Context(), drawn(t, c.strokes), Wishes{}))
			page := planned.Level.PageSize
			if !planned.Winnable || page.X < c.leastWidth || page.X > c.mostWidth || planned.Share < .6 {
				t.Fatalf("a page of %v; winnable is %v, and the share %.2f", page, planned.Winnable, planned.Share)
			}
			if planned.Exit.Y > page.Y-pageEdge {
				t.Errorf("the exit at %v is on the page's edge", planned.Exit)
			}
			if problems := must(check.Drawing(t.Context(), planned.Level, doodads.Library{})); len(problems) > 0 {
				t.Errorf("the problems are %v", problems)
			}
			const twoSeconds = 120
			search := route.NewLevel(planned.Level, doodads.Library{})
			found := must(search.Find(t.Context(), route.Options{Seed: 1, Tries: 200_000})).Route
			if found == nil || found.Holds.Ticks() < twoSeconds {
				t.Errorf("from %v to %v the search found %+v", planned.Start, planned.Exit, found)
			}
		})
	}
}

func TestWishesWin(t *testing.T) {
	drawing := drawn(t, widePlatforms())
	wishes := Wishes{
		Options: paper.Options{Width: 4000}, Start: &paper.Point{X: .9, Y: .4}, Exit: &paper.Point{X: .07, Y: .4},
	}
	planned := must(Plan(t.Context(), drawing, wishes))
	if planned.Level.PageSize.X != 4000 || planned.Start.X < 3400 || planned.Exit.X > 500 || planned.Winnable {
		t.Errorf("got %+v", planned)
	}
	at := func(p image.Point) uint8 {
		p = p.Sub(image.Pt(0, 20)).Mul(planned.Reached.Rect.Dx()).Div(4000)
		return planned.Reached.AlphaAt(p.X, p.Y).A
	}
	if at(*planned.Start) == 0 || at(*planned.Exit) != 0 {
		t.Error("the reached area should hold the start and not the exit")
	}
}

// BenchmarkPlan is what the dialog waits for after each kind of change.
func BenchmarkPlan(b *testing.B) {
	setup := papertest.PhonePhoto
	setup.Width = 2000
	drawing, width := scan(b, papertest.Take(setup)), paper.Options{Width: 2400}
	for _, change := range []struct {
		name   string
		wishes Wishes
	}{
		{"all chosen", Wishes{}},
		{"width dragged", Wishes{Options: width}},
		{"flag dragged", Wishes{Options: width, Start: &paper.Point{X: .2, Y: .8}}},
	} {
		b.Run(change.name, func(b *testing.B) {
			for b.Loop() {
				must(Plan(b.Context(), drawing, change.wishes))
			}
		})
	}
}
