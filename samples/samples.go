// Package samples holds the level and the pack that a newcomer starts with.
package samples

import _ "embed" // for the files

//go:generate go run ./generate

// FirstSteps is the file first-steps.level.
//
//go:embed first-steps.level
var FirstSteps []byte

// Sketchbook is the file sketchbook.levelpack: five levels that each teach one kind of doodad.
//
//go:embed sketchbook.levelpack
var Sketchbook []byte
