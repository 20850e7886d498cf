package papertest

import (
	"math"
	"math/rand/v2"

	"doodlepad/internal/noise"
)

// The sheet's size in millimetres, in which everything on it is measured.
const sheetWidth, sheetHeight = 280, 210

// Ink is a pen's part in the level.
type Ink uint8

// The inks.
const (
	NoInk Ink = iota
	Dark
	Red
	Blue
	Green
)

type point struct{ x, y float64 }

// pen is anything that leaves a line.
type pen struct {
	ink            Ink
	colour         Colour
	width          float64
	cover          float32
	opaque         bool    // graphite and print lie on the paper, where a dye tints it
	grain, wavers  float32 // how much of its cover it loses from dot to dot, and along its way
	blur, skipping float64
	fades          bool // to grey, towards the right
}

type sheet struct {
	w, h   int
	scale  float64 // pixels to the millimetre
	colour []Colour
	ink    []Ink
	cover  []float32 // of the stroke being drawn
	noise  noise.Gradient
	random *rand.Rand
}

func blankSheet(s Setup, r *rand.Rand, scale float64) *sheet {
	w, h := int(math.Ceil(sheetWidth*scale))+1, int(math.Ceil(sheetHeight*scale))+1
	p := &sheet{w, h, scale, make([]Colour, w*h), make([]Ink, w*h), make([]float32, w*h), noise.Gradient(s.Seed), r}
	for i := range p.colour {
		p.colour[i] = s.Paper.scaled(1 - .025*float32(p.noise.Chance(i%w/3, i/w/2)))
	}
	p.print(s)
	p.soil(s)
	return p
}

func (p *sheet) at(x, y float64) (c Colour, ink Ink, onSheet bool) {
	if x < 0 || y < 0 || x >= sheetWidth || y >= sheetHeight {
		return c, NoInk, false
	}
	x, y = max(x*p.scale-.5, 0), max(y*p.scale-.5, 0)
	i, fx, fy := int(y)*p.w+int(x), float32(x-math.Floor(x)), float32(y-math.Floor(y))
	for k := range c {
		c[k] = (1-fy)*((1-fx)*p.colour[i][k]+fx*p.colour[i+1][k]) +
			fy*((1-fx)*p.colour[i+p.w][k]+fx*p.colour[i+p.w+1][k])
	}
	return c, p.ink[int(y+.5)*p.w+int(x+.5)], true
}

// stroke draws straight from point to point.
func (p *sheet) stroke(with pen, path ...point) {
	var touched []int
	radius, soft := with.width*p.scale/2, max(with.blur*p.scale, 1)
	reach := radius + soft
	for n := 1; n < len(path); n++ {
		a, b := point{path[n-1].x * p.scale, path[n-1].y * p.scale}, point{path[n].x * p.scale, path[n].y * p.scale}
		dx, dy := b.x-a.x, b.y-a.y
		for y := max(int(min(a.y, b.y)-reach), 0); y < min(int(max(a.y, b.y)+reach)+1, p.h); y++ {
			for x := max(int(min(a.x, b.x)-reach), 0); x < min(int(max(a.x, b.x)+reach)+1, p.w); x++ {
				px, py := float64(x)+.5-a.x, float64(y)+.5-a.y
				along := min(max((px*dx+py*dy)/(dx*dx+dy*dy+1e-9), 0), 1)
				px, py = px-along*dx, py-along*dy
				cover, i := float32(min((radius-math.Sqrt(px*px+py*py))/soft+.5, 1)), y*p.w+x
				if cover > 0 && p.cover[i] == 0 {
					touched = append(touched, i)
				}
				p.cover[i] = max(p.cover[i], cover)
			}
		}
	}
	for _, i := range touched {
		p.dab(with, i)
	}
}

func (p *sheet) dab(with pen, i int) {
	x, y := float64(i%p.w)/p.scale, float64(i/p.w)/p.scale
	if with.ink != NoInk && p.cover[i] >= .45 && p.ink[i] != Dark {
		p.ink[i] = with.ink
	}
	cover := p.cover[i] * with.cover * (1 - with.grain*float32(p.noise.Chance(i, 0)))
	cover *= 1 - with.wavers*float32(.5+.5*p.noise.At(x/9, y/9))
	if math.Mod(x+y, 47) < with.skipping {
		cover = 0
	}
	colour := with.colour
	if with.fades {
		grey := (colour[0] + colour[1] + colour[2]) / 3
		colour = colour.mixed(Colour{grey, grey, grey}, float32(.9*x/sheetWidth))
	}
	for k, under := range p.colour[i] {
		over := colour[k]
		if !with.opaque {
			over *= under
		}
		p.colour[i][k] += (over - under) * cover
	}
	p.cover[i] = 0
}

// freehand draws as a hand does, never quite straight.
func (p *sheet) freehand(with pen, path ...point) {
	var shaky []point
	for n := 1; n < len(path); n++ {
		a, b := path[n-1], path[n]
		steps := math.Ceil(math.Hypot(b.x-a.x, b.y-a.y) / 2)
		for step := range int(steps) + 1 {
			x, y := noise.Lerp(a.x, b.x, float64(step)/steps), noise.Lerp(a.y, b.y, float64(step)/steps)
			shaky = append(shaky, point{x + .6*p.noise.At(x/23, y/23), y + .6*p.noise.At(y/23, x/23)})
		}
	}
	p.stroke(with, shaky...)
}

func zigzag(left, right, top, bottom, step float64) (path []point) {
	for x := left; x <= right; x += step {
		path = append(path, point{x, bottom})
		top, bottom = bottom, top
	}
	return path
}

func (p *sheet) print(s Setup) {
	rule := pen{colour: Colour{.3, .55, .92}, width: .22, cover: s.RuleStrength, wavers: .2, grain: .15}
	pitch := map[Ruling]float64{Ruled: 7.5, Squared: 5, Millimetre: 1, Dotted: 5, BoldSquares: 5}[s.Ruling]
	for n := 1; pitch > 0 && float64(n)*pitch < sheetWidth; n++ {
		at, line := float64(n)*pitch, rule
		if s.Ruling == Millimetre {
			line.colour, line.width = Colour{.95, .55, .3}, .12
		}
		if s.Ruling == BoldSquares {
			line.colour, line.width = Colour{.25, .23, .22}, .3
			if n == 3 || n == 40 {
				line.width *= 2.3
			}
		} else if s.Ruling != Ruled && n%5 == 0 {
			line.width *= 1.5
		}
		switch s.Ruling {
		case Dotted:
			for y := pitch; y < sheetHeight; y += pitch {
				p.stroke(pen{colour: Colour{.3, .3, .3}, width: .45, cover: s.RuleStrength}, point{at, y}, point{at, y})
			}
		case Squared, Millimetre, BoldSquares:
			p.stroke(line, point{at, 0}, point{at, sheetHeight})
			fallthrough
		default:
			p.stroke(line, point{0, at}, point{sheetWidth, at})
		}
	}
	if s.Margin {
		p.stroke(pen{colour: Colour{.95, .25, .35}, width: .3, cover: .2 + s.RuleStrength*.8},
			point{32, 0}, point{32, sheetHeight})
	}
}

// soil adds what is neither printed nor drawn: specks, the writing on the back, holes, a spiral and a fold.
func (p *sheet) soil(s Setup) {
	for range 40 {
		at := point{sheetWidth * p.random.Float64(), sheetHeight * p.random.Float64()}
		p.stroke(pen{colour: Colour{.3, .25, .2}, width: .35, cover: .7}, at, at)
	}
	for row := 0; s.ShowThrough && row < 14; row++ {
		back := pen{colour: pick(p.random, Colour{.1, .1, .15}, Colour{.2, .2, .7}, Colour{.8, .2, .2}),
			width: .7, blur: 1.1, cover: .13}
		left, top := 30+100*p.random.Float64(), 20+13*float64(row)
		p.freehand(back, zigzag(left, left+110, top, top+5, 2.3)...)
	}
	for y := 25.0; s.Holes && y < sheetHeight; y += 80 {
		p.stroke(pen{colour: s.Desk.scaled(.6), width: 6.4, cover: 1, opaque: true}, point{11, y}, point{11, y})
		p.stroke(pen{colour: s.Desk, width: 5.6, cover: 1, opaque: true}, point{11.3, y + .2}, point{11.3, y + .2})
	}
	for x := 6.0; s.Spiral && x < sheetWidth; x += 8.5 {
		wire := pen{colour: Colour{.15, .15, .15}, width: .8, cover: 1, opaque: true}
		p.stroke(wire, point{x - 1, sheetHeight}, point{x, sheetHeight - 6})
		wire.width = 3.5
		p.stroke(wire, point{x, sheetHeight - 6}, point{x, sheetHeight - 6})
	}
	if s.Fold {
		p.stroke(pen{colour: Colour{.4, .33, .25}, width: .4, cover: .55, wavers: .3},
			point{143, 0}, point{144, sheetHeight})
	}
}

func pens(tool Tool) (dark, red, blue, green pen) {
	like := map[Tool]pen{
		Marker:    {width: 1.1, cover: .97, wavers: .08},
		Ballpoint: {width: .33, cover: .95, wavers: .25, grain: .2, skipping: .5},
		Pencil:    {width: .55, cover: .8, wavers: .3, grain: .5, opaque: true},
	}[tool]
	of := func(ink Ink, colour Colour) pen {
		like.ink, like.colour = ink, colour
		return like
	}
	black := Colour{.1, .1, .13}
	if tool == Pencil {
		black = Colour{.3, .3, .31}
	}
	return of(Dark, black), of(Red, Colour{.85, .12, .18}),
		of(Blue, Colour{.13, .2, .7}), of(Green, Colour{.1, .58, .25})
}

// drawLevel draws a room with ledges, a pool and a pit of fire. Its floor is level for the first 60 mm.
func (p *sheet) drawLevel(s Setup) {
	dark, red, blue, green := pens(s.Tool)
	if s.OnlyPen != (Colour{}) {
		dark.colour, dark.fades = s.OnlyPen, true
		red, blue, green = dark, dark, dark
	}
	p.freehand(dark, point{24, 20}, point{262, 18}, point{263, 172}, point{216, 172},
		point{213, 192}, point{180, 192}, point{177, 172},
		point{140, 172}, point{137, 192}, point{98, 192}, point{95, 172}, point{23, 172}, point{24, 20})
	for ledge := range 8 {
		x, y := 42+float64(ledge%4)*52+8*p.random.Float64(), 96+float64(ledge/4)*42+14*p.random.Float64()
		p.freehand(dark, point{x, y}, point{x + 34, y + 6*p.random.Float64() - 3})
	}
	// Lines along a ruler: on a printed rule, between two, and beside the margin.
	p.stroke(dark, point{40, 75}, point{258, 75})
	p.stroke(blue, point{28, 33.5}, point{256, 33.5})
	p.stroke(blue, point{150, 60}, point{250, 60})
	p.stroke(red, point{38, 40}, point{38, 130})
	p.freehand(red, zigzag(183, 211, 178, 192, 3.5)...)
	p.freehand(red, point{225, 66}, point{243, 86})
	for _, x := range []float64{74, 152, 238} {
		p.freehand(green, zigzag(x, x+10, 165, 171, 2.5)...)
	}
	if !s.Fills {
		for y := 178.0; y < 190; y += 4 {
			p.freehand(blue, zigzag(102, 134, y, y+1.5, 4)...)
		}
		return
	}
	dark.skipping, red.skipping, blue.skipping = 0, 0, 0
	p.freehand(blue, zigzag(99.5, 136, 177, 191, blue.width*.4)...)
	p.freehand(dark, zigzag(52, 112, 40, 70, dark.width*.4)...)
	p.freehand(red, zigzag(120, 140, 44, 66, red.width*.4)...)
}
