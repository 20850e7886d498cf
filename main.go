// Doodlepad is a level editor for Sketchy Maze: doodlepad [FILE...]
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"doodlepad/editor"
	"doodlepad/editor/shell/native"
)

// A plain go build does not read this file, as fyne package does.
//
//go:embed FyneApp.toml
var appFile string

func main() {
	version := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "Usage: doodlepad [FILE...]\n\n"+
			"Opens levels, doodads and levelpacks for Sketchy Maze in a window. For scripts there is dpad.")
		flag.PrintDefaults()
	}
	flag.Parse()
	err := run(*version)
	if err != nil {
		fmt.Fprintln(os.Stderr, "doodlepad:", err)
		os.Exit(1)
	}
}

func run(printVersion bool) error {
	var file struct {
		Details    struct{ Name, ID, Version string }
		Migrations map[string]bool
	}
	_, err := toml.Decode(appFile, &file)
	if err != nil {
		return err
	}
	if printVersion {
		fmt.Println("doodlepad", file.Details.Version)
		return nil
	}
	app.SetMetadata(fyne.AppMetadata{ID: file.Details.ID, Name: file.Details.Name,
		Version: file.Details.Version, Migrations: file.Migrations})
	window, err := editor.New(native.Chooser{}, flag.Args())
	if err != nil {
		return err
	}
	window.Run()
	return nil
}
