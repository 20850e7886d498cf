package document

// history is the steps of undo, without a limit.
type history struct {
	steps  []*step
	done   int // how many of them are in effect
	open   *Tx
	lastID int
}

func (h *history) stateID() int {
	if h.done == 0 {
		return 0
	}
	return h.steps[h.done-1].id
}

func (h *history) record(s *step, join bool) {
	if join && h.done > 0 && h.done == len(h.steps) && h.steps[h.done-1].name == s.name {
		h.steps[h.done-1].absorb(s)
	} else {
		clear(h.steps[h.done:])
		h.steps = append(h.steps[:h.done], s)
		h.done++
	}
	if h.done > bulkySteps {
		h.steps[h.done-1-bulkySteps].dropBulky()
	}
	h.lastID++
	h.steps[h.done-1].id = h.lastID
}

// Edited is Modified, but false for a drawing that is unsaved only because its file has gone or cannot be read.
func (d *Document) Edited() bool {
	return d.stateID() != d.savedID || d.open != nil && !d.open.step.empty()
}

// Editing reports whether an edit is open.
func (d *Document) Editing() bool { return d.open != nil }

// Steps returns the number of steps, and how many of them are in effect.
func (d *Document) Steps() (total, done int) { return len(d.steps), d.done }

// StepName returns the name of a step.
func (d *Document) StepName(i int) string { return d.steps[i].name }

// CanUndo reports whether there is a step to undo.
func (d *Document) CanUndo() bool { return d.done > 0 }

// CanRedo reports whether there is a step to redo.
func (d *Document) CanRedo() bool { return d.done < len(d.steps) }

// Undo takes back the last step.
func (d *Document) Undo() { d.GoTo(d.done - 1) }

// Redo repeats the last step that was undone.
func (d *Document) Redo() { d.GoTo(d.done + 1) }

// GoTo undoes or redoes until that many steps are in effect. An open edit is rolled back first.
func (d *Document) GoTo(done int) {
	if d.open != nil {
		d.open.Rollback()
	}
	total := Change{History: true, File: true}
	done = min(max(done, 0), len(d.steps))
	for d.done != done {
		var passed *step
		side := after
		if done < d.done {
			d.done--
			passed, side = d.steps[d.done], before
		} else {
			passed = d.steps[d.done]
			d.done++
		}
		change := d.show(passed, side)
		passed.restoreCarried(side)
		total.Layer = passed.onlyLayer()
		total.Pixels = total.Pixels.Union(change.Pixels)
		total.Header, total.Palette = total.Header || change.Header, total.Palette || change.Palette
		total.Actors, total.Files = total.Actors || change.Actors, total.Files || change.Files
		total.Layers = total.Layers || change.Layers
	}
	d.emit(total)
}
