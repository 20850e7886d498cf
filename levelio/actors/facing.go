package actors

import (
	"image"
	"strings"
)

var directions = map[string]image.Point{"left": {-1, 0}, "right": {1, 0}, "up": {0, -1}, "down": {0, 1}}

const (
	trapdoors = "trapdoor-"
	switches  = "switch-"
)

// facing returns the direction in the name of a trapdoor, which lets through
// that way, or of a switch, which is fixed on that side.
func facing(filename string) (family string, direction image.Point, ok bool) {
	name, isDoodad := strings.CutSuffix(filename, ".doodad")
	cut := strings.IndexByte(name, '-') + 1
	family = name[:cut]
	direction, ok = directions[name[cut:]]
	return family, direction, ok && isDoodad && exists(family, direction)
}

// exists is false for a switch on the ceiling, which the game does not have.
func exists(family string, direction image.Point) bool {
	return family == trapdoors || family == switches && direction != directions["up"]
}

// Counterpart returns the doodad that takes the place of one in a room that is flipped or turned,
// where turn gives what becomes of a direction. For most that is the same doodad.
func Counterpart(filename string, turn func(image.Point) image.Point) string {
	family, direction, ok := facing(filename)
	if !ok {
		return filename
	}
	for word, candidate := range directions {
		if candidate == turn(direction) && exists(family, candidate) {
			return family + word + ".doodad"
		}
	}
	return filename
}

// Support returns the side on which a doodad touches what holds it: its wall for a switch, and else down.
func Support(filename string) image.Point {
	if family, direction, ok := facing(filename); ok && family == switches {
		return direction
	}
	return directions["down"]
}
