package document

import (
	"testing"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
)

func TestWhatADialogHoldsIsRecovered(t *testing.T) {
	for _, end := range []string{"kill", "logout"} {
		t.Run(end, func(t *testing.T) {
			t.Parallel()
			k := newDesk(t)
			d := k.open(k.copyIn("doodads/spring-rle.doodad"))
			typed := d.Drawing().Script
			d.KeepDraft(func(h *levelio.Header) { h.Script = typed })
			typed = "function main() { /* an hour's work */ }"
			if end == "kill" {
				k.until("a journal", func() bool { return safefile.StampAt(journalPath(d)).Size > 0 })
			} else {
				d.Abandon()
			}
			if d.Modified() || d.Drawing().Script == typed {
				t.Error("the draft has changed the document")
			}
			recovered, _ := k.restart().recoverOnly()
			if got := recovered.Drawing().Script; got != typed {
				t.Errorf("the script is %q", got)
			}
		})
	}
}

func TestADroppedDraftLeavesNothing(t *testing.T) {
	t.Parallel()
	k := newDesk(t)
	d := k.open(k.copyIn("doodads/spring-rle.doodad"))
	stop := d.KeepDraft(func(h *levelio.Header) { h.Script = "typed" })
	k.until("a journal", func() bool { return safefile.StampAt(journalPath(d)).Size > 0 })
	stop()
	k.until("it to go again", func() bool { return safefile.StampAt(journalPath(d)).Size == 0 })
}
