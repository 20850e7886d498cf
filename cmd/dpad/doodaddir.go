package main

import (
	"fmt"

	"github.com/urfave/cli/v3"

	"doodlepad/publish"
)

// doodadDirFlag is for every command that looks for doodads.
func doodadDirFlag() cli.Flag {
	return &cli.StringSliceFlag{Name: "doodad-dir", Usage: "also look for doodads in `FOLDER`",
		TakesFile: true, Validator: checkFolders}
}

func checkFolders(paths []string) error {
	for _, path := range paths {
		if !isFolder(path) {
			return fmt.Errorf("%s is not a folder", path)
		}
	}
	return nil
}

func doodadDirs(cmd *cli.Command) publish.Folders { return cmd.StringSlice("doodad-dir") }
