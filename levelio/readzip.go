package levelio

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

const ourHeader = "index.json"

func gameHeader(kind Kind) string { return string(kind) + ".json" }

// headerNames are in the order in which they win.
var headerNames = []string{ourHeader, gameHeader(Level), gameHeader(Doodad)}

// zipListing is a zip's directory, sorted into chunks and the rest.
type zipListing struct {
	chunks map[int][]placedMember // by layer
	others map[string]archive.Member
}

func (l *zipListing) add(name string, m archive.Member) error {
	layer, at, isJSON, isChunk := parseChunkName(name)
	if !isChunk {
		l.others[name] = m
		return nil
	}
	if size := max(m.Size, m.PackedSize()); size > MaxChunkBytes {
		return CheckSize(name, size, MaxChunkBytes)
	}
	placed := placedMember{at, chunkMember{Member: m}}
	if isJSON {
		placed.encoding = jsonTag
	}
	members := l.chunks[layer]
	if len(members) == cap(members) { // append's small steps would copy a million members five times over
		members = slices.Grow(members, 3*len(members))
	}
	l.chunks[layer] = append(members, placed)
	return nil
}

// unknownMembers returns what is left once the header has claimed its own.
func (l *zipListing) unknownMembers() map[string]archive.Member {
	for layer, members := range l.chunks {
		for _, p := range members {
			l.others[chunkName(layer, p.at, p.encoding == jsonTag)] = p.Member
		}
	}
	for _, name := range headerNames {
		delete(l.others, name)
	}
	return l.others
}

func (r *reader) readZip(origin *Origin) (*Drawing, error) {
	listing := &zipListing{map[int][]placedMember{}, map[string]archive.Member{}}
	err := archive.List(origin, origin.Stamp.Size, listing.add)
	if errors.Is(err, archive.ErrNoDirectory) {
		err = fmt.Errorf("%w: the zip's directory is missing", ErrCutShort)
	}
	if r.salvage && Salvageable(err) {
		clear(listing.chunks)
		clear(listing.others)
		err = r.scanCutZip(origin, listing)
	}
	if err != nil {
		return nil, err
	}
	for _, name := range headerNames {
		member, present := listing.others[name]
		if !present {
			continue
		}
		origin.Format.Container = GameZip
		if name == ourHeader {
			origin.Format.Container = OurZip
		}
		text, err := readMember(origin, name, member, MaxHeaderBytes)
		if r.salvage && errors.Is(err, archive.ErrCorrupt) {
			r.lost = append(r.lost, err.Error())
			continue
		} else if err != nil {
			return nil, err
		}
		header, split, err := r.readHeader(bytes.NewReader(text))
		if err != nil {
			return nil, err
		}
		if name != ourHeader {
			header.Encoding, header.ownLayers = "", nil // only index.json vouches for the members
		} else {
			origin.noteForGame(listing)
		}
		return r.assemble(origin, header, split, listing)
	}
	if r.salvage && len(listing.chunks) > 0 {
		return r.assembleWithoutHeader(origin, listing)
	}
	return nil, errors.New("the zip has no index.json, level.json or doodad.json at its top " +
		"(zip a level's files, not their folder)")
}

func readMember(origin *Origin, name string, m archive.Member, limit int64) ([]byte, error) {
	err := CheckSize(name, max(m.Size, m.PackedSize()), limit)
	if err != nil {
		return nil, err
	}
	data, err := m.Read(origin)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return data, nil
}

// attachmentName returns a member's name without files/ or assets/.
func attachmentName(member string) string {
	if name, ours := strings.CutPrefix(member, ourFolder); ours {
		return name
	}
	return strings.TrimPrefix(member, gameFolder)
}

// add is With for a file being read, whose map is not shared yet.
func (f Files) add(name string, data []byte) {
	name, data = fromGame(name, data)
	if isWallpaper(name) {
		maps.DeleteFunc(f, func(other string, _ []byte) bool { return gameName(other) == gameName(name) })
	}
	f[name] = data
	if len(data) == 0 || name == "" {
		delete(f, name)
	}
}

// readAttachments takes files/ out of the listing, and those of assets/ that have no twin there.
func (r *reader) readAttachments(origin *Origin, header *Header, listing *zipListing) (Files, error) {
	files, twins := Files{}, map[string]bool{}
	var total int64
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(listing.others))) { // files/ first
		member := listing.others[name]
		if !strings.HasPrefix(name, ourFolder) && !strings.HasPrefix(name, gameFolder) {
			continue
		}
		delete(listing.others, name)
		asset, isAsset := strings.CutPrefix(name, gameFolder)
		if member.Size == 0 || twins[name] && !header.Signed() {
			if isAsset {
				header.noteAsset(asset, int(member.Size), nil)
			}
			continue
		}
		limit := int64(MaxAttachmentBytes)
		if strings.HasSuffix(name, base64Ext) {
			limit += limit / 2
		}
		data, err := readMember(origin, name, member, limit)
		if r.salvage && errors.Is(err, archive.ErrCorrupt) {
			r.lost = append(r.lost, err.Error())
			continue
		} else if err != nil {
			return nil, err
		}
		if isAsset {
			header.noteAsset(asset, len(data), data)
		}
		if twins[name] {
			continue
		}
		total += int64(len(data))
		err = CheckSize("the size of all attachments", total, MaxAttachmentsBytes)
		if err != nil {
			return nil, err
		}
		files.add(attachmentName(name), data)
		if strings.HasPrefix(name, ourFolder) {
			twins[gameName(attachmentName(name))] = true
		}
	}
	return files, nil
}

// checkCarried makes sure that a save can copy the members that we don't know.
// Finding out only then would leave the user with edits that cannot be saved.
func (r *reader) checkCarried(origin *Origin) error {
	for _, name := range slices.Sorted(maps.Keys(origin.unknown)) {
		member := origin.unknown[name]
		err := CheckSize(name, member.PackedSize(), MaxAttachmentsBytes)
		if err != nil {
			return err
		}
		packed, err := member.Section(origin)
		if _, start, size := packed.Outer(); err == nil && start+size > origin.Stamp.Size {
			err = archive.ErrCorrupt
		}
		if err == nil {
			continue
		}
		err = fmt.Errorf("%s: %w", name, err)
		if !r.salvage || !errors.Is(err, archive.ErrCorrupt) {
			return err
		}
		r.lost = append(r.lost, err.Error())
		delete(origin.unknown, name)
	}
	return nil
}

// settleEncoding finds the encoding of the file's chunks, and returns the one that a save is to write.
func (o *Origin) settleEncoding(header *headerJSON) chunk.Encoding {
	stated, found := header.Encoding, map[chunk.Encoding]bool{}
	for folder := range header.layers { // a level's own layers are rle in any case
		layer := o.layers[folder]
		if layer == nil {
			continue
		}
		if stated == "" {
			layer.findEncodings(found)
			continue
		}
		for i := range layer.members {
			if m := &layer.members[i]; m.encoding == binaryTag && stated != chunk.JSON {
				m.encoding = encodingTags[stated]
			}
		}
	}
	switch {
	case stated != "":
		o.Format.Encoding = stated
		return stated
	case found[chunk.RLE]:
		o.Format.Encoding = chunk.RLE
		return chunk.RLE
	case found[chunk.JSON] || !o.Format.IsZip():
		o.Format.Encoding = chunk.JSON
	default:
		o.Format.Encoding = chunk.Points
	}
	return chunk.Points
}
