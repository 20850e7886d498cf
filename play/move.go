package play

import (
	"cmp"
	"image"
	"math"

	"doodlepad/levelio"
)

const (
	fallSpeed, sinkSpeed = 7, 3
	fallRate, riseRate   = 0.25, 0.05
	// pageMargin is how far past the page's edge a sprite is no longer put back.
	pageMargin = 40
)

// moveActors gives each actor that is not frozen its animation, gravity and move.
// In most ticks no animation is due, and the actors that stay in their places are passed over.
func moveActors(w *World) {
	w.meeting.begin(len(w.Actors))
	if int(w.nextAnimation) > w.Tick {
		for _, i := range w.moving {
			a := &w.Actors[i]
			w.advance(a, a.Position(), a.Is(Frozen))
		}
		return
	}
	w.nextAnimation = math.MaxInt32
	for i := range w.Actors {
		a := &w.Actors[i]
		began, frozen := a.Position(), a.Is(Frozen)
		w.animate(a)
		if a.Is(unfixed) {
			w.advance(a, began, frozen)
		}
	}
	w.Deliver() // what an animation's ending sends arrives after every move
}

// advance gives an actor its gravity and move, and notes the box with which it will meet others.
func (w *World) advance(a *Actor, began image.Point, frozen bool) {
	switch {
	case a.Is(Gone):
		w.meeting.absent(a.Index)
		return
	case frozen:
		w.meeting.frozen(a)
		return
	}
	if a.Flags&(Gravity|Grounded) == Gravity {
		accelerate(a)
	}
	if a.VX == 0 && a.VY == 0 {
		w.meeting.present(a, began, spriteAt(a.Position(), w.Info(a)))
		return
	}
	w.moveAsBefore(a)
	keepOnPage(w, a)
	w.meeting.present(a, began, w.outerBox(a))
}

// outerBox returns an actor's hitbox in the world, or its whole sprite if it has none.
// That is what it meets others with, and what it feels with before a move, but not along the way.
func (w *World) outerBox(a *Actor) Rect {
	if a.Hitbox == (Hitbox{}) {
		return spriteAt(a.Position(), w.Info(a))
	}
	return a.Body()
}

func spriteAt(at image.Point, info *Info) Rect { return Rect{at.X, at.Y, info.Size.X, info.Size.Y} }

// Fall gives a body that is none of the world's actors one tick of gravity and its move.
// It meets nobody, and knows no page.
func (w *World) Fall(body *Actor) {
	slippery := w.slippery
	accelerate(body)
	w.move(body, aimOf(body))
	w.slippery = slippery
}

func accelerate(a *Actor) {
	speed, rate := float64(fallSpeed), fallRate
	if a.Is(Wet) {
		speed = sinkSpeed
	}
	if a.VY < 0 {
		rate = riseRate
	}
	a.VY = mix(a.VY, speed, rate)
}

// limit is a roof, floor or wall that a move has met.
type limit struct {
	known bool
	at    int
}

func (l *limit) setOnce(at int) {
	if !l.known {
		*l = limit{true, at}
	}
}

// holds is false for a limit at 0, which the game cannot tell from none while it goes along.
func (l limit) holds() bool { return l.at != 0 }

// aimOf returns where an actor's speed would take it.
func aimOf(a *Actor) image.Point {
	return image.Pt(int(math.Round(float64(a.X)+a.VX)), int(math.Round(float64(a.Y)+a.VY)))
}

// move takes an actor through the terrain. Nothing in it changes a speed: not landing, a wall or a ceiling.
func (w *World) move(a *Actor, aim image.Point) {
	at, width, height := a.Position(), int(a.Hitbox.W), int(a.Hitbox.H)
	unhindered, feet := aim, at.Y+height
	var felt feeling
	var roof, floor, leftWall, rightWall limit

	outer := w.outerBox(a)
	feltAt := image.Pt(outer.X, outer.Y)
	felt.feel(&w.tiles, outer.X, outer.Y, outer.W, outer.H)
	if felt.inContact() {
		w.SetGrounded(a, felt.bottom.marked)
		if felt.top.marked {
			at.Y++
			roof.setOnce(at.Y)
		}
		if felt.left.hard {
			at.X++
		}
		if felt.right.hard {
			at.X--
		}
	}
	if a.Is(Grounded) && felt.bottom.marked && aim.Y >= at.Y {
		aim.Y = at.Y
	} else {
		w.SetGrounded(a, false)
	}
	aim = felt.climb(at, aim, feet)

	// The marks are wiped, unless the way begins where they were felt: it would only mark the same again.
	if at != feltAt || outer.W != width || outer.H != height {
		felt, feltAt = feeling{fire: felt.fire, slippery: felt.slippery}, image.Pt(math.MaxInt, 0)
	}
	way := newLine(at, aim)
	for range way.points {
		at = way.next()
		if roof.holds() {
			at.Y = max(at.Y, roof.at)
		}
		if leftWall.holds() {
			at.X = max(at.X, leftWall.at)
		}
		if rightWall.holds() {
			at.X = min(at.X, rightWall.at)
		}
		if at != feltAt {
			felt.feel(&w.tiles, at.X, at.Y, width, height)
			feltAt = at
		}
		if felt.bottom.marked {
			a.Flags |= Grounded
			floor.setOnce(felt.bottom.y - height)
		}
		if felt.top.marked {
			roof.setOnce(felt.top.y + 1)
		}
		if felt.left.hard && feet-felt.left.y > HighestStep {
			leftWall.setOnce(felt.left.x)
		}
		if felt.right.hard && feet-felt.right.y > HighestStep {
			rightWall.setOnce(felt.right.x - width)
		}
	}

	if roof.known {
		at.Y = max(at.Y, roof.at)
	}
	if floor.known {
		at.Y = min(at.Y, floor.at)
	}
	if leftWall.known && felt.left.hard {
		at.X = leftWall.at
	}
	if rightWall.known && felt.right.hard {
		at.X = rightWall.at
	}
	if a.Is(Noclip) {
		at = unhindered
	}
	a.MoveTo(at)
	a.Set(Wet, felt.water)
	w.slippery = felt.slippery
	if felt.fire && a.Is(Player) {
		w.Kill("You touched fire.")
	}
}

// climb returns the aim of a body that may be heading for a marked side: up a low step, or no further.
func (f *feeling) climb(at, aim image.Point, feet int) image.Point {
	direction := cmp.Compare(aim.X, at.X)
	towardsMark := direction < 0 && f.left.marked || direction > 0 && f.right.marked
	if !towardsMark {
		return aim
	}
	step := feet - f.right.y
	if f.left.marked {
		step = feet - f.left.y
	}
	passable := f.left.marked && !f.left.hard || f.right.marked && !f.right.hard
	if step <= HighestStep {
		return aim.Add(image.Pt(direction, -step))
	}
	if !passable {
		aim.X = at.X
	}
	return aim
}

func keepOnPage(w *World, a *Actor) {
	l := w.Level
	if l.pageType == levelio.Unbounded {
		return
	}
	at := a.Position()
	past := image.Pt(min(at.X, 0), min(at.Y, 0)) // how far, and to which side
	if l.pageType >= levelio.Bounded {
		beyond := at.Add(w.Info(a).Size).Sub(l.bounds)
		if beyond.X > 0 && l.bounds.X > 0 {
			past.X = beyond.X
		}
		if beyond.Y > 0 && l.bounds.Y > 0 {
			past.Y = beyond.Y
		}
	}
	if past == (image.Point{}) {
		return
	}
	nearX, nearY := max(past.X, -past.X) < pageMargin, max(past.Y, -past.Y) < pageMargin
	if a.Is(Player) && (!nearX || !nearY) {
		return
	}
	if nearY && past.Y > 0 {
		a.Flags |= Grounded
	}
	if nearX {
		a.X -= int32(past.X)
	}
	if nearY {
		a.Y -= int32(past.Y)
	}
}
