package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/urfave/cli/v3"

	"doodlepad/canvas/render/wallpaper"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/picture"
)

func editLevelCommand() *cli.Command {
	return &cli.Command{
		Name:      "edit-level",
		Usage:     "change a level's properties, even if it is locked",
		ArgsUsage: "FILE...",
		Description: examples(
			`dpad edit-level --title "The Castle" --lock Castle.level`,
			"dpad edit-level --type Bounded --max-size 4000x2000 --wallpaper graph.png *.level",
			"dpad edit-level --remove-actor anvil.doodad -o Safe.level Castle.level",
		),
		Flags: editFlags(
			&cli.StringFlag{Name: "output", Aliases: []string{"o"},
				Usage: "write to `OUT` and leave the original", TakesFile: true, Validator: checkOutput},
			&cli.StringFlag{Name: "password", Usage: "set the `PASSWORD`; an empty one removes it"},
			&cli.StringFlag{Name: "type", Usage: "set the page's `TYPE`: " + strings.Join(pageTypes, ", "),
				Validator: validBy(parsePageType)},
			&cli.StringFlag{Name: "max-size", Usage: "set a bounded page's size, as `WxH`",
				Validator: validBy(parseSize)},
			&cli.IntFlag{Name: "resize", Usage: "store the pixels in chunks of `SIZE` px, from 1 to 255",
				Config: decimal, HideDefault: true, Validator: checkChunkSize},
			&cli.StringFlag{Name: "wallpaper",
				Usage: "set the wallpaper: a built-in one's `NAME`, or a picture file to attach", TakesFile: true},
			&cli.StringSliceFlag{Name: "remove-actor",
				Usage: "remove every actor of a doodad, or the one with an id: `NAME|UUID`"},
			&cli.BoolFlag{Name: "attach-doodads",
				Usage: "attach its custom doodads for the game's paid edition; the free one then refuses them"},
			detachFlag(),
			&cli.BoolFlag{Name: "new-uuid", Usage: "give it a new uuid, so that players' progress in it starts anew"},
			&cli.BoolFlag{Name: "break-signature",
				Usage: "change a signed level's attachments, although its signature will not hold"},
			doodadDirFlag(),
			forceFlag(),
		),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			if cmd.Bool("attach-doodads") && cmd.Bool("detach-doodads") {
				return usageError(cmd, "--attach-doodads and --detach-doodads contradict each other")
			}
			edit := func(ctx context.Context, d *levelio.Drawing) error { return editLevel(ctx, cmd, d) }
			return editFiles(ctx, cmd, levelio.Level, cmd.String("output"), edit)
		},
	}
}

func detachFlag() cli.Flag {
	return &cli.BoolFlag{Name: "detach-doodads",
		Usage: "have the game take custom doodads from its profile, as its free edition must"}
}

func parsePageType(name string) (levelio.PageType, error) {
	i := slices.IndexFunc(pageTypes, func(known string) bool { return strings.EqualFold(known, name) })
	if i < 0 {
		return 0, fmt.Errorf("a page's type is one of %s", strings.Join(pageTypes, ", "))
	}
	return levelio.PageType(i), nil
}

func checkChunkSize(size int) error {
	if size < 1 || size > chunk.MaxSize {
		return fmt.Errorf("the game stores chunks of 1 to %d px", chunk.MaxSize)
	}
	return nil
}

func editLevel(ctx context.Context, cmd *cli.Command, d *levelio.Drawing) (err error) {
	setText(cmd, "password", &d.Password)
	if cmd.Bool("new-uuid") {
		d.UUID = uuid.NewString()
	}
	attach := cmd.Bool("attach-doodads")
	if attach || cmd.Bool("detach-doodads") {
		d.SetAttachesDoodads(attach)
		d.NoEmbedding = d.NoEmbedding && !attach
	}
	if cmd.IsSet("type") {
		d.PageType = valid(parsePageType(cmd.String("type")))
	}
	if cmd.IsSet("max-size") {
		d.PageSize = valid(parseSize(cmd.String("max-size")))
		if d.HasEndlessPage() {
			warn("%s: its page is endless, so the size counts only with --type Bounded", d.Origin.Path)
		}
	}
	for _, name := range cmd.StringSlice("remove-actor") {
		before := len(d.Actors)
		d.Actors = d.Actors.Without(func(a *levelio.Actor) bool {
			return a.ID == name || a.Filename == name || a.Filename == name+".doodad"
		})
		if len(d.Actors) == before {
			warn("%s: it has no actor %q", d.Origin.Path, name)
		}
	}
	if cmd.IsSet("wallpaper") {
		err := setWallpaper(d, cmd.String("wallpaper"))
		if err != nil {
			return err
		}
	}
	if !cmd.IsSet("resize") || cmd.Int("resize") == d.ChunkSize() {
		return nil
	}
	for i, layer := range d.Layers {
		d.Layers[i].Pixels, err = chunk.Resize(ctx, layer.Pixels, cmd.Int("resize"))
		if err != nil {
			return err
		}
	}
	return nil
}

func setWallpaper(d *levelio.Drawing, name string) error {
	for _, builtin := range wallpaper.Names() {
		if strings.EqualFold(name, builtin) || strings.EqualFold(name+".png", builtin) {
			d.Wallpaper = builtin
			return nil
		}
	}
	_, attached := d.Files.Wallpaper(name)
	if attached != nil {
		d.Wallpaper = name
		return nil
	}
	if safefile.StampAt(name) == (safefile.Stamp{}) {
		return fmt.Errorf("the wallpaper %q is neither a file nor one of %s", name,
			strings.Join(wallpaper.Names(), ", "))
	}
	data, err := levelio.ReadFile(name)
	if err != nil {
		return err
	}
	data, err = picture.AsWallpaper(data)
	if err != nil {
		return safefile.Named(name, err)
	}
	d.SetCustomWallpaper(data)
	return nil
}
