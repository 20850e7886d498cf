// Package standin draws our own pictures of the game's built-in doodads, whose real art belongs to the game's author.
package standin

import (
	"image"
	"strings"

	"github.com/srwiley/rasterx"
)

// State is what a doodad is doing in a test run. The zero State is how a level starts, and what the editor shows.
type State struct {
	// Active is a door open, a button down, a switch on, a totem full, a checkpoint reached, a floor fallen
	// or a creature attacking. For what is blue or orange, it is the level's state being on.
	Active bool
	// Shaking is a crumbly floor about to fall, or an unlocked door that swings as somebody goes through.
	Shaking    bool
	FacingLeft bool
	Pose       Pose
}

// Pose is how a creature moves. A walk alternates Walking and Stepping.
type Pose uint8

// The poses.
const (
	Standing Pose = iota
	Walking
	Stepping
	Jumping
	poseCount
)

// drawing paints a doodad from 0,0 to about the pen's width and height.
type drawing func(p pen)

var drawings = map[string]drawing{
	"anvil":           anvil,
	"box":             crate,
	"crumbly-floor":   crumblyFloor,
	"start-flag":      flag(green, playMark),
	"checkpoint-flag": checkpointFlag,
	"exit-flag":       flag(white, chequers),

	"azu-blu":   azulian(blue),
	"azu-red":   azulian(red),
	"azu-white": azulian(white),
	"bird-blue": bird(blue),
	"bird-red":  bird(red),
	"boy":       boy,
	"crusher":   crusher,
	"snake":     snake,
	"thief":     thief,

	"door-blue":         lockedDoor(blue),
	"door-green":        lockedDoor(green),
	"door-red":          lockedDoor(red),
	"door-yellow":       lockedDoor(yellow),
	"small-key-door":    lockedDoor(silver),
	"key-blue":          key(blue),
	"key-green":         key(green),
	"key-red":           key(red),
	"key-yellow":        key(yellow),
	"small-key":         smallKey,
	"gem-blue":          gem(blue),
	"gem-green":         gem(green),
	"gem-red":           gem(red),
	"gem-yellow":        gem(yellow),
	"gem-totem-blue":    totem(blue),
	"gem-totem-green":   totem(green),
	"gem-totem-red":     totem(red),
	"gem-totem-yellow":  totem(yellow),
	"door-electric":     electricDoor,
	"electric-trapdoor": electricTrapdoor,
	"trapdoor-down":     trapdoor,
	"trapdoor-left":     turned(1, trapdoor),
	"trapdoor-up":       turned(2, trapdoor),
	"trapdoor-right":    turned(3, trapdoor),
	"warp-door":         warpDoor(purple),
	"warp-door-blue":    whileActive(idleWarpDoor(blue), warpDoor(blue)),
	"warp-door-orange":  whileActive(warpDoor(orange), idleWarpDoor(orange)),

	"button":             button(red),
	"button-typeB":       button(silver),
	"button-sticky":      stickyButton,
	"state-block-blue":   whileActive(openStateBlock(blue), solidStateBlock(blue)),
	"state-block-orange": whileActive(solidStateBlock(orange), openStateBlock(orange)),
	"state-button":       stateButton,
	"switch":             wallSwitch,
	"switch-down":        lever,
	"switch-left":        turned(1, lever),
	"switch-right":       turned(3, lever),

	"camera-focus":    region(teal, eyeSign),
	"power-source":    region(orange, powerSign),
	"reg-checkpoint":  region(blue, checkpointSign),
	"reg-fire":        region(red, flameSign),
	"reg-goal":        region(green, starSign),
	"reg-reset-timer": region(pink, clockSign),
	"reg-solid-64":    region(steel, wallSign),
	"reg-stall-250":   region(wood, hourglassSign),
	"reg-warp-door":   region(purple, warpSign),
}

// Draw returns a new image of zoom times the given size. In the zero State its ink exactly spans area.
// It is empty for a file name that is not a built-in doodad's.
func Draw(filename string, size image.Point, area image.Rectangle, state State, zoom int) *image.RGBA {
	sprite := image.NewRGBA(image.Rectangle{Max: size.Mul(zoom)})
	paint, known := drawings[strings.TrimSuffix(filename, ".doodad")]
	if !known {
		return sprite
	}
	sheet, target := sprite, image.Rectangle{area.Min.Mul(zoom), area.Max.Mul(zoom)}
	if state == (State{}) {
		sheet = sprite.SubImage(target).(*image.RGBA)
	}
	from, to := reach(paint, area.Size())
	toSheet := rasterx.Identity.Translate(float64(target.Min.X), float64(target.Min.Y))
	if state.FacingLeft {
		toSheet = toSheet.Translate(float64(target.Dx()), 0).Scale(-1, 1)
	}
	toSheet = toSheet.Scale(float64(target.Dx())/(to.X-from.X), float64(target.Dy())/(to.Y-from.Y))
	toSheet = toSheet.Translate(-from.X, -from.Y)
	paint(newPen(sheet, toSheet, area.Size(), state))
	return sprite
}

// reach measures the ink of a drawing's zero State.
// All states are fitted by that, so that a doodad does not jump as it changes.
func reach(paint drawing, size image.Point) (from, to point) {
	const fineness, overhang = 2, 6
	sheet := image.NewRGBA(image.Rectangle{Max: size.Add(image.Pt(2*overhang, 2*overhang)).Mul(fineness)})
	paint(newPen(sheet, rasterx.Identity.Scale(fineness, fineness).Translate(overhang, overhang), size, State{}))
	inDrawing := func(at image.Point) point {
		return point{float64(at.X)/fineness - overhang, float64(at.Y)/fineness - overhang}
	}
	bounds := inkBounds(sheet)
	return inDrawing(bounds.Min), inDrawing(bounds.Max)
}

func whileActive(active, otherwise drawing) drawing {
	return func(p pen) {
		if p.Active {
			active(p)
		} else {
			otherwise(p)
		}
	}
}

// inkBounds leaves out the faint fringe, so that a sprite's outermost pixels show.
func inkBounds(img *image.RGBA) (bounds image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, y).A >= 0x80 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

// turned rotates a drawing clockwise by quarter turns.
func turned(quarters int, paint drawing) drawing {
	return func(p pen) {
		for range quarters {
			p = p.quarterTurn()
		}
		paint(p)
	}
}
