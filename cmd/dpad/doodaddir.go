package main

import (
	"fmt"

	"github.com/urfave/cli/v3"

	"doodlepad/publish"
)

// doodadDirFlag is for every command that looks for doodads.
func doodadDirFlag() cli.Flag {
	return &cli.StringSliceFlag{Name: "doodad-dir", Usage: "also look for doodads in `FOLDER`", TakesFile: true, Validator: func(folders []string) error {
		for _, folder := range folders {
			if !isFolder(folder) {
				return fmt.Errorf("%s is not a folder", folder)
			}
		}
		return nil
	}}
}

func doodadDirs(cmd *cli.Command) publish.Folders { return cmd.StringSlice("doodad-dir") }
