// Package layers is a level's Layers panel and Layer menu.
package layers

import (
	"context"
	"errors"
	"slices"

	"doodlepad/editor/command"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/layers"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
)

const panelID = "levelLayers"

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	lists := drawtab.NewPerTab(w, func(t *drawtab.Tab) *list { return &list{tab: t} })
	w.AddPanel(drawtab.PanelKind{ID: panelID, Title: "Layers", Keys: "F4", Icon: icons.Layers, Only: levelio.Level,
		First: true, New: func(t *drawtab.Tab) drawtab.Panel { return newPanel(lists.Of(t)) }})

	when := func(test func(*list) bool) func() bool {
		return func() bool { return w.HasLevel() && test(lists.Of(w.Drawing())) }
	}
	by := func(offset int, do func(*list, int)) func() { return lists.On(func(l *list) { do(l, offset) }) }
	onActive := func(do func(*list, int)) func() { return lists.On(func(l *list) { do(l, l.tab.Layer()) }) }
	hasAbove := when(func(l *list) bool { return l.tab.Layer() < len(l.all())-1 })
	hasBelow := when(func(l *list) bool { return l.tab.Layer() > 0 })
	hasOthers := when(func(l *list) bool { return len(l.all()) > 1 })
	hasPicture := when(func(l *list) bool { return l.active().Picture != nil })
	w.Commands.Add(command.Under("Layer", w.HasLevel, []*command.Command{
		{ID: "layers.add", Title: "Add Layer", Group: 10, Keys: "Ctrl+L", Icon: icons.Add, Run: lists.On((*list).add)},
		{ID: "layers.duplicate", Title: "Duplicate Layer", Group: 10, Icon: icons.Duplicate,
			Run: lists.On((*list).duplicate)},
		{ID: "layers.rename", Title: "Rename Layer…", Group: 10, Icon: icons.Edit, Run: lists.On((*list).askName)},
		{ID: "layers.merge", Title: "Merge Down", Group: 10, Keys: "Ctrl+E", Icon: icons.Merge, Enabled: hasBelow,
			Run: lists.On((*list).mergeDown)},
		{ID: "layers.delete", Title: "Delete Layer", Group: 10, Icon: icons.Remove, Enabled: hasOthers,
			Run: lists.On((*list).remove)},

		{ID: "layers.up", Title: "Move Layer Up", Group: 20, Keys: "Shift+PageUp", Icon: icons.Up, Enabled: hasAbove,
			Run: by(1, (*list).moveBy)},
		{ID: "layers.down", Title: "Move Layer Down", Group: 20, Keys: "Shift+PageDown", Icon: icons.Down,
			Enabled: hasBelow, Run: by(-1, (*list).moveBy)},

		{ID: "layers.hide", Title: "Hide Layer", Group: 30, Run: onActive((*list).toggleHidden),
			Checked: when(func(l *list) bool { return l.active().Hidden })},
		{ID: "layers.alone", Title: "Show Layer Alone", Group: 30, Keys: "Shift+D", Enabled: hasOthers,
			Checked: when(func(l *list) bool { return l.isAlone(l.tab.Layer()) }),
			Run:     onActive((*list).toggleAlone)},
		{ID: "layers.lock", Title: "Lock Layer", Group: 30, Run: onActive((*list).toggleLocked),
			Checked: when(func(l *list) bool { return l.active().Locked })},
		{ID: "layers.guide", Title: "Guide (Left Out of the Game)", Group: 30, Run: lists.On((*list).toggleGuide),
			Enabled: when(func(l *list) bool { return l.active().Picture == nil || !l.active().Guide }),
			Checked: when(func(l *list) bool { return l.active().Guide })},

		{ID: "layers.pick", Title: "Pick the Layer Under the Pointer", Group: 40, Keys: "D",
			Run: lists.On((*list).pick)},
		{ID: "layers.above", Title: "Go to the Layer Above", Group: 40, Keys: "PageUp", Enabled: hasAbove,
			Run: by(1, (*list).goBy)},
		{ID: "layers.below", Title: "Go to the Layer Below", Group: 40, Keys: "PageDown", Enabled: hasBelow,
			Run: by(-1, (*list).goBy)},

		{ID: "layers.split", Title: "Split into Layers", Group: 60, Run: lists.On((*list).split),
			Enabled: when(func(l *list) bool { return !l.tab.Drawing().HasLayers() })},
		{ID: "view.moveTracing", Title: "Centre the Tracing Picture in the View", Group: 60, Enabled: hasPicture,
			Run: lists.On((*list).centrePicture)},
	})...)
}

// list is one level's layers.
type list struct {
	tab *drawtab.Tab
	// hiddenBefore is the IDs of the layers that were hidden before one was shown alone.
	hiddenBefore []int
}

func (l *list) all() []levelio.Layer { return l.tab.Drawing().Layers }

func (l *list) active() levelio.Layer { return l.all()[l.tab.Layer()] }

func (l *list) add() { l.insert(layers.Add) }

func (l *list) duplicate() { l.insert(layers.Duplicate) }

// insert puts a layer above the active one, and goes there.
func (l *list) insert(add func(*document.Document, int) error) {
	t := l.tab
	err := add(t.Doc(), t.Layer())
	t.Fail(err)
	if err == nil {
		t.SetLayer(t.Layer() + 1)
		t.Sidebar.Show(panelID)
	}
}

func (l *list) remove() { l.tab.Fail(layers.Delete(l.tab.Doc(), l.tab.Layer())) }

func (l *list) askName() { l.tab.AskLayerName("Rename Layer") }

func (l *list) moveBy(offset int) {
	from := l.tab.Layer()
	to := min(max(from+offset, 0), len(l.all())-1)
	l.tab.Fail(layers.Move(l.tab.Doc(), from, to))
}

func (l *list) goBy(offset int) { l.goTo(l.tab.Layer() + offset) }

func (l *list) goTo(layer int) {
	l.tab.SetLayer(layer)
	l.tab.Say("Layer: " + words.OneLine(l.active().Name, 60))
}

func (l *list) pick() {
	t := l.tab
	pointer, over := t.Canvas.Pointer()
	if !over {
		t.Say("Point at the drawing, and use " + t.Window.Commands.Tip("layers.pick") + ".")
		return
	}
	layer, err := layers.At(t.Drawing(), pointer.At)
	switch {
	case err != nil:
		t.Fail(err)
	case layer < 0:
		t.Say("No visible layer has a pixel there.")
	default:
		l.goTo(layer)
	}
}

func (l *list) toggleHidden(i int) { l.tab.Fail(layers.SetHidden(l.tab.Doc(), i, !l.all()[i].Hidden)) }

func (l *list) toggleLocked(i int) { l.tab.Fail(layers.SetLocked(l.tab.Doc(), i, !l.all()[i].Locked)) }

func (l *list) toggleGuide() {
	l.tab.Fail(layers.SetGuide(l.tab.Doc(), l.tab.Layer(), !l.active().Guide))
}

// isAlone reports whether layer i is the only one shown, of several.
func (l *list) isAlone(i int) bool {
	for other, layer := range l.all() {
		if layer.Hidden == (other == i) {
			return false
		}
	}
	return len(l.all()) > 1
}

// toggleAlone hides all layers but i, or brings back those that were shown before.
func (l *list) toggleAlone(i int) {
	id := l.all()[i].ID
	if l.isAlone(i) {
		wasShown := func(other levelio.Layer) bool {
			return other.ID == id || !slices.Contains(l.hiddenBefore, other.ID)
		}
		l.tab.Fail(layers.ShowOnly(l.tab.Doc(), "Show the Other Layers", wasShown))
		l.hiddenBefore = nil
		return
	}
	var hidden []int
	for _, layer := range l.all() {
		if layer.Hidden {
			hidden = append(hidden, layer.ID)
		}
	}
	if anotherIsAlone := len(hidden) == len(l.all())-1; !anotherIsAlone {
		l.hiddenBefore = hidden
	}
	isChosen := func(layer levelio.Layer) bool { return layer.ID == id }
	l.tab.Fail(layers.ShowOnly(l.tab.Doc(), "Show Layer Alone", isChosen))
}

func (l *list) centrePicture() {
	t, area := l.tab, l.active().Picture.Area
	centred := geom.Centred(t.Canvas.World(), area.Size())
	t.Fail(layers.MovePicture(t.Doc(), t.Layer(), centred.Min.Sub(area.Min)))
}

func (l *list) mergeDown() {
	t := l.tab
	level, upper := t.Doc().Snapshot(), t.Layer()
	t.Run("Merging the layers", func(ctx context.Context) (func() error, error) {
		edit, err := layers.MergeDown(ctx, level, upper)
		return func() error {
			err := t.Doc().Edit("Merge Down", edit)
			if added := len(t.Drawing().Palette) - len(level.Palette); added > 0 {
				t.Say("The palette has " + words.Counted(added, "new swatch") + ", so that the level plays as before.")
			}
			return err
		}, err
	})
}

func (l *list) split() {
	t := l.tab
	level := t.Doc().Snapshot()
	t.Run("Splitting into layers", func(ctx context.Context) (func() error, error) {
		edit, err := layers.Split(ctx, level)
		if errors.Is(err, layers.ErrNoScenery) {
			return func() error {
				t.Say(words.Sentence(layers.ErrNoScenery))
				return nil
			}, nil
		}
		return func() error {
			err := t.Doc().Edit("Split into Layers", edit)
			if err == nil {
				t.Sidebar.Show(panelID)
				t.Say("The scenery is on Background now, and all that the player can feel is on Ground.")
			}
			return err
		}, err
	})
}
