package attachments

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"doodlepad/editor/attach"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/levelio"
)

// readFile asks for a file, reads it as an attachment, and hands that on.
func (p *panel) readFile(
	title string, read func(path string) (string, []byte, error), then func(name string, data []byte),
) {
	p.t.ConfirmSignatureLoss(func() {
		p.shell.ChooseFile(title, shell.AllFiles, func(path string) {
			p.shell.Attempt("Reading", "Not attached", func(context.Context) (func() error, error) {
				name, data, err := read(path)
				return func() error {
					p.chosen = name
					then(name, data)
					return nil
				}, err
			})
		})
	})
}

func (p *panel) add() {
	t := p.t
	p.readFile("Add an Attachment", attach.Read, func(name string, data []byte) {
		isWallpaper := strings.HasPrefix(name, levelio.WallpapersFolder)
		add := func() {
			t.Fail(t.Doc().Update("Add Attachment", func(d *levelio.Drawing) {
				d.Files = d.Files.With(name, data)
				if isWallpaper {
					d.Wallpaper = levelio.CustomWallpaper
				}
			}))
		}
		switch {
		case isWallpaper:
			p.shell.Ask("Use this picture as the wallpaper?", "That is the one use that the game has for an "+
				"attached picture. It takes the place of the present wallpaper.",
				shell.Cancel, shell.Choice{Label: "Use as Wallpaper", Enter: true, Do: add})
		case t.Drawing().Files[name] != nil:
			p.shell.Ask("Replace "+words.OneLine(path.Base(name), 40)+"?",
				"The level already has an attachment of that name.",
				shell.Cancel, shell.Choice{Label: "Replace", Danger: true, Do: add})
		default:
			add()
		}
	})
}

func (p *panel) replace() {
	old := p.chosen
	p.readFile("Replace the Attachment", func(path string) (string, []byte, error) { return attach.ReadAs(old, path) },
		func(name string, data []byte) { p.t.Fail(p.t.Attach("Replace Attachment", levelio.Files{name: data})) })
}

func (p *panel) extract() {
	t, data := p.t, p.t.Drawing().Files[p.chosen]
	name := p.chosen[strings.LastIndexAny(p.chosen, `/\:`)+1:]
	p.shell.ChooseTarget("Extract the Attachment", name, shell.AllFiles, func(path string) {
		write := func(context.Context) error { return p.files.WriteBytes(path, data) }
		p.shell.Write("Extracting", "Not extracted", write, func() {
			t.Say("Extracted " + words.OneLine(name, 60) + ".")
			p.extracted()
		})
	})
}

func (p *panel) remove() {
	name := words.OneLine(path.Base(p.chosen), 40)
	_, needed := p.uses.Of(p.chosen)
	switch {
	case !needed:
		p.drop(p.chosen)
	case strings.HasPrefix(p.chosen, levelio.DoodadsFolder):
		p.shell.Tell(name+" is in use", "Without it the level would not be whole on another machine. "+
			"First delete or replace its actors, and any whose script makes it.")
	default:
		p.shell.Ask(name+" is the wallpaper", "Without it the level gets the notebook paper.",
			shell.Cancel, shell.Choice{Label: "Remove", Enter: true, Do: func() { p.drop(p.chosen) }})
	}
}

func (p *panel) drop(names ...string) {
	p.t.ConfirmSignatureLoss(func() {
		err := p.t.Doc().Update("Remove Attachments", func(d *levelio.Drawing) {
			wallpaper, _ := d.Files.Wallpaper(d.Wallpaper)
			if slices.Contains(names, wallpaper) {
				d.Wallpaper = levelio.DefaultWallpaper
			}
			d.Files = maps.Clone(d.Files)
			maps.DeleteFunc(d.Files, func(name string, _ []byte) bool { return slices.Contains(names, name) })
		})
		p.t.Fail(err)
		if err == nil {
			p.t.Say(fmt.Sprintf("Removed %s.", words.Listed(names)))
		}
	})
}
