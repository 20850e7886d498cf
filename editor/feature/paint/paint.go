// Package paint is the tools that draw, and their options.
package paint

import (
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/icons"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.AddTools(paintingTools()...)
	keepBrushSizes(w)
	step := func(direction int) func() { return w.On(func(t *drawtab.Tab) { stepSize(t, direction) }) }
	settings := &w.Prefs.Tools
	w.Commands.Add(command.Under("Tools/Brush", w.HasDrawing, []*command.Command{
		{ID: "tool.smaller", Title: "Smaller Brush", Group: 10, Keys: "[", Light: true, Run: step(-1)},
		{ID: "tool.larger", Title: "Larger Brush", Group: 10, Keys: "]", Light: true, Run: step(1)},
		{ID: "tool.rough", Title: "Rough, Hand-Drawn Edge", Group: 10, Keys: "O", Icon: icons.Rough, Light: true,
			Checked: func() bool { return settings.Rough },
			Run:     w.On(func(t *drawtab.Tab) { drawtab.SetOption(t, &settings.Rough, !settings.Rough) })},
		{ID: "tool.mirrorAcross", Title: "Mirror Left and Right", Group: 10, Keys: "Y", Icon: icons.MirrorH,
			Checked: w.When(func(t *drawtab.Tab) bool { return t.Mirror().Across }),
			Run:     w.On(func(t *drawtab.Tab) { tools.SetMirror(t, !t.Mirror().Across, t.Mirror().Down) })},
		{ID: "tool.mirrorDown", Title: "Mirror Top and Bottom", Group: 10, Keys: "Shift+Y", Icon: icons.MirrorV,
			Checked: w.When(func(t *drawtab.Tab) bool { return t.Mirror().Down }),
			Run:     w.On(func(t *drawtab.Tab) { tools.SetMirror(t, t.Mirror().Across, !t.Mirror().Down) })},
	})...)
}

func stepSize(t *drawtab.Tab, direction int) {
	if t.Tools.Holds("text") {
		t.Tools.Settings().StepText(direction)
	} else {
		t.Tools.Settings().StepBrush(direction)
	}
	t.Tools.SettingsChanged()
}

func mirrored(create func(tools.Host, *tools.Settings) tools.Tool) func(*drawtab.Tab) tools.Tool {
	return drawtab.WithSettings(tools.Mirrored(create))
}

func paintingTools() []drawtab.Tool {
	const box = "Drag from corner to corner. Ctrl starts from the centre, and Shift makes a "
	return []drawtab.Tool{
		{ID: "pencil", Title: "Pencil", Keys: "F B", Icon: icons.Pencil, New: mirrored(tools.NewPencil),
			Options: drawtab.Options(sizeOption, nibOption, smoothOption, handOption, overOption),
			Hint:    "Drag to draw. Shift+click draws a line, Alt+click picks a colour, the right button erases."},
		{ID: "eraser", Title: "Eraser", Keys: "X E", Icon: icons.Eraser, New: mirrored(tools.NewEraser),
			Options: drawtab.Options(sizeOption, nibOption, smoothOption, handOption, eraseOption),
			Hint:    "Drag to erase. Shift+click erases along a line. [ and ] change the size."},
		{ID: "line", Title: "Line", Submenu: "Shapes", Keys: "L", Icon: icons.Line, New: mirrored(tools.NewLine),
			Options: drawtab.Options(sizeOption, nibOption, handOption, overOption),
			Hint:    "Drag from end to end. Shift keeps it level, upright or on an even slope."},
		{ID: "rectangle", Title: "Rectangle", Submenu: "Shapes", Keys: "R", Icon: icons.Rectangle,
			New:     mirrored(tools.NewRectangle),
			Options: drawtab.Options(filledOption, outlineOption, handOption, overOption), Hint: box + "square."},
		{ID: "ellipse", Title: "Ellipse", Submenu: "Shapes", Keys: "C", Icon: icons.Ellipse,
			New:     mirrored(tools.NewEllipse),
			Options: drawtab.Options(filledOption, outlineOption, handOption, overOption), Hint: box + "circle."},
		{ID: "polygon", Title: "Polygon", Submenu: "Shapes", Keys: "N", Icon: icons.Polygon,
			New:     mirrored(tools.NewPolygon),
			Options: drawtab.Options(filledOption, outlineOption, nibOption, handOption, overOption),
			Hint:    "Click each corner, then double-click or press Enter. A right-click takes a corner back."},
		{ID: "curve", Title: "Curve", Submenu: "Shapes", Keys: "U", Icon: icons.Curve, New: mirrored(tools.NewCurve),
			Options: drawtab.Options(filledOption, outlineOption, nibOption, handOption, overOption),
			Hint:    "Click points for it to bend through, then double-click or press Enter."},
		{ID: "fill", Title: "Fill", Keys: "G", Icon: icons.Fill, New: mirrored(tools.NewFill),
			Options: drawtab.Options(gapOption, drawtab.ToleranceOption, drawtab.LookAtAllOption, mirrorOption),
			Hint:    "Click an area to flood it; the right button empties it. If it leaks, raise Close gaps."},
		{ID: "eyedropper", Title: "Eyedropper", Keys: "I", Icon: icons.Eyedropper,
			New:  drawtab.WithSettings(tools.NewEyedropper),
			Hint: "Click a pixel to choose its swatch. With the painting tools, Alt+click does the same."},
	}
}
