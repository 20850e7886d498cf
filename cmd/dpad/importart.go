package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v3"

	"doodlepad/doodads"
	"doodlepad/doodads/gameart"
	"doodlepad/publish/game"
)

func importArtCommand() *cli.Command {
	return &cli.Command{
		Name:      "import-art",
		Usage:     "show built-in doodads with the art of your own copy of the game",
		ArgsUsage: "[GAME_FOLDER]",
		Description: "The game's doodad tool is asked for them. " +
			"Only their pictures are kept, and only for showing.\n\n" + examples(
			"dpad import-art",
			"dpad import-art ~/Downloads/sketchymaze-0.14.0",
			"dpad import-art --off",
		),
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "off", Usage: "go back to the stand-ins, and keep the art"},
			&cli.BoolFlag{Name: "on", Usage: "use the art that was kept"},
		},
		Action: func(ctx context.Context, cmd *cli.Command) error {
			args, err := arguments(cmd, 0, 1)
			on, off := cmd.Bool("on"), cmd.Bool("off")
			switch {
			case err != nil:
				return err
			case on && off, (on || off) && len(args) > 0:
				return usageError(cmd, "--on, --off and a folder each go alone")
			case on || off:
				return gameart.Switch(on)
			}
			return importArt(ctx, cmd.Args().First())
		},
	}
}

func importArt(ctx context.Context, folder string) error {
	found, err := game.FindForArt(ctx, folder)
	if errors.Is(err, game.ErrNotFound) {
		return fmt.Errorf("%w: name its folder, as in dpad import-art FOLDER", err)
	}
	if err != nil {
		return err
	}
	imported, err := found.ImportArt(ctx)
	if err == nil {
		say("Imported the art of %d of the %d built-in doodads. "+
			"It is only shown, and --off goes back to the stand-ins.", imported, len(doodads.Catalogue()))
	}
	return err
}
