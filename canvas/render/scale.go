package render

import (
	"image"

	"doodlepad/levelio/chunk"
)

// Scale is Num device pixels for every Den world pixels. One of the two is 1, so
// that pixels are all of one size and positions are exact however far out they lie.
//
// Device space is the world at that scale: the two share their origin.
type Scale struct{ Num, Den int }

// Actual is one device pixel for each world pixel.
var Actual = Scale{1, 1}

// Float returns the scale as a factor.
func (s Scale) Float() float64 { return float64(s.Num) / float64(s.Den) }

// ToWorld returns the world pixel at a device pixel's top left.
func (s Scale) ToWorld(device image.Point) image.Point { return floorDiv(device.Mul(s.Den), s.Num) }

// ToDevice returns the device pixel at a world pixel's top left.
func (s Scale) ToDevice(world image.Point) image.Point { return floorDiv(world.Mul(s.Num), s.Den) }

// DeviceRect returns the device pixels that show a part of the world.
func (s Scale) DeviceRect(world image.Rectangle) image.Rectangle {
	return chunk.Cover(times(world, s.Num), s.Den)
}

// WorldRect returns the world pixels that a part of the device shows.
func (s Scale) WorldRect(device image.Rectangle) image.Rectangle {
	return chunk.Cover(times(device, s.Den), s.Num)
}

func floorDiv(p image.Point, by int) image.Point { return image.Point(chunk.CoordOf(p, by)) }

func times(r image.Rectangle, factor int) image.Rectangle {
	return image.Rectangle{r.Min.Mul(factor), r.Max.Mul(factor)}
}

func floorMod(a, b int) int { return a - chunk.FloorDiv(a, b)*b }
