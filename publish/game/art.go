package game

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/doodads/gameart"
	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/pack"
	"doodlepad/palette"
)

// ErrNoArt is returned for a tool that works, but gives no doodads.
var ErrNoArt = errors.New("the game's " + toolName + " tool gave no built-in doodads")

// withLikelyCause adds to a failure of the tool what most often lies behind it on a system.
func withLikelyCause(err error, system string) error {
	if system == "windows" {
		return fmt.Errorf("%w (on Windows the tool looks for its doodads under wrong paths, "+
			"which is a fault of the tool and not of your copy: the stand-ins stay)", err)
	}
	return fmt.Errorf("%w (the tool of 0.14.0 gives the art, and that of 0.14.1 cannot)", err)
}

// ImportArt asks the game's own tool for the built-in doodads, keeps their pictures, and switches those on.
// It returns how many it got. After an error the cache is as it was.
func (g Game) ImportArt(ctx context.Context) (int, error) {
	scratch, err := g.newScratch()
	if err != nil {
		return 0, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // else a later Play clears it
	tool, err := g.tool(ctx, scratch)
	if err != nil {
		return 0, err
	}
	level, packed := filepath.Join(scratch, "art.level"), filepath.Join(scratch, "art"+pack.Extension)
	_, err = levelio.Save(ctx, level, levelOfAllBuiltins(), levelio.SaveOptions{NoBackup: true})
	if err != nil {
		return 0, err
	}
	command := slices.Concat(tool, []string{"levelpack", "create", "-D", "all", packed, level})
	err = run(ctx, "the game's "+toolName+" tool", scratch, command...)
	if err != nil {
		return 0, withLikelyCause(err, runtime.GOOS)
	}
	art, err := readArt(ctx, packed)
	if err != nil {
		return 0, err
	}
	return len(art.Doodads), art.Store()
}

func levelOfAllBuiltins() *levelio.Drawing {
	level := levelio.NewLevel(palette.Default())
	level.Title, level.Author = "Built-in doodads", "Doodlepad"
	for _, builtin := range doodads.Catalogue() {
		level.Actors = level.Actors.With(actors.New(level.Actors, builtin.Filename, image.Point{}))
	}
	return level
}

func readArt(ctx context.Context, path string) (*gameart.Art, error) {
	file, err := pack.Open(path)
	if err != nil {
		return nil, fmt.Errorf("the game's %s tool wrote no levelpack that can be read: %w", toolName, err)
	}
	defer file.Close()
	art, catalogue := &gameart.Art{Doodads: map[string][]gameart.Layer{}}, doodads.Catalogue()
	for i, builtin := range catalogue {
		err := progress.Step(ctx, i, len(catalogue))
		if err != nil {
			return nil, err
		}
		data, err := file.Doodad(builtin.Filename)
		if err == nil && data != nil {
			art.Doodads[builtin.Filename], err = layersOf(builtin, data)
		}
		if err != nil {
			return nil, fmt.Errorf("the game's %s cannot be read: %w", builtin.Filename, err)
		}
	}
	if len(art.Doodads) == 0 {
		return nil, withLikelyCause(ErrNoArt, runtime.GOOS)
	}
	return art, nil
}

// layersOf renders a doodad's file at the size by which the editor places it.
func layersOf(builtin *doodads.Builtin, data []byte) (layers []gameart.Layer, err error) {
	doodad, err := doodads.Parse(builtin.Filename, data)
	if err != nil {
		return nil, err
	}
	drawing := doodad.Drawing
	drawing.Size = levelio.Rect{W: builtin.Size.X, H: builtin.Size.Y}
	for i, source := range drawing.Layers {
		picture, err := render.DoodadPicture(drawing, i)
		if err != nil {
			return nil, err
		}
		layer, err := gameart.NewLayer(source.Name, picture.RGBA)
		if err != nil {
			return nil, err
		}
		layers = append(layers, layer)
	}
	return layers, nil
}
