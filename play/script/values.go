package script

import (
	"fmt"
	"math"

	"doodlepad/play"
)

// The types of this file are what a script sees: goja offers it their exported fields and methods.

type point struct{ X, Y int }

func newPoint(x, y int) point { return point{x, y} }

func (p point) String() string     { return fmt.Sprintf("%d,%d", p.X, p.Y) }
func (p point) IsZero() bool       { return p == point{} }
func (p point) Inside(r rect) bool { return play.Rect(r).Has(p.X, p.Y) }
func (p *point) Add(q point)       { *p = point{p.X + q.X, p.Y + q.Y} }
func (p *point) Subtract(q point)  { *p = point{p.X - q.X, p.Y - q.Y} }

// Compare returns the way from p to q.
func (p point) Compare(q point) point { return point{q.X - p.X, q.Y - p.Y} }

type vector struct{ X, Y float64 }

func newVector(x, y float64) vector { return vector{x, y} }

func (v vector) String() string { return fmt.Sprintf("%f,%f", v.X, v.Y) }
func (v vector) IsZero() bool   { return v == vector{} }
func (v *vector) Add(u vector)  { *v = vector{v.X + u.X, v.Y + u.Y} }
func (v vector) ToPoint() point { return point{int(math.Round(v.X)), int(math.Round(v.Y))} }

type rect play.Rect

func (r rect) String() string             { return fmt.Sprintf("Rect<%d,%d,%d,%d>", r.X, r.Y, r.W, r.H) }
func (r rect) IsZero() bool               { return r == rect{} }
func (r rect) Point() point               { return point{r.X, r.Y} }
func (r rect) Intersects(s rect) bool     { return play.Rect(r).Meets(play.Rect(s)) }
func (r rect) Add(s rect) rect            { return rect{r.X + s.X, r.Y + s.Y, r.W + s.W, r.H + s.H} }
func (r rect) AddPoint(p point) rect      { return rect{r.X + p.X, r.Y + p.Y, r.W, r.H} }
func (r rect) SubtractPoint(p point) rect { return rect{r.X - p.X, r.Y - p.Y, r.W, r.H} }
func (r rect) Bigger(s rect) bool         { return s.X >= r.X && s.Y >= r.Y && s.W <= r.W && s.H <= r.H }

func newColour(red, green, blue, alpha uint8) play.Colour {
	return play.Colour{Red: red, Green: green, Blue: blue, Alpha: alpha}
}

// difficulty is a named type, so that a script gets an object, for which == works and === does not.
type difficulty int
