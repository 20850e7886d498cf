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

// moveActors gives each actor that is not frozen its animation, gravity and move, and notes the box with which it will meet others.
func moveActors(w *World) {
	w.meeting.begin(len(w.Actors))
	for _, i := range w.moving {
		a := &w.Actors[i]
		if a.Is(Gone | Frozen) {
			w.meeting.absent(i)
			continue
		}
		w.animate(a)
		if a.Flags&(Gravity|Grounded) == Gravity {
			accelerate(a)
		}
		from := a.Position()
		if a.VX == 0 && a.VY == 0 {
			w.meeting.present(a, from, spriteAt(from, w.infos[i]))
			continue
		}
		w.move(a)
		keepOnPage(w, a)
		w.meeting.present(a, from, a.Body())
	}
}

func spriteAt(at image.Point, info *Info) Rect {
	return Rect{at.X, at.Y, info.Doodad.Size.X, info.Doodad.Size.Y}
}

// Fall gives a body that is none of the world's actors one tick of gravity and its move. It meets nobody, and knows no page.
func (w *World) Fall(body *Actor) {
	slippery := w.slippery
	accelerate(body)
	w.move(body)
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

// move takes an actor through the terrain. Nothing in it changes a speed: not landing, a wall or a ceiling.
func (w *World) move(a *Actor) {
	at, width, height := a.Position(), int(a.Hitbox.W), int(a.Hitbox.H)
	aim := image.Pt(int(math.Round(float64(at.X)+a.VX)), int(math.Round(float64(at.Y)+a.VY)))
	feet := at.Y + height
	var felt feeling
	var roof, floor, leftWall, rightWall limit

	feltAt := at.Add(image.Pt(int(a.Hitbox.X), int(a.Hitbox.Y)))
	felt.feel(&w.tiles, feltAt.X, feltAt.Y, width, height)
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
	if at != feltAt {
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
	if towards := direction < 0 && f.left.marked || direction > 0 && f.right.marked; !towards {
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
		beyond := at.Add(w.infos[a.Index].Doodad.Size).Sub(l.pageSize)
		past = image.Pt(cmp.Or(max(beyond.X, 0), past.X), cmp.Or(max(beyond.Y, 0), past.Y))
	}
	if past == (image.Point{}) {
		return
	}
	nearX, nearY := max(past.X, -past.X) < pageMargin, max(past.Y, -past.Y) < pageMargin
	if nearY && past.Y > 0 {
		a.Flags |= Grounded
	}
	if a.Is(Player) && (!nearX || !nearY) {
		return
	}
	if nearX {
		a.X -= int32(past.X)
	}
	if nearY {
		a.Y -= int32(past.Y)
	}
}
