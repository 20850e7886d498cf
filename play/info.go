package play

import (
	"cmp"
	"encoding/json"
	"image"
	"strings"

	"doodlepad/doodads"
	"doodlepad/levelio"
)

// Info is what never changes about an actor.
type Info struct {
	*levelio.Actor
	Doodad *doodads.Doodad
	// Size is that of its sprite, as the game has it.
	Size image.Point
	// Links are the indexes of the actors that it is linked to, as it lists them.
	Links []int
	// Made is set for an actor that a script has made, which does nothing by itself.
	Made bool
	// NotedName is the file name that the game notes for the actor: as a script spelt it, or none if it is Made.
	NotedName string

	builtin Behaviour // nil for a custom doodad
}

func (l *Level) newInfo(actor *levelio.Actor, doodad *doodads.Doodad) *Info {
	info := &Info{Actor: actor, Doodad: doodad, Size: doodad.Size, NotedName: actor.Filename}
	if doodad.Builtin != nil {
		info.builtin = l.builtins(info)
	} else if doodad.Drawing.LacksSize() {
		info.Size = image.Point{}
	}
	return info
}

// infoNamed describes a new actor of the doodad that a script names, with or without its extension.
func (l *Level) infoNamed(name, id string, at image.Point) (*Info, error) {
	filename := strings.TrimSuffix(name, doodads.Ext) + doodads.Ext
	doodad, err := l.find(filename)
	if err != nil {
		return nil, err
	}
	info := l.newInfo(&levelio.Actor{ID: id, Filename: filename, Point: at}, doodad)
	info.NotedName = name
	return info, nil
}

// Scripted reports whether the actor does what its doodad's script says.
func (i *Info) Scripted() bool {
	return i.Doodad.Builtin == nil && strings.TrimSpace(i.Doodad.Drawing.Script) != ""
}

// OptionValue returns the actor's value for an option, or else its doodad's default, or nil.
func (i *Info) OptionValue(name string) json.RawMessage {
	if own := i.Options[name]; own.Value != nil {
		return own.Value
	}
	offered, _ := i.Doodad.Option(name)
	return offered.Default
}

// Option is OptionValue as text.
func (i *Info) Option(name string) string {
	offered, _ := i.Doodad.Option(name)
	return doodads.ValueText(cmp.Or(i.Options[name].Type, offered.Type), i.OptionValue(name))
}

// HitboxOf returns a doodad's hitbox in the game. That is 0×0 for one that declares none.
func HitboxOf(doodad *doodads.Doodad) Hitbox {
	if doodad.Builtin != nil {
		return NewHitbox(Rect(levelio.RectOf(doodad.Hitbox)))
	}
	return NewHitbox(Rect(doodad.Drawing.Hitbox))
}
