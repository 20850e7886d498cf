// Package standin draws our own pictures of the game's built-in doodads, whose real art
// belongs to the game's author, and the character of the test run.
package standin

import (
	"image"
	"strings"

	"golang.org/x/image/draw"
)

// drawing paints a doodad from 0,0 to about the pen's width and height.
type drawing func(p pen)

var drawings = map[string]drawing{
	"anvil":           anvil,
	"box":             crate,
	"crumbly-floor":   crumblyFloor,
	"start-flag":      flag(green, playMark),
	"checkpoint-flag": flag(blue, tickMark),
	"exit-flag":       flag(white, chequers),

	"azu-blu":   azulian(blue),
	"azu-red":   azulian(red),
	"azu-white": azulian(white),
	"bird-blue": bird(blue),
	"bird-red":  bird(red),
	"boy":       func(p pen) { player(p, Standing) },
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
	"warp-door-blue":    warpDoor(blue),
	"warp-door-orange":  warpDoor(orange),

	"button":             button(red),
	"button-typeB":       button(silver),
	"button-sticky":      stickyButton,
	"state-block-blue":   solidStateBlock,
	"state-block-orange": openStateBlock,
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

// Draw returns a new image of the given size whose ink exactly spans area.
// It is empty for a file name that is not a built-in doodad's.
func Draw(filename string, size image.Point, area image.Rectangle) *image.RGBA {
	sprite := image.NewRGBA(image.Rectangle{Max: size})
	if paint, ok := drawings[strings.TrimSuffix(filename, ".doodad")]; ok {
		sheet, _ := sketch(area.Size(), paint)
		draw.BiLinear.Scale(sprite, area, sheet, inkBounds(sheet), draw.Src, nil)
	}
	return sprite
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
