package document

import (
	"reflect"
	"time"

	"doodlepad/levelio"
)

// draft is what a dialog holds and has not yet put in the drawing.
type draft struct {
	apply      func(*levelio.Header)
	journalled levelio.Header
}

// KeepDraft has recovery bring back what is being typed in a dialog, until stop is called. apply puts
// that in a copy of the header, and must replace its maps and slices, not change them. The document
// itself stays as it is.
func (d *Document) KeepDraft(apply func(*levelio.Header)) (stop func()) {
	kept := &draft{apply, d.drawing.Header}
	d.draft = kept
	d.followDraft(kept)
	return func() {
		if d.draft == kept {
			d.draft = nil
			d.journalIn(journalDelay)
		}
	}
}

// followDraft looks at intervals, so that a dialog need not report each key of each of its entries.
func (d *Document) followDraft(kept *draft) {
	if d.closed || d.draft != kept || d.env.Post == nil {
		return
	}
	typed := d.draftHeader()
	if !reflect.DeepEqual(typed, kept.journalled) {
		kept.journalled = typed
		d.journalNow()
	}
	time.AfterFunc(journalDelay, func() {
		d.env.Post(func() { d.followDraft(kept) })
	})
}

func (d *Document) draftHeader() levelio.Header {
	header := d.drawing.Header
	if d.draft != nil {
		d.draft.apply(&header)
	}
	return header
}

func (d *Document) hasDraft() bool {
	return d.draft != nil && !reflect.DeepEqual(d.draftHeader(), d.drawing.Header)
}

// A pack's fields are edits as they are typed.
func (*Pack) hasDraft() bool { return false }

// needsJournal reports whether a crash would lose something.
func (f *fileState) needsJournal() bool { return f.Modified() || f.contents.hasDraft() }
