package main

import (
	"context"
	"image"

	"github.com/urfave/cli/v3"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/publish/landscape"
	"doodlepad/terrain"
)

func generateCommand() *cli.Command {
	return &cli.Command{
		Name:      "generate",
		Usage:     "make a level of hills, caves or islands",
		ArgsUsage: "OUT.level",
		Description: "The same flags always give the same file.\n\n" + examples(
			"dpad generate --seed 7 --size 6000x1500 Hills.level",
			"dpad generate --style caves --size 58800x32000 --chunks rle Huge.level",
		),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "size", Usage: "the page, as `WxH`", Required: true, Validator: validBy(parseSize)},
			&cli.StringFlag{Name: "style", Usage: "the `STYLE`: hills, caves or islands",
				Value: string(terrain.Hills), Validator: validBy(terrain.ParseStyle)},
			&cli.Int64Flag{Name: "seed", Usage: "any whole number `N`: each gives another landscape",
				Value: 1, Config: decimal},
			&cli.IntFlag{Name: "feature-size",
				Usage: "the width of a hill, bend or island in `PIXELS`, from 200 to 4000",
				Value: terrain.DefaultScale, Config: decimal},
			chunksFlag(string(chunk.Points)),
			forceFlag(),
		},
		Action: generate,
	}
}

func generate(ctx context.Context, cmd *cli.Command) error {
	args, err := arguments(cmd, 1, 1)
	if err != nil {
		return err
	}
	if kindOf(args[0]) != levelio.Level {
		return usageError(cmd, "%s: a level's name ends in .level", args[0])
	}
	size := valid(parseSize(cmd.String("size")))
	style := valid(terrain.ParseStyle(cmd.String("style")))
	settings := terrain.NewSettings(style, cmd.Int64("seed"), image.Rectangle{Max: size})
	settings.Scale = cmd.Int("feature-size")
	if settings.Scale < terrain.MinScale || settings.Scale > terrain.MaxScale {
		return usageError(cmd, "--feature-size is from %d to %d", terrain.MinScale, terrain.MaxScale)
	}
	d, reached, err := landscape.NewLevel(ctx, settings, size)
	if err != nil {
		return err
	}
	if !reached {
		warn("the page has no ground for a way from a start to an exit, so the flags stand in its bottom corners")
	}
	const largeInPoints = 100 << 20 // pixels, and about as many bytes
	if cmd.IsSet("chunks") {
		d.Encoding = chunk.Encoding(cmd.String("chunks"))
	} else if size.X*size.Y > largeInPoints {
		warn("a level this large is about a hundred times smaller with --chunks rle, which needs the game 0.14.1")
	}
	var saved levelio.Saved
	err = withProgress(ctx, "Generating", func(ctx context.Context) (err error) {
		saved, err = levelio.Save(ctx, args[0], d, levelio.SaveOptions{File: userFiles(cmd)})
		return err
	})
	if err == nil {
		sayWritten(args[0], saved)
	}
	return err
}
