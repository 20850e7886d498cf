// Package levelio reads levels and doodads in every form that the game has
// written, and saves them in one that both we and the game open.
package levelio

import (
	"encoding/json"
	"image"

	"github.com/google/uuid"

	"doodlepad/internal/jsonobj"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Drawing is a level or a doodad.
//
// Its slices and maps, and the actors that it points to, are never changed in place:
// an edit replaces them. So a copy of the struct is a snapshot of all but the pixels.
type Drawing struct {
	Header
	Layers []Layer // a level's, the lowest first, or a doodad's frames
	Files  Files
	Origin *Origin // nil unless it was read from somewhere
}

// Kind tells levels from doodads.
type Kind string

// The kinds of drawing. Each is also its files' extension.
const (
	Level  Kind = "level"
	Doodad Kind = "doodad"
)

// Header is a drawing's properties.
type Header struct {
	Kind          Kind
	GameVersion   string
	Title, Author string
	Locked        bool
	Palette       palette.Palette
	Encoding      chunk.Encoding // that the next save writes
	Dismissed     []string       // the ids of warnings that the author means, sorted

	// Of a level.
	Password, UUID string
	Difficulty     Difficulty
	Survival       bool
	PageType       PageType
	PageSize       image.Point
	Wallpaper      string
	Scroll         image.Point // where the editor last had the world's origin
	Actors         Actors
	NoEmbedding    bool // the user has turned off the embedding of custom doodads
	Signature      string

	// Of a doodad.
	Hidden       bool
	Size, Hitbox Rect
	Script       string
	Tags         map[string]string
	Options      map[string]Option

	zeroWidth, zeroHeight                        bool // the file gives a bounded page that side of 0
	kept                                         keptAssets
	saveDoodads, saveBuiltins                    bool
	extra, paletteExtra, rulesExtra, editorExtra jsonobj.Extra
	chunksExtra                                  jsonobj.Extra
}

// Difficulty is how hard the game makes a level.
type Difficulty int

// The difficulties.
const (
	Peaceful Difficulty = iota - 1
	Normal
	Hard
)

// PageType says where a level's page ends.
type PageType int

// The page types.
const (
	Unbounded PageType = iota
	NoNegativeSpace
	Bounded
	Bordered
)

// Rect is a rectangle as the game writes it.
type Rect struct{ X, Y, W, H int }

// RectOf converts from an image.Rectangle.
func RectOf(r image.Rectangle) Rect { return Rect{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }

// Rectangle converts to an image.Rectangle.
func (r Rect) Rectangle() image.Rectangle { return image.Rect(r.X, r.Y, r.X+r.W, r.Y+r.H) }

// Option is a setting that a doodad offers (with Default), or that an actor sets (with Value).
type Option struct {
	Type           string // "bool", "str" or "int"
	Name           string
	Value, Default json.RawMessage

	extra jsonobj.Extra
}

const (
	// DefaultWallpaper is the wallpaper of a level that names none.
	DefaultWallpaper = "notebook.png"
	// CustomWallpaper is the Wallpaper of a level that has its own attached.
	CustomWallpaper = "custom.b64img"

	newGameVersion = "0.14.0"
)

// DefaultPageSize is the page of a level that states none.
var DefaultPageSize = image.Pt(2550, 3300)

// NewLevel returns an empty level with a uuid of its own.
func NewLevel(swatches palette.Palette) *Drawing {
	return &Drawing{
		Header: Header{
			Kind: Level, GameVersion: newGameVersion, Palette: swatches, Encoding: chunk.Points, UUID: uuid.NewString(),
			PageType: Bounded, PageSize: DefaultPageSize, Wallpaper: DefaultWallpaper,
		},
		Layers: []Layer{NewLayer("", chunk.DefaultSize)},
	}
}

// NewDoodad returns an empty doodad of one layer. Its hitbox is all of it, since to the game a zero one is none.
func NewDoodad(size image.Point, swatches palette.Palette) *Drawing {
	side := max(size.X, size.Y, 1)
	if side > chunk.MaxSize {
		side = chunk.DefaultSize
	}
	whole := Rect{W: size.X, H: size.Y}
	return &Drawing{
		Header: Header{
			Kind: Doodad, GameVersion: newGameVersion, Palette: swatches, Encoding: chunk.Points,
			Size: whole, Hitbox: whole,
		},
		Layers: []Layer{NewLayer("main", side)},
	}
}

// Page returns the area in which the game plays a level, or a doodad's canvas.
// An open side lies at the edge of chunk.World.
func (h *Header) Page() image.Rectangle {
	switch {
	case h.Kind == Doodad:
		return image.Rect(0, 0, h.Size.W, h.Size.H)
	case h.PageType == Unbounded:
		return chunk.World
	case h.PageType == NoNegativeSpace:
		return image.Rectangle{Max: chunk.World.Max}
	}
	return image.Rectangle{Max: h.PageSize}
}

// Bounds returns the page's size as the game takes it, where 0 is no bound. A side that the file
// gives as 0 is shown with the default length, and stays no bound until that is changed.
func (h *Header) Bounds() image.Point {
	bounds := h.PageSize
	if h.zeroWidth && bounds.X == DefaultPageSize.X {
		bounds.X = 0
	}
	if h.zeroHeight && bounds.Y == DefaultPageSize.Y {
		bounds.Y = 0
	}
	return bounds
}

// LacksSize reports whether it is a JSON or gzip doodad that states no size, and so has the size 0 in the game.
func (d *Drawing) LacksSize() bool {
	return d.Origin != nil && d.Origin.sizeless && !d.Origin.Format.IsZip()
}

// HasEndlessPage reports whether the page is open on some side.
func (h *Header) HasEndlessPage() bool { return h.Page().Max == chunk.World.Max }

// Close releases the file that the drawing's chunks are read from, if there is one.
func (d *Drawing) Close() error {
	if d.Origin == nil {
		return nil
	}
	return d.Origin.Redirect(nil)
}

// Detach reads all chunks into memory and closes the file, for a drawing that is to be a new one.
// Members that we don't know stay behind.
func (d *Drawing) Detach() (err error) {
	for i, layer := range d.Layers {
		detached := &chunk.Snapshot{ChunkSize: layer.Pixels.Size()}
		if err == nil {
			detached.Staged, err = chunk.AllBlobs(layer.Pixels)
		}
		d.Layers[i].Pixels = detached
	}
	_ = d.Close() // it was only read
	d.Origin = nil
	return err
}
