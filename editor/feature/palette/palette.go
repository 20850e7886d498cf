// Package palette is a drawing's swatches: their panel, their dialogs, and palettes from elsewhere.
package palette

import (
	"context"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/swatches"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/palette"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	selections := drawtab.NewPerTab(w, newSelection)
	w.AddPanel(drawtab.PanelKind{ID: "palette", Title: "Palette", Keys: "F5", Icon: icons.Palette, Upper: true,
		New: func(t *drawtab.Tab) drawtab.Panel { return newPanel(selections.Of(t)) }})

	when := selections.When
	hasRoom := when(func(s *selection) bool { return s.count() < palette.Max })
	hasSwatch := when(func(s *selection) bool { return len(s.indexes()) > 0 })
	hasOthers := when(func(s *selection) bool { return len(s.indexes()) > 0 && s.count() > 1 })
	leavesOne := when(func(s *selection) bool { return len(s.indexes()) > 0 && len(s.indexes()) < s.count() })
	canStep := func(by int) func() bool { return when(func(s *selection) bool { return s.hasNeighbour(by) }) }
	canMove := func(by int) func() bool {
		return when(func(s *selection) bool { return len(s.indexes()) == 1 && s.hasNeighbour(by) })
	}
	w.Commands.Add(command.Under("Palette", nil, []*command.Command{
		{ID: "palette.add", Title: "Add Swatch…", Group: 10, Icon: icons.Add, Enabled: hasRoom, Run: w.On(addSwatch)},
		{ID: "palette.edit", Title: "Edit Swatches…", Group: 10, Keys: "F2", Icon: icons.Edit, Enabled: hasSwatch,
			Run: selections.On((*selection).edit)},
		{ID: "palette.merge", Title: "Merge Swatches…", Group: 10, Icon: icons.Merge, Enabled: hasOthers,
			Run: selections.On((*selection).merge)},
		{ID: "palette.delete", Title: "Delete Swatches…", Group: 10, Icon: icons.Remove, Enabled: leavesOne,
			Run: selections.On((*selection).delete)},
		{ID: "palette.removeUnused", Title: "Remove Unused Swatches", Group: 15, Enabled: hasOthers,
			Run: w.On(removeUnused)},
		{ID: "palette.reduce", Title: "Reduce the Palette…", Group: 15, Enabled: hasOthers, Run: w.On(reduce)},
		{ID: "palette.up", Title: "Move Swatch Up", Group: 20, Icon: icons.Up, Enabled: canMove(-1),
			Run: w.On(func(t *drawtab.Tab) { moveSwatch(t, -1) })},
		{ID: "palette.down", Title: "Move Swatch Down", Group: 20, Icon: icons.Down, Enabled: canMove(1),
			Run: w.On(func(t *drawtab.Tab) { moveSwatch(t, 1) })},
		{ID: "palette.previous", Title: "Previous Swatch", Group: 30, Keys: ",", Light: true, Enabled: canStep(-1),
			Run: w.On(func(t *drawtab.Tab) { t.SetInk(t.Ink() - 1) })},
		{ID: "palette.next", Title: "Next Swatch", Group: 30, Keys: ".", Light: true, Enabled: canStep(1),
			Run: w.On(func(t *drawtab.Tab) { t.SetInk(t.Ink() + 1) })},
		{ID: "palette.selectAll", Title: "Select All Swatches", Group: 30, Enabled: hasOthers,
			Run: selections.On(func(s *selection) {
				s.t.Sidebar.Show("palette")
				s.all()
			})},
		{ID: "palette.import", Title: "Import Palette…", Group: 50, Enabled: w.HasDrawing, Run: w.On(importPalette)},
		{ID: "palette.export", Title: "Export Palette…", Group: 50, Enabled: w.HasDrawing, Run: w.On(exportPalette)},
	})...)
	for _, preset := range palette.Presets() {
		w.Commands.Add(&command.Command{ID: "palette.preset." + preset.Name, Title: preset.Name + " Palette…",
			Menu: "Palette/Presets", Group: 40, Enabled: w.HasDrawing,
			Run: w.On(func(t *drawtab.Tab) { offerPalette(t, preset.Name, preset.Palette) })})
	}
}

// hasNeighbour reports whether the tools' swatch has another that many places on.
func (s *selection) hasNeighbour(by int) bool {
	index := s.t.Ink().Index()
	return index+by >= 0 && max(index, index+by) < s.count()
}

func setPalette(t *drawtab.Tab, step string, p palette.Palette) error {
	return t.Doc().Update(step, func(d *levelio.Drawing) { d.Palette = p })
}

// remap changes the palette and the pixels in one step.
func remap(t *drawtab.Tab, step string, plan *swatches.Plan) {
	snapshot := t.Doc().Snapshot()
	t.Run(step, func(ctx context.Context) (func() error, error) { return prepareRemap(ctx, t, step, plan, snapshot) })
}

// prepareRemap is remap's work in the background. The tools keep their swatch, if it is left.
func prepareRemap(
	ctx context.Context, t *drawtab.Tab, step string, plan *swatches.Plan, snapshot *levelio.Drawing,
) (then func() error, err error) {
	edit, err := plan.Prepare(ctx, snapshot)
	return func() error {
		ink := plan.Table[t.Ink()]
		err := t.Doc().Edit(step, edit)
		if err == nil {
			t.SetInk(ink)
		}
		return err
	}, err
}

func moveSwatch(t *drawtab.Tab, by int) {
	remap(t, "Move Swatch", swatches.Move(t.Drawing().Palette, t.Ink().Index(), t.Ink().Index()+by))
}
