package playback

import (
	"bytes"
	"context"
	"image"
	"strconv"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Room returns a small level in which to try a doodad, which it embeds under a file name. One copy stands on
// the floor, linked to a button before it and an electric door after it. Another hangs in the air, within a jump.
func Room(ctx context.Context, doodad *levelio.Drawing, filename string) (*levelio.Drawing, error) {
	var file bytes.Buffer
	err := levelio.Write(ctx, &file, doodad, levelio.WriteOptions{})
	if err != nil {
		return nil, err
	}
	const (
		before, after, headroom, floorDepth = 250, 250, 400, 40
		grass, earth                        = 6, 7 // of the default palette
	)
	hitbox := doodads.HitboxOf(&doodad.Header)
	end, floor := before+2*hitbox.Dx()+80, headroom+hitbox.Dy()

	room := levelio.NewLevel(palette.Default())
	room.PageSize = image.Pt(end+after, floor+floorDepth)
	room.Files = levelio.Files{levelio.DoodadsFolder + filename: file.Bytes()}
	ground := chunk.NewPatch(room.Ground().Pixels)
	for swatch, rows := range map[int][2]int{grass: {floor, floor + 10}, earth: {floor + 10, floor + floorDepth}} {
		band := chunk.RectRegion(image.Rect(0, rows[0], room.PageSize.X, rows[1]))
		err := ground.Paint(ctx, band, chunk.Ink(swatch))
		if err != nil {
			return nil, err
		}
	}
	room.Ground().Pixels = &chunk.Snapshot{ChunkSize: chunk.DefaultSize, Staged: ground.After}

	add := func(filename string, at image.Point) *levelio.Actor {
		actor := &levelio.Actor{ID: strconv.Itoa(len(room.Actors)), Filename: filename, Point: at}
		room.Actors = append(room.Actors, actor)
		return actor
	}
	stand := func(filename string, x int) *levelio.Actor {
		builtin, _ := doodads.FindBuiltin(filename)
		return add(filename, image.Pt(x, floor-builtin.Size.Y))
	}
	stand(levelio.StartFlag, 10)
	stand(doodads.ExitFlag, end+after-96)
	button, door := stand("button.doodad", 140), stand("door-electric.doodad", end+80)
	standing := add(filename, image.Pt(before-hitbox.Min.X, floor-hitbox.Max.Y))
	add(filename, image.Pt(end-hitbox.Max.X, floor-120-hitbox.Max.Y))
	standing.Links, button.Links, door.Links = []string{button.ID, door.ID}, []string{standing.ID}, []string{standing.ID}
	return room, nil
}
