package play_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/roomtest"
)

func TestTheShortcutsChangeNothingInRandomRooms(t *testing.T) {
	for seed := range *roomtest.Count {
		seed += 80 // in room 101 a flag replaces the player amid a crowd
		room := roomtest.Room(t, seed, 5+int(seed%40))
		if seed%4 == 0 { // a crowd, most of whose pairs are dropped
			for i := 0; i < len(room.Actors); i += 2 {
				room.Actors[i].Filename = []string{"azu-blu.doodad", "azu-white.doodad", "snake.doodad"}[i%3]
			}
		}
		level := play.NewLevel(room, doodads.Library{}, builtin.For)
		quick, plain := level.Start(play.Start{}), level.Start(play.Start{})
		for keys := range roomtest.Keys(seed, 600).All() {
			quick.Step(keys)
			plain.StepPlainly(keys)
			same := slices.EqualFunc(quick.Actors, plain.Actors, play.SameActor)
			if !same || !slices.Equal(quick.AllItems(), plain.AllItems()) || quick.Ending != plain.Ending {
				t.Errorf("in room %d they differ in tick %d", seed, quick.Tick)
				break
			}
			if quick.Ending != play.Playing {
				quick.Respawn()
				plain.Respawn()
			}
		}
	}
}

// pixelModel is the rules of a move, pixel by pixel.
type pixelModel struct {
	pixels                   map[image.Point]palette.Swatch
	top, bottom, left, right *image.Point // the pixel that a marked side has kept
	fire, water              bool
}

func newPixelModel(t *testing.T, d *levelio.Drawing) *pixelModel {
	m, source := &pixelModel{pixels: map[image.Point]palette.Swatch{}}, d.Acts()
	for _, at := range source.Coords(chunk.World) {
		blob, err := source.Blob(at)
		must(t, err)
		for run := range blob.Spans(at.Rect(source.Size())) {
			for i, swatch := range d.Palette {
				for p := run.Rect().Min; run.Pixel == chunk.Ink(i) && p.X < run.Rect().Max.X; p.X++ {
					m.pixels[p] = swatch
				}
			}
		}
	}
	return m
}

func (m *pixelModel) feel(at, size image.Point) {
	feelPixel := func(side **image.Point, x, y int) {
		p := at.Add(image.Pt(x, y))
		swatch := m.pixels[p]
		m.fire, m.water = m.fire || swatch.Fire, m.water || swatch.Water
		if swatch.Solid || swatch.Semisolid && side != &m.top {
			*side = new(p)
		}
	}
	for x := 1; x < size.X; x++ {
		feelPixel(&m.top, x, 0)
		feelPixel(&m.bottom, x, size.Y)
	}
	for y := size.Y - 1; y > 0; y-- {
		feelPixel(&m.left, 0, y)
		feelPixel(&m.right, size.X, y)
	}
}

func (m *pixelModel) isHard(side *image.Point) bool { return side != nil && !m.pixels[*side].Semisolid }

func (m *pixelModel) inContact() bool {
	return m.top != nil || m.bottom != nil || m.isHard(m.left) || m.isHard(m.right) || m.fire || m.water
}

// setOut returns where a body starts and aims, and its roof if it has one yet.
func (m *pixelModel) setOut(a *play.Actor) (at, aim image.Point, roof *int) {
	at, body := a.Position(), a.Body()
	aim = image.Pt(int(math.Round(float64(at.X)+a.VX)), int(math.Round(float64(at.Y)+a.VY)))
	feet := at.Y + body.H
	*m = pixelModel{pixels: m.pixels}
	m.feel(image.Pt(body.X, body.Y), image.Pt(body.W, body.H))
	if m.inContact() {
		a.Set(play.Grounded, m.bottom != nil)
	}
	if m.top != nil {
		at.Y++
		roof = new(at.Y)
	}
	if m.isHard(m.left) {
		at.X++
	}
	if m.isHard(m.right) {
		at.X--
	}
	if m.bottom == nil || aim.Y < at.Y {
		a.Set(play.Grounded, false)
	} else if a.Is(play.Grounded) {
		aim.Y = at.Y
	}
	if aim.X < at.X && m.left != nil || aim.X > at.X && m.right != nil {
		side := m.left
		if side == nil {
			side = m.right
		}
		isSoft := m.left != nil && !m.isHard(m.left) || m.right != nil && !m.isHard(m.right)
		if step := feet - side.Y; step <= play.HighestStep {
			aim = aim.Add(image.Pt(min(max(aim.X-at.X, -1), 1), -step))
		} else if !isSoft {
			aim.X = at.X
		}
	}
	return at, aim, roof
}

func (m *pixelModel) move(a *play.Actor) {
	size := a.Body().Rectangle().Size()
	feet := int(a.Y) + size.Y
	at, aim, roof := m.setOut(a)
	var floor, leftWall, rightWall *int
	*m = pixelModel{pixels: m.pixels, fire: m.fire}
	way := aim.Sub(at)
	steps := max(way.X, -way.X, way.Y, -way.Y)
	x, y := float64(at.X), float64(at.Y)
	for range steps + 1 {
		at = image.Pt(int(x), int(y))
		x, y = x+float64(way.X)/float64(steps), y+float64(way.Y)/float64(steps)
		if roof != nil && *roof != 0 {
			at.Y = max(at.Y, *roof)
		}
		if leftWall != nil && *leftWall != 0 {
			at.X = max(at.X, *leftWall)
		}
		if rightWall != nil && *rightWall != 0 {
			at.X = min(at.X, *rightWall)
		}
		m.feel(at, size)
		if m.bottom != nil && floor == nil {
			a.Set(play.Grounded, true)
			floor = new(m.bottom.Y - size.Y)
		}
		if m.top != nil && roof == nil {
			roof = new(m.top.Y + 1)
		}
		if m.isHard(m.left) && feet-m.left.Y > play.HighestStep && leftWall == nil {
			leftWall = new(m.left.X)
		}
		if m.isHard(m.right) && feet-m.right.Y > play.HighestStep && rightWall == nil {
			rightWall = new(m.right.X - size.X)
		}
	}
	if roof != nil {
		at.Y = max(at.Y, *roof)
	}
	if floor != nil {
		at.Y = min(at.Y, *floor)
	}
	if leftWall != nil && m.isHard(m.left) {
		at.X = *leftWall
	}
	if rightWall != nil && m.isHard(m.right) {
		at.X = *rightWall
	}
	a.MoveTo(at)
	a.Set(play.Wet, m.water)
}

func TestABodyOfAnySizeMovesAsThePixelsSay(t *testing.T) {
	for seed := range *roomtest.Count {
		room, random := roomtest.Room(t, seed, 0), rand.New(rand.NewPCG(seed, 2))
		model, w := newPixelModel(t, room), play.NewLevel(room, doodads.Library{}, builtin.For).Start(play.Start{})
		for range 30 {
			offset := random.IntN(2) * random.IntN(20)
			hitbox := play.Rect{X: offset, Y: offset / 2, W: 2 + random.IntN(90), H: 2 + random.IntN(90)}
			body := play.Actor{Hitbox: play.NewHitbox(hitbox), VX: random.Float64()*16 - 8, VY: random.Float64()*24 - 12}
			body.MoveTo(image.Pt(random.IntN(roomtest.Size.X)-40, roomtest.Size.Y-random.IntN(300)))
			for range 8 {
				before := body
				w.Fall(&body)
				want := before
				want.VY = body.VY
				model.move(&want)
				if body != want {
					t.Fatalf("in room %d, %+v becomes %+v, not %+v", seed, before, body, want)
				}
			}
		}
	}
}
