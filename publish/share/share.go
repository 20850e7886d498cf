// Package share makes the zip that sends a level or a pack to a friend, and reads one that a friend has sent.
// Unpacked into the game's profile, it plays in both editions.
package share

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/internal/filename"
	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/pack"
	"doodlepad/picture"
	"doodlepad/publish"
	"doodlepad/publish/check"
	"doodlepad/publish/game"
)

// Extension ends the zip's name.
const Extension = ".zip"

// Bundle is a zip that is ready to be written.
type Bundle struct {
	Title, Author string
	// Picture is a PNG of the page, or of a pack's first level.
	Picture []byte
	// Errors are what is wrong with the levels as the friend gets them, in sentences.
	Errors []string
	game.Files
}

// Level bundles a level under a file name.
func Level(ctx context.Context, name string, level *levelio.Drawing, library doodads.Library) (*Bundle, error) {
	return bundle(ctx, func(files *game.Files) error { return files.AddDrawing(ctx, name, *level, library) })
}

// File bundles the level or the pack at path. An error starts with path.
func File(ctx context.Context, path string, folders publish.Folders) (*Bundle, error) {
	b, err := bundle(ctx, func(files *game.Files) error { return files.AddFile(ctx, path, folders) })
	return b, safefile.Named(path, err)
}

func bundle(ctx context.Context, add func(*game.Files) error) (*Bundle, error) {
	b := &Bundle{Files: game.Files{ForOthers: true}}
	err := add(&b.Files)
	if err != nil {
		return nil, err
	}
	b.Errors = slices.Clone(b.Warnings)
	// What is checked and pictured is read back from the result, so it is what the friend gets.
	main := b.main()
	switch main.Folder {
	case game.ProfileLevels:
		level, err := levelio.Parse(main.Data)
		if err != nil {
			return nil, err
		}
		b.Title, b.Author = level.Title, level.Author
		return b, b.review(ctx, level, "")
	case game.ProfilePacks:
		return b, b.reviewPack(ctx, main)
	}
	return nil, errors.New("it is a doodad: share a level that uses it")
}

// main returns the level or the pack, which comes after its doodads.
func (b *Bundle) main() game.File { return b.All[len(b.All)-1] }

func (b *Bundle) reviewPack(ctx context.Context, file game.File) error {
	p, err := pack.Read(bytes.NewReader(file.Data), int64(len(file.Data)), file.Name)
	if err != nil {
		return err
	}
	if len(p.Levels) == 0 {
		return errors.New("the pack has no levels")
	}
	b.Title, b.Author = p.Title, p.Author
	for i, entry := range p.Levels {
		err := progress.Step(ctx, i, len(p.Levels))
		if err != nil {
			return err
		}
		level, err := entry.Open(progress.Silent(ctx))
		if err != nil {
			return err
		}
		err = b.review(progress.Silent(ctx), level, entry.Filename+": ")
		_ = level.Close() // it was only read
		if err != nil {
			return err
		}
	}
	return nil
}

// review notes a level's errors, and takes the picture if there is none yet.
func (b *Bundle) review(ctx context.Context, level *levelio.Drawing, prefix string) error {
	library := doodads.Library{Files: level.Files}
	problems, err := check.Drawing(ctx, level, library)
	for _, problem := range problems[:problems.Errors()] {
		b.Errors = append(b.Errors, prefix+problem.Message)
	}
	if err != nil || b.Picture != nil {
		return err
	}
	const longestSide = 1600
	page := publish.Export{Render: true, PageOnly: true, Sprites: render.LibrarySprites(library)}
	stream, err := page.Within(level, longestSide)
	if err != nil {
		return err
	}
	var png bytes.Buffer
	err = picture.WritePNG(ctx, &png, stream)
	b.Picture = png.Bytes()
	return err
}

// Name is that of the level's or the pack's file, without its extension.
func (b *Bundle) Name() string { return filename.TrimExt(b.main().Name) }

// Save writes the zip. An error starts with target.
func (b *Bundle) Save(target string, files safefile.Options) error {
	_, err := files.Write(target, func(w io.Writer) error {
		// The text and the picture are named after the level, so that several zips can be unpacked into one profile.
		members := []game.File{{Name: b.Name() + ".txt", Data: []byte(b.instructions())},
			{Name: b.Name() + ".png", Data: b.Picture}}
		out := archive.NewWriter(w)
		for _, file := range slices.Concat(members, b.All) {
			err := out.Add(path.Join(file.Folder, file.Name), archive.Deflate(file.Data, archive.Thorough))
			if err != nil {
				return err
			}
		}
		return out.Close()
	})
	return err
}

const instructions = `%s

A %s for the game Sketchy Maze. To play it, unpack this zip into the game's folder, so that
what is in its folders joins what is there:

  Windows          %%AppData%%\doodle
  macOS            ~/Library/Application Support/doodle
  Linux            ~/.config/doodle
  Linux (Flatpak)  ~/.var/app/%s/config/doodle

The Finder of macOS replaces a whole folder: hold Option while you drag, and choose Merge.
With Doodlepad, open this zip and choose Install.
`

func (b *Bundle) instructions() string {
	heading := cmp.Or(b.Title, b.Name())
	if b.Author != "" {
		heading += "\nby " + b.Author
	}
	kind := strings.TrimSuffix(b.main().Folder, "s")
	for _, warning := range b.Warnings {
		heading += "\n\n" + warning + "."
	}
	return fmt.Sprintf(instructions, heading, kind, doodads.FlatpakID)
}
