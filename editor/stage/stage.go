// Package stage is a level's actors as the user handles them: the selection, its commands,
// the links on the canvas, and the actor, link and hitbox tools. It knows no toolkit.
package stage

import (
	"cmp"
	"image"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/tools"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
)

// Host is the tab that a Stage belongs to.
type Host interface {
	tools.Host
	// ShowCast puts the actors on the canvas.
	ShowCast(*render.Cast)
	// StageChanged says that the selection, or the doodad to place, is another.
	StageChanged()
	// Inspect shows the properties of the selected actors, and ActorMenu their commands, at the pointer.
	Inspect()
	ActorMenu()
}

// Stage is the actors of one tab.
type Stage struct {
	host    Host
	sprites *render.SpriteCache

	cast     *render.Cast
	links    []link
	selected levelio.Actors
	frames   []image.Rectangle // beside selected
	placing  string
	carried  *carried
	joining  bool
	roster   int
}

// New returns a stage with nothing selected. Call Refresh to show it.
func New(host Host, sprites *render.SpriteCache) *Stage { return &Stage{host: host, sprites: sprites} }

func (s *Stage) all() levelio.Actors { return s.host.Doc().Drawing().Actors }

// Refresh follows a change of the document's actors. One that only moves them or sets options costs little.
func (s *Stage) Refresh() {
	s.putDown()
	cast, changed := s.cast.Moved(s.all())
	if cast == nil {
		s.Redress()
		return
	}
	s.show(cast, s.movedLinks(changed))
}

// Redress follows any change of the actors or of their sprites.
func (s *Stage) Redress() {
	s.putDown()
	s.roster++
	s.show(render.NewCast(s.all(), s.sprites.Picture), s.findLinks())
}

// Roster goes up whenever more may have changed than the actors' places and options.
func (s *Stage) Roster() int { return s.roster }

func (s *Stage) show(cast *render.Cast, links []link) {
	s.cast = cast
	s.host.ShowCast(cast)
	s.setLinks(links)
	s.Select(s.IDs()...)
}

// Sprite returns what is known of a doodad.
func (s *Stage) Sprite(filename string) *render.Sprite { return s.sprites.Get(filename) }

func (s *Stage) size(filename string) image.Point {
	if picture := s.sprites.Picture(filename); picture != nil {
		return picture.Rect.Size()
	}
	return render.PlaceholderSize
}

// Rect returns where an actor's sprite lies.
func (s *Stage) Rect(actor *levelio.Actor) image.Rectangle {
	return image.Rectangle{Max: s.size(actor.Filename)}.Add(actor.Point)
}

// body returns where an actor has pixels.
func (s *Stage) body(actor *levelio.Actor) image.Rectangle {
	if sprite := s.Sprite(actor.Filename); sprite.Picture != nil {
		return sprite.Drawn.Add(actor.Point)
	}
	return s.Rect(actor)
}

// Title returns what to call a doodad.
func (s *Stage) Title(filename string) string {
	if sprite := s.Sprite(filename); sprite.Doodad != nil {
		return sprite.Title
	}
	return cmp.Or(filename, "(no doodad)")
}

// At returns the actor under a point, or nil. Of several, that is the smallest
// which has pixels around there, so that a key in front of a door or behind it can be had.
func (s *Stage) At(p image.Point) (best *levelio.Actor) {
	const blank = 1 << 40
	least := 0
	for actor, rect := range s.cast.In(s.reach(p)) {
		score := rect.Dx() * rect.Dy()
		if !p.In(s.body(actor)) {
			score += blank
		}
		if best == nil || score <= least {
			best, least = actor, score
		}
	}
	return best
}

// reach returns the world that a click at p touches.
func (s *Stage) reach(p image.Point) image.Rectangle {
	return geom.Box(p).Inset(-s.onScreen(2))
}

// onScreen converts a distance on the screen to one in the world.
func (s *Stage) onScreen(distance int) int { return tools.OnScreen(s.host, distance) }

// Selected returns the selected actors.
func (s *Stage) Selected() levelio.Actors { return s.selected }

// IDs returns the ids of the selected actors.
func (s *Stage) IDs() []string { return actors.IDs(s.selected) }

// Select makes the actors with those ids the selection.
func (s *Stage) Select(ids ...string) {
	s.putDown()
	old, oldFrames := s.selected, s.frames
	s.selected = actors.Pick(s.all(), ids)
	s.frames = make([]image.Rectangle, len(s.selected))
	for i, actor := range s.selected {
		s.frames[i] = s.Rect(actor)
	}
	if !slices.Equal(old, s.selected) || !slices.Equal(oldFrames, s.frames) {
		s.invalidate(bounds(oldFrames), s.Bounds())
		s.host.StageChanged()
	}
}

// Toggle adds an actor to the selection, or takes it out.
func (s *Stage) Toggle(id string) {
	ids := s.IDs()
	if i := slices.Index(ids, id); i >= 0 {
		s.Select(slices.Delete(ids, i, i+1)...)
	} else {
		s.Select(append(ids, id)...)
	}
}

// Bounds returns the rectangle around the selection.
func (s *Stage) Bounds() image.Rectangle { return bounds(s.frames) }

func bounds(rects []image.Rectangle) (all image.Rectangle) {
	for _, rect := range rects {
		all = all.Union(rect)
	}
	return all
}

func (s *Stage) invalidate(areas ...image.Rectangle) {
	for _, area := range areas {
		if !area.Empty() {
			s.host.Invalidate(area)
		}
	}
}

// Placing returns the doodad that the actor tool's next click places, or "".
func (s *Stage) Placing() string { return s.placing }

// SetPlacing chooses the doodad to place, or none.
func (s *Stage) SetPlacing(filename string) {
	if filename != s.placing {
		s.placing = filename
		view, _ := s.host.View()
		s.invalidate(view)
		s.host.StageChanged()
	}
}

// spot returns where a doodad lands that is held by its middle.
func (s *Stage) spot(filename string, pointer image.Point) image.Rectangle {
	held := &levelio.Actor{Filename: filename}
	return s.Rect(held).Add(s.host.Snap(pointer.Sub(geom.Middle(s.body(held)))))
}
