package space

import (
	"context"
	"time"

	"doodlepad/editor/tools"
)

// previewSoon has the move shown before the next frame, however many pointer events come until then.
func (t *tool) previewSoon() {
	if t.previewDue {
		return
	}
	t.previewDue = true
	t.tab.Canvas.Animate(func(time.Time) bool {
		t.previewDue = false
		t.endPreview()
		if t.stage != dragging {
			return false
		}
		err := t.startPreview()
		if err != nil {
			t.endPreview() // the edit itself meets the error again, and reports it
		}
		return false
	})
}

// startPreview makes the move in the view alone, in an edit that is left open.
func (t *tool) startPreview() error {
	doc := t.tab.Doc()
	view, _ := t.tab.View()
	move, err := t.cut.Through(doc.Drawing(), t.tab.ShownActors())
	if err != nil || !t.isQuick(move, view) {
		return err
	}
	move.RemovedTexts = nil // the list of layers stays as it is during the drag
	draft := tools.NewDraft(doc.Drawing())
	err = move.Pixels(context.Background(), draft.Patches(move.Layers), view)
	if err != nil {
		return err
	}
	t.preview, err = doc.Begin(stepName(t.cut))
	if err == nil {
		err = draft.Apply(t.preview)
	}
	if err != nil {
		return err
	}
	return t.preview.Update(move.Rest)
}

func (t *tool) endPreview() {
	if t.preview != nil {
		t.preview.Rollback()
		t.preview = nil
	}
}
