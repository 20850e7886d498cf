package levelio

import (
	"context"
	"errors"
	"io"
	"runtime"
	"slices"

	"doodlepad/internal/progress"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

// chunkFolder is what one folder under chunks/ is written from.
type chunkFolder struct {
	number   int
	pixels   chunk.Source
	encoding chunk.Encoding
}

// chunkFolders lists them in the order of writing. A level's layers are small and its flattened chunks can be
// made again, so the layers come first: a file that is cut short then loses the least.
func (d *Drawing) chunkFolders(flat *flatMembers) (folders []*chunkFolder) {
	for i, layer := range d.Layers {
		if flat == nil {
			folders = append(folders, &chunkFolder{i, layer.Pixels, d.Encoding})
		} else {
			folders = append(folders, &chunkFolder{layer.ID, layer.Pixels, chunk.RLE})
		}
	}
	if flat != nil {
		folders = append(folders, &chunkFolder{gameFolderNumber, flat, d.Encoding})
	}
	return folders
}

// batch is some chunks of one folder on their way into the zip.
type batch struct {
	folder  *chunkFolder
	coords  []chunk.Coord
	members []namedMember
	err     error
	done    chan struct{}
}

type namedMember struct {
	name   string
	at     chunk.Coord
	isJSON bool
	archive.Packed
}

// writeChunks packs chunks on every core and writes them row by row, a few batches at a time.
func writeChunks(ctx context.Context, out *archive.Writer, folders []*chunkFolder, options WriteOptions) error {
	var batches []*batch
	for _, folder := range folders {
		all := folder.pixels.Coords(chunk.World)
		options.Index.addLayer(folder.number, folder.pixels.Size(), len(all))
		for coords := range slices.Chunk(all, min(16+len(all)/1000, 128)) {
			batches = append(batches, &batch{folder: folder, coords: coords, done: make(chan struct{})})
		}
	}
	ahead := runtime.NumCPU() + 1
	packers := make([]packer, ahead)
	started := 0
	defer func() { // the caller may close what they read
		for _, b := range batches[:started] {
			<-b.done
		}
	}()
	for i, b := range batches {
		for ; started < min(i+ahead, len(batches)); started++ {
			go packers[started%ahead].packBatch(options, batches[started])
		}
		<-b.done
		if b.err != nil {
			return b.err
		}
		for _, member := range b.members {
			err := out.Add(member.name, member.Packed)
			if err != nil {
				return err
			}
			options.Index.noteChunk(b.folder, member.at, member.isJSON, out.Last())
		}
		b.members = nil
		err := progress.Step(ctx, i+1, len(batches))
		if err != nil {
			return err
		}
	}
	return nil
}

// packer holds the buffers for one batch at a time.
type packer struct {
	encoded []byte
	origin  *Origin
	window  *archive.Window

	// A filled area is the same rle bytes again and again.
	lastBlob   chunk.Blob
	lastPacked archive.Packed
}

func (p *packer) packBatch(options WriteOptions, b *batch) {
	defer close(b.done)
	b.members = make([]namedMember, 0, len(b.coords))
	for _, at := range b.coords {
		packed, isJSON, err := p.pack(b.folder.pixels, at, b.folder.encoding, options)
		if errors.Is(err, errErased) {
			continue
		} else if err != nil {
			b.err = err
			return
		}
		b.members = append(b.members, namedMember{chunkName(b.folder.number, at, isJSON), at, isJSON, packed})
	}
}

var efforts = map[chunk.Encoding]archive.Effort{
	chunk.Points: archive.Nearby, chunk.RLE: archive.Thorough, chunk.JSON: archive.Fast,
}

var errErased = errors.New("the chunk has no pixels")

func (p *packer) pack(
	pixels chunk.Source, at chunk.Coord, encoding chunk.Encoding, options WriteOptions,
) (packed archive.Packed, isJSON bool, err error) {
	var blob chunk.Blob
	isJSON = encoding == chunk.JSON
	if layer, i := archivedAt(pixels, at); layer == nil {
		blob, err = pixels.Blob(at)
	} else {
		from, member := p.reader(layer.origin), layer.members[i]
		if !options.Reencode && member.tag(from) == encodingTags[encoding] {
			packed, err = member.Raw(from, nil)
			if !errors.Is(err, archive.ErrCorrupt) {
				return packed, isJSON, err
			}
		}
		blob, err = layer.read(from, i)
	}
	switch cause, original, damaged := blob.Damage(); {
	case damaged && options.Reencode:
		return packed, false, &chunk.DamagedError{At: at, Cause: cause}
	case damaged:
		return carriedMember(original)
	case err != nil:
		return packed, false, err
	case blob == chunk.Erased:
		return packed, false, errErased
	case encoding == chunk.RLE && blob == p.lastBlob:
		return p.lastPacked, false, nil
	}
	p.encoded = encoding.Append(p.encoded[:0], blob, at.Rect(pixels.Size()))
	packed = archive.Deflate(p.encoded, efforts[encoding])
	if encoding == chunk.RLE {
		p.lastBlob, p.lastPacked = blob, packed
	}
	return packed, isJSON, nil
}

func (p *packer) reader(origin *Origin) io.ReaderAt {
	if p.origin != origin {
		p.origin, p.window = origin, archive.NewWindow(origin)
	}
	return p.window
}

// archivedAt returns the zip member that holds a chunk, if the chunk is unchanged since it was read.
func archivedAt(pixels chunk.Source, at chunk.Coord) (*archivedLayer, int) {
	if flat, ok := pixels.(*flatMembers); ok {
		return flat.archivedAt(at)
	}
	if snapshot, ok := pixels.(*chunk.Snapshot); ok {
		if layer, ok := snapshot.Archive.(*archivedLayer); ok {
			if _, i := snapshot.Find(at); i >= 0 {
				return layer, i
			}
		}
	}
	return nil, 0
}
