package editor

import (
	"fyne.io/fyne/v2"

	"doodlepad/canvas"
	"doodlepad/editor/tools"
	"doodlepad/icons"
)

func drawingTools() []toolKind {
	const box = "Drag from corner to corner. Ctrl starts from the centre, and Shift makes a "
	return []toolKind{
		{ID: "pencil", Title: "Pencil", Keys: "F B", Icon: icons.Pencil, New: withSettings(tools.NewPencil),
			Options: toolOptions(sizeOption, nibOption, smoothOption, overOption),
			Hint:    "Drag to draw. Shift+click draws a line, Alt+click picks a colour, the right button erases."},
		{ID: "eraser", Title: "Eraser", Keys: "X E", Icon: icons.Eraser, New: withSettings(tools.NewEraser),
			Options: toolOptions(sizeOption, nibOption, smoothOption, eraseOption),
			Hint:    "Drag to erase. Shift+click erases along a line. [ and ] change the size."},
		{ID: "line", Title: "Line", Keys: "L", Icon: icons.Line, New: withSettings(tools.NewLine),
			Options: toolOptions(sizeOption, nibOption, overOption),
			Hint:    "Drag from end to end. Shift keeps it level, upright or on an even slope."},
		{ID: "rectangle", Title: "Rectangle", Keys: "R", Icon: icons.Rectangle, New: withSettings(tools.NewRectangle),
			Options: toolOptions(filledOption, outlineOption, overOption), Hint: box + "square."},
		{ID: "ellipse", Title: "Ellipse", Keys: "C", Icon: icons.Ellipse, New: withSettings(tools.NewEllipse),
			Options: toolOptions(filledOption, outlineOption, overOption), Hint: box + "circle."},
		{ID: "polygon", Title: "Polygon", Keys: "N", Icon: icons.Polygon, New: withSettings(tools.NewPolygon),
			Options: toolOptions(filledOption, outlineOption, nibOption, overOption),
			Hint:    "Click each corner, then double-click or press Enter. A right-click takes a corner back."},
		{ID: "fill", Title: "Fill", Keys: "G", Icon: icons.Fill, New: withSettings(tools.NewFill),
			Hint: "Click a colour or an empty area to flood it. The right button empties it."},
		{ID: "text", Title: "Text", Keys: "T", Icon: icons.Text, New: withSettings(tools.NewText),
			Options: toolOptions(faceOption, textSizeOption, overOption),
			Hint:    "Click, then type. Drag the text into place. Enter paints it, Shift+Enter starts a line."},
		{ID: "eyedropper", Title: "Eyedropper", Keys: "I", Icon: icons.Eyedropper, New: withSettings(tools.NewEyedropper),
			Hint: "Click a pixel to choose its swatch. With the painting tools, Alt+click does the same."},
	}
}

func withSettings(create func(tools.Host, *tools.Settings) tools.Tool) func(*drawingTab) tools.Tool {
	return func(t *drawingTab) tools.Tool { return create(t, t.settings()) }
}

func (t *drawingTab) settings() *tools.Settings { return &t.w.prefs.Tools }

// settingsChanged shows a change of the tools' options at once, and has it remembered.
func (t *drawingTab) settingsChanged() {
	t.selection.Redraw()
	t.view.ModifiersChanged()
	t.w.prefs.changed()
	t.refreshToolOptions()
}

func brushCommands() []*command {
	step := func(direction int) func(*Window) {
		return onDrawing(func(t *drawingTab) {
			if t.toolID == "text" {
				t.settings().StepText(direction)
			} else {
				t.settings().StepBrush(direction)
			}
			t.settingsChanged()
		})
	}
	return []*command{
		{ID: "tool.smaller", Title: "Smaller Brush", Menu: "Tools", Group: 10, Keys: "[", Light: true, Enabled: hasDrawing, Run: step(-1)},
		{ID: "tool.larger", Title: "Larger Brush", Menu: "Tools", Group: 10, Keys: "]", Light: true, Enabled: hasDrawing, Run: step(1)},
	}
}

// typing returns the text tool while it has a caret on the canvas, and else nil.
func (t *drawingTab) typing() *tools.Text {
	if t == nil || t.captureKeys != nil || t.w.blocked() {
		return nil
	}
	if text, ok := t.tool.(*tools.Text); ok && text.Typing() {
		return text
	}
	return nil
}

// editText hands a key to the text being typed, and reports whether that has used it.
func editText(text *tools.Text, key fyne.KeyName) bool {
	edits := map[fyne.KeyName]func(){
		fyne.KeyBackspace: func() { text.Erase(-1) }, fyne.KeyDelete: func() { text.Erase(1) },
		fyne.KeyLeft: func() { text.Step(-1, 0) }, fyne.KeyRight: func() { text.Step(1, 0) },
		fyne.KeyUp: func() { text.Step(0, -1) }, fyne.KeyDown: func() { text.Step(0, 1) },
		fyne.KeyHome: func() { text.StepToEnd(-1) }, fyne.KeyEnd: func() { text.StepToEnd(1) },
	}
	if canvas.Modifiers()&fyne.KeyModifierShift != 0 {
		edits[fyne.KeyReturn] = func() { text.Type("\n") }
	}
	if edit := edits[key]; edit != nil {
		edit()
		return true
	}
	return len(key) == 1 || key == fyne.KeySpace // these come again as letters
}
