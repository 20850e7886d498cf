// Package samples holds the level and the pack that a newcomer starts with. To change one, edit its file in the editor.
package samples

import _ "embed" // for the files

// FirstSteps is the file first-steps.level.
//
//go:embed first-steps.level
var FirstSteps []byte

// Sketchbook is the file sketchbook.levelpack: five levels that each teach one kind of doodad.
//
//go:embed sketchbook.levelpack
var Sketchbook []byte
