// Package paper imports a photo of a drawing on paper: as a level, as a paste, or as a picture to trace.
package paper

import (
	"context"
	"image"
	"path/filepath"

	"doodlepad/canvas/render"
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/tools"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/palette"
	"doodlepad/paper"
	"doodlepad/picture"
)

const title, failed = "Import Paper Drawing", "The drawing cannot be imported"

// Install adds the feature to a window. It returns the function that starts an import of a photo's file.
func Install(w *drawtab.Window) (importPhoto func(path string)) {
	f := &feature{w, installTracing(w)}
	w.Commands.Add(&command.Command{ID: "file.importPaper", Title: title + "…", Menu: "File", Group: 40, Icon: icons.Camera, StartScreen: 25, Run: func() {
		w.Shell.ChooseFile(title, shell.Files("Photos and scans", picture.Extensions...), f.open)
	}})
	return f.open
}

type feature struct {
	w        *drawtab.Window
	tracings *drawtab.PerTab[*tracing]
}

func (f *feature) open(path string) {
	f.w.Shell.Attempt("Reading "+words.OneLine(filepath.Base(path), 40), failed, func(ctx context.Context) (func() error, error) {
		photo, err := paper.Open(path)
		if err != nil {
			return nil, err
		}
		first, err := scan{photo: photo}.updated(ctx, photo.FindSheet(), 0)
		if err != nil {
			return nil, err
		}
		small := picture.Reduce(photo.Image, max(photo.Image.Rect.Dx(), photo.Image.Rect.Dy())/900+1)
		return func() error {
			showDialog(f, first, small)
			return nil
		}, nil
	})
}

// scan is what has been worked out from a photo.
type scan struct {
	photo      *paper.Photo
	sheet      *paper.Sheet
	faintLines float64
	drawing    *paper.Drawing
}

// updated repeats only the steps that the new choices call for.
func (s scan) updated(ctx context.Context, corners paper.Corners, faintLines float64) (scan, error) {
	if s.sheet == nil || s.sheet.Corners != corners {
		sheet, err := s.photo.Read(ctx, corners)
		if err != nil {
			return s, err
		}
		s.sheet, s.drawing = sheet, nil
	}
	if s.drawing == nil || s.faintLines != faintLines {
		s.faintLines, s.drawing = faintLines, s.sheet.Trace(faintLines)
	}
	return s, nil
}

// use is what a drawing can be imported as.
type use string

const (
	asLevel        use = "A new level"
	asTracingLevel use = "A picture to trace, in a new level"
	asPaste        use = "A floating paste in this drawing"
	asTracing      use = "A picture to trace, in this drawing"
)

// choices are all that the user sets in the dialog.
type choices struct {
	corners    paper.Corners
	faintLines float64
	options    paper.Options
	use        use
}

func (f *feature) importScan(last scan, chosen choices) {
	f.w.Shell.Attempt("Importing", failed, func(ctx context.Context) (func() error, error) {
		s, err := last.updated(ctx, chosen.corners, chosen.faintLines)
		if err != nil {
			return nil, err
		}
		if chosen.use == asTracing || chosen.use == asTracingLevel {
			return f.prepareTracing(s, chosen), nil
		}
		level, err := s.drawing.Level(ctx, chosen.options)
		if err != nil {
			return nil, err
		}
		if chosen.use == asPaste {
			return f.preparePaste(ctx, level)
		}
		return func() error {
			t := f.showLevel(level, true)
			t.Say("Place an exit flag from the Doodads panel, and try the level with a test run.")
			return nil
		}, nil
	})
}

func (f *feature) showLevel(level *levelio.Drawing, unsaved bool) *drawtab.Tab {
	level.Author = f.w.Prefs.Author
	opening := f.w.Prepare(level)
	opening.Unsaved = unsaved
	t := opening.Show()
	t.Canvas.WhenSized(t.Fit)
	return t
}

func (f *feature) preparePaste(ctx context.Context, level *levelio.Drawing) (func() error, error) {
	clip, err := tools.NewClip(ctx, level.Layers[0].Pixels, level.Page(), level.Palette)
	return func() error {
		t := f.w.Drawing()
		t.Tools.ChooseSelecting()
		t.Selection().Paste(title, clip)
		return nil
	}, err
}

func (f *feature) prepareTracing(s scan, chosen choices) func() error {
	sheet := render.Tracing{Picture: render.NewPicture(s.sheet.Picture()), Area: image.Rectangle{Max: s.drawing.PageSize(chosen.options)}}
	return func() error {
		t := f.w.Drawing()
		if chosen.use == asTracingLevel {
			level := levelio.NewLevel(palette.Default())
			level.Title, level.PageSize, level.Wallpaper = s.photo.Name, sheet.Area.Max, paper.Wallpaper
			t = f.showLevel(level, false)
		} else if view := t.Canvas.World(); !view.Overlaps(sheet.Area) {
			sheet.Area = sheet.Area.Add(view.Min)
		}
		f.tracings.Of(t).set(&sheet)
		t.Say("The picture is not saved with the level. View › Tracing Picture hides, moves or removes it.")
		return nil
	}
}
