package wallpaper

import (
	"image/color"
	"math"

	"doodlepad/internal/noise"
)

// rgb is a colour written 0xrrggbb.
type rgb uint32

const (
	black rgb = 0x000000
	white rgb = 0xffffff
)

func (c rgb) opaque() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}

// toward mixes in a share of another colour.
func (c rgb) toward(other rgb, share float64) (mixed rgb) {
	share = min(max(share, 0), 1)
	for shift := 0; shift < 24; shift += 8 {
		from, to := float64(c>>shift&0xff), float64(other>>shift&0xff)
		mixed |= rgb(from+(to-from)*share+0.5) << shift
	}
	return mixed
}

// shader gives the colour of each pixel of a wallpaper.
type shader func(x, y int) rgb

func ruled(paper, rule rgb) shader {
	const heading, spacing, margin, marginRed = 64, 32, 60, 0xe8707a
	return func(x, y int) rgb {
		c := paper
		if y >= heading && y%spacing == 0 {
			c = rule
		}
		switch x {
		case margin:
			return c.toward(marginRed, 0.9)
		case margin + 1:
			return c.toward(marginRed, 0.35)
		}
		return c
	}
}

const (
	minorGrid = 20
	majorGrid = 120
)

func squared(paper, line rgb) shader {
	return func(x, y int) rgb {
		switch {
		case x%majorGrid == 0 || y%majorGrid == 0:
			return line
		case x%minorGrid == 0 || y%minorGrid == 0:
			return paper.toward(line, 0.4)
		}
		return paper
	}
}

func dotted(paper, dot rgb) shader {
	fromDot := func(x, y, grid int) float64 {
		return math.Hypot(float64((x+grid/2)%grid-grid/2), float64((y+grid/2)%grid-grid/2))
	}
	return func(x, y int) rgb {
		return paper.toward(dot, max(0.7*min(1.6-fromDot(x, y, minorGrid), 1), 2.2-fromDot(x, y, majorGrid)))
	}
}

func parchment(paper rgb) shader {
	const quadrant = 150
	return func(x, y int) rgb {
		x, y = x%quadrant, y%quadrant
		// The layers are offset so that their lattices don't line up into squares.
		relief := 0.012*noise.Clouds(x, y, quadrant, 5, 1) + 0.014*noise.Clouds(x+y, y+4, quadrant, 11, 2) +
			0.012*noise.Clouds(x+2, x+y, quadrant, 29, 3) + 0.01*noise.Grain(x, y, 4)
		if relief < 0 {
			return paper.toward(black, -relief)
		}
		return paper.toward(white, 3*relief)
	}
}

const (
	skyWidth    = 240
	spaceHeight = 500
)

// atmosphere fades from space to sky within the top quadrants, so that the sky below tiles.
func atmosphere(x, y int) rgb {
	const dusk, sky rgb = 0x1f3f94, 0xa8d8f8
	if y >= spaceHeight {
		return sky
	}
	x %= skyWidth
	depth := float64(y) / spaceHeight
	dithered := depth + 0.004*noise.Grain(x, y, 5) // hides the gradient's bands
	c := black.toward(dusk, ease(0.25, 0.8, dithered)).toward(sky, ease(0.55, 1, dithered))
	return c.toward(0xfffbe8, starlight(x, y)*(1-ease(0.4, 0.75, depth)))
}

// starlight puts at most one star in each square of a grid, clear of the square's edges.
func starlight(x, y int) float64 {
	const square = 24
	col, row := x/square, y/square
	size := noise.Grain(col, row, 6)
	if size < -0.2 {
		return 0
	}
	dx := float64(x%square-square/2) - math.Round(9*noise.Grain(col, row, 7))
	dy := float64(y%square-square/2) - math.Round(9*noise.Grain(col, row, 8))
	return min(0.6+1.3*size*size-math.Hypot(dx, dy), 1)
}

// ease rises smoothly from 0 at from to 1 at to.
func ease(from, to, v float64) float64 {
	t := min(max((v-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}
