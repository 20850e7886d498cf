// Package paint is the tools that draw, and their options.
package paint

import (
	"fyne.io/fyne/v2"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/icons"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.AddTools(paintingTools()...)
	step := func(direction int) func() { return w.On(func(t *drawtab.Tab) { stepSize(t, direction) }) }
	w.Commands.Add(
		&command.Command{ID: "tool.smaller", Title: "Smaller Brush", Menu: "Tools", Group: 10, Keys: "[", Light: true, Enabled: w.HasDrawing, Run: step(-1)},
		&command.Command{ID: "tool.larger", Title: "Larger Brush", Menu: "Tools", Group: 10, Keys: "]", Light: true, Enabled: w.HasDrawing, Run: step(1)},
		&command.Command{ID: "edit.pasteText", Title: "Paste into the Text", Keys: "Ctrl+V", Light: true,
			Enabled: w.When(func(t *drawtab.Tab) bool { return t.Tools.Typing() != nil }),
			Run:     w.On(func(t *drawtab.Tab) { t.Tools.Typing().Type(fyne.CurrentApp().Clipboard().Content()) })},
	)
}

func stepSize(t *drawtab.Tab, direction int) {
	if t.Tools.Holds("text") {
		t.Tools.Settings().StepText(direction)
	} else {
		t.Tools.Settings().StepBrush(direction)
	}
	t.Tools.SettingsChanged()
}

func paintingTools() []drawtab.Tool {
	const box = "Drag from corner to corner. Ctrl starts from the centre, and Shift makes a "
	return []drawtab.Tool{
		{ID: "pencil", Title: "Pencil", Keys: "F B", Icon: icons.Pencil, New: drawtab.WithSettings(tools.NewPencil),
			Options: drawtab.Options(sizeOption, nibOption, smoothOption, overOption),
			Hint:    "Drag to draw. Shift+click draws a line, Alt+click picks a colour, the right button erases."},
		{ID: "eraser", Title: "Eraser", Keys: "X E", Icon: icons.Eraser, New: drawtab.WithSettings(tools.NewEraser),
			Options: drawtab.Options(sizeOption, nibOption, smoothOption, eraseOption),
			Hint:    "Drag to erase. Shift+click erases along a line. [ and ] change the size."},
		{ID: "line", Title: "Line", Keys: "L", Icon: icons.Line, New: drawtab.WithSettings(tools.NewLine),
			Options: drawtab.Options(sizeOption, nibOption, overOption),
			Hint:    "Drag from end to end. Shift keeps it level, upright or on an even slope."},
		{ID: "rectangle", Title: "Rectangle", Keys: "R", Icon: icons.Rectangle, New: drawtab.WithSettings(tools.NewRectangle),
			Options: drawtab.Options(filledOption, outlineOption, overOption), Hint: box + "square."},
		{ID: "ellipse", Title: "Ellipse", Keys: "C", Icon: icons.Ellipse, New: drawtab.WithSettings(tools.NewEllipse),
			Options: drawtab.Options(filledOption, outlineOption, overOption), Hint: box + "circle."},
		{ID: "polygon", Title: "Polygon", Keys: "N", Icon: icons.Polygon, New: drawtab.WithSettings(tools.NewPolygon),
			Options: drawtab.Options(filledOption, outlineOption, nibOption, overOption),
			Hint:    "Click each corner, then double-click or press Enter. A right-click takes a corner back."},
		{ID: "fill", Title: "Fill", Keys: "G", Icon: icons.Fill, New: drawtab.WithSettings(tools.NewFill),
			Hint: "Click a colour or an empty area to flood it. The right button empties it."},
		{ID: "text", Title: "Text", Keys: "T", Icon: icons.Text, New: drawtab.WithSettings(tools.NewText),
			Options: drawtab.Options(faceOption, textSizeOption, overOption),
			Hint:    "Click, then type. Drag the text into place. Enter paints it, Shift+Enter starts a line."},
		{ID: "eyedropper", Title: "Eyedropper", Keys: "I", Icon: icons.Eyedropper, New: drawtab.WithSettings(tools.NewEyedropper),
			Hint: "Click a pixel to choose its swatch. With the painting tools, Alt+click does the same."},
	}
}
