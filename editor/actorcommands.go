package editor

import (
	"doodlepad/canvas/render"
	"doodlepad/editor/stage"
	"doodlepad/editor/tools"
	"doodlepad/icons"
	"doodlepad/levelio"
)

const (
	actorToolID  = "actor"
	linkToolID   = "link"
	hitboxToolID = "hitbox"
)

func actorTools() []toolKind {
	return []toolKind{
		{ID: actorToolID, Title: "Actors", Keys: "A", Icon: icons.Actor, Only: levelio.Level,
			Hint: "Click or drag a box to select actors; Shift adds. Drag to move, with Ctrl to copy. Right-click for more.",
			New:  func(t *drawingTab) tools.Tool { return t.stage.ActorTool() }},
		{ID: linkToolID, Title: "Link Actors", Keys: "K", Icon: icons.Link, Only: levelio.Level,
			Hint: "Drag from one actor to another, or click both, to link or unlink them. Right-click removes an actor's links.",
			New:  func(t *drawingTab) tools.Tool { return t.stage.LinkTool() }},
		{ID: hitboxToolID, Title: "Hitbox", Keys: "K", Icon: icons.Hitbox, Only: levelio.Doodad,
			Hint: "Drag out the area that others collide with. Drag it or its sides to adjust it; right-click clears it.",
			New:  func(t *drawingTab) tools.Tool { return stage.HitboxTool(t) }},
	}
}

// A drawingTab is its stage's stage.Host.

func (t *drawingTab) ShowCast(cast *render.Cast) {
	t.cast = cast
	t.view.SetCast(cast)
}

func (t *drawingTab) StageChanged() { t.w.refresh() }
func (t *drawingTab) Inspect()      {}
func (t *drawingTab) ActorMenu()    {}

// showActor selects an actor, and brings it into view.
func (t *drawingTab) showActor(id string) {
	t.selectTool(actorToolID)
	t.stage.SetPlacing("")
	t.stage.Select(id)
	if area := t.stage.Bounds(); !area.In(t.view.World()) {
		t.goTo(area)
	}
}
