package actortools

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"slices"

	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/play/floor"
)

// set replaces the level's actors as one step of undo, and reports whether that went well.
func (e *Editor) set(name string, all levelio.Actors) bool {
	tx, err := e.host.Doc().Begin(name)
	if err == nil {
		err = tx.Update(func(d *levelio.Drawing) { d.Actors = all })
		if e.joining {
			tx.CommitJoined()
		}
		tx.Commit()
	}
	e.host.Fail(err)
	return err == nil
}

// Joined makes what edit does part of the last step of undo, if that was of the same kind:
// for the keystrokes of one value.
func (e *Editor) Joined(edit func()) {
	e.joining = true
	edit()
	e.joining = false
}

// named puts "Actor" or "Actors" after a verb.
func named(verb string, count int) string {
	if count == 1 {
		return verb + " Actor"
	}
	return verb + " Actors"
}

// add puts new actors in the level and selects them.
func (e *Editor) add(verb string, set levelio.Actors) {
	if e.set(named(verb, len(set)), e.all().With(set...)) {
		e.Select(actors.IDs(set)...)
	}
}

// Place adds an actor, with its middle at a point.
func (e *Editor) Place(filename string, at image.Point) {
	e.add("Place", levelio.Actors{actors.New(e.all(), filename, e.placeFor(filename, at).Min)})
}

// Move shifts the selected actors.
func (e *Editor) Move(by image.Point) {
	e.set(named("Move", len(e.selected)), actors.Move(e.all(), e.IDs(), by))
}

// Nudge is Move, but a run of them is one step of undo.
func (e *Editor) Nudge(by image.Point) {
	e.Joined(func() { e.set(named("Nudge", len(e.selected)), actors.Move(e.all(), e.IDs(), by)) })
}

// Snap moves the top left of each selected actor to the nearest crossing of a grid.
func (e *Editor) Snap(step int) {
	e.set(named("Snap", len(e.selected)), actors.Place(e.all(), e.IDs(), func(actor *levelio.Actor) image.Point {
		return image.Point(chunk.CoordOf(actor.Point.Add(image.Pt(step/2, step/2)), step)).Mul(step)
	}))
}

// Duplicate adds copies of the selected actors at an offset, and selects those.
func (e *Editor) Duplicate(offset image.Point) {
	e.add("Duplicate", actors.Duplicate(e.all(), e.selected, offset))
	e.moved = offset
}

// Delete removes the selected actors.
func (e *Editor) Delete() { e.set(named("Delete", len(e.selected)), actors.Delete(e.all(), e.IDs())) }

// DropToFloor stands the selected actors on the ground under them.
func (e *Editor) DropToFloor() {
	snapshot, ids, areas := e.host.Doc().Snapshot(), e.IDs(), map[string]image.Rectangle{}
	for _, actor := range e.selected {
		areas[actor.ID] = e.drawnArea(actor)
	}
	e.host.Run("Finding the floor", func(ctx context.Context) (func() error, error) {
		body := func(actor *levelio.Actor) image.Rectangle { return areas[actor.ID] }
		all, floorless, err := floor.Drop(ctx, snapshot, ids, body)
		return func() error {
			if e.set("Drop to the Floor", all) && floorless > 0 {
				e.host.Say(fmt.Sprintf("No solid ground lies under %d of %d selected.", floorless, len(ids)))
			}
			return nil
		}, err
	})
}

// SetOption gives the selected actors that offer an option a value for it, or with nil its default.
func (e *Editor) SetOption(option levelio.Option, value json.RawMessage) {
	e.set("Set Option", actors.SetOption(e.all(), e.IDs(), option, value))
}

// SharedOptions returns the options that every selected actor has: those of
// its doodad, and those that it sets though its doodad is missing or has changed.
func (e *Editor) SharedOptions() (shared []levelio.Option) {
	plain := map[string]bool{} // doodads met in an actor that sets nothing
	for i, actor := range e.selected {
		if plain[actor.Filename] {
			continue
		}
		plain[actor.Filename] = len(actor.Options) == 0
		var own []levelio.Option
		if sprite := e.Sprite(actor.Filename); sprite.Doodad != nil {
			own = slices.Clone(sprite.Options)
		}
		for name, option := range actor.Options {
			if !slices.ContainsFunc(own, func(o levelio.Option) bool { return o.Name == name }) {
				own = append(own, levelio.Option{Name: name, Type: option.Type})
			}
		}
		if i == 0 {
			shared = own
		}
		shared = slices.DeleteFunc(shared, func(option levelio.Option) bool {
			return !slices.ContainsFunc(own, func(o levelio.Option) bool {
				return o.Name == option.Name && o.Type == option.Type
			})
		})
		if len(shared) == 0 {
			return nil
		}
	}
	slices.SortFunc(shared, func(a, b levelio.Option) int { return cmp.Compare(a.Name, b.Name) })
	return shared
}

// Replace makes the selected actors of another doodad, each standing where it stood.
func (e *Editor) Replace(filename string) {
	var offered []levelio.Option
	if sprite := e.Sprite(filename); sprite.Doodad != nil {
		offered = sprite.Options
	}
	all := actors.Place(e.all(), e.IDs(), func(actor *levelio.Actor) image.Point {
		if e.sprites.Picture(actor.Filename) == nil { // a placeholder's size says nothing
			return actor.Point
		}
		return geom.Foot(e.drawnArea(actor)).Sub(geom.Foot(e.drawnArea(&levelio.Actor{Filename: filename})))
	})
	e.set("Replace Doodad", actors.Replace(all, e.IDs(), filename, offered))
}

// SelectAlike adds to the selection every actor of the same doodads.
func (e *Editor) SelectAlike() {
	kinds := map[string]bool{}
	for _, actor := range e.selected {
		kinds[actor.Filename] = true
	}
	isOther := func(actor *levelio.Actor) bool { return !kinds[actor.Filename] }
	alike := slices.DeleteFunc(slices.Clone(e.all()), isOther)
	e.Select(actors.IDs(alike)...)
}

// ToggleLink links two actors, or parts them if they are linked.
func (e *Editor) ToggleLink(a, b *levelio.Actor) {
	name, change, said := "Link", actors.Link, "Linked %s and %s."
	if actors.Linked(a, b) {
		name, change, said = "Unlink", actors.Unlink, "Unlinked %s and %s."
	}
	if e.set(name, change(e.all(), a.ID, b.ID)) {
		e.host.Say(fmt.Sprintf(said, e.Title(a.Filename), e.Title(b.Filename)))
	}
}

// Unlink parts two actors, of which one may not exist.
func (e *Editor) Unlink(a, b string) { e.set("Unlink", actors.Unlink(e.all(), a, b)) }

// Isolate removes all links of the selected actors.
func (e *Editor) Isolate() { e.set("Remove Links", actors.Isolate(e.all(), e.IDs())) }
