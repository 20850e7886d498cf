package check

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// drawnExtent returns how much of a level the game gets.
func (c *Checker) drawnExtent(ctx context.Context, d *levelio.Drawing) (extent, error) {
	if !d.HasLayers() {
		return c.layers[d.GroundIndex()].drawn.extent(), nil
	}
	if c.flat == nil {
		c.flat = newLayerScan()
	}
	err := c.flat.update(ctx, d.Looks(), palette.Max)
	return c.flat.drawn.extent(), err
}

// lostLooks warns of scenery that the game cannot show, because its palette has no room for the mixes.
func (c *Checker) lostLooks(ctx context.Context, d *levelio.Drawing) (Problems, error) {
	if len(d.Palette)+c.mostMixes(d) <= palette.Max {
		return nil, nil
	}
	flat, err := d.Flatten(ctx)
	if err != nil || flat.Lost == 0 {
		return nil, err
	}
	const message = "The game's palette of %d is full, so it cannot show %s px of the scenery in front of solid, " +
		"fire or water. The level plays the same. Remove or merge some swatches"
	lost := humanize.Comma(int64(flat.Lost))
	return Problems{{Kind: LostLooks, Message: fmt.Sprintf(message, palette.Max, lost)}}, nil
}

// mostMixes is a bound on the swatches that flattening adds, which spares most levels that work.
func (c *Checker) mostMixes(d *levelio.Drawing) (mixes int) {
	actingBelow := map[int]bool{}
	for i, layer := range c.layers {
		if d.Layers[i].Guide {
			continue
		}
		below := len(actingBelow)
		for index, swatch := range d.Palette {
			switch {
			case !layer.seen[chunk.Ink(index)]:
			case swatch.IsScenery():
				mixes += below
			default:
				actingBelow[index] = true
			}
		}
	}
	return mixes
}
