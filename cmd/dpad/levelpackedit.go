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

	"doodlepad/internal/safefile"
	"doodlepad/levelio/pack"
)

const levelsByName = "A level in the pack is named by its file name, with or without .level, or by its number."

var errSignedPack = errors.New(
	"the pack is signed, and its signature would not hold (--break-signature changes it all the same)")

// packEditFlags returns a command's own flags, and those of every command that changes a pack.
func packEditFlags(own ...cli.Flag) []cli.Flag {
	breakSignature := &cli.BoolFlag{Name: "break-signature", Usage: "change a signed pack, and drop its signature"}
	return append(own, quietFlag(), breakSignature)
}

func addLevelsCommand() *cli.Command {
	return &cli.Command{
		Name:      "add",
		Usage:     "add levels to a pack",
		ArgsUsage: "PACK LEVEL...",
		Description: examples("dpad levelpack add Steps.levelpack Three.level",
			"dpad levelpack add --replace Steps.levelpack One.level"),
		Flags: packEditFlags(
			&cli.Uint16Flag{Name: "at", Usage: "make the first new level number `N`",
				DefaultText: "the end", Config: decimal},
			&cli.BoolFlag{Name: "replace",
				Usage: "replace a level of the same name, which keeps its place and its uuid"},
			packDoodadsFlag(), attachToNewFlag(), doodadDirFlag()),
		Action: func(ctx context.Context, cmd *cli.Command) error { return changePack(ctx, cmd, 2, 0, addLevels) },
	}
}

func removeLevelsCommand() *cli.Command {
	return &cli.Command{
		Name:        "remove",
		Usage:       "remove levels from a pack",
		ArgsUsage:   "PACK LEVEL...",
		Description: levelsByName + "\n\n" + examples("dpad levelpack remove Steps.levelpack Two.level"),
		Flags:       packEditFlags(),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			return changePack(ctx, cmd, 2, 0, removeLevels)
		},
	}
}

func editPackCommand() *cli.Command {
	return &cli.Command{
		Name:      "edit",
		Usage:     "change a pack's texts, order of play, free levels, or a level's uuid",
		ArgsUsage: "PACK",
		Description: levelsByName + "\n\n" +
			examples(`dpad levelpack edit -t "Next Steps" -f 2 --order 3,1 Steps.levelpack`),
		Flags: packEditFlags(
			&cli.StringFlag{Name: "title", Aliases: []string{"t"}, Usage: "set the `TITLE`"},
			&cli.StringFlag{Name: "author", Aliases: []string{"a"}, Usage: "set the `AUTHOR`"},
			&cli.StringFlag{Name: "description", Aliases: []string{"d"}, Usage: "set the `TEXT` for the game's menu"},
			&cli.Uint16Flag{Name: "free", Aliases: []string{"f"},
				Usage: "unlock the first `N` levels at the start; 0 is all", HideDefault: true, Config: decimal},
			&cli.StringSliceFlag{Name: "order",
				Usage: "play these `LEVELS`, separated by commas, first and in this order"},
			&cli.StringSliceFlag{Name: "new-uuid",
				Usage: "give these `LEVELS` new uuids, so that players' progress in them starts anew"}),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			if cmd.Args().Len() == 1 && !asksForChange(cmd) {
				return usageError(cmd, "there is nothing to change")
			}
			return changePack(ctx, cmd, 1, 1, editPack)
		},
	}
}

// packEdit returns a changed pack. args are the command's arguments after the pack's path.
type packEdit func(cmd *cli.Command, p pack.Pack, args []string) (pack.Pack, error)

// changePack rewrites the pack that is a command's first argument.
func changePack(ctx context.Context, cmd *cli.Command, least, most int, change packEdit) error {
	args, err := arguments(cmd, least, most)
	if err != nil {
		return err
	}
	path, files := args[0], userFiles(cmd)
	unlock := files.Lock(ctx, path)
	defer unlock()
	file, err := pack.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if file.Signed() && !cmd.Bool("break-signature") {
		return safefile.Named(path, errSignedPack)
	}
	changed, err := change(cmd, file.Pack, args[1:])
	if err != nil {
		return safefile.Named(path, err)
	}
	changed.Signature = ""
	files.Expect = file.Stamp
	files.BeforeReplace = func(string) error { return file.Close() } // Windows replaces no file that is open
	return savePack(ctx, cmd, path, changed, pack.SaveOptions{Backup: true, File: files})
}

func addLevels(cmd *cli.Command, p pack.Pack, paths []string) (_ pack.Pack, err error) {
	at := cmp.Or(int(cmd.Uint16("at")), len(p.Levels)+1) - 1
	if at > len(p.Levels) {
		return p, fmt.Errorf("--at can be at most %d, which is the end", len(p.Levels)+1)
	}
	for _, path := range paths {
		level := pack.LevelAt(path)
		i := p.Find(level.Filename)
		switch {
		case i >= 0 && cmd.Bool("replace"):
			p = p.Replace(i, level)
			continue
		case i >= 0 && p.Levels[i].PackedSize > 0:
			return p, fmt.Errorf("it has a level named %q already: rename the file, or use --replace", level.Filename)
		}
		p, err = p.Add(level)
		if err != nil {
			return p, err
		}
		p = p.Move(len(p.Levels)-1, at)
		at++
	}
	return p, nil
}

func removeLevels(_ *cli.Command, p pack.Pack, names []string) (pack.Pack, error) {
	all := p.ListAll()
	places, err := findLevels(all, names)
	removed := func(level *pack.Level) bool { return slices.Contains(places, slices.Index(all.Levels, level)) }
	p.Levels = slices.DeleteFunc(slices.Clone(p.Levels), removed)
	p.Unlisted = slices.DeleteFunc(slices.Clone(p.Unlisted), removed)
	return p, err
}

// setPackFields applies the flags that create and edit share.
func setPackFields(cmd *cli.Command, p *pack.Pack) {
	setText(cmd, "title", &p.Title)
	setText(cmd, "author", &p.Author)
	setText(cmd, "description", &p.Description)
	if cmd.IsSet("free") {
		p.FreeLevels = int(cmd.Uint16("free"))
	}
}

func editPack(cmd *cli.Command, p pack.Pack, _ []string) (pack.Pack, error) {
	setPackFields(cmd, &p)
	renewed, errRenewed := findLevels(p, cmd.StringSlice("new-uuid"))
	first, errFirst := findLevels(p, cmd.StringSlice("order"))
	for _, i := range renewed {
		p = p.WithNewUUID(i)
	}
	levels := p.Levels
	for to, from := range first {
		p = p.Move(slices.Index(p.Levels, levels[from]), to)
	}
	return p, cmp.Or(errRenewed, errFirst)
}

// findLevels returns the places of levels. Each of lists names one level, or several between commas.
func findLevels(p pack.Pack, lists []string) (places []int, err error) {
	for _, list := range lists {
		names := []string{list}
		if findLevel(p, list) < 0 {
			names = strings.Split(list, ",")
		}
		for _, name := range names {
			i := max(findLevel(p, name), findLevel(p, strings.TrimSpace(name)))
			if i < 0 {
				return nil, fmt.Errorf("it has no level %q (dpad levelpack show lists them)", name)
			}
			if slices.Contains(places, i) {
				return nil, fmt.Errorf("%s is named twice", p.Levels[i].Filename)
			}
			places = append(places, i)
		}
	}
	return places, nil
}

// findLevel takes a bare number as a place, even if a file has that name. To mean the file, write "2.level".
func findLevel(p pack.Pack, name string) int {
	number, err := strconv.Atoi(name)
	if err == nil && number >= 1 && number <= len(p.Levels) {
		return number - 1
	}
	i := p.Find(name)
	if i >= 0 {
		return i
	}
	return p.Find(name + ".level")
}
