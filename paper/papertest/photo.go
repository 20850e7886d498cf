// Package papertest simulates photos of levels drawn on paper, with the truth of what was drawn.
package papertest

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"

	"doodlepad/internal/noise"
)

// Colour is red, green and blue, each from 0 to 1.
type Colour [3]float32

// Ruling is what is printed on the paper.
type Ruling int

// The rulings.
const (
	Plain Ruling = iota
	Ruled
	Squared    // with every fifth line heavier
	Millimetre // likewise
	Dotted
	BoldSquares // dark grey, with two heavy margins
)

// Tool is what the drawing is made with.
type Tool int

// The tools.
const (
	Marker Tool = iota
	Ballpoint
	Pencil
)

// View is how the sheet lies in the photo.
type View int

// The views.
const (
	Scanned View = iota // it is the frame
	OnDesk              // all four corners show
	RunsOut             // a side and two corners are outside the frame
	CloseUp             // it covers the frame, and is tilted
	OneEdge             // the camera is tilted, and only the top edge shows, slanting
)

// Shadow is what comes between the lamp and the sheet.
type Shadow int

// The shadows.
const (
	NoShadow Shadow = iota
	SoftShadow
	HardShadow
	PhoneShadow // a blot in the middle
	DimCorners
)

// Setup describes a photo. The same one always gives the same bytes.
type Setup struct {
	Seed                 uint64
	Width                int // of the photo, which is 4:3
	Paper, Desk, Light   Colour
	Ruling               Ruling
	RuleStrength         float32 // from 0 to 1
	Tool                 Tool
	View                 View
	Shadow               Shadow
	Margin, Holes        bool
	ShowThrough, Fills   bool
	Finger, Spiral, Fold bool
	Glare                bool // makes a part of the desk as bright as the paper
	// OnlyPen, unless it is black, is the colour of the whole drawing. Its colour fades towards the right,
	// as it does where the light is dim.
	OnlyPen Colour
	Bend    float64 // how far the sheet bulges, in mm
	Quality int     // of the JPEG
}

// Some colours of paper, desks and light.
var (
	White, Yellow, Cream           = Colour{.95, .95, .94}, Colour{.96, .92, .58}, Colour{.93, .9, .8}
	Wood, GreyDesk, PaleDesk, Felt = Colour{.5, .32, .18}, Colour{.5, .5, .52},
		Colour{.8, .79, .76}, Colour{.08, .1, .12}
	Daylight, Lamplight, Dusk = Colour{1, 1, 1}, Colour{.98, .88, .7}, Colour{.6, .62, .7}
)

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// Random returns any mixture of the troubles that a photo can have.
func Random(seed uint64) Setup {
	r := rand.New(rand.NewPCG(seed, 1))
	s := Setup{
		Seed: seed, Width: pick(r, 1400, 1600, 2000),
		Paper: pick(r, White, White, Yellow, Cream), Desk: pick(r, Wood, GreyDesk, PaleDesk, Felt),
		Light:  pick(r, Daylight, Lamplight, Dusk),
		Ruling: pick(r, Plain, Ruled, Ruled, Squared, Squared, Millimetre, Dotted), RuleStrength: .25 + .55*r.Float32(),
		Tool: pick(r, Marker, Ballpoint, Pencil), View: View(r.IntN(int(OneEdge))),
		Shadow: pick(r, NoShadow, SoftShadow, HardShadow, PhoneShadow),
		Holes:  pick(r, true, false), ShowThrough: pick(r, true, false), Fills: pick(r, true, false),
		Bend: pick(r, 0, .7, 1.5), Quality: pick(r, 70, 80, 92),
	}
	s.Margin = s.Ruling == Ruled || s.Ruling == Squared && pick(r, true, false)
	if s.View == Scanned {
		s.Bend = 0
	}
	return s
}

// Photo is a simulated photo.
type Photo struct {
	JPEG []byte
	// Truth has the Ink that was drawn at each pixel of the photo.
	Truth *image.Gray
	// Corners are the sheet's, clockwise from the top left.
	Corners [4][2]float64
}

// camera maps a sheet's millimetres to a photo's pixels and back.
type camera struct {
	centreX, centreY, scale, sin, cos, tiltX, tiltY float64
}

func newCamera(s Setup, r *rand.Rand) camera {
	either := func(most float64) float64 { return most * (2*r.Float64() - 1) }
	width := float64(s.Width)
	c := camera{centreX: width / 2, centreY: width * 3 / 8, scale: width / sheetWidth, cos: 1}
	if s.View == Scanned {
		return c
	}
	c.sin, c.cos = math.Sincos(either(.08))
	c.tiltX, c.tiltY = either(.0003), .0003+either(.0004)
	switch s.View {
	case OnDesk:
		c.scale *= .78
	case RunsOut:
		c.scale *= .86
		c.centreX += width * .14
	case OneEdge:
		c.sin, c.cos, c.tiltX, c.tiltY = 0, 1, .0007, 0
		c.scale *= 1.12
		c.centreY += width * .06
	case CloseUp:
		c.scale *= 1.22
	}
	return c
}

func (c camera) toPhoto(x, y float64) [2]float64 {
	x, y = x-sheetWidth/2, y-sheetHeight/2
	scale := c.scale / (1 - c.tiltX*x - c.tiltY*y)
	return [2]float64{c.centreX + scale*(c.cos*x-c.sin*y), c.centreY + scale*(c.sin*x+c.cos*y)}
}

func (c camera) toSheet(px, py float64) (x, y float64) {
	px, py = (px-c.centreX)/c.scale, (py-c.centreY)/c.scale
	x, y = c.cos*px+c.sin*py, c.cos*py-c.sin*px
	depth := 1 + c.tiltX*x + c.tiltY*y
	return x/depth + sheetWidth/2, y/depth + sheetHeight/2
}

// Take draws a level and photographs it.
func Take(s Setup) Photo { return take(s, func(p *sheet) { p.drawLevel(s) }) }

// Stroke is a line of a felt pen, in millimetres on a sheet of 280 by 210.
type Stroke struct {
	Colour Colour
	Width  float64
	Path   [][2]float64
}

// TakeOf photographs a drawing of the caller's. Its Truth is empty.
func TakeOf(s Setup, drawing []Stroke) Photo {
	return take(s, func(p *sheet) {
		for _, stroke := range drawing {
			var path []point
			for _, at := range stroke.Path {
				path = append(path, point{at[0], at[1]})
			}
			p.freehand(pen{colour: stroke.Colour, width: stroke.Width, cover: .97, wavers: .08}, path...)
		}
	})
}

func take(s Setup, draw func(*sheet)) Photo {
	r := rand.New(rand.NewPCG(s.Seed, 2))
	c := newCamera(s, r)
	sheet := blankSheet(s, r, c.scale)
	draw(sheet)
	w, h := s.Width, s.Width*3/4
	photo := Photo{Truth: image.NewGray(image.Rect(0, 0, w, h))}
	photo.Corners = [4][2]float64{c.toPhoto(0, 0), c.toPhoto(sheetWidth, 0),
		c.toPhoto(sheetWidth, sheetHeight), c.toPhoto(0, sheetHeight)}
	shade, grain := newShade(s.Shadow, r), noise.Gradient(s.Seed)
	light := make([]Colour, w*h)
	for i := range light {
		px, py := float64(i%w)+.5, float64(i/w)+.5
		x, y := c.toSheet(px, py)
		across := 2*x/sheetWidth - 1
		y += s.Bend * (across*across - .5)
		colour, ink, onSheet := sheet.at(x, y)
		if !onSheet {
			colour = s.Desk.scaled(1 + .08*float32(grain.At(x/40, y/1.5)))
		}
		if s.Glare && x > sheetWidth {
			colour = colour.mixed(s.Paper, float32(min(max(2-math.Abs(y-sheetHeight*.55)/25, 0), 1)))
		}
		fromTip := math.Hypot(max(x-4, 0), y-60)
		if s.Finger && fromTip < 14 {
			colour, ink = skin.scaled(1-float32(fromTip*fromTip)/500), NoInk
		}
		photo.Truth.Pix[i] = uint8(ink)
		lit := shade(px/float64(w), py/float64(w))
		for k := range colour {
			bluer := (1 - lit) * .06 * float32(k-1) // the sky lights a shadow
			light[i][k] = colour[k] * s.Light[k] * (lit + bluer)
		}
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, develop(light, w, h, grain), &jpeg.Options{Quality: s.Quality}) // a buffer cannot fail
	photo.JPEG = file.Bytes()
	return photo
}

func (c Colour) scaled(by float32) Colour { return Colour{c[0] * by, c[1] * by, c[2] * by} }

func (c Colour) mixed(with Colour, share float32) Colour {
	return Colour{c[0] + (with[0]-c[0])*share, c[1] + (with[1]-c[1])*share, c[2] + (with[2]-c[2])*share}
}

var skin = Colour{.8, .5, .4}

// newShade returns the share of the light that reaches a place, whose x runs from 0 to 1.
func newShade(kind Shadow, r *rand.Rand) func(x, y float64) float32 {
	sin, cos := math.Sincos(2 * math.Pi * r.Float64())
	offset := .1 + .15*r.Float64()
	return func(x, y float64) float32 {
		x, y = x-.5, y-.375
		inside := 0.0
		switch kind {
		case SoftShadow:
			inside = (x*cos + y*sin - offset) / .12
		case HardShadow:
			inside = (x*cos + y*sin - offset) / .008
		case DimCorners:
			return float32(1 - 1.7*(x*x+y*y))
		case PhoneShadow:
			inside = (.16 - math.Sqrt(x*x+2*y*y)) / .07
		}
		inside = min(max(inside, 0), 1)
		return float32((1 - .5*(x*x+y*y)) * (1 - .42*inside*inside*(3-2*inside)))
	}
}

// develop adds a lens's blur and colour fringes, and a sensor's noise.
func develop(light []Colour, w, h int, grain noise.Gradient) *image.RGBA {
	photo := image.NewRGBA(image.Rect(0, 0, w, h))
	for i := range light {
		x, y := i%w, i/w
		left, right := light[i-min(x, 1)], light[i+min(w-1-x, 1)]
		up, down := light[i-w*min(y, 1)], light[i+w*min(h-1-y, 1)]
		speckle := float32(grain.Chance(x, y)-.5) * .035
		for k := range 3 {
			fringe := .25 * float32(k-1) * float32(2*x-w) / float32(w) * (right[k] - left[k])
			value := .44*light[i][k] + .14*(left[k]+right[k]+up[k]+down[k]) + fringe
			photo.Pix[4*i+k] = uint8(255 * min(max(.02+value+speckle, 0), 1))
		}
		photo.Pix[4*i+3] = 0xff
	}
	return photo
}

// PhonePhoto is a 12-megapixel photo with most of the troubles at once.
var PhonePhoto = Setup{
	Seed: 1, Width: 4000, Quality: 92, Paper: White, Desk: Wood, Light: Lamplight, View: OnDesk,
	Shadow: SoftShadow, Bend: .7,
	Ruling: Squared, RuleStrength: .5, Margin: true, Holes: true, ShowThrough: true, Fills: true,
}
