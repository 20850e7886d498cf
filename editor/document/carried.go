package document

import "slices"

// bulkySteps is how far back undo restores a bulky state.
const bulkySteps = 20

// Carried is a state outside the drawing that a step changes too, such as the selection or the view.
type Carried struct {
	// Name tells the states apart. Joined steps keep the first Undo and the last Redo of each name.
	Name string
	// Undo and Redo restore the state. They run once the drawing is on that side of the step, and
	// before listeners hear of it. They must not edit.
	Undo, Redo func()
	// Bulky marks a state that can take far more memory than the step. Only recent steps keep it.
	Bulky bool
}

// Carry makes a state follow this edit through undo and redo. It calls neither function now,
// and an edit that changes nothing or is rolled back carries nothing.
func (tx *Tx) Carry(state Carried) { tx.step.carry(state) }

func (s *step) carry(state Carried) {
	i := slices.IndexFunc(s.carried, func(c Carried) bool { return c.Name == state.Name })
	if i < 0 {
		s.carried = append(s.carried, state)
		return
	}
	s.carried[i].Redo = state.Redo
}

func (s *step) restoreCarried(side int) {
	for _, state := range s.carried {
		if side == before {
			state.Undo()
		} else {
			state.Redo()
		}
	}
}

func (s *step) dropBulky() {
	s.carried = slices.DeleteFunc(s.carried, func(c Carried) bool { return c.Bulky })
}
