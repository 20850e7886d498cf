// Package swatches changes a drawing's palette together with the pixels that index it.
package swatches

import (
	"context"
	"slices"

	"doodlepad/editor/document"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Plan is a new palette, and what each old pixel value becomes in it.
type Plan struct {
	Palette palette.Palette
	Table   [chunk.PixelValues]chunk.Pixel

	gone []int // the old swatches whose pixels are erased or get another
}

// rearranged keeps the swatches at those indexes, in that order. The others' pixels are erased.
// An index past the palette's end stays as it is.
func rearranged(old palette.Palette, order []int) *Plan {
	plan := &Plan{gone: indexesWithout(old, order...)}
	for i := len(old); i < palette.Max; i++ {
		plan.Table[chunk.Ink(i)] = chunk.Ink(i)
	}
	for to, from := range order {
		plan.Palette, plan.Table[chunk.Ink(from)] = append(plan.Palette, old[from]), chunk.Ink(to)
	}
	return plan
}

func indexesWithout(p palette.Palette, gone ...int) (indexes []int) {
	for i := range p {
		if !slices.Contains(gone, i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Move puts a swatch at another index. The drawing looks the same.
func Move(p palette.Palette, from, to int) *Plan {
	return rearranged(p, slices.Insert(indexesWithout(p, from), to, from))
}

// Delete removes swatches and erases their pixels.
func Delete(p palette.Palette, gone ...int) *Plan { return rearranged(p, indexesWithout(p, gone...)) }

// Merge gives the pixels of some swatches to one, which may be among them, and removes the others.
func Merge(p palette.Palette, from []int, into int) *Plan {
	targets := indexesWithout(p)
	for _, i := range from {
		targets[i] = into
	}
	return MergeEach(p, targets)
}

// MergeEach gives each swatch's pixels to the swatch at its target. Those that are their own targets stay.
func MergeEach(p palette.Palette, targets []int) *Plan {
	plan := rearranged(p, slices.DeleteFunc(indexesWithout(p), func(i int) bool { return targets[i] != i }))
	for i, target := range targets {
		plan.Table[chunk.Ink(i)] = plan.Table[chunk.Ink(target)]
	}
	return plan
}

// Preview returns a palette, of the old one's length, in which pixels look as they will once swatches are merged.
func (p *Plan) Preview(length int) palette.Palette {
	preview := make(palette.Palette, length)
	for i := range preview {
		preview[i] = p.Palette[p.Table[chunk.Ink(i)].Index()]
	}
	return preview
}

// Prepare remaps every layer of a snapshot, on any goroutine. It returns the edit that carries the plan out.
func (p *Plan) Prepare(ctx context.Context, snapshot *levelio.Drawing) (func(*document.Tx) error, error) {
	patches := make([]*chunk.Patch, len(snapshot.Layers))
	for i, layer := range snapshot.Layers {
		err := p.respectLock(ctx, layer)
		if err != nil {
			return nil, err
		}
		patches[i] = chunk.NewPatch(layer.Pixels)
		err = patches[i].Remap(ctx, &p.Table)
		if err != nil {
			return nil, err
		}
	}
	return func(tx *document.Tx) error {
		tx.PassLocks() // such layers are only renumbered
		err := tx.ApplyEach(patches)
		if err != nil {
			return err
		}
		return tx.Update(func(d *levelio.Drawing) { d.Palette = p.Palette })
	}, nil
}

// respectLock refuses the plan if a hidden or locked layer has pixels of a swatch that goes.
func (p *Plan) respectLock(ctx context.Context, layer levelio.Layer) error {
	if !layer.Protected() || len(p.gone) == 0 {
		return nil
	}
	usage, err := chunk.Usage(ctx, layer.Pixels)
	if slices.ContainsFunc(p.gone, func(i int) bool { return usage[chunk.Ink(i)] > 0 }) {
		return &document.LayerError{Layer: layer}
	}
	return err
}

// Append adds the swatches that p lacks, and counts those for which there is no room.
// Of colours alone, as from a GIMP palette, p lacks only those that none of its swatches has.
func Append(p, more palette.Palette) (joined palette.Palette, leftOut int) {
	plain := coloursOnly(more)
	for _, swatch := range more {
		if plain && slices.ContainsFunc(p, func(own palette.Swatch) bool { return own.Color == swatch.Color }) {
			continue
		}
		var exact bool
		p, _, exact = p.Adopt(swatch)
		if !exact {
			leftOut++
		}
	}
	return p, leftOut
}

// Replace lays other over p, index by index. Swatches past its end stay, since pixels may use them.
// If other is colours alone, as from a GIMP palette, what the swatches do in the game stays too.
func Replace(p, other palette.Palette) palette.Palette {
	replaced := slices.Concat(other, p[min(len(other), len(p)):])
	if coloursOnly(other) {
		for i := range min(len(p), len(other)) {
			replaced[i] = p[i]
			replaced[i].Color = other[i].Color
		}
	}
	return replaced
}

func coloursOnly(p palette.Palette) bool {
	return !slices.ContainsFunc(p, func(s palette.Swatch) bool {
		return s.Pattern != "" || s.Solid || s.Semisolid || s.Fire || s.Water || s.Slippery
	})
}
