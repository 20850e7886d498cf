package main

import (
	"strconv"
	"strings"

	"github.com/urfave/cli/v3"

	"doodlepad/levelio/pack"
)

type packSummary struct {
	File        string        `json:"file"`
	Kind        string        `json:"kind"`
	Format      string        `json:"format"`
	Bytes       int64         `json:"bytes"`
	Title       string        `json:"title"`
	Author      string        `json:"author"`
	Description string        `json:"description"`
	Created     string        `json:"created"`
	FreeLevels  int           `json:"freeLevels"`
	Signed      bool          `json:"signed"`
	Levels      []*pack.Level `json:"levels"`
	Unlisted    []string      `json:"unlisted"`
	Doodads     []string      `json:"doodads"`
}

func showPackAt(cmd *cli.Command, path string) error {
	file, err := pack.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return showPack(cmd, path, file)
}

func showPack(cmd *cli.Command, path string, p *pack.File) error {
	s := packSummary{
		File: path, Kind: "levelpack", Format: "levelpack", Bytes: p.Stamp.Size,
		Title: p.Title, Author: p.Author, Description: p.Description,
		Created: p.Created, FreeLevels: p.FreeLevels, Signed: p.Signed(),
		// JSON is to have an empty list, not null.
		Levels:   append([]*pack.Level{}, p.Levels...),
		Unlisted: []string{},
		Doodads:  append([]string{}, p.Doodads()...),
	}
	for _, level := range p.Unlisted {
		s.Unlisted = append(s.Unlisted, level.Filename)
	}
	if cmd.Bool("json") {
		return printJSON(s)
	}
	free := "all"
	if p.FreeLevels > 0 {
		free = strconv.Itoa(p.FreeLevels)
	}
	say("%s", path)
	t := newTable()
	t.field("Format", "levelpack, "+byteSize(s.Bytes))
	t.field("Title", s.Title)
	t.field("Author", s.Author)
	t.field("Description", s.Description)
	t.field("Created", s.Created)
	t.field("Free levels", free)
	t.field("Signed", yesIf(s.Signed))
	t.field("Doodads", strings.Join(s.Doodads, ", "))
	t.field("Unlisted", strings.Join(s.Unlisted, ", "))
	t.field("Levels", count(len(s.Levels)))
	t.row()
	for i, level := range s.Levels {
		t.row("", strconv.Itoa(i+1), level.Filename, byteSize(level.Size), level.Title, level.Author, level.UUID)
	}
	return t.Flush()
}
