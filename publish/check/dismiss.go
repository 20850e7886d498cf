package check

import (
	"slices"
	"strings"

	"doodlepad/levelio"
)

// ID names a problem from one check to the next, also when its actor has moved.
func (p Problem) ID() string {
	parts := []string{string(p.Kind), p.Actor, p.subject}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// CanDismiss reports whether the author may mean it.
func (p Problem) CanDismiss() bool { return p.Kind.Severity() == Warning }

// Dismiss has later checks of the drawing leave out this warning.
func (p Problem) Dismiss(d *levelio.Drawing) {
	ids := append(slices.Clone(d.Dismissed), p.ID())
	slices.Sort(ids)
	d.Dismissed = slices.Compact(ids)
}

// Split parts the problems that count from the warnings that are dismissed in a drawing.
func (p Problems) Split(d *levelio.Drawing) (counted, dismissed Problems) {
	for _, problem := range p {
		if len(d.Dismissed) > 0 && problem.CanDismiss() && slices.Contains(d.Dismissed, problem.ID()) {
			dismissed = append(dismissed, problem)
		} else {
			counted = append(counted, problem)
		}
	}
	return counted, dismissed
}
