package play

import (
	"image"

	"doodlepad/doodads"
)

const (
	// DeadlyFall is how far below the lowest chunk the player dies.
	DeadlyFall = 1000
	// HighestStep is the height that a body walks up.
	HighestStep = 8
)

// FlagFoot is where a start flag stands the player, from the flag's top left: the middle of the foot of the
// player's chunk, which is a square around its sprite.
var FlagFoot = image.Pt(43, 82)

// DefaultPlayer returns the boy, who is the player unless the start flag is linked to another doodad.
func DefaultPlayer() *doodads.Doodad {
	boy, _ := doodads.FindBuiltin(doodads.Boy)
	return boy.Doodad()
}

// PlayerSize returns the size of the boy's hitbox.
func PlayerSize() image.Point { return DefaultPlayer().Hitbox.Size() }

// StartPosition returns the top left of a character's sprite as it begins at a start flag.
func StartPosition(character *doodads.Doodad, flag image.Point) image.Point {
	side := character.ChunkSize()
	return flag.Add(FlagFoot).Sub(image.Pt(side/2, side))
}

// StartBody returns a character's hitbox in the world as it begins at a start flag.
func StartBody(character *doodads.Doodad, flag image.Point) image.Rectangle {
	return HitboxOf(character).Rect().Rectangle().Add(StartPosition(character, flag))
}

// DeathLine returns the y below which the player dies, given the lowest row of chunks with pixels.
func DeathLine(lowestRow, chunkSize int) int {
	return (max(lowestRow, 0)+1)*chunkSize - 1 + DeadlyFall
}
