// Package samples holds the level that a newcomer starts with.
package samples

import _ "embed" // for the level

//go:generate go run ./generate first-steps.level

// FirstSteps is the file first-steps.level.
//
//go:embed first-steps.level
var FirstSteps []byte
