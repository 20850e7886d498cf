package palette

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/swatches"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/palette"
)

// name says what is selected, for a dialog's title.
func (s *selection) name() string {
	indexes := s.indexes()
	if len(indexes) > 1 {
		return fmt.Sprint(len(indexes), " Swatches")
	}
	return words.Swatch(s.t.Drawing().Palette[s.t.Ink().Index()])
}

// step names a step of undo that does something to the selection.
func (s *selection) step(verb string) string {
	if len(s.indexes()) > 1 {
		return verb + " Swatches"
	}
	return verb + " Swatch"
}

func (s *selection) delete() {
	t, plan := s.t, swatches.Delete(s.t.Drawing().Palette, s.indexes()...)
	if !t.Editable() {
		return
	}
	t.Shell.Ask("Delete "+s.name()+"?",
		"Deleting a swatch erases what is drawn with it. To keep those pixels in another ink, merge instead.",
		shell.Cancel, shell.Choice{Label: "Merge…", Do: s.merge},
		shell.Choice{Label: "Delete", Danger: true, Enter: true, Do: func() { remap(t, s.step("Delete"), plan) }})
}

func (s *selection) merge() {
	t, from, p := s.t, s.indexes(), s.t.Drawing().Palette
	if !t.Editable() {
		return
	}
	var candidates []int
	for i := range p {
		if len(from) > 1 || i != from[0] {
			candidates = append(candidates, i)
		}
	}
	into := t.Ink().Index()
	if len(from) == 1 {
		into = slices.MinFunc(candidates, func(a, b int) int { return p[into].Distance(p[a]) - p[into].Distance(p[b]) })
	}
	var plan *swatches.Plan
	warning := ui.NewParagraph("Some of those pixels will act differently in the game.")
	warning.Importance = widget.WarningImportance
	var dialog *shell.Dialog
	update := func() {
		plan = swatches.Merge(p, from, into)
		t.Scene.PreviewPalette(plan.Preview(len(p)))
		ui.SetShown(warning, slices.ContainsFunc(from, func(i int) bool { return !p[i].ActsLike(p[into]) }))
		dialog.ShowError(nil) // which fits it to its content
	}
	choice := ui.NewChoice(candidates, func(i int) string { return words.NumberedSwatch(p, i) },
		&into, update)
	content := container.NewVBox(ui.Fields(ui.Row("Into", choice)),
		ui.NewParagraph("What is selected takes that ink, and leaves the palette."), warning)
	dialog = showPreviewing(t, "Merge "+s.name(), content,
		shell.Choice{Label: "Merge", Do: func() { remap(t, s.step("Merge"), plan) }})
	update()
}

func removeUnused(t *drawtab.Tab) {
	const step = "Remove Unused Swatches"
	if !t.Editable() {
		return
	}
	snapshot, ink := t.Doc().Snapshot(), t.Ink().Index()
	t.Run(step, func(ctx context.Context) (func() error, error) {
		counts, err := swatches.Count(ctx, snapshot)
		if err != nil {
			return nil, err
		}
		unused := swatches.Unused(counts, ink)
		if len(unused) == 0 {
			return func() error {
				t.Say("Every swatch is in use.")
				return nil
			}, nil
		}
		apply, err := prepareRemap(ctx, t, step, swatches.Delete(snapshot.Palette, unused...), snapshot)
		return func() error {
			err := apply()
			if err == nil {
				t.Say("Removed " + words.Counted(len(unused), "swatch") + " that nothing is drawn with.")
			}
			return err
		}, err
	})
}

func reduce(t *drawtab.Tab) {
	if !t.Editable() {
		return
	}
	snapshot := t.Doc().Snapshot()
	t.Run("Counting pixels", func(ctx context.Context) (func() error, error) {
		counts, err := swatches.Count(ctx, snapshot)
		if err != nil {
			return nil, err
		}
		reductions, err := swatches.Reduce(ctx, snapshot.Palette, counts)
		return func() error {
			askReduction(t, snapshot.Palette, reductions)
			return nil
		}, err
	})
}

func askReduction(t *drawtab.Tab, p palette.Palette, reductions swatches.Reductions) {
	const suggested = 16
	fewest, most := reductions.Fewest(), len(p)
	if fewest == most {
		t.Shell.Tell("The palette cannot be reduced",
			"Every swatch is in use and acts in its own way, so merging any would change how the level plays.")
		return
	}
	var plan *swatches.Plan
	slider, entry := ui.NewSlider(float64(fewest), float64(most)), ui.NewEntry("")
	typed := func() (int, error) { return entry.Int("the number of swatches", fewest, most) }
	slider.OnChanged = func(count float64) {
		shown, _ := typed()
		if shown != int(count) {
			entry.SetText(strconv.Itoa(int(count)))
		}
	}
	entry.OnChanged = func(string) {
		count, err := typed()
		if err == nil {
			plan = swatches.MergeEach(p, reductions.To(count))
			t.Scene.PreviewPalette(plan.Preview(len(p)))
			slider.SetValue(float64(count))
		}
	}
	entry.SetText(strconv.Itoa(max(min(suggested, most/2), fewest)))
	content := container.NewVBox(ui.Fields(ui.Row("Swatches",
		container.NewBorder(nil, nil, nil, ui.Wide(52, entry), slider))),
		ui.NewParagraph("Unused swatches go first, and then like colours are merged. "+
			"Those that act differently never are, so the level plays the same."))
	showPreviewing(t, "Reduce the Palette", content,
		shell.Choice{Label: "Reduce", Do: func() { remap(t, "Reduce the Palette", plan) }, Check: func() error {
			_, err := typed()
			return err
		}}).Focus(entry)
}
