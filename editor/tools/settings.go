package tools

import (
	"slices"

	"doodlepad/editor/tools/flood"
	"doodlepad/editor/tools/lettering"
	"doodlepad/editor/tools/shape"
)

// MaxBrushSize is the widest brush, in pixels.
const MaxBrushSize = 256

// Over says which pixels the painting tools may change.
type Over string

// The choices of what to paint over.
const (
	OverAll    Over = ""
	OverEmpty  Over = "empty"
	OverSwatch Over = "swatch"
)

// Settings are the tools' options. All tabs share them, and the preferences remember them.
type Settings struct {
	BrushSize   int  `json:"brushSize"`
	SquareBrush bool `json:"squareBrush"`
	Smooth      bool `json:"smooth"`
	Filled      bool `json:"filled"`
	Rough       bool `json:"rough"`

	// Gap is the widest gap in a line, in pixels, that holds a fill in.
	Gap int `json:"gap"`
	// Tolerance is by how many percent a colour may differ from the one clicked, to be filled or selected with it.
	Tolerance int `json:"tolerance"`

	// A restriction left over from another day would look like a broken pencil, so it is not remembered.
	Over       Over   `json:"-"`
	OverSwatch string `json:"-"` // its name

	TextFace string `json:"textFace"`
	TextSize int    `json:"textSize"`

	// Contiguous has selecting by colour take only the pixels that are joined to the one clicked.
	Contiguous bool `json:"contiguous"`
	// WithActors has a selection take along the actors in it.
	WithActors bool `json:"withActors"`
	// WithAllLayers has it take along every layer that is shown and unlocked.
	WithAllLayers bool `json:"withAllLayers"`
	// LookAtAllLayers has Fill and Select by Colour go by what is shown, and not by the active layer alone.
	LookAtAllLayers bool `json:"lookAtAllLayers"`
}

// DefaultSettings returns the options of a first start.
func DefaultSettings() Settings {
	return Settings{BrushSize: 4, TextFace: "Sans", TextSize: 32, Contiguous: true, WithActors: true}
}

// The sizes that keys and sliders step through. Any size between them can be typed.
var (
	BrushSizes = []int{1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160,
		192, 224, MaxBrushSize}
	GapSizes   = []int{0, 1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48, flood.MaxGap}
	Tolerances = []int{0, 2, 5, 10, 15, 20, 25, 30, 40, 50, 60, 80, flood.MaxTolerance}
	TextSizes  = []int{lettering.MinSize, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96, 128, 160, 200, 256,
		320, lettering.MaxSize}
)

// StepBrush makes the brush larger (1) or smaller (-1).
func (s *Settings) StepBrush(direction int) { s.BrushSize = step(BrushSizes, s.BrushSize, direction) }

// StepText is StepBrush for the size of text.
func (s *Settings) StepText(direction int) { s.TextSize = step(TextSizes, s.TextSize, direction) }

func step(sizes []int, size, direction int) int {
	i, _ := slices.BinarySearch(sizes, size+max(direction, 0))
	return sizes[min(max(i+min(direction, 0), 0), len(sizes)-1)]
}

func (s *Settings) brush() shape.Brush {
	return shape.Brush{Size: min(max(s.BrushSize, 1), MaxBrushSize), Square: s.SquareBrush, Rough: s.Rough}
}
