package check

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/dustin/go-humanize/english"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/play"
)

// actorCheck gathers the problems of a level's actors.
type actorCheck struct {
	level    *levelio.Drawing
	doodads  map[string]*doodads.Doodad // nil for a missing one
	problems Problems
}

func checkActors(d *levelio.Drawing, library doodads.Library, drawn chunkSet) Problems {
	c := &actorCheck{level: d, doodads: map[string]*doodads.Doodad{}}
	for _, actor := range d.Actors {
		if _, met := c.doodads[actor.Filename]; !met {
			found, err := library.Find(actor.Filename)
			c.doodads[actor.Filename] = found
			if err != nil {
				c.missing(actor, err)
			} else if found.Builtin == nil {
				c.script(actor, found.Drawing.Script)
			}
		}
	}
	c.starts()
	c.exit()
	c.lockedDoors()
	c.unlinkedGizmos()
	chunks, lowestRow := drawn.extent()
	c.frameRate(chunks)
	for _, actor := range d.Actors {
		c.onPage(actor)
		c.links(actor)
		c.warpDoor(actor)
		c.options(actor)
		c.characters(actor)
		c.aboveGround(actor)
		c.aboveTheDeadlyFall(actor, play.DeathLine(lowestRow, d.Layers[0].Pixels.Size()))
	}
	return c.problems
}

func (c *actorCheck) add(kind Kind, actor *levelio.Actor, fix *Fix, message string) {
	c.addAbout("", kind, actor, fix, message)
}

// addAbout is add for a kind of which one actor can have several.
func (c *actorCheck) addAbout(subject string, kind Kind, actor *levelio.Actor, fix *Fix, message string) {
	c.problems = append(c.problems, Problem{Kind: kind, Message: message, Place: c.rect(actor), Actor: actor.ID, Fix: fix, subject: subject})
}

// builtin is nil for a custom or a missing doodad.
func (c *actorCheck) builtin(actor *levelio.Actor) *doodads.Builtin {
	if doodad := c.doodads[actor.Filename]; doodad != nil {
		return doodad.Builtin
	}
	return nil
}

func (c *actorCheck) rect(actor *levelio.Actor) image.Rectangle {
	size := render.PlaceholderSize
	if doodad := c.doodads[actor.Filename]; doodad != nil {
		size = doodad.Size
	}
	return image.Rectangle{Max: size}.Add(actor.Point)
}

func (c *actorCheck) name(actor *levelio.Actor) string {
	switch doodad := c.doodads[actor.Filename]; {
	case doodad == nil:
		return quoted(actor.Filename)
	case doodad.Builtin == nil:
		return quoted(doodad.Title)
	default:
		return doodad.Title
	}
}

func (c *actorCheck) missing(first *levelio.Actor, cause error) {
	matches := func(actor *levelio.Actor) bool { return actor.Filename == first.Filename }
	users := 0
	for _, actor := range c.level.Actors {
		if matches(actor) {
			users++
		}
	}
	message := fmt.Sprintf("The doodad %s is missing: put its file beside the level or in a doodad folder", quoted(first.Filename))
	if !errors.Is(cause, doodads.ErrNotFound) {
		message = fmt.Sprintf("The doodad %s cannot be read: %v", quoted(first.Filename), cause)
	}
	title := "Delete " + english.PluralWord(users, "Its Actor", fmt.Sprintf("Its %d Actors", users))
	c.add(MissingDoodad, first, actorsFix(title, func(all levelio.Actors) levelio.Actors { return all.Without(matches) }), message)
}

func moveFix(title string, actor *levelio.Actor, by image.Point) *Fix {
	return actorsFix(title, func(all levelio.Actors) levelio.Actors {
		return actors.Place(all, []string{actor.ID}, func(*levelio.Actor) image.Point { return actor.Point.Add(by) })
	})
}

func (c *actorCheck) onPage(actor *levelio.Actor) {
	if rect, page := c.rect(actor), c.level.Page(); !rect.Overlaps(page) {
		c.add(OutsidePage, actor, moveFix("Move It onto the Page", actor, geom.Within(rect, page).Min.Sub(rect.Min)), c.name(actor)+" is outside the page")
	}
}

func unlinkFix(actor *levelio.Actor, id string) *Fix {
	return actorsFix("Remove the Link", func(all levelio.Actors) levelio.Actors { return actors.Unlink(all, actor.ID, id) })
}

func (c *actorCheck) links(actor *levelio.Actor) {
	for _, id := range slices.Compact(slices.Sorted(slices.Values(actor.Links))) {
		switch other := c.level.Actors.Find(id); {
		case other == nil:
			c.addAbout(id, LinkToNothing, actor, unlinkFix(actor, id), c.name(actor)+" is linked to an actor that does not exist")
		case !slices.Contains(other.Links, actor.ID):
			c.addAbout(id, OneSidedLink, actor, actorsFix("Link Both Ways", func(all levelio.Actors) levelio.Actors { return actors.Link(all, actor.ID, id) }),
				fmt.Sprintf("%s is linked to %s, but not the other way round", c.name(actor), c.name(other)))
		}
	}
}
