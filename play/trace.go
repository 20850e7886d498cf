package play

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"doodlepad/doodads"
)

// Tracer writes a run as text, tick by tick: the player's place, and the events that a recording of the game has.
type Tracer struct {
	out *bufio.Writer
	// As of the last tick.
	character  string
	checkpoint image.Point
	items      []Item
	line       []byte
}

// NewTracer returns a tracer that writes to out.
func NewTracer(out io.Writer) *Tracer {
	return &Tracer{out: bufio.NewWriter(out), character: doodads.Boy}
}

// Event writes a line for something that has happened in a tick.
func (t *Tracer) Event(tick int, text string) {
	firstLine, _, _ := strings.Cut(text, "\n")
	fmt.Fprintln(t.out, tick, "event", printable(firstLine))
}

// printable keeps a level's own texts from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Run plays a world from tick 0 until the keys end, or the level is won, or the player dies for good.
func (t *Tracer) Run(ctx context.Context, w *World, run KeysFile) error {
	t.checkpoint = w.Level.firstCheckpoint()
	goesOn := t.writeTick(w, run)
	for keys := range run.Holds.All() {
		if !goesOn || ctx.Err() != nil {
			break
		}
		w.Step(keys)
		goesOn = t.writeTick(w, run)
	}
	return cmp.Or(t.out.Flush(), ctx.Err())
}

func (l *Level) firstCheckpoint() image.Point {
	if l.startFlag == nil {
		return image.Point{}
	}
	return l.startFlag.Point
}

func (t *Tracer) writeTick(w *World, run KeysFile) (goesOn bool) {
	t.writePlace(w, w.Player(), "", "")
	for _, i := range w.moving {
		if a := &w.Actors[i]; run.Actors && a.Is(Mobile) && !a.Is(Player|Gone) {
			info := w.Info(a)
			t.writePlace(w, a, " actor", printable(" "+info.NotedName+" "+info.ID))
		}
	}
	t.writeChanges(w)
	if w.Tick == 0 {
		for _, actor := range w.Level.Missing {
			t.Event(0, "missing "+actor.Filename)
		}
	}
	switch w.Ending {
	case Won:
		t.Event(w.Tick, "won")
	case Died:
		t.Event(w.Tick, "died "+w.Cause)
		if run.Respawn && !w.Level.Survival {
			w.Respawn()
			t.Event(w.Tick, fmt.Sprint("respawned ", w.Player().Body().X, w.Player().Body().Y))
		}
	}
	return w.Ending == Playing
}

// writePlace avoids fmt, which would take most of a replay's time.
func (t *Tracer) writePlace(w *World, a *Actor, before, after string) {
	line := append(strconv.AppendInt(t.line[:0], int64(w.Tick), 10), before...)
	line = strconv.AppendInt(append(line, ' '), int64(a.Body().X), 10)
	line = strconv.AppendInt(append(line, ' '), int64(a.Body().Y), 10)
	t.line = append(append(line, after...), '\n')
	_, _ = t.out.Write(t.line) // Flush reports it
}

func (t *Tracer) writeChanges(w *World) {
	if character := w.character.NotedName; character != t.character {
		t.character = character
		t.Event(w.Tick, "became "+character)
	}
	if w.Checkpoint != t.checkpoint {
		t.checkpoint = w.Checkpoint
		t.Event(w.Tick, fmt.Sprint("checkpoint ", w.Checkpoint.X, w.Checkpoint.Y))
	}
	if items := w.Items(w.Player()); !slices.Equal(items, t.items) {
		t.writeSurplus(w.Tick, "lost", t.items, items)
		t.writeSurplus(w.Tick, "gained", items, t.items)
		t.items = items
	}
}

// writeSurplus writes what one inventory has more of than another. An item held with a count of 0 counts as 1.
func (t *Tracer) writeSurplus(tick int, verb string, items, others []Item) {
	for _, item := range items {
		surplus := cmp.Or(item.Count, 1)
		if i := slices.IndexFunc(others, func(other Item) bool { return other.Name == item.Name }); i >= 0 {
			surplus -= cmp.Or(others[i].Count, 1)
		}
		if surplus > 0 {
			t.Event(tick, fmt.Sprint(verb, " ", item.Name, " ", surplus))
		}
	}
}
