package playtest

import (
	"image"
	"math"
	"sync"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/doodads/standin"
)

type look struct {
	facingLeft bool
	pose       standin.Pose
}

var leaping = look{pose: standin.Jumping}

var playerPictures = sync.OnceValue(func() map[look]*render.Picture {
	pictures := map[look]*render.Picture{}
	for pose := standin.Standing; pose <= standin.Jumping; pose++ {
		for _, left := range []bool{false, true} {
			pictures[look{left, pose}] = render.LoadSprite(doodads.Library{}, "boy.doodad").Showing(standin.State{FacingLeft: left, Pose: pose}, 0)
		}
	}
	return pictures
})

func (p *player) look() look {
	const stride = 24
	pose := standin.Walking
	switch {
	case p.footing == 0 && p.grace == 0:
		pose = standin.Jumping
	case math.Abs(p.vx) < 0.5:
		pose = standin.Standing
	case p.box.Min.X/stride%2 != 0:
		pose = standin.Stepping
	}
	return look{p.facingLeft, pose}
}

// Draw shows the trail, the actors with gravity and the player.
func (r *Run) Draw(p *render.Painter, sprites render.Sprites) {
	r.Trail.Draw(p)
	world := p.World()
	for _, f := range r.fallers {
		if sprite := f.spriteRect(); sprite.Overlaps(world) {
			p.Actor(f.actor.Filename, sprites(f.actor.Filename), sprite.Min)
		}
	}
	alpha := 0xff
	if r.respawnIn > 0 {
		alpha = 0xff * r.respawnIn / respawnTicks
	}
	p.Picture(playerPictures()[r.player.look()], r.player.box.Min, uint8(alpha))
}

// Changed reports the areas in which Draw may look different since the last call.
func (r *Run) Changed(report func(image.Rectangle)) {
	report(r.swept)
	r.swept = r.player.box
	for _, f := range r.fallers {
		if now := f.spriteRect(); now != f.shown {
			report(f.shown.Union(now))
			f.shown = now
		}
	}
}
