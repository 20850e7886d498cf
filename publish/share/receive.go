package share

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"

	"doodlepad/doodads"
	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
	"doodlepad/publish/game"
)

// mostBytes bounds what is unpacked of a zip.
const mostBytes = 1 << 30

// ErrNothingShared is returned for a file that is not such a zip.
var ErrNothingShared = errors.New("it has no level, doodad or pack under levels/, doodads/ or levelpacks/")

// Received is what a zip has for the game's profile.
type Received struct {
	Files []game.File // doodads first
	// Ignored names the members that look like content, but lie elsewhere or would replace one of the game's doodads.
	Ignored []string
}

// extensions are those that each folder of a profile takes.
var extensions = map[string]string{doodads.ProfileDoodads: doodads.Ext,
	game.ProfileLevels: ".level", game.ProfilePacks: pack.Extension}

// Open reads a zip. An error starts with path.
func Open(path string) (*Received, error) {
	file, stamp, err := levelio.OpenRegular(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it is only read
	received, err := read(file, stamp.Size)
	return received, safefile.Named(path, err)
}

func read(r io.ReaderAt, size int64) (*Received, error) {
	listing, err := zip.NewReader(r, size)
	if listing == nil {
		return nil, fmt.Errorf("it is not a zip, or one that is cut short (%w)", err)
	}
	received, room := &Received{}, uint64(mostBytes)
	for _, member := range listing.File {
		switch member.Name {
		case "index.json", "level.json", "doodad.json": // it is itself a pack or a drawing
			return nil, ErrNothingShared
		}
		file, isContent := placeOf(member.Name)
		if !isContent {
			continue
		}
		if file.Folder == "" || !member.Mode().IsRegular() {
			received.Ignored = append(received.Ignored, member.Name)
			continue
		}
		if member.UncompressedSize64 > room {
			return nil, fmt.Errorf("its content is %w of %d MB", levelio.ErrLimit, mostBytes>>20)
		}
		room -= member.UncompressedSize64
		file.Data, err = unpack(member)
		if err != nil {
			return nil, fmt.Errorf("%q is damaged: %w", member.Name, err)
		}
		received.Files = append(received.Files, file)
	}
	if len(received.Files) == 0 {
		return nil, ErrNothingShared
	}
	slices.SortStableFunc(received.Files, func(a, b game.File) int { return cmp.Compare(a.Folder, b.Folder) })
	return received, nil
}

// placeOf says where in a profile a member belongs. Its Folder is "" for content that belongs nowhere.
// One folder around it all is allowed, as people make when they zip a folder.
func placeOf(member string) (file game.File, isContent bool) {
	member = strings.ReplaceAll(member, `\`, "/")
	parts := strings.Split(member, "/")
	name := parts[len(parts)-1]
	ext := filename.Ext(name)
	if strings.HasPrefix(name, ".") || !slices.Contains(slices.Collect(maps.Values(extensions)), ext) {
		return file, false
	}
	if len(parts) < 2 || len(parts) > 3 || !fs.ValidPath(member) || !doodads.IsPlainName(name) {
		return file, true
	}
	folder := strings.ToLower(parts[len(parts)-2])
	if extensions[folder] != ext || ext == doodads.Ext && !doodads.IsCustom(strings.ToLower(name)) {
		return file, true
	}
	return game.File{Folder: folder, Name: name}, true
}

func unpack(member *zip.File) ([]byte, error) {
	content, err := member.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content) // the reader fails past the stated size
}

// Doodads and Doodad let a library look in the zip.
func (r *Received) Doodads() (names []string) {
	for _, file := range r.Files {
		if file.IsDoodad() {
			names = append(names, file.Name)
		}
	}
	return names
}

func (r *Received) Doodad(name string) ([]byte, error) {
	for _, file := range r.Files {
		if file.IsDoodad() && file.Name == name {
			return file.Data, nil
		}
	}
	return nil, nil
}

// AddTo reads each file, so that only what the game can read is installed.
func (r *Received) AddTo(ctx context.Context, files *game.Files) error {
	library := doodads.Library{Pack: r}
	for _, file := range r.Files {
		var err error
		if file.Folder == game.ProfilePacks {
			err = files.AddPack(ctx, file.Name, file.Data, library)
		} else {
			err = r.addDrawing(ctx, files, file)
		}
		if err != nil {
			return fmt.Errorf("%s/%s: %w", file.Folder, file.Name, err)
		}
	}
	return nil
}

func (r *Received) addDrawing(ctx context.Context, files *game.Files, file game.File) error {
	d, err := r.Drawing(file)
	if err != nil {
		return err
	}
	return files.AddDrawing(ctx, file.Name, *d, doodads.Library{Files: d.Files, Pack: r})
}

// Drawing reads a level or a doodad of the zip. A level gets the zip's doodads embedded.
func (r *Received) Drawing(file game.File) (*levelio.Drawing, error) {
	d, err := levelio.Parse(file.Data)
	if err != nil {
		return nil, err
	}
	if "."+string(d.Kind) != extensions[file.Folder] {
		return nil, fmt.Errorf("it is a %s", d.Kind)
	}
	lacking, _ := doodads.Library{Pack: r}.Lacking(d, false) // the check reports those that are missing
	doodads.Attach(d, lacking)
	return d, nil
}
