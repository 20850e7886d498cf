package paint

import (
	"cmp"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/levelio"
)

// brushesAcross is how many strokes of a doodad's first brush fit across its shorter side.
const brushesAcross = 32

// brushSizes is the size of each tool's brush. Levels share one set, and each doodad has its own.
type brushSizes struct {
	byTool map[string]int
	usual  int // for a tool that is not in byTool
}

// keepBrushSizes swaps the size in the tools' settings whenever another tool or tab is taken up.
func keepBrushSizes(w *drawtab.Window) {
	settings, usual := &w.Prefs.Tools, tools.DefaultSettings().BrushSize
	if w.Prefs.BrushSizes == nil { // older preferences have one size for all
		w.Prefs.BrushSizes = map[string]int{"pencil": settings.BrushSize}
	}
	forLevels := &brushSizes{w.Prefs.BrushSizes, usual}
	var heldFrom *brushSizes
	var heldTool string
	w.EachTab(func(t *drawtab.Tab) {
		sizes := forLevels
		if t.Is(levelio.Doodad) {
			page := t.Drawing().Page()
			fitting := max(min(page.Dx(), page.Dy())/brushesAcross, 1)
			sizes = &brushSizes{map[string]int{}, min(fitting, usual)}
		}
		t.AddHooks(drawtab.Hooks{Refresh: func() {
			tool := t.Tools.ID()
			kept := cmp.Or(sizes.byTool[tool], sizes.usual)
			if heldFrom != sizes || heldTool != tool {
				heldFrom, heldTool, settings.BrushSize = sizes, tool, kept
			} else if settings.BrushSize != kept {
				sizes.byTool[tool] = settings.BrushSize
			}
		}})
	})
}
