package tools

import "doodlepad/editor/tools/shape"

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

	// A restriction left over from another day would look like a broken pencil, so it is not remembered.
	Over       Over   `json:"-"`
	OverSwatch string `json:"-"` // its name

	TextFace string `json:"textFace"`
	TextSize int    `json:"textSize"`

	// Contiguous has selecting by colour take only the pixels that are joined to the one clicked.
	Contiguous bool `json:"contiguous"`
	// WithActors has a selection take along the actors in it.
	WithActors bool `json:"withActors"`
}

// DefaultSettings returns the options of a first start.
func DefaultSettings() Settings {
	return Settings{BrushSize: 4, TextFace: "Sans", TextSize: 32, Contiguous: true, WithActors: true}
}

// StepBrush makes the brush larger (1) or smaller (-1), in steps that grow with it.
func (s *Settings) StepBrush(direction int) {
	size, step := s.brush().Size, 1
	for 16*step <= size+min(direction, 0) {
		step *= 2
	}
	s.BrushSize = min(max(size+direction*step, 1), MaxBrushSize)
}

func (s *Settings) brush() shape.Brush {
	return shape.Brush{Size: min(max(s.BrushSize, 1), MaxBrushSize), Square: s.SquareBrush}
}
