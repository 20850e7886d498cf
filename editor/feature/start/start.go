// Package start is the start screen, the samples and the About box.
package start

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/packtab"
	"doodlepad/editor/ui"
	"doodlepad/editor/workspace"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/samples"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.SetStartScreen(func(ctx context.Context) fyne.CanvasObject { return newScreen(ctx, w) })
	w.Commands.Add(
		&command.Command{ID: "help.sample", Title: "Open the Sample Level", Menu: "Help", Group: 10, Icon: icons.Level,
			StartScreen: 90, Run: func() { openSample(w) }},
		&command.Command{ID: "help.samplePack", Title: "Open the Sample Pack", Menu: "Help", Group: 10,
			Icon: icons.Pack, StartScreen: 91, Run: func() { openSamplePack(w) }},
		&command.Command{ID: "help.about", Title: "About Doodlepad", Menu: "Help", Group: 90, Run: func() {
			w.Shell.Tell(workspace.AppName+" "+fyne.CurrentApp().Metadata().Version,
				"A level editor for Sketchy Maze. It is not part of the game: the wallpapers, "+
					"patterns and doodads that you see here are stand-ins of our own, and the game shows its own in "+
					"their places.")
		}},
	)
}

func newScreen(ctx context.Context, w *drawtab.Window) fyne.CanvasObject {
	files := &fileList{w, container.NewVBox()}
	go files.load(ctx, slices.Clone(w.Prefs.Recent))

	logo, name := fynecanvas.NewImageFromResource(icons.App), ui.NewHeading(workspace.AppName)
	logo.SetMinSize(fyne.NewSquareSize(56))
	name.SizeName = theme.SizeNameHeadingText
	left := container.NewVBox(container.NewHBox(logo, ui.Middle(name)),
		ui.Inset(ui.NewHint("Draw levels for Sketchy Maze"), 2, 8))
	offered := slices.DeleteFunc(w.Commands.InMenuOrder(), func(c *command.Command) bool { return c.StartScreen == 0 })
	slices.SortStableFunc(offered, func(a, b *command.Command) int { return a.StartScreen - b.StartScreen })
	for i, c := range offered {
		button := w.Commands.NewButtons().Titled(c.ID)
		button.Alignment = widget.ButtonAlignLeading
		if i == 0 {
			button.Importance = widget.HighImportance
		}
		left.Add(ui.Sized(220, 36, button))
	}
	left.Add(ui.Inset(container.NewVBox(ui.NewHint("Drop files here to open them."),
		ui.NewHint(w.Commands.Tip("help.search"))), 2, 10))
	return container.NewBorder(nil, nil, ui.Inset(left, 28, 28), nil,
		container.NewVScroll(ui.Inset(files.sections, 8, 28)))
}

func openSample(w *drawtab.Window) {
	level, err := levelio.Parse(samples.FirstSteps)
	w.Shell.Fail("Cannot open the sample", err)
	if err == nil {
		level.UUID = "" // what the user makes of it is a level of their own
		w.Prepare(level).Show()
	}
}

func openSamplePack(w *drawtab.Window) {
	w.Shell.Run("Opening the sample pack", func(context.Context) func() {
		show, err := packtab.LoadCopy(w, "Sketchbook.levelpack", samples.Sketchbook)
		if err != nil {
			return func() { w.Shell.Fail("Cannot open the sample pack", err) }
		}
		return show
	})
}
