package ui

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
	"github.com/lucasb-eyer/go-colorful"
)

// ColorPicker chooses a colour by saturation and value, hue, and opacity.
type ColorPicker struct {
	Object    fyne.CanvasObject
	OnChanged func(color.NRGBA)

	hue, saturation, value, alpha float64 // each 0 to 1
	pads                          []*pad
}

// NewColorPicker returns a picker on black.
func NewColorPicker() *ColorPicker {
	p := &ColorPicker{alpha: 1}
	middle := 0.5
	shades := p.newPad(&p.saturation, &p.value, func(x, y float64) color.NRGBA { return hsva(p.hue, x, y, 1) })
	hues := p.newPad(&p.hue, &middle, func(x, _ float64) color.NRGBA { return hsva(x, 1, 1, 1) })
	alphas := p.newPad(&p.alpha, &middle, func(x, _ float64) color.NRGBA {
		return hsva(p.hue, p.saturation, p.value, x)
	})
	hues.flat, alphas.flat = true, true
	p.Object = container.NewVBox(Sized(220, 150, shades), Sized(220, 20, hues), Sized(220, 20, alphas))
	return p
}

func hsva(hue, saturation, value, alpha float64) color.NRGBA {
	r, g, b := colorful.Hsv(hue*359.999, saturation, value).RGB255()
	return color.NRGBA{r, g, b, uint8(alpha*255 + 0.5)}
}

// Set shows a colour without calling OnChanged.
func (p *ColorPicker) Set(c color.NRGBA) {
	hue, saturation, value := colorful.Color{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}.Hsv()
	p.hue, p.saturation, p.value, p.alpha = hue/360, saturation, value, float64(c.A)/255
	p.redraw()
}

func (p *ColorPicker) redraw() {
	for _, pad := range p.pads {
		pad.Refresh()
	}
}

// pad is a field of colours in which the pointer sets two numbers: x to the right, and y upwards.
type pad struct {
	widget.BaseWidget
	picker *ColorPicker
	x, y   *float64
	flat   bool // y stays
	colour func(x, y float64) color.NRGBA
}

func (p *ColorPicker) newPad(x, y *float64, colour func(x, y float64) color.NRGBA) *pad {
	made := &pad{picker: p, x: x, y: y, colour: colour}
	made.ExtendBaseWidget(made)
	p.pads = append(p.pads, made)
	return made
}

func (p *pad) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRaster(p.draw))
}

func (p *pad) draw(width, height int) image.Image {
	scale := float64(width) / float64(max(p.Size().Width, 1))
	field := image.NewNRGBA(image.Rect(0, 0, width, height))
	markX, markY := *p.x*float64(width), (1-*p.y)*float64(height)
	for y := range height {
		for x := range width {
			dx, dy := (float64(x)-markX)/scale, (float64(y)-markY)/scale
			switch ring := dx*dx + dy*dy; {
			case ring >= 16 && ring < 33:
				field.Set(x, y, color.White)
			case ring >= 33 && ring < 48:
				field.Set(x, y, color.Black)
			default:
				field.SetNRGBA(x, y, p.colour(float64(x)/float64(width), 1-float64(y)/float64(height)))
			}
		}
	}
	return OnChequers(field, field.Rect.Size(), int(5*scale))
}

func (p *pad) pick(at fyne.Position) {
	part := func(offset, length float32) float64 { return float64(min(max(offset/length, 0), 1)) }
	*p.x = part(at.X, p.Size().Width)
	if !p.flat {
		*p.y = 1 - part(at.Y, p.Size().Height)
	}
	picker := p.picker
	picker.redraw()
	picker.OnChanged(hsva(picker.hue, picker.saturation, picker.value, picker.alpha))
}

func (p *pad) MouseDown(event *desktop.MouseEvent) { p.pick(event.Position) }
func (p *pad) MouseUp(*desktop.MouseEvent)         {}
func (p *pad) Dragged(event *fyne.DragEvent)       { p.pick(event.Position) }
func (p *pad) DragEnd()                            {}
