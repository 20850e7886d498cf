package levelio

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"

	"doodlepad/internal/progress"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

// WriteOptions adjust how chunks are written.
type WriteOptions struct {
	// Reencode decodes and encodes every chunk, so that the bytes depend on the drawing
	// alone, and refuses a damaged one. Otherwise unchanged and damaged members are copied raw.
	Reencode bool
	// Index, if set, is an empty Origin that is told where each member lies. Redirected to
	// the written bytes, it reads them without the cost of listing the zip again.
	Index *Origin
}

// Write writes the drawing as a zip that the game also opens, in the drawing's Encoding.
// Its layers must not change meanwhile. A level without a uuid gets one, in the output only.
func Write(ctx context.Context, w io.Writer, d *Drawing, options WriteOptions) error {
	err := d.CheckLimits()
	if err != nil {
		return err
	}
	d = d.AsSaved()
	var flat *flatMembers
	if d.HasLayers() {
		flat, err = d.flattenForSave(progress.Silent(ctx), !options.Reencode)
		if err != nil {
			return err
		}
	}
	members, err := d.membersBesideChunks(ctx, flat)
	if err != nil {
		return err
	}
	out := archive.NewWriter(w)
	options.Index.start(d)
	names := slices.Sorted(maps.Keys(members))
	// Our header comes first and the game's late, so that a file that is cut short or damaged keeps one.
	names = slices.Insert(slices.DeleteFunc(names, func(name string) bool { return name == ourHeader }), 0, ourHeader)
	chunksAt, _ := slices.BinarySearch(names[1:], "chunks/")
	for i, name := range names {
		if i == 1+chunksAt { // the game's header sorts later, so this is reached
			err := writeChunks(ctx, out, d.chunkFolders(flat), options)
			if err != nil {
				return err
			}
		}
		packed, err := members[name].pack()
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		err = out.Add(name, packed)
		if err != nil {
			return err
		}
		if members[name].carried {
			options.Index.noteCarried(name, out.Last())
		}
	}
	if flat != nil {
		options.Index.noteFlat(flat.Flat, d.Layers)
	}
	err = out.Close()
	if err != nil || d.Origin == nil {
		return err
	}
	return d.Origin.checkUnchanged() // raw copies from a rewritten file would mix two versions
}

// member is a member that is not a chunk.
type member struct {
	pack    func() (archive.Packed, error)
	carried bool // we don't know it
}

// carriedMembers returns those that we don't know, but none that would turn up in a layer added since.
func (d *Drawing) carriedMembers() map[string]member {
	members := map[string]member{}
	if d.Origin == nil {
		return members
	}
	folders := append(d.Folders(), gameFolderNumber)
	for name, stored := range d.Origin.unknown {
		folder, _, _, isChunk := parseChunkName(name)
		if !isChunk || !slices.Contains(folders, folder) {
			members[name] = member{func() (archive.Packed, error) { return stored.Raw(d.Origin, nil) }, true}
		}
	}
	for _, layer := range d.Layers {
		if layer.ID != 0 {
			delete(members, pictureName(layer.ID))
		}
	}
	return members
}

// membersBesideChunks returns them by name. flat is nil for a drawing without layers.
func (d *Drawing) membersBesideChunks(ctx context.Context, flat *flatMembers) (map[string]member, error) {
	members, contents := d.carriedMembers(), d.attachmentMembers()
	for _, layer := range d.Layers {
		if layer.Picture != nil {
			contents[pictureName(layer.ID)] = layer.Picture.JPEG
		}
	}
	identified := *d
	var err error
	if d.Kind == Level && d.UUID == "" {
		identified.UUID, err = d.DeriveUUID(ctx)
		if err != nil {
			return nil, err
		}
	}
	for name, version := range map[string]int{ourHeader: ourHeaderVersion, gameHeader(d.Kind): gameHeaderVersion} {
		identified.Palette = d.Palette
		if flat != nil && version == gameHeaderVersion {
			identified.Palette = flat.Palette
		}
		contents[name], err = identified.marshalHeader(version, keptAssets{})
		if err != nil {
			return nil, err
		}
		err := checkHeaderSize(contents[name])
		if err != nil {
			return nil, err
		}
	}
	for name, data := range contents {
		effort := archive.Fast // pictures and doodads are packed already
		if strings.HasSuffix(name, ".json") {
			effort = archive.Thorough
		}
		members[name] = member{pack: func() (archive.Packed, error) { return archive.Deflate(data, effort), nil }}
	}
	return members, nil
}

// DeriveUUID returns a uuid that depends only on a level's title, author and pixels.
// So migrating a level that has none gives the same file each time, from any container.
func (d *Drawing) DeriveUUID(ctx context.Context) (string, error) {
	sum, pixels := sha256.New(), d.Looks()
	fmt.Fprintf(sum, "%q %q", d.Title, d.Author)
	err := chunk.Sweep(progress.Silent(ctx), pixels, chunk.World, func(at chunk.Coord, blob chunk.Blob) error {
		fmt.Fprintf(sum, " %d,%d %d %s", at.X, at.Y, len(blob), blob)
		return nil
	})
	if err != nil && !chunk.IsDamage(err) {
		return "", err
	}
	return uuid.NewSHA1(uuid.NameSpaceOID, sum.Sum(nil)).String(), nil
}
