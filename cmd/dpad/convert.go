package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v3"

	"doodlepad/canvas/render"
	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
	"doodlepad/palette"
	"doodlepad/picture"
	"doodlepad/publish"
)

// The headings under which the help lists convert's flags.
const (
	importCategory = "Pictures to a drawing:"
	exportCategory = "A drawing to a picture:"
)

func convertCommand() *cli.Command {
	const in, out = importCategory, exportCategory
	return &cli.Command{
		Name:      "convert",
		Usage:     "turn pictures into a level or doodad, or a drawing into a picture",
		ArgsUsage: "IN... OUT",
		Description: "OUT's extension says what is made: .level, .doodad, .png or .bmp.\n\n" + examples(
			"dpad convert -t Spring up.png down.png spring.doodad",
			"dpad convert --key '#ff00ff' -p palette.json map.png Map.level",
			"dpad convert -p palette.json sky.png ground.png front.png Layered.level",
			"dpad convert Castle.level castle.png",
			"dpad convert --render --scale 1/2 Castle.level castle.png",
		),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "key", Category: in, Usage: "the `COLOUR` that becomes empty, or none",
				DefaultText: "white, unless the picture has transparency", Validator: validBy(parseKey)},
			&cli.StringFlag{Name: "title", Aliases: []string{"t"}, Category: in,
				Usage: "the drawing's `TITLE`", DefaultText: "the first picture's name"},
			&cli.StringFlag{Name: "palette", Aliases: []string{"p"}, Category: in,
				Usage: "start from the swatches in `FILE` (.json, .gpl, .pal, .txt, .hex or .png)", TakesFile: true},
			&cli.BoolFlag{Name: "solid", Category: in, Usage: "make the new swatches solid"},
			&cli.StringFlag{Name: "chunks", Category: in, Usage: "chunk `ENCODING`: points, rle or json",
				Value: string(chunk.Points), Validator: validBy(chunk.ParseEncoding)},
			scaleFlag(out),
			&cli.BoolFlag{Name: "render", Category: out,
				Usage: "show wallpaper, patterns and actors, as the editor does"},
			&cli.BoolFlag{Name: "transparent", Category: out, Usage: "leave empty pixels see-through"},
			&cli.StringFlag{Name: "layer", Category: out,
				Usage:       "a level's `LAYER` or a doodad's frame, by name or number, or all for OUT-NAME.png each",
				DefaultText: "the whole level, or the first frame"},
			&cli.BoolFlag{Name: "page", Category: out, Usage: "leave out what lies outside the page"},
			&cli.StringFlag{Name: "area", Category: out, Usage: "only the rectangle `X,Y,W,H`",
				Validator: validBy(parseBox)},
			doodadDirFlag(),
			forceFlag(),
		},
		Action: convert,
	}
}

func convert(ctx context.Context, cmd *cli.Command) error {
	args, err := arguments(cmd, 2, 0)
	if err != nil {
		return err
	}
	inputs, output := args[:len(args)-1], args[len(args)-1]
	kind := kindOf(output)
	switch {
	case kind == levelio.Level || kind == levelio.Doodad:
		warnOfIdleFlags(cmd, exportCategory, output)
		return importPictures(ctx, cmd, inputs, output)
	case picture.CheckName(output) != nil:
		return usageError(cmd, "%s: the result's name must end in .level, .doodad, .png or .bmp", output)
	case len(inputs) > 1:
		return usageError(cmd, "only a level or a doodad is made of several files, and %s is neither", output)
	}
	warnOfIdleFlags(cmd, importCategory, output)
	return exportPicture(ctx, cmd, inputs, output)
}

// warnOfIdleFlags names the flags that are set, of the category that this conversion does not use.
func warnOfIdleFlags(cmd *cli.Command, category, output string) {
	for _, flag := range cmd.Flags {
		name := flag.Names()[0]
		isIdle := flag.IsSet() && flag.(cli.CategorizableFlag).GetCategory() == category
		if isIdle && name != "key" { // the game's tool takes --key in both directions
			warn("--%s has no effect on %s", name, output)
		}
	}
}

func scaleFlag(category string) cli.Flag {
	return &cli.StringFlag{Name: "scale", Category: category,
		Usage: "the picture's `SCALE`, such as 2, 0.5 or 1/3", Value: "1", Validator: validBy(picture.ParseScale)}
}

func kindOf(path string) levelio.Kind {
	return levelio.Kind(strings.TrimPrefix(filename.Ext(path), "."))
}

func parseKey(text string) (palette.Color, error) {
	if strings.EqualFold(text, "none") {
		return palette.Color{}, nil
	}
	return palette.ParseColor(text)
}

func importPictures(ctx context.Context, cmd *cli.Command, inputs []string, output string) error {
	options := picture.ImportOptions{Solid: cmd.Bool("solid")}
	if cmd.IsSet("key") {
		options.Key = new(valid(parseKey(cmd.String("key"))))
	}
	path := cmd.String("palette")
	if path != "" {
		data, err := levelio.ReadFile(path)
		if err == nil {
			options.Palette, err = palette.Import(path, data)
		}
		if err != nil {
			return safefile.Named(path, err)
		}
	}
	var made picture.Imported
	var saved levelio.Saved
	err := withProgress(ctx, "Converting", func(ctx context.Context) (err error) {
		made, err = picture.Import(ctx, kindOf(output), inputs, options)
		if err != nil {
			return err
		}
		made.Title = cmp.Or(cmd.String("title"), made.Title)
		made.Encoding = chunk.Encoding(cmd.String("chunks"))
		made.UUID = "" // saving derives one from the content, so a Makefile gives the same file each time
		saved, err = levelio.Save(ctx, output, made.Drawing, levelio.SaveOptions{File: userFiles(cmd)})
		return err
	})
	if err != nil {
		return err
	}
	if made.Message != "" {
		warn("%s: %s", output, made.Message)
	}
	sayWritten(output, saved)
	return nil
}

func sayWritten(path string, saved levelio.Saved) {
	line := fmt.Sprintf("%s: written, %s", path, byteSize(saved.Stamp.Size))
	if saved.Backup != "" {
		line += "; original kept as " + saved.BackupName()
	}
	say("%s", line)
}

func exportPicture(ctx context.Context, cmd *cli.Command, inputs []string, output string) error {
	d, err := levelio.Open(ctx, inputs[0])
	if err != nil {
		return err
	}
	defer d.Close()
	export := publish.Export{
		Scale: valid(picture.ParseScale(cmd.String("scale"))), Area: valid(parseBox(cmd.String("area"))),
		PageOnly: cmd.Bool("page"), Render: cmd.Bool("render"), Transparent: cmd.Bool("transparent"),
		Files: userFiles(cmd), Note: func(message string) { warn("%s: %s", output, message) },
	}
	if cmd.IsSet("area") && export.Area.Empty() {
		return usageError(cmd, "--area is empty")
	}
	export.Alone = cmd.String("layer") != ""
	export.Layer, err = findLayer(d, cmd.String("layer"))
	if err != nil {
		return safefile.Named(inputs[0], err)
	}
	if export.Render {
		art, err := render.LoadGameArt()
		if err != nil {
			warn("%v", err)
		}
		export.Sprites = art.Sprites(doodadDirs(cmd).Library(d, pack.Place{Path: inputs[0]}))
	}
	var written []string
	err = withProgress(ctx, "Drawing", func(ctx context.Context) (err error) {
		written, err = export.Save(ctx, d, output)
		return err
	})
	damage, ok := errors.AsType[*chunk.DamagedError](err)
	if ok {
		err = damage // it is the drawing's, not the picture's
	}
	if err != nil {
		return safefile.Named(inputs[0], err)
	}
	for _, path := range written {
		sayWritten(path, levelio.Saved{Stamp: safefile.StampAt(path)})
	}
	return nil
}

func findLayer(d *levelio.Drawing, wanted string) (int, error) {
	var names []string
	for _, layer := range d.Layers {
		names = append(names, layer.Name)
	}
	number, err := strconv.Atoi(wanted)
	switch {
	case wanted == "", wanted == levelio.GroundName && d.Kind == levelio.Level && !d.HasLayers():
		return 0, nil
	case wanted == "all":
		return publish.AllLayers, nil
	case slices.Contains(names, wanted):
		return slices.Index(names, wanted), nil
	case err == nil && number >= 0 && number < len(names):
		return number, nil
	}
	return 0, fmt.Errorf("it has no layer %q; it has %q, numbered from 0", wanted, names)
}
