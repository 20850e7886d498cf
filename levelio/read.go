package levelio

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"github.com/klauspost/compress/gzip"

	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

// Open reads the level or doodad at path. A zip stays open, and its chunks are
// read on demand, until Close. An error starts with path.
func Open(ctx context.Context, path string) (*Drawing, error) {
	return (&reader{ctx: ctx}).open(path)
}

// Read is Open for a drawing inside something else. A zip goes on reading from r.
func Read(ctx context.Context, r io.ReaderAt, size int64) (*Drawing, error) {
	return (&reader{ctx: ctx}).read(&Origin{from: r, Stamp: safefile.Stamp{Size: size}})
}

// Parse is Read for a drawing in memory.
func Parse(data []byte) (*Drawing, error) {
	return Read(context.Background(), bytes.NewReader(data), int64(len(data)))
}

// reader is one reading of a file.
type reader struct {
	ctx     context.Context
	salvage bool     // go on past what is missing
	lost    []string // what was missing
	resized oldChunks
}

// OpenRegular opens a file for reading, but not a folder, nor a pipe or device that would never end.
func OpenRegular(path string) (*os.File, safefile.Stamp, error) {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return nil, safefile.Stamp{}, safefile.Named(path, errors.New("it is a folder or a device, not a file"))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, safefile.Stamp{}, safefile.Named(path, err)
	}
	info, err = file.Stat()
	if err != nil {
		return nil, safefile.Stamp{}, safefile.Named(path, errors.Join(err, file.Close()))
	}
	return file, safefile.StampOf(info), nil
}

// ReadFile returns a file of at most MaxAttachmentBytes, such as a picture, a palette or a script.
func ReadFile(path string) ([]byte, error) { return ReadFileUpTo(path, MaxAttachmentBytes) }

// ReadFileUpTo is ReadFile with another limit.
func ReadFileUpTo(path string, limit int64) ([]byte, error) {
	file, stamp, err := OpenRegular(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	err = CheckSize("its size", stamp.Size, limit)
	if err != nil {
		return nil, safefile.Named(path, err)
	}
	data := make([]byte, stamp.Size)
	_, err = io.ReadFull(file, data)
	return data, safefile.Named(path, err)
}

func (r *reader) open(path string) (*Drawing, error) {
	file, stamp, err := OpenRegular(path)
	if err != nil {
		return nil, err
	}
	origin := &Origin{Path: path, Stamp: stamp, from: file, file: file, shared: true}
	d, err := r.read(origin)
	err = cmp.Or(origin.checkUnchanged(), err)
	if err != nil || !origin.Format.IsZip() {
		_ = origin.Redirect(nil) // it was only read
	}
	if err != nil {
		return nil, safefile.Named(path, err)
	}
	return d, nil
}

func (r *reader) read(origin *Origin) (*Drawing, error) {
	var magic [2]byte
	_, err := origin.ReadAt(magic[:], 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	var text io.Reader = &reportingReader{r.ctx, io.NewSectionReader(origin, 0, origin.Stamp.Size)}
	origin.Format = Format{PlainJSON, chunk.JSON}
	switch string(magic[:]) {
	case "PK":
		return r.readZip(origin)
	case "\x1f\x8b":
		inflated := inflateAhead(text)
		defer inflated.Close()
		text, origin.Format.Container = inflated, GzipJSON
	default:
		err := CheckSize("its JSON", origin.Stamp.Size, MaxLegacyBytes)
		if err != nil {
			return nil, err
		}
	}
	header, split, err := r.readHeader(text)
	if err != nil {
		return nil, err
	}
	return r.assemble(origin, header, split, &zipListing{})
}

func (r *reader) readHeader(text io.Reader) (*headerJSON, *splitter, error) {
	split, err := splitChunkMaps(text)
	if r.salvage && errors.Is(err, ErrCutShort) && split.wholeUpTo > 0 {
		r.noteCutHeader(split)
	} else if err != nil {
		return nil, nil, err
	}
	header, err := parseHeader(split.wholePart())
	return header, split, err
}

// assemble joins a header, the chunks that it held, and the members beside it.
func (r *reader) assemble(origin *Origin, header *headerJSON, split *splitter, listing *zipListing) (*Drawing, error) {
	d := &Drawing{Header: header.Header, Origin: origin}
	origin.sizeless = header.sizeless
	var err error
	d.Files, err = r.readAttachments(origin, &d.Header, listing)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(header.files)) {
		attachment, data := attachmentName(archive.PlainName(name)), header.files[name].Data
		d.Files.add(attachment, data)
		d.noteAsset(attachment, len(data), data)
	}
	origin.layers = map[int]*archivedLayer{}
	if len(header.ownLayers) > 0 {
		d.Layers, err = r.readLayers(origin, header, split, listing)
	} else {
		d.Layers, err = r.readPlanes(origin, header, split, listing)
	}
	if err != nil {
		return nil, err
	}
	origin.unknown = listing.unknownMembers()
	err = r.checkCarried(origin)
	if err != nil {
		return nil, err
	}
	d.Encoding = origin.settleEncoding(header)
	return d, d.CheckLimits()
}

// readPlanes returns a doodad's frames, or the one layer of a level without layers.
func (r *reader) readPlanes(origin *Origin, header *headerJSON, split *splitter, listing *zipListing) ([]Layer, error) {
	var layers []Layer
	for i, layer := range header.layers {
		key := i
		if header.Kind == Level {
			key = levelLayer
		}
		staged, err := split.staged(key, layer.chunkSize)
		if err != nil {
			return nil, err
		}
		pixels := origin.claim(listing, i, layer.chunkSize)
		pixels.Staged = staged
		origin.rewritten = origin.rewritten || len(staged) > 0
		layer.Pixels, err = r.fitForGame(pixels)
		if err != nil {
			return nil, err
		}
		layers = append(layers, layer.Layer)
	}
	return layers, nil
}

// readLayers returns the layers of a level that has them. Its chunks/0 is derived, and so not part of the drawing.
func (r *reader) readLayers(origin *Origin, header *headerJSON, split *splitter, listing *zipListing) ([]Layer, error) {
	if split.chunks > 0 {
		return nil, errors.New("its header has both layers and a ChunkMap")
	}
	size := header.layers[0].chunkSize
	origin.claim(listing, gameFolderNumber, size)
	var layers []Layer
	for _, layer := range header.ownLayers {
		pixels, err := r.fitForGame(origin.claim(listing, layer.ID, size))
		if err != nil {
			return nil, err
		}
		layer.Pixels = pixels
		layers = append(layers, Layer(layer))
	}
	if origin.Format.IsZip() && !origin.rewritten {
		sources := origin.gameSources(layers)
		if len(sources) > 0 {
			origin.unverified = newFlat(header.Palette, sources)
		}
	}
	return layers, r.readPictures(origin, layers, listing)
}

// claim takes a folder of chunks out of the listing.
func (o *Origin) claim(listing *zipListing, folder, chunkSize int) *chunk.Snapshot {
	pixels := &chunk.Snapshot{ChunkSize: chunkSize}
	o.rewritten = o.rewritten || chunkSize > chunk.MaxSize
	if o.Format.IsZip() {
		o.layers[folder] = newArchivedLayer(o, chunkSize, listing.chunks[folder])
		pixels.Archive = o.layers[folder]
		delete(listing.chunks, folder)
	}
	return pixels
}

// fitForGame checks a layer's coordinates, and re-chunks it if the game cannot store its chunk size.
func (r *reader) fitForGame(pixels *chunk.Snapshot) (*chunk.Snapshot, error) {
	cells := chunk.Cover(chunk.World, pixels.ChunkSize)
	coords := slices.Collect(maps.Keys(pixels.Staged))
	for _, list := range [][]chunk.Coord{coords, archivedCoords(pixels)} {
		for _, at := range list {
			if at.X < cells.Min.X || at.X >= cells.Max.X || at.Y < cells.Min.Y || at.Y >= cells.Max.Y {
				return nil, fmt.Errorf("chunk %d,%d is %w", at.X, at.Y, chunk.ErrTooFar)
			}
		}
	}
	if pixels.ChunkSize <= chunk.MaxSize {
		return pixels, nil
	}
	err := r.resized.add(len(pixels.Coords(chunk.World)), pixels.ChunkSize)
	if err != nil {
		return nil, err
	}
	if r.salvage {
		err := r.dropDamaged(pixels)
		if err != nil {
			return nil, err
		}
	}
	return chunk.Resize(r.ctx, meteredSource{pixels, &r.resized}, chunk.DefaultSize)
}

func archivedCoords(pixels *chunk.Snapshot) []chunk.Coord {
	if pixels.Archive == nil {
		return nil
	}
	return pixels.Archive.Coords()
}

// reportingReader reports how much of a file has been read, and stops when that is cancelled.
type reportingReader struct {
	ctx  context.Context
	file *io.SectionReader
}

func (r *reportingReader) Read(buf []byte) (int, error) {
	done, _ := r.file.Seek(0, io.SeekCurrent)
	err := progress.Step(r.ctx, int(done), int(r.file.Size()))
	if err != nil {
		return 0, err
	}
	return r.file.Read(buf)
}

// inflateAhead expands gzip on another core while the caller parses.
func inflateAhead(packed io.Reader) io.ReadCloser {
	out, in := io.Pipe()
	go func() {
		var size int64
		buffered := bufio.NewWriterSize(in, 256<<10)
		inflater, err := gzip.NewReader(bufio.NewReaderSize(packed, 128<<10))
		if err == nil {
			size, err = buffered.ReadFrom(io.LimitReader(inflater, MaxLegacyBytes+1))
		}
		if err != nil && !errors.Is(err, context.Canceled) {
			err = fmt.Errorf("%w: its gzip data breaks off (%w)", ErrCutShort, err)
			if errors.Is(err, io.EOF) {
				err = ErrCutShort // an EOF inside would pass for the proper end
			}
		}
		in.CloseWithError(cmp.Or(buffered.Flush(), err, CheckSize("its expanded JSON", size, MaxLegacyBytes)))
	}()
	return bufferedPipe{bufio.NewReaderSize(out, 256<<10), out}
}

// bufferedPipe takes a whole write at once, which frees the writer for the next.
type bufferedPipe struct {
	*bufio.Reader
	io.Closer
}
