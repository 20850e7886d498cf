package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v3"

	"doodlepad/doodads"
	"doodlepad/levelio"
)

func installScriptCommand() *cli.Command {
	return &cli.Command{
		Name:        "install-script",
		Usage:       "put a JavaScript file into a doodad",
		ArgsUsage:   "SCRIPT.js FILE.doodad",
		Description: examples("dpad install-script spring.js spring.doodad"),
		Flags:       []cli.Flag{quietFlag()},
		Action: func(ctx context.Context, cmd *cli.Command) error {
			args, err := arguments(cmd, 2, 2)
			if err != nil {
				return err
			}
			script, err := doodads.ReadScript(args[0])
			if errors.Is(err, doodads.ErrNotText) || errors.Is(err, doodads.ErrNotScript) {
				return fmt.Errorf("%w (the script comes first, then the doodad)", err)
			}
			if err != nil {
				return err
			}
			install := func(_ context.Context, d *levelio.Drawing) error {
				if d.Locked {
					return errors.New("it is locked: dpad edit-doodad --unlock opens it to changes")
				}
				d.Script = script
				return nil
			}
			return editFile(ctx, cmd, levelio.Doodad, args[1], args[1], install)
		},
	}
}
