// Package paper imports a photo of a drawing on paper: as a level, as a paste, or as a picture to trace.
package paper

import (
	"context"
	"errors"
	"path/filepath"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/tools"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/paper"
	"doodlepad/picture"
	"doodlepad/publish/course"
)

const title, failed = "Import Paper Drawing", "The drawing cannot be imported"

// Install adds the feature to a window. It returns the function that starts an import of a photo's file.
func Install(w *drawtab.Window) (importPhoto func(path string)) {
	f := &feature{w}
	w.Commands.Add(&command.Command{ID: "file.importPaper", Title: title + "…", Menu: "File", Group: 40,
		Icon: icons.Camera, StartScreen: 25, Run: func() {
			w.Shell.ChooseFile(title, shell.Files("Photos and scans", picture.Extensions...), f.open)
		}})
	return f.open
}

type feature struct {
	w *drawtab.Window
}

func (f *feature) open(path string) {
	task := "Reading " + words.OneLine(filepath.Base(path), 40)
	f.w.Shell.Attempt(task, failed, func(ctx context.Context) (func() error, error) {
		photo, err := paper.Open(path)
		if err != nil {
			return nil, err
		}
		first, err := scan{photo: photo}.updated(ctx, choices{corners: photo.FindSheet()})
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
	traced     *paper.Drawing
	drawing    *paper.Drawing // without what is rubbed out
}

// updated repeats only the steps that the new choices call for.
func (s scan) updated(ctx context.Context, chosen choices) (scan, error) {
	if s.sheet == nil || s.sheet.Corners != chosen.corners {
		sheet, err := s.photo.Read(ctx, chosen.corners)
		if err != nil {
			return s, err
		}
		s.sheet, s.traced = sheet, nil
	}
	if s.traced == nil || s.faintLines != chosen.faintLines {
		s.faintLines, s.traced = chosen.faintLines, s.sheet.Trace(chosen.faintLines)
	}
	s.drawing = s.traced.Without(chosen.rubs)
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
	rubs       []paper.Rub
	wishes     course.Wishes
	use        use
}

func (f *feature) importScan(last scan, chosen choices) {
	f.w.Shell.Attempt("Importing", failed, func(ctx context.Context) (func() error, error) {
		s, err := last.updated(ctx, chosen)
		if err != nil {
			return nil, err
		}
		planned, err := course.Plan(ctx, s.drawing, chosen.wishes)
		if err == nil {
			chosen.wishes.Width = planned.Level.PageSize.X
		}
		traces := chosen.use == asTracing || chosen.use == asTracingLevel
		switch {
		case traces && (err == nil || errors.Is(err, paper.ErrBlank)):
			return f.prepareTracing(s, chosen)
		case err != nil:
			return nil, err
		case chosen.use == asPaste:
			return f.preparePaste(ctx, planned.Level)
		}
		return func() error {
			t := f.showLevel(planned.Level, true)
			if planned.Winnable {
				t.Say("The level can be won. Try it with a test run.")
			} else {
				t.Say("No way from a start to an exit was found. Place the flags, and try a test run.")
			}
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
	clip, err := tools.NewClip(ctx, level.Looks(), level.Page(), level.Palette)
	return func() error {
		t := f.w.Drawing()
		t.Tools.ChooseSelecting()
		t.Selection().Paste(title, clip)
		return nil
	}, err
}
