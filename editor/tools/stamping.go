package tools

import (
	"context"
	"fmt"
	"image"
	"slices"

	"doodlepad/editor/tools/piece"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// stamping is copies of a stamp on their way into a drawing.
type stamping struct {
	*paste
	boxes  []image.Rectangle
	canvas image.Rectangle
	kind   levelio.Kind
}

// draw puts each plane on its layer. Where its scenery would replace pixels that do something, as a tree's
// trunk does in a floor, the plane goes on a layer above. There it looks the same and makes no hole.
func (s *stamping) draw(ctx context.Context, draft *Draft) error {
	if len(s.boxes)*s.piece.Chunks() > piece.MaxChunks {
		return piece.ErrTooLarge
	}
	targets := s.land(draft)
	for plane := range targets {
		drawn, err := s.drawPlane(ctx, plane, draft.Patch(targets[plane]))
		for err == nil && s.mayRise(draft.layers[targets[plane]]) && s.makesHole(drawn) {
			s.raise(draft, targets[plane:])
			drawn, err = s.drawPlane(ctx, plane, draft.Patch(targets[plane]))
		}
		if err == nil {
			err = piece.Blobs(drawn.After).SetIn(draft.Patch(targets[plane]))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// drawPlane returns what drawing all copies of a plane would change in a layer.
func (s *stamping) drawPlane(ctx context.Context, plane int, layer chunk.Source) (*chunk.Patch, error) {
	drawn := chunk.NewPatch(layer)
	for _, box := range s.boxes {
		_, err := s.piece.Draw(ctx, plane, drawn, box, s.canvas)
		if err != nil {
			return nil, err
		}
	}
	return drawn, nil
}

// mayRise is false for a layer that does not reach the game, and for one that the edit is to be refused for.
func (s *stamping) mayRise(from levelio.Layer) bool {
	return s.kind == levelio.Level && !from.Guide && !from.Protected()
}

func (s *stamping) makesHole(drawn *chunk.Patch) bool {
	var acts [chunk.PixelValues]bool
	for i, swatch := range s.swatches {
		acts[chunk.Ink(i)] = !swatch.IsScenery()
	}
	for at, blob := range drawn.After {
		if drawn.Before[at] == chunk.Erased {
			continue
		}
		rect, found := at.Rect(drawn.Size()), false
		before, after := drawn.Before[at].Expand(rect), blob.Expand(rect)
		for i, pixel := range before.Pix {
			found = found || acts[pixel] && !acts[after.Pix[i]]
		}
		before.Recycle()
		after.Recycle()
		if found {
			return true
		}
	}
	return false
}

// raise moves the first of some targets to the next layer up, or to a new one if that is not free for it.
func (s *stamping) raise(draft *Draft, targets []int) {
	above := targets[0] + 1
	free := above < len(draft.layers) && !slices.Contains(targets, above)
	if free {
		layer := draft.layers[above]
		free = !layer.Protected() && !layer.Guide && layer.Text == nil
	}
	if !free {
		draft.insert(above, levelio.Layer{Name: "Stamps"})
		for i := range targets {
			targets[i]++
		}
	}
	targets[0] = above
	name := words.OneLine(draft.layers[above].Name, 40)
	s.remark = fmt.Sprintf("It is on the layer “%s”, so that its scenery makes no hole in what is under it.", name)
}

// copiesOfActors returns the actors of all copies, each drawn over those before it.
func (s *stamping) copiesOfActors(under levelio.Actors) (added levelio.Actors) {
	for _, box := range s.boxes {
		under = piece.Plain(s.piece.WithCopiedActors(under).ActorsAt(box))
		added = append(added, under...)
	}
	return added
}
