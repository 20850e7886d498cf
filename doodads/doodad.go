package doodads

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
)

const (
	// Ext ends the file name of a doodad.
	Ext = ".doodad"
	// CategoryTag is the tag that lists a doodad's categories, with commas between.
	CategoryTag = "category"
)

// Categories are the groups of the game's doodad menu.
var Categories = []string{"objects", "doors", "gizmos", "creatures", "technical"}

// Source is where a doodad was found.
type Source int

// The sources, in the order in which they are searched.
const (
	Embedded Source = iota
	InPack
	BesideLevel
	InExtraFolder
	InProfile
	BuiltIn
)

func (s Source) String() string {
	return [...]string{
		"embedded in the level", "in the levelpack", "in the level's folder",
		"in an extra folder", "in the game's profile", "built in",
	}[s]
}

// Doodad is what a file name stands for. It is shared: don't change it.
type Doodad struct {
	Filename, Title string
	Size            image.Point
	// Hitbox is the whole Size where the doodad declares none. For the game's view of that, see play.HitboxOf.
	Hitbox     image.Rectangle
	Categories []string
	Hidden     bool
	Options    []levelio.Option // by name, each with its Default
	Makes      []string         // the doodads that its script makes by name

	Source Source
	Path   string // of one that was found in a folder

	// Either Builtin is set, or Data and Drawing are: the file's bytes, and what they hold.
	Builtin *Builtin
	Data    []byte
	Drawing *levelio.Drawing
}

// Parse reads a doodad's file.
func Parse(filename string, data []byte) (*Doodad, error) {
	drawing, err := levelio.Parse(data)
	if err != nil {
		return nil, err
	}
	if drawing.Kind != levelio.Doodad {
		return nil, errors.New("it is a level, not a doodad")
	}
	d := &Doodad{
		Filename: filename, Title: cmp.Or(drawing.Title, strings.TrimSuffix(filename, Ext)),
		Size: drawing.Page().Size(), Hitbox: HitboxOf(&drawing.Header),
		Categories: CategoriesOf(drawing.Tags), Hidden: drawing.Hidden, Data: data, Drawing: drawing,
		Makes: namedInScript(drawing.Script),
	}
	for _, name := range slices.Sorted(maps.Keys(drawing.Options)) {
		option := drawing.Options[name]
		option.Name = name
		d.Options = append(d.Options, option)
	}
	return d, nil
}

// Open reads the doodad at path. An error starts with path.
func Open(path string) (*Doodad, error) {
	data, err := levelio.ReadFile(path)
	if err != nil {
		return nil, err
	}
	d, err := Parse(filepath.Base(path), data)
	if err != nil {
		return nil, safefile.Named(path, err)
	}
	d.Path = path
	return d, nil
}

// Encode returns a doodad's file as a save would write it.
func Encode(ctx context.Context, doodad *levelio.Drawing) ([]byte, error) {
	var file bytes.Buffer
	err := levelio.Write(ctx, &file, doodad, levelio.WriteOptions{})
	return file.Bytes(), err
}

// HitboxOf returns a doodad's hitbox for the editor, which is all of it where it declares none.
func HitboxOf(doodad *levelio.Header) image.Rectangle {
	if box := doodad.Hitbox.Rectangle(); !box.Empty() {
		return box
	}
	return doodad.Page()
}

// CategoriesOf returns the categories that a doodad's tags name, in lower case.
func CategoriesOf(tags map[string]string) []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(tags[CategoryTag]), ",", " "))
}

// Doodad describes the built-in doodad as any other.
func (b *Builtin) Doodad() *Doodad {
	d := &Doodad{
		Filename: b.Filename, Title: b.Title, Size: b.Size, Hitbox: b.Hitbox,
		Categories: b.Categories, Hidden: b.Hidden, Source: BuiltIn, Builtin: b,
	}
	for _, option := range b.Options {
		d.Options = append(d.Options, levelio.Option{Type: option.Type, Name: option.Name, Default: option.Default})
	}
	return d
}

// Role returns what a built-in doodad does, or RoleCustom.
func (d *Doodad) Role() Role {
	if d.Builtin == nil {
		return RoleCustom
	}
	return d.Builtin.Role
}

// Tag returns the value of one of its tags, or "".
func (d *Doodad) Tag(name string) string {
	switch {
	case d.Builtin == nil:
		return d.Drawing.Tags[name]
	case name == CategoryTag:
		return strings.Join(d.Categories, ",")
	}
	return d.Builtin.Tags[name]
}

// SearchText returns the words by which somebody may look for it.
func (d *Doodad) SearchText() string {
	words := append([]string{d.Title, strings.TrimSuffix(d.Filename, Ext)}, d.Categories...)
	if d.Builtin != nil {
		for word := range strings.FieldsSeq(d.Builtin.Words) {
			words = append(words, word+"s") // which holds the singular too
		}
	}
	return strings.Join(words, " ")
}

// ChunkSize returns the side of its chunks. For a built-in doodad that is the longer side of its sprite.
func (d *Doodad) ChunkSize() int {
	if d.Builtin == nil {
		return d.Drawing.ChunkSize()
	}
	return max(d.Size.X, d.Size.Y)
}

// Option returns the option of that name, if the doodad offers one.
func (d *Doodad) Option(name string) (levelio.Option, bool) {
	if i := slices.IndexFunc(d.Options, func(o levelio.Option) bool { return o.Name == name }); i >= 0 {
		return d.Options[i], true
	}
	return levelio.Option{}, false
}
