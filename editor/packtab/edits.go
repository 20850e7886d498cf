package packtab

import (
	"context"
	"path/filepath"
	"reflect"

	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/levelio/pack"
)

// typed records a change to a text field. A run of them in one field is one step.
func (p *Tab) typed(field string, change func(*pack.Pack)) {
	next := p.current()
	change(&next)
	if reflect.DeepEqual(next, p.current()) {
		p.show() // takes back a letter typed where a number belongs
		return
	}
	p.doc.UpdateJoined(field, next)
}

// confirmSignatureLoss calls then, for a signed pack only once the user has given up its signature.
func (p *Tab) confirmSignatureLoss(then func()) {
	if !p.current().Signed() {
		then()
		return
	}
	drop := func() {
		next := p.current()
		next.Signature = ""
		p.doc.Update("Drop the Signature", next)
		then()
	}
	p.w.Shell.Ask("This pack is signed",
		"Its publisher's signature will not hold once the pack is changed and saved, and only they can sign it again. "+
			"The game will treat it like any pack that a player has made.",
		shell.Choice{Label: "Leave It as It Is", Enter: true, Esc: true},
		shell.Choice{Label: "Drop the Signature", Danger: true, Do: drop})
}

func (p *Tab) move(from, to int) {
	p.confirmSignatureLoss(func() {
		p.doc.Update("Move Level", p.current().Move(from, to))
		p.choose(to)
	})
}

func (p *Tab) removeLevel() {
	p.confirmSignatureLoss(func() {
		before := p.current()
		p.doc.Update("Remove Level", before.Remove(p.selected))
		p.warnOfLostWork(before, "Undo", p.History().Undo)
	})
}

func (p *Tab) askForNewUUID() {
	name := words.OneLine(p.current().Levels[p.selected].Filename, 40)
	renew := func() {
		p.doc.Update("New UUID", p.current().WithNewUUID(p.selected))
		p.view.status.Say(name + " now has the UUID " + p.current().Levels[p.selected].UUID + ".")
	}
	p.w.Shell.Ask("Give "+name+" a new UUID?",
		"The game keeps each player's progress and best times by a level's UUID. "+
			"With a new one, it takes this for a level that nobody has played yet.",
		shell.Cancel, shell.Choice{Label: "New UUID", Enter: true, Do: func() { p.confirmSignatureLoss(renew) }})
}

func (p *Tab) extractLevel() {
	level := p.current().Levels[p.selected]
	p.w.Shell.ChooseTarget("Extract Level", filepath.Base(level.Filename), levelFiles, func(path string) {
		write := func(context.Context) error {
			_, err := p.w.Env.Files.Write(path, level.CopyTo)
			return err
		}
		p.w.Shell.Write("Extracting", "The level was not extracted", write,
			func() { p.view.status.Say("Extracted " + filepath.Base(path) + ".") })
	})
}

func (p *Tab) extractAll() {
	whole := p.current()
	p.w.Shell.ChooseFolder("Extract Into", func(folder string) {
		var paths []string
		p.w.Shell.Write("Extracting", "The pack was not extracted", func(ctx context.Context) (err error) {
			paths, err = pack.Extract(ctx, whole, folder, false, p.w.Env.Files)
			return err
		}, func() { p.view.status.Say("Extracted " + words.Counted(len(paths), "file") + " into " + folder + ".") })
	})
}
