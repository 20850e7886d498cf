package maze

import (
	"fmt"
	"image"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// The hub's size, and where its wings lie in the grid of rooms.
const hubActors, hubFarMobile = 150, 34

var (
	hubGrid       = image.Pt(20, 12)
	hallArea      = image.Rect(0, 0, 5, 1)
	characterArea = image.Rect(10, 0, 14, 1)
	puzzleArea    = image.Rect(0, 2, 4, 4) // of the first; the others follow to its right
	farArea       = image.Rect(8, 7, 20, 11)
)

// hubPuzzles has the gates before each key. Only one puzzle uses the level's state, so they work in any order.
var hubPuzzles = [][]Gate{{StateBlocks, Warp}, {SmallKeys}, {BoxOnButton, Switch}, {ReleasedCreature, Totems}}

var hubCharacters = []string{"boy", "azu-blu", "azu-red", "azu-white", "thief", "bird-red", "bird-blue", "snake"}

// Hub has the shape of the game's largest level. The exit lies behind four locked doors at the end of a hall, whose
// warp doors lead to sealed wings: four puzzles with a key each, eight checkpoints that change the character, and far
// rooms where 34 mobile actors run. Copies of the keys lie in sealed cases. It has 150 actors.
func Hub(seed uint64) *levelio.Drawing {
	b := newBuilder(Plan{Seed: seed, Rooms: hubGrid, Actors: hubActors})
	b.level.Title = fmt.Sprint("Hub ", seed)
	doors := b.buildHall(len(hubPuzzles) + 2)
	for i, gates := range hubPuzzles {
		area := puzzleArea.Add(image.Pt(i*(puzzleArea.Dx()+1), 0))
		b.buildPuzzle(area, doors[i], gates, keyColours[i])
	}
	b.buildCharacterWing(doors[len(hubPuzzles)])
	b.beginWing(farArea, doors[len(hubPuzzles)+1])
	b.drawWing(farArea)
	b.Mobile = b.mobile + hubFarMobile
	b.populate()
	return b.finish()
}

// buildHall returns its warp doors, in a random order.
func (b *builder) buildHall(wings int) []*levelio.Actor {
	const doorsPerRoom = 2
	b.connectRooms(hallArea)
	b.drawWing(hallArea)
	b.stand("start-flag", b.rooms[0], 40)
	doors := make([]*levelio.Actor, wings)
	for i, wing := range b.random.Perm(wings) {
		doors[wing] = b.stand("warp-door", b.rooms[i/doorsPerRoom], 200+i%doorsPerRoom*250)
	}
	last := b.deepestRoom()
	b.paint(chunk.Ink(rock), last.left(), last.floor()-doorHeight-wall, 400, wall)
	b.paint(chunk.Ink(rock), last.left()+400-wall, last.floor()-roomHeight, wall, roomHeight-doorHeight)
	for i, colour := range keyColours {
		b.stand("door-"+colour, last, 20+i*90)
		b.showcase("key-"+colour, b.rooms[i], 320)
	}
	b.stand("exit-flag", last, 480)
	return doors
}

// showcase hangs a sealed case with an actor in it above the player's head.
func (b *builder) showcase(name string, r *room, x int) {
	const side, height, thickness = 50, 120, 8
	x += r.left()
	y := r.floor() - height
	b.paint(chunk.Ink(rock), x-thickness, y-side-thickness, side+2*thickness, side+2*thickness)
	b.paint(chunk.Empty, x, y-side, side, side)
	b.standOn(name, x+10, y-10)
}

// beginWing lays out a wing's rooms, with a warp door from the hall to the first.
func (b *builder) beginWing(area image.Rectangle, hallDoor *levelio.Actor) {
	b.connectRooms(area)
	b.rooms[0].taken = true
	b.link(hallDoor, b.stand("warp-door", b.rooms[0], 200))
}

// drawWing also closes the top and the right, which in a plain maze are the edges of the page.
func (b *builder) drawWing(area image.Rectangle) {
	b.drawRooms()
	x, y := area.Min.X*roomWidth, area.Min.Y*roomHeight
	width, height := area.Dx()*roomWidth, area.Dy()*roomHeight
	b.paint(chunk.Ink(rock), x, y, width, wall)
	b.paint(chunk.Ink(rock), x+width, y, wall, height)
}

// buildPuzzle puts a key behind gates. Half of the puzzles have a second door to the hall beside the key.
func (b *builder) buildPuzzle(area image.Rectangle, hallDoor *levelio.Actor, gates []Gate, colour string) {
	b.beginWing(area, hallDoor)
	b.showcase("key-"+colour, b.rooms[0], 320)
	last := b.deepestRoom()
	last.taken = true
	b.stand("key-"+colour, last, 260)
	if b.random.IntN(2) == 0 {
		b.link(hallDoor, b.stand("warp-door", last, 340))
	}
	b.Gates = gates
	b.buildGates(last)
	b.drawWing(area)
}

// buildCharacterWing puts each checkpoint on a plank, so that the player can pass under it.
func (b *builder) buildCharacterWing(hallDoor *levelio.Actor) {
	const flagsPerRoom, plankHeight = 2, 90
	b.beginWing(characterArea, hallDoor)
	b.drawWing(characterArea)
	for i, character := range hubCharacters {
		r := b.rooms[i/flagsPerRoom]
		x, y := r.left()+280+i%flagsPerRoom*170, r.floor()-plankHeight
		b.paint(chunk.Ink(plank), x, y, 110, wall)
		b.link(b.standOn("checkpoint-flag", x, y), b.standOn(character, x, y-100))
	}
}
