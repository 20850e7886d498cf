package terrain

import (
	"image"
	"iter"
)

// Sizes are those of what must fit into a landscape: the player's body, and a start or an exit flag.
type Sizes struct{ Player, Flag image.Point }

const (
	stride = 16 // of the grid on which flags' places are looked for
	// reach is how far below the player's middle the ground can be while they stand on it.
	reach = 3 * stride
)

// Area returns where the landscape lies.
func (s *Source) Area() image.Rectangle { return s.area }

// FlagPlaces yields where a flag can stand near the top left of the landscape, from left to right.
func (s *Source) FlagPlaces(sizes Sizes) iter.Seq[image.Point] {
	// Hills have ground only around the waterline. The others have it everywhere, so their top left corner will do.
	corner := image.Pt(s.area.Min.X, max(s.sky(), s.area.Min.Y))
	window := image.Rect(0, 0, 4*MaxScale, 3*int(s.scale)).Add(corner).Intersect(s.area)
	return func(yield func(image.Point) bool) {
		for x := window.Min.X + 4*stride; x < window.Max.X; x += stride {
			for y := window.Min.Y / stride * stride; y < window.Max.Y; y += stride {
				flag, fits := s.FlagAt(image.Pt(x, y), sizes)
				if fits && !yield(flag) {
					return
				}
			}
		}
	}
}

func (s *Source) depthAt(p image.Point) float64 { return s.depth(float64(p.X), float64(p.Y)) }

// hasRoom reports whether a body of that size fits with its middle at p.
func (s *Source) hasRoom(p, size image.Point) bool {
	half := size.Div(2)
	return s.isOpen(image.Rectangle{Min: p.Sub(half), Max: p.Add(half)}, half.Y)
}

func (s *Source) isOpen(r image.Rectangle, every int) bool {
	for y := r.Max.Y; y >= r.Min.Y; y -= every {
		for x := r.Min.X; x < r.Max.X+every; x += every {
			if s.depthAt(image.Pt(min(x, r.Max.X), y)) > -1 {
				return false
			}
		}
	}
	return true
}

// FlagAt returns the top left of a flag that stands on dry, fairly level ground just below p.
func (s *Source) FlagAt(p image.Point, sizes Sizes) (image.Point, bool) {
	const unevenness = 10
	if s.depthAt(p.Add(image.Pt(0, reach))) <= 0 || !s.hasRoom(p, sizes.Player) {
		return p, false
	}
	for s.depthAt(p) <= 0 {
		p.Y++
	}
	for lift := 1; lift <= unevenness; lift++ {
		flag := image.Rect(-sizes.Flag.X/2, -sizes.Flag.Y, sizes.Flag.X/2, 0).Add(p.Sub(image.Pt(0, lift)))
		if flag.In(s.area) && p.Y < min(s.Waterline, s.area.Max.Y) && s.isOpen(flag, sizes.Flag.X/10) {
			return flag.Min, true
		}
	}
	return p, false
}
