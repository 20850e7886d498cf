package main

import (
	"context"
	"fmt"
	"image"
	"strings"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// summary is what dpad show says of a drawing, as text or as JSON.
type summary struct {
	File        string `json:"file"`
	Kind        string `json:"kind"`
	Format      string `json:"format"`
	Container   string `json:"container"`
	Encoding    string `json:"encoding"`
	Bytes       int64  `json:"bytes"`
	GameVersion string `json:"gameVersion"`
	Title       string `json:"title"`
	Author      string `json:"author"`
	Locked      bool   `json:"locked"`
	*LevelSummary
	*DoodadSummary
	Pixels        int                 `json:"pixels"`
	Chunks        int                 `json:"chunks"`
	Actors        int                 `json:"actors"`
	Bounds        box                 `json:"bounds"`
	DamagedChunks []string            `json:"damagedChunks,omitempty"`
	Layers        []layerSummary      `json:"layers"`
	Palette       palette.Palette     `json:"palette"`
	Attachments   []attachmentSummary `json:"attachments"`
	ActorList     []actorSummary      `json:"actorList,omitempty"`
	ChunkList     []chunkSummary      `json:"chunkList,omitempty"`

	damage    []error
	hasLayers bool
}

// LevelSummary is the part of a summary that only a level has.
type LevelSummary struct {
	UUID        string `json:"uuid"`
	HasPassword bool   `json:"hasPassword"`
	Signed      bool   `json:"signed"`
	PageType    string `json:"pageType"`
	PageWidth   int    `json:"pageWidth"`
	PageHeight  int    `json:"pageHeight"`
	Wallpaper   string `json:"wallpaper"`
	Difficulty  string `json:"difficulty"`
	Survival    bool   `json:"survival"`
}

// DoodadSummary is the part of a summary that only a doodad has.
type DoodadSummary struct {
	Width       int                       `json:"width"`
	Height      int                       `json:"height"`
	Hitbox      box                       `json:"hitbox"`
	Hidden      bool                      `json:"hidden"`
	ScriptBytes int                       `json:"scriptBytes"`
	Tags        map[string]string         `json:"tags,omitempty"`
	Options     map[string]levelio.Option `json:"options,omitempty"`
}

type box struct {
	X int `json:"x"`
	Y int `json:"y"`
	W int `json:"width"`
	H int `json:"height"`
}

func boxOf(r image.Rectangle) box { return box(levelio.RectOf(r)) }

func (b box) String() string {
	if b == (box{}) {
		return "none"
	}
	return fmt.Sprintf("%d×%d at %d,%d", b.W, b.H, b.X, b.Y)
}

type layerSummary struct {
	Name      string `json:"name"`
	Pixels    int    `json:"pixels"`
	Chunks    int    `json:"chunks"`
	ChunkSize int    `json:"chunkSize"`
	// Of a level with layers.
	ID      int    `json:"id,omitempty"`
	Hidden  bool   `json:"hidden,omitempty"`
	Locked  bool   `json:"locked,omitempty"`
	Guide   bool   `json:"guide,omitempty"`
	Picture bool   `json:"picture,omitempty"`
	Text    string `json:"text,omitempty"`
}

// traits lists what sets a level's layer apart, in words.
func (l layerSummary) traits() string {
	var traits []string
	add := func(trait string, has bool) {
		if has {
			traits = append(traits, trait)
		}
	}
	add("hidden", l.Hidden)
	add("locked", l.Locked)
	add("guide", l.Guide)
	add("picture", l.Picture)
	add("text", l.Text != "")
	return strings.Join(traits, " ")
}

type attachmentSummary struct {
	Name  string `json:"name"`
	Bytes int    `json:"bytes"`
}

type actorSummary struct {
	ID       string                    `json:"id"`
	Filename string                    `json:"filename"`
	X        int                       `json:"x"`
	Y        int                       `json:"y"`
	Links    []string                  `json:"links,omitempty"`
	Options  map[string]levelio.Option `json:"options,omitempty"`
}

type chunkSummary struct {
	Layer  int `json:"layer"`
	X      int `json:"x"`
	Y      int `json:"y"`
	Pixels int `json:"pixels"`
}

// pageTypes are the game's names, in the order of levelio.PageType.
var pageTypes = []string{"Unbounded", "NoNegativeSpace", "Bounded", "Bordered"}

// nameOf gives a value that has no name as its number.
func nameOf[T ~int](value, first T, names []string) string {
	i := int(value - first)
	if i >= 0 && i < len(names) {
		return names[i]
	}
	return fmt.Sprint(int(value))
}

func summarise(ctx context.Context, d *levelio.Drawing, listActors, listChunks bool) (*summary, error) {
	format := d.Origin.Format
	s := &summary{
		File: d.Origin.Path, Kind: string(d.Kind), Bytes: d.Origin.Stamp.Size,
		Format: format.String(), Container: string(format.Container), Encoding: string(format.Encoding),
		GameVersion: d.GameVersion, Title: d.Title, Author: d.Author, Locked: d.Locked, Actors: len(d.Actors),
		Palette: append(palette.Palette{}, d.Palette...), Attachments: []attachmentSummary{},
	}
	if d.Kind == levelio.Level {
		s.LevelSummary = &LevelSummary{
			UUID: d.UUID, HasPassword: d.Password != "", Signed: d.Signed(),
			PageType:  nameOf(d.PageType, levelio.Unbounded, pageTypes),
			PageWidth: d.PageSize.X, PageHeight: d.PageSize.Y, Wallpaper: d.Wallpaper,
			Difficulty: nameOf(d.Difficulty, levelio.Peaceful, []string{"peaceful", "normal", "hard"}),
			Survival:   d.Survival,
		}
	} else {
		s.DoodadSummary = &DoodadSummary{d.Size.W, d.Size.H, box(d.Hitbox), d.Hidden, len(d.Script), d.Tags, d.Options}
	}
	for _, name := range d.Files.Names() {
		s.Attachments = append(s.Attachments, attachmentSummary{name, len(d.Files[name])})
	}
	for _, a := range d.Actors {
		if listActors {
			s.ActorList = append(s.ActorList, actorSummary{a.ID, a.Filename, a.Point.X, a.Point.Y, a.Links, a.Options})
		}
	}
	var bounds image.Rectangle
	for _, layer := range d.Layers {
		err := s.addLayer(ctx, layer, listChunks)
		if err != nil {
			return nil, err
		}
		if layer.Guide {
			continue
		}
		drawn, err := chunk.Bounds(layer.Pixels)
		if err != nil {
			return nil, err
		}
		bounds = bounds.Union(drawn)
	}
	s.Bounds, s.hasLayers = boxOf(bounds), d.HasLayers()
	if !s.hasLayers {
		return s, nil
	}
	var flat summary // the totals are of what the game gets
	err := flat.addLayer(ctx, levelio.Layer{Pixels: d.Looks()}, false)
	s.Pixels, s.Chunks = flat.Pixels, flat.Chunks
	return s, err
}

func (s *summary) addLayer(ctx context.Context, layer levelio.Layer, listChunks bool) error {
	sum := layerSummary{Name: layer.Name, ChunkSize: layer.Pixels.Size(), ID: layer.ID,
		Hidden: layer.Hidden, Locked: layer.Locked, Guide: layer.Guide, Picture: layer.Picture != nil}
	if layer.Text != nil {
		sum.Text = layer.Text.Words
	}
	coords := layer.Pixels.Coords(chunk.World)
	for i, at := range coords {
		err := progress.Step(ctx, i, len(coords))
		if err != nil {
			return err
		}
		blob, err := layer.Pixels.Blob(at)
		if chunk.IsDamage(err) {
			s.damage, s.DamagedChunks = append(s.damage, err), append(s.DamagedChunks, fmt.Sprintf("%d,%d", at.X, at.Y))
		} else if err != nil {
			return err
		}
		pixels := blob.Count()
		if pixels > 0 {
			sum.Pixels, sum.Chunks = sum.Pixels+pixels, sum.Chunks+1
			if listChunks {
				s.ChunkList = append(s.ChunkList, chunkSummary{len(s.Layers), at.X, at.Y, pixels})
			}
		}
	}
	s.Layers, s.Pixels, s.Chunks = append(s.Layers, sum), s.Pixels+sum.Pixels, s.Chunks+sum.Chunks
	return nil
}
