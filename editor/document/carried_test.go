package document

import (
	"strconv"
	"testing"

	"doodlepad/levelio"
)

func TestStepsCarryStateThroughUndoAndRedo(t *testing.T) {
	doc := New(nil, levelio.NewLevel(nil))
	defer doc.Close()
	var view, selection int
	edit := func(n int, end func(*Tx)) {
		tx, err := doc.Begin("Move")
		if err != nil {
			t.Fatal(err)
		}
		err = tx.Update(func(d *levelio.Drawing) { d.Title = strconv.Itoa(n) })
		if err != nil {
			t.Fatal(err)
		}
		was := view
		tx.Carry(Carried{Name: "view", Undo: func() { view = was }, Redo: func() { view = n }})
		tx.Carry(Carried{Name: "selection", Bulky: true,
			Undo: func() { selection = was }, Redo: func() { selection = n }})
		end(tx)
		view, selection = n, n
	}
	expect := func(done, wantView, wantSelection int) {
		t.Helper()
		doc.GoTo(done)
		if view != wantView || selection != wantSelection {
			t.Errorf("at step %d: view %d and selection %d, want %d and %d",
				done, view, selection, wantView, wantSelection)
		}
	}

	edit(1, (*Tx).Commit)
	edit(2, (*Tx).CommitJoined)
	expect(0, 0, 0)
	expect(1, 2, 2)

	for n := range bulkySteps {
		edit(3+n, (*Tx).Commit)
	}
	expect(0, 0, 2)
	expect(2, 3, 3)
}
