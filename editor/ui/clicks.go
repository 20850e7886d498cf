package ui

import (
	"time"

	"fyne.io/fyne/v2"
)

// Clicks tells a row's double clicks from single ones. Fyne would hold every single one back to wait for another.
type Clicks struct{ last time.Time }

// Add notes a click, and reports whether it is the second of a double click.
func (c *Clicks) Add() (isDouble bool) {
	isDouble = time.Since(c.last) < fyne.CurrentApp().Driver().DoubleTapDelay()
	c.last = time.Now()
	return isDouble
}
