package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
)

func showCommand() *cli.Command {
	return &cli.Command{
		Name:      "show",
		Usage:     "print what a level, doodad or pack holds",
		ArgsUsage: "FILE...",
		Description: examples(
			"dpad show --actors Castle.level",
			"dpad show --json Castle.level | jq .pixels",
			"dpad show --script spring.doodad > spring.js",
			"dpad show -a wallpapers/custom.png Castle.level > paper.png",
		),
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "actors", Usage: "list every actor"},
			&cli.BoolFlag{Name: "chunks", Usage: "list every chunk"},
			&cli.BoolFlag{Name: "script", Usage: "print only a doodad's script"},
			&cli.StringFlag{Name: "attachment", Aliases: []string{"a"}, Usage: "print only the attachment `NAME`"},
			&cli.BoolFlag{Name: "verbose", Aliases: []string{"v"}, Usage: "list actors and chunks"},
			jsonFlag(),
		},
		Action: func(ctx context.Context, cmd *cli.Command) error {
			paths, err := arguments(cmd, 1, 0)
			if err != nil {
				return err
			}
			return eachFile(ctx, paths, func(path string) error { return safefile.Named(path, show(ctx, cmd, path)) })
		},
	}
}

func jsonFlag() cli.Flag {
	return &cli.BoolFlag{Name: "json", Usage: "print one JSON object for each file"}
}

func show(ctx context.Context, cmd *cli.Command, path string) error {
	file, err := pack.OpenAny(ctx, path)
	if err != nil {
		return err
	}
	defer file.Close()
	d := file.Drawing
	switch {
	case file.Pack != nil && (cmd.Bool("script") || cmd.IsSet("attachment")):
		return levelio.ErrIsPack
	case file.Pack != nil:
		return showPack(cmd, path, file.Pack)
	case cmd.IsSet("attachment"):
		return showAttachment(d, cmd.String("attachment"))
	case cmd.Bool("script") && d.Kind != levelio.Doodad:
		return errors.New("it is a level, and only a doodad has a script")
	case cmd.Bool("script"):
		return printContent([]byte(d.Script))
	}
	warnOfLostLayers(ctx, cmd, path, d)
	verbose := cmd.Bool("verbose")
	var s *summary
	err = withProgress(ctx, "Reading", func(ctx context.Context) (err error) {
		s, err = summarise(ctx, d, cmd.Bool("actors") || verbose, cmd.Bool("chunks") || verbose)
		return err
	})
	if err != nil {
		return err
	}
	if cmd.Bool("json") {
		err = printJSON(s)
	} else {
		err = s.print()
	}
	if err == nil && len(s.damage) > 0 {
		return s.damage[0] // the counts are only of what could be read
	}
	return err
}

// showAttachment also takes the name under which the game's tool lists an attachment.
func showAttachment(d *levelio.Drawing, name string) error {
	plain := strings.TrimPrefix(strings.TrimPrefix(name, "assets/"), "files/")
	data := d.Files[plain]
	if data == nil && strings.HasPrefix(plain, levelio.WallpapersFolder) {
		_, data = d.Files.Wallpaper(path.Base(plain))
	}
	if data == nil {
		return fmt.Errorf("it has no attachment %q; it has %q", name, d.Files.Names())
	}
	return printContent(data)
}

// field adds a labelled value, unless that is empty.
func (t table) field(label, value string) {
	if value != "" {
		t.row("", label+":", value)
	}
}

// section starts a list whose columns are its own.
func (t table) section(title string, rows int) {
	if rows > 0 {
		t.row(title + ":")
	}
}

func yesIf(condition bool) string {
	if condition {
		return "yes"
	}
	return ""
}

func (s *summary) print() error {
	say("%s", s.File)
	t := newTable()
	t.field("Format", fmt.Sprintf("%s, %s, %s", s.Kind, s.Format, byteSize(s.Bytes)))
	t.field("Game version", s.GameVersion)
	t.field("Title", s.Title)
	t.field("Author", s.Author)
	t.field("Locked", yesIf(s.Locked))
	if level := s.LevelSummary; level != nil {
		t.field("UUID", level.UUID)
		t.field("Password", yesIf(level.HasPassword))
		t.field("Signed", yesIf(level.Signed))
		t.field("Page", fmt.Sprintf("%s, %d×%d", level.PageType, level.PageWidth, level.PageHeight))
		t.field("Wallpaper", level.Wallpaper)
		t.field("Difficulty", level.Difficulty)
		t.field("Survival", yesIf(level.Survival))
		t.field("Actors", count(s.Actors))
	}
	if doodad := s.DoodadSummary; doodad != nil {
		t.field("Size", fmt.Sprintf("%d×%d", doodad.Width, doodad.Height))
		t.field("Hitbox", doodad.Hitbox.String())
		t.field("Hidden", yesIf(doodad.Hidden))
		t.field("Script", byteSize(doodad.ScriptBytes))
	}
	t.field("Pixels", count(s.Pixels))
	t.field("Drawn area", s.Bounds.String())
	t.field("Chunks", fmt.Sprintf("%s of %d px", count(s.Chunks), s.Layers[0].ChunkSize))
	t.field("Damaged chunks", strings.Join(s.DamagedChunks, " "))
	s.printLists(t)
	return t.Flush()
}

func (s *summary) printLists(t table) {
	if s.hasLayers || s.DoodadSummary != nil {
		t.section("Layers", len(s.Layers))
		for i, layer := range s.Layers {
			t.row("", fmt.Sprint(i), layer.Name, strings.TrimSpace(count(layer.Pixels)+" px  "+layer.traits()))
		}
	}
	if doodad := s.DoodadSummary; doodad != nil {
		t.section("Tags", len(doodad.Tags))
		for _, key := range slices.Sorted(maps.Keys(doodad.Tags)) {
			t.row("", key, doodad.Tags[key])
		}
		t.section("Options", len(doodad.Options))
		for _, name := range slices.Sorted(maps.Keys(doodad.Options)) {
			t.row("", name, doodad.Options[name].Type, string(doodad.Options[name].Default))
		}
	}
	t.section("Palette", len(s.Palette))
	for i, swatch := range s.Palette {
		attributes := map[string]bool{"solid": swatch.Solid, "semisolid": swatch.Semisolid,
			"fire": swatch.Fire, "water": swatch.Water, "slippery": swatch.Slippery}
		var traits []string
		for trait, has := range attributes {
			if has {
				traits = append(traits, trait)
			}
		}
		slices.Sort(traits)
		traits = append(traits, swatch.Pattern)
		t.row("", fmt.Sprint(i), swatch.Name, swatch.Color.String(), strings.TrimSpace(strings.Join(traits, " ")))
	}
	t.section("Attachments", len(s.Attachments))
	for _, attachment := range s.Attachments {
		t.row("", attachment.Name, byteSize(attachment.Bytes))
	}
	t.section("Actors", len(s.ActorList))
	for _, actor := range s.ActorList {
		var details []string
		for _, name := range slices.Sorted(maps.Keys(actor.Options)) {
			details = append(details, name+"="+string(actor.Options[name].Value))
		}
		if len(actor.Links) > 0 {
			details = append(details, "linked to "+strings.Join(actor.Links, ", "))
		}
		t.row("", actor.ID, actor.Filename, fmt.Sprintf("%d,%d", actor.X, actor.Y), strings.Join(details, "; "))
	}
	t.section("Chunks", len(s.ChunkList))
	for _, c := range s.ChunkList {
		t.row("", fmt.Sprint("layer ", c.Layer), fmt.Sprintf("%d,%d", c.X, c.Y), count(c.Pixels)+" px")
	}
}
