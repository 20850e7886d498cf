package doodads

import (
	"maps"
	"slices"
	"strings"

	"doodlepad/levelio"
)

// Rename has a level's actors use a doodad under another name, and embeds it so.
func Rename(level *levelio.Drawing, doodad *Doodad, name string) {
	level.Actors = slices.Clone(level.Actors)
	for i, actor := range level.Actors {
		if actor.Filename == doodad.Filename {
			renamed := *actor
			renamed.Filename = name
			level.Actors[i] = &renamed
		}
	}
	level.Files = level.Files.With(levelio.DoodadsFolder+doodad.Filename, nil).
		With(levelio.DoodadsFolder+name, doodad.Data)
}

// GoesByNames reports whether a level might play otherwise after a Rename, since one of its scripts reads a
// doodad's file name or is given one.
func (l Library) GoesByNames(level *levelio.Drawing) bool {
	if slices.ContainsFunc(level.Actors, func(a *levelio.Actor) bool { return namesADoodad(a.Options) }) {
		return true
	}
	for _, found := range l.Needed(level) {
		if found == nil {
			continue
		}
		d := found.Drawing
		// A collectible only hands its name on, and whoever asks for that item is caught here.
		script := strings.ReplaceAll(d.Script, "AddItem(Self.Filename", "")
		text := strings.Join(append(slices.Collect(maps.Values(d.Tags)), script), " ")
		uses := func(word string) bool { return strings.Contains(text, word) }
		if slices.ContainsFunc(nameWords, uses) || namesADoodad(d.Options) {
			return true
		}
	}
	return false
}

// nameWords are the ways in which a script meets a doodad's file name.
var nameWords = []string{Ext, "Filename", "Actors.New", "SetPlayerCharacter", ".Inventory(", "ListItems"}

func namesADoodad(options map[string]levelio.Option) bool {
	for _, option := range options {
		if strings.Contains(string(option.Value)+string(option.Default), Ext) {
			return true
		}
	}
	return false
}
