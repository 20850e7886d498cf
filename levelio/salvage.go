package levelio

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/internal/safefile"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Salvageable reports whether Salvage can do better than the Open that gave err.
func Salvageable(err error) bool {
	return errors.Is(err, ErrCutShort) || errors.Is(err, archive.ErrCorrupt) || chunk.IsDamage(err)
}

// Salvage is Open for a damaged file: it keeps what can be read, and lists what was lost.
func Salvage(ctx context.Context, path string) (d *Drawing, lost []string, err error) {
	r := &reader{ctx: ctx, salvage: true}
	d, err = r.open(path)
	if err != nil {
		return nil, nil, err
	}
	for _, layer := range d.Layers {
		if err == nil {
			err = r.dropDamaged(layer.Pixels.(*chunk.Snapshot))
		}
	}
	if err == nil && len(r.lost) > 0 {
		err = r.makeUpSwatches(d)
	}
	if err != nil {
		_ = d.Close() // it was only read
		return nil, nil, safefile.Named(path, err)
	}
	return d, r.lost, nil
}

func (r *reader) dropDamaged(pixels *chunk.Snapshot) error {
	if pixels.Staged == nil {
		pixels.Staged = map[chunk.Coord]chunk.Blob{}
	}
	for _, at := range pixels.Coords(chunk.World) {
		_, err := pixels.Blob(at)
		if chunk.IsDamage(err) {
			area := at.Rect(pixels.ChunkSize)
			const format = "the pixels from %d,%d to %d,%d: %v"
			r.lost = append(r.lost, fmt.Sprintf(format, area.Min.X, area.Min.Y, area.Max.X-1, area.Max.Y-1, err))
			pixels.Staged[at] = chunk.Erased
		} else if err != nil {
			return err
		}
	}
	return r.ctx.Err()
}

// makeUpSwatches stands in for a palette that was lost, so that the pixels can be seen.
func (r *reader) makeUpSwatches(d *Drawing) error {
	needed := 0
	for _, layer := range d.Layers {
		err := chunk.Sweep(r.ctx, layer.Pixels, chunk.World, func(_ chunk.Coord, blob chunk.Blob) error {
			for pixel := range blob.Runs() {
				needed = max(needed, pixel.Index()+1)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	if missing := needed - len(d.Palette); missing > 0 {
		const format = "the colours and attributes of %d swatches: made-up solid ones stand in"
		r.lost = append(r.lost, fmt.Sprintf(format, missing))
	}
	for i := len(d.Palette); i < needed; i++ {
		distinct := palette.Color{R: uint8(i * 97), G: uint8(i * 57), B: uint8(i * 151), A: 0xff}
		d.Palette = append(d.Palette, palette.Swatch{Name: fmt.Sprint("salvaged ", i), Color: distinct, Solid: true})
	}
	return nil
}

func (r *reader) noteCutHeader(split *splitter) {
	if len(split.open) == 0 {
		r.lost = append(r.lost, "the gzip checksum: the JSON is complete, but cannot be vouched for")
		return
	}
	const format = "everything after chunk number %d, where the file breaks off inside %q"
	lost := fmt.Sprintf(format, split.chunks, split.open[0].key)
	object, _ := parseObject(split.wholePart()) // parseHeader reports its error
	keys := []string{"palette", "pageType", "wallpaper", "actors"}
	if object.Find("layers") != nil {
		keys = []string{"palette", "script", "hitbox", "data", "options"}
	}
	keys = slices.DeleteFunc(keys, func(key string) bool { return object.Find(key) != nil })
	if len(keys) > 0 {
		lost += "; not found: " + strings.Join(keys, ", ")
	}
	r.lost = append(r.lost, lost)
}

func (r *reader) scanCutZip(origin *Origin, listing *zipListing) error {
	broken, err := archive.Scan(origin, origin.Stamp.Size, MaxChunkBytes, listing.add)
	if broken != "" {
		r.lost = append(r.lost, fmt.Sprintf("%s, where the file breaks off, and every member after it", broken))
	} else {
		r.lost = append(r.lost, "the zip's directory, and any members that came just before it")
	}
	return err
}

func (r *reader) assembleWithoutHeader(origin *Origin, listing *zipListing) (*Drawing, error) {
	r.lost = append(r.lost, "the header (title, page, palette, actors); the chunks are taken to be 128 px")
	text := `{"pageType":0}`
	last, extension := slices.Max(slices.Collect(maps.Keys(listing.chunks))), filepath.Ext(origin.Path)
	if extension == ".doodad" || last > 0 && extension != ".level" {
		text = `{"layers":[{}` + strings.Repeat(",{}", min(last, MaxLayers)) + `]}`
	}
	origin.Format.Container = GameZip
	header, split, err := r.readHeader(bytes.NewReader([]byte(text)))
	if err != nil {
		return nil, err
	}
	return r.assemble(origin, header, split, listing)
}
