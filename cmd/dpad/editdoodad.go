package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"doodlepad/doodads"
	"doodlepad/levelio"
)

func editDoodadCommand() *cli.Command {
	return &cli.Command{
		Name:      "edit-doodad",
		Usage:     "change a doodad's properties, even if it is locked",
		ArgsUsage: "FILE...",
		Description: examples(
			"dpad edit-doodad --hitbox 0,6,48,42 --tag category=gizmos,objects spring.doodad",
			"dpad edit-doodad --option power=int=20 --option bouncy=bool spring.doodad",
			`dpad edit-doodad -quiet -lock -author "$USER" *.doodad`,
		),
		Flags: editFlags(
			&cli.StringFlag{Name: "hitbox", Usage: "set the hitbox, as `X,Y,W,H` or W,H", Validator: validBy(parseBox)},
			&cli.StringSliceFlag{Name: "tag", Aliases: []string{"t"},
				Usage: "set a tag, as `KEY=VALUE`; an empty value deletes it"},
			&cli.StringSliceFlag{Name: "option", Aliases: []string{"o"},
				Usage: "offer an option, as `NAME=TYPE[=DEFAULT]` with bool, str or int; an empty type deletes it"},
			&cli.BoolFlag{Name: "hide", Usage: "keep it out of the editors' lists"},
			&cli.BoolFlag{Name: "unhide", Usage: "show it there again"},
		),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			// A trial finds a bad flag once, before any file is touched.
			err := editDoodad(cmd, &levelio.Header{})
			if err != nil {
				return usageError(cmd, "%v", err)
			}
			edit := func(_ context.Context, d *levelio.Drawing) error { return editDoodad(cmd, &d.Header) }
			return editFiles(ctx, cmd, levelio.Doodad, "", edit)
		},
	}
}

func editDoodad(cmd *cli.Command, h *levelio.Header) (err error) {
	if cmd.Bool("hide") && cmd.Bool("unhide") {
		return errors.New("--hide and --unhide contradict each other")
	}
	setSwitch(cmd, "hide", "unhide", &h.Hidden)
	if cmd.IsSet("hitbox") {
		hitbox := valid(parseBox(cmd.String("hitbox")))
		doodads.Reshape(h, h.Size, levelio.RectOf(hitbox))
	}
	h.Tags, err = assign(h.Tags, cmd.StringSlice("tag"), "--tag is KEY=VALUE", parseTag)
	if err != nil {
		return err
	}
	h.Options, err = assign(h.Options, cmd.StringSlice("option"), "--option is NAME=TYPE[=DEFAULT]", parseOption)
	return err
}

// valueParser reads the VALUE of KEY=VALUE. old is what the key had before.
type valueParser[V any] func(key, text string, old V) (V, error)

func parseTag(_, text, _ string) (string, error) { return text, nil }

// assign returns a copy of a map in which each KEY=VALUE is set, or deleted if its value is empty.
func assign[V any](old map[string]V, assignments []string, form string, parse valueParser[V]) (map[string]V, error) {
	next := map[string]V{}
	maps.Copy(next, old)
	for _, assignment := range assignments {
		key, text, found := strings.Cut(assignment, "=")
		if !found || key == "" {
			return nil, fmt.Errorf("%s, not %q", form, assignment)
		}
		if text == "" {
			delete(next, key)
			continue
		}
		value, err := parse(key, text, next[key])
		if err != nil {
			return nil, err
		}
		next[key] = value
	}
	return next, nil
}

func parseOption(name, text string, option levelio.Option) (_ levelio.Option, err error) {
	kind, value, _ := strings.Cut(text, "=")
	option.Name, option.Type = name, strings.ToLower(kind)
	if !slices.Contains(doodads.OptionTypes, option.Type) {
		return option, fmt.Errorf("the type of the option %q is bool, str or int, not %q", name, kind)
	}
	option.Default, err = doodads.ParseDefault(option.Type, value)
	if err != nil {
		return option, fmt.Errorf("the default of the option %q must be of its type %s, and %q is not",
			name, option.Type, value)
	}
	return option, nil
}
