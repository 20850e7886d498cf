package reach

import (
	"image"

	"doodlepad/levelio/chunk"
	"doodlepad/play"
)

// The tuning numbers. Each line gives the unit, and then what a higher value does.
const (
	groundCell  = 32  // px; quicker, but above the player's width one cell could lie on both sides of a wall
	waterCell   = 32  // px; likewise
	fallColumn  = 32  // px; likewise
	fallRow     = 384 // px; quicker, and finds fewer ledges beside a long fall
	jumpTicks   = 60  // ticks in the air before they count as a long fall; steers less often
	strokeTicks = 20  // ticks of a move in water; likewise
	stuckTicks  = 10  // ticks without moving that end a move; wastes more time at walls
	longestMove = 300 // ticks; likewise, where the player jitters
	visitTicks  = 3   // ticks between two calls of OnVisit; a coarser trail
	exitOverlap = 8   // px; the player must be further inside an exit
)

// move is a plain way to press the keys: one direction and then another, with Up held for the first ticks.
type move struct {
	first, then    play.Keys
	turnAt, upTill int // ticks
}

const (
	left, right = play.Left, play.Right
	hop, leap   = 6, 30 // ticks of Up
)

var moves = []move{
	// A fall has only these three.
	{}, {then: left}, {then: right},
	// Stepping off an edge, and turning back under it.
	{left, right, 24, 0}, {right, left, 24, 0},
	// Low and high jumps.
	{then: left, upTill: hop}, {then: right, upTill: hop},
	{then: left, upTill: leap}, {then: right, upTill: leap},
	// Jumps that stop short, rise before they go sideways, or go round the end of a ledge.
	{left, 0, 20, leap}, {right, 0, 20, leap},
	{0, left, 16, leap}, {0, right, 16, leap},
	{left, right, 16, leap}, {right, left, 16, leap},
}

func movesFrom(p posture) []move {
	if p == falling {
		return moves[:3]
	}
	return moves[1:]
}

func (m move) keys(tick int) play.Keys {
	keys := m.then
	if tick < m.turnAt {
		keys = m.first
	}
	if tick < m.upTill {
		keys |= play.Up
	}
	return keys
}

type posture uint8

const (
	standing posture = iota
	swimming
	falling
)

type cell struct {
	x, y    int32
	posture posture
}

func cellOf(w *play.World) cell {
	feet := w.Feet()
	in := func(width, height int, p posture) cell {
		return cell{int32(chunk.CoordOf(feet, width).X), int32(chunk.CoordOf(feet, height).Y), p}
	}
	switch player := w.Player(); {
	case player.Is(play.Grounded):
		return in(groundCell, groundCell, standing)
	case player.Is(play.Wet):
		return in(waterCell, waterCell, swimming)
	}
	return in(fallColumn, fallRow, falling)
}

// play makes a move, until the player lands, has walked into another cell, or has swum or fallen some way.
// It does not arrive if it dies.
func (t *Terrain) play(m move) (ticks int, arrived bool) {
	w := t.world
	began, last := cellOf(w), cellOf(w)
	var wasAt image.Point
	for still := 0; ticks < longestMove && still < stuckTicks; still++ {
		w.Step(m.keys(ticks))
		ticks++
		if w.Ending != play.Playing {
			return ticks, false
		}
		player, now := w.Player(), cellOf(w)
		if t.OnVisit != nil && ticks%visitTicks == 1 {
			t.OnVisit(player.Body().Rectangle())
		}
		landed := now.posture == standing && player.VY >= 0 && (now != began || last.posture != standing)
		swum := now.posture == swimming && ticks >= strokeTicks
		fallen := now.posture == falling && now.y > last.y && (ticks >= jumpTicks || began.posture == falling)
		if landed || swum || fallen {
			return ticks, true
		}
		last = now
		if player.Position() != wasAt {
			wasAt, still = player.Position(), 0
		}
	}
	return ticks, last.posture != falling // wedged in mid-air
}
