package selection

import (
	"fyne.io/fyne/v2"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/icons"
)

func selectingTools() []drawtab.Tool {
	const then = " Shift adds, Alt subtracts. Drag the selection to move it, a handle to scale it."
	options := drawtab.Options(transformOption, allLayersOption, withActorsOption)
	return []drawtab.Tool{
		{ID: "select", Title: "Select Rectangle", Submenu: "Selecting", Keys: "M", Icon: icons.SelectRect,
			Selects: true,
			New:     drawtab.WithSettings(tools.NewRectangleSelect), Options: options, Hint: "Drag to select." + then},
		{ID: "lasso", Title: "Lasso", Submenu: "Selecting", Keys: "Q", Icon: icons.Lasso, Selects: true,
			New: drawtab.WithSettings(tools.NewLasso), Options: options, Hint: "Circle what you want." + then},
		{ID: "selectColour", Title: "Select by Colour", Submenu: "Selecting", Keys: "W", Icon: icons.SelectColor,
			Selects: true, New: drawtab.WithSettings(tools.NewColourSelect), Hint: "Click a colour." + then,
			Options: drawtab.Options(drawtab.ToleranceOption, contiguousOption, drawtab.LookAtAllOption)},
		{ID: drawtab.MoveTool, Title: "Move", Keys: "V", Icon: icons.Move, Selects: true,
			New: drawtab.WithSettings(tools.NewMove), Options: options,
			Hint: "Drag to move the selection, or use the arrows. Ctrl drags a copy, Shift keeps it straight."},
	}
}

func transformOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	return t.Buttons.Icons("select.flipAcross", "select.flipDown", "select.turnRight", "select.scale",
		"edit.duplicate", "select.toLayer", "stamps.make"), func() {}
}

func allLayersOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	return drawtab.LevelOption(t, "Take all layers along", &t.Tools.Settings().WithAllLayers)
}

func withActorsOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	return drawtab.LevelOption(t, "Take actors along", &t.Tools.Settings().WithActors)
}

func contiguousOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	return drawtab.CheckOption(t, "Only touching", &t.Tools.Settings().Contiguous)
}
