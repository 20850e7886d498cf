package pack

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"strings"

	"doodlepad/levelio"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

// checkMembers refuses a level whose zip has a damaged member, as a build that decoded it would.
// Points are decoded only if they look wrong: that would take as long as all the rest.
// unordered reports chunks as the game writes them, which a save copies raw and a pack cannot shrink.
func checkMembers(ctx context.Context, d *levelio.Drawing) (unordered bool, err error) {
	decode := d.Encoding != chunk.Points
	zip := archive.NewWindow(d.Origin)
	var packed archive.Packed
	var content []byte
	err = archive.List(d.Origin, d.Origin.Stamp.Size, func(name string, m archive.Member) (err error) {
		isChunk := strings.HasPrefix(name, "chunks/0/") // other folders hold layers, which are not points
		if isChunk && (decode || unordered) && !d.HasLayers() {
			return nil // it will be decoded, which checks it
		}
		err = cmp.Or(ctx.Err(), checkSize(max(m.Size, m.PackedSize())))
		if err == nil {
			packed, err = m.Raw(zip, packed.Data)
		}
		if err == nil {
			content, err = packed.Unpack(content)
		}
		decode = decode || isChunk && (err != nil || !looksLikePoints(content))
		unordered = unordered || isChunk && !decode && !startsRowByRow(content)
		if errors.Is(err, archive.ErrCorrupt) {
			return fmt.Errorf("%s: %w", name, err)
		}
		return err
	})
	if !decode {
		return unordered, err
	}
	for _, layer := range d.Layers {
		damage := chunk.Sweep(ctx, layer.Pixels, chunk.World, func(chunk.Coord, chunk.Blob) error { return nil })
		if damage != nil {
			return false, damage
		}
	}
	return false, err
}

// looksLikePoints reports whether data is the mark of points, and then whole varints in threes.
func looksLikePoints(data []byte) bool {
	if len(data) == 0 || chunk.BinaryEncoding(data[0]) != chunk.Points || data[len(data)-1] >= 0x80 {
		return false
	}
	varints := len(data) - 1
	for ; len(data) >= 8; data = data[8:] {
		varints -= bits.OnesCount64(binary.LittleEndian.Uint64(data) & 0x8080808080808080)
	}
	for _, last := range data {
		varints -= int(last >> 7)
	}
	return varints%3 == 0
}

// startsRowByRow reports whether the first few of some points go downward.
func startsRowByRow(points []byte) bool {
	in, lastY := bytes.NewReader(points[1:]), int64(math.MinInt64)
	for range 8 {
		_, _ = binary.ReadVarint(in) // x
		y, err := binary.ReadVarint(in)
		if err != nil {
			break
		}
		if y < lastY {
			return false
		}
		lastY = y
		_, _ = binary.ReadUvarint(in) // the colour
	}
	return true
}
