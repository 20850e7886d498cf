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
	byRole   map[doodads.Role]levelio.Actors
	problems Problems
}

func checkActors(d *levelio.Drawing, library doodads.Library, drawn extent) Problems {
	c := &actorCheck{level: d, doodads: map[string]*doodads.Doodad{}, byRole: map[doodads.Role]levelio.Actors{}}
	for _, actor := range d.Actors {
		role := doodads.RoleOf(actor.Filename)
		c.byRole[role] = append(c.byRole[role], actor)
		if _, met := c.doodads[actor.Filename]; !met {
			found, err := library.Find(actor.Filename)
			c.doodads[actor.Filename] = found
			if err != nil {
				c.missing(actor, err)
			} else if found.Builtin == nil {
				c.script(actor, found.Drawing.Script)
				c.hitbox(actor, found)
			}
		}
	}
	c.starts()
	c.exit()
	c.lockedDoors()
	c.unlinkedGizmos()
	c.frameRate(drawn.chunks)
	for _, actor := range d.Actors {
		c.onPage(actor)
		c.links(actor)
		c.warpDoor(actor)
		c.options(actor)
		c.characters(actor)
		c.aboveGround(actor)
		c.aboveTheDeadlyFall(actor, play.DeathLine(drawn.lowestRow, d.ChunkSize()))
	}
	return c.problems
}

func (c *actorCheck) add(kind Kind, actor *levelio.Actor, fix *Fix, message string) {
	c.addAbout("", kind, actor, fix, message)
}

func (c *actorCheck) addOfLevel(kind Kind, fix *Fix, message string) {
	c.problems = append(c.problems, Problem{Kind: kind, Message: message, Fix: fix})
}

// addAbout is add for a kind of which one actor can have several.
func (c *actorCheck) addAbout(subject string, kind Kind, actor *levelio.Actor, fix *Fix, message string) {
	c.problems = append(c.problems, Problem{
		Kind: kind, Message: message, Place: c.rect(actor), Actor: actor.ID, Fix: fix, subject: subject,
	})
}

// Find makes the doodads that the check has read a play.Library.
func (c *actorCheck) Find(filename string) (*doodads.Doodad, error) {
	if doodad := c.doodads[filename]; doodad != nil {
		return doodad, nil
	}
	return nil, doodads.ErrNotFound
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
	name := quoted(first.Filename)
	message := fmt.Sprintf("The doodad %s is missing: put its file beside the level or in a doodad folder", name)
	if !errors.Is(cause, doodads.ErrNotFound) {
		message = fmt.Sprintf("The doodad %s cannot be read: %v", name, cause)
	}
	title := "Delete " + english.PluralWord(users, "Its Actor", fmt.Sprintf("Its %d Actors", users))
	fix := actorsFix(title, func(all levelio.Actors) levelio.Actors { return all.Without(matches) })
	c.add(MissingDoodad, first, fix, message)
}

func moveFix(title string, actor *levelio.Actor, by image.Point) *Fix {
	return actorsFix(title, func(all levelio.Actors) levelio.Actors {
		return actors.Place(all, []string{actor.ID}, func(*levelio.Actor) image.Point { return actor.Point.Add(by) })
	})
}

func (c *actorCheck) onPage(actor *levelio.Actor) {
	if rect, page := c.rect(actor), c.level.Page(); !rect.Overlaps(page) {
		fix := moveFix("Move It onto the Page", actor, geom.Within(rect, page).Min.Sub(rect.Min))
		c.add(OutsidePage, actor, fix, c.name(actor)+" is outside the page")
	}
}

func unlinkFix(actor *levelio.Actor, id string) *Fix {
	return actorsFix("Remove the Link", func(all levelio.Actors) levelio.Actors {
		return actors.Unlink(all, actor.ID, id)
	})
}

func linkFix(actor *levelio.Actor, id string) *Fix {
	return actorsFix("Link Both Ways", func(all levelio.Actors) levelio.Actors {
		return actors.Link(all, actor.ID, id)
	})
}

func (c *actorCheck) links(actor *levelio.Actor) {
	for _, id := range slices.Compact(slices.Sorted(slices.Values(actor.Links))) {
		switch other := c.level.Actors.Find(id); {
		case other == nil:
			message := c.name(actor) + " is linked to an actor that does not exist"
			c.addAbout(id, LinkToNothing, actor, unlinkFix(actor, id), message)
		case !slices.Contains(other.Links, actor.ID):
			message := fmt.Sprintf("%s is linked to %s, but not the other way round", c.name(actor), c.name(other))
			c.addAbout(id, OneSidedLink, actor, linkFix(actor, id), message)
		}
	}
}
