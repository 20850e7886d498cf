package render

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"doodlepad/doodads"
	"doodlepad/doodads/standin"
)

func TestStandInsShowTheirState(t *testing.T) {
	for state, names := range map[standin.State][]string{
		{Active: true}: {
			"door-red", "small-key-door", "door-electric", "electric-trapdoor", "trapdoor-up", "button", "button-sticky", "switch", "switch-left",
			"state-button", "state-block-blue", "state-block-orange", "warp-door-blue", "warp-door-orange", "gem-totem-red", "checkpoint-flag", "crumbly-floor",
		},
		{Shaking: true}:          {"crumbly-floor"},
		{FacingLeft: true}:       {"boy", "azu-red", "bird-blue", "thief", "snake"},
		{Pose: standin.Stepping}: {"boy", "azu-red", "bird-blue", "thief"},
	} {
		for _, name := range names {
			sprite := loadSprite(doodads.Library{}, name+doodads.Ext)
			if shown := sprite.Showing(state, 0); bytes.Equal(shown.Pix, sprite.Picture.Pix) || shown != sprite.Showing(state, 0) {
				t.Errorf("%s in %+v looks as at the start, or is drawn twice", name, state)
			}
		}
	}
}

func TestOrangeThingsStartOff(t *testing.T) {
	for _, name := range []string{"state-block", "warp-door"} {
		for colour, solidAtFirst := range map[string]bool{"-blue": true, "-orange": false} {
			sprite := loadSprite(doodads.Library{}, name+colour+doodads.Ext)
			for _, on := range []bool{false, true} {
				if solid := sprite.Showing(standin.State{Active: on}, 0).RGBAAt(10, 30).A == 0xff; solid != (solidAtFirst != on) {
					t.Errorf("%s%s, with the state on: %v, is solid: %v", name, colour, on, solid)
				}
			}
		}
	}
}

func TestAnEnlargedStandInHasFinerPixels(t *testing.T) {
	const zoom = 4
	gem := loadSprite(doodads.Library{}, "gem-red.doodad").Picture
	shown := image.NewRGBA(times(gem.Rect, zoom))
	(&Painter{Dst: shown, Scale: Scale{zoom, 1}, Unit: 1}).Picture(gem, image.Point{}, 0xff)
	blocks := image.NewRGBA(shown.Rect)
	magnify(blocks, averageBlocks(shown, zoom), zoom)
	if bytes.Equal(shown.Pix, blocks.Pix) {
		t.Error("it is made of blocks")
	}
}

func BenchmarkStandIns(b *testing.B) {
	for b.Loop() {
		for _, builtin := range doodads.Catalogue() {
			builtin.StandIn(standin.State{}, 1)
		}
	}
}

func TestATintKeepsTheShapeAndReplacesTheColours(t *testing.T) {
	sprite := StandInSprites(doodads.Library{})("key-red.doodad")
	tinted := sprite.Tinted(sprite.Picture, color.NRGBA{B: 0xff, A: 0xff})
	for i := 0; i < len(tinted.Pix); i += 4 {
		alpha := sprite.Picture.Pix[i+3]
		if [4]uint8(tinted.Pix[i:]) != [4]uint8{0, 0, alpha, alpha} {
			t.Fatalf("a pixel of alpha %d is %v", alpha, tinted.Pix[i:i+4])
		}
	}
}
