package render

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"doodlepad/doodads"
	"doodlepad/doodads/gameart"
	"doodlepad/doodads/standin"
)

// variants holds the pictures of a sprite that only a test run shows.
type variants struct {
	sync.Mutex
	pictures map[variant]*Picture
}

type variant struct {
	state standin.State
	layer int
	// Or it is another of its pictures, in one colour.
	tinted *Picture
	tint   color.NRGBA
}

// Showing returns the picture of a built-in doodad in a state, or of another doodad's layer.
// It is nil where the sprite has none.
func (s *Sprite) Showing(state standin.State, layer int) *Picture {
	if s.Picture == nil {
		return nil
	}
	if s.artLayers != nil {
		return s.artPictures[gameart.LayerFor(s.artLayers, state)]
	}
	wanted := variant{state: state}
	if s.Drawing != nil {
		wanted = variant{layer: min(max(layer, 0), len(s.Drawing.Layers)-1)}
	}
	if wanted == (variant{}) {
		return s.Picture
	}
	return s.variant(wanted)
}

// Tinted returns one of the sprite's pictures with all its pixels in one colour, unless that is transparent.
func (s *Sprite) Tinted(picture *Picture, tint color.NRGBA) *Picture {
	if picture == nil || tint.A == 0 {
		return picture
	}
	return s.variant(variant{tinted: picture, tint: tint})
}

func (s *Sprite) variant(wanted variant) *Picture {
	const most = 1000 // a script can ask for a new tint in each tick
	s.variants.Lock()
	defer s.variants.Unlock()
	picture := s.variants.pictures[wanted]
	if picture == nil {
		count := len(s.variants.pictures)
		if count == 0 || count > most || count*s.pixels() > maxSpritePixels {
			s.variants.pictures = map[variant]*Picture{}
		}
		picture = s.draw(wanted)
		s.variants.pictures[wanted] = picture
	}
	return picture
}

func (s *Sprite) draw(v variant) *Picture {
	if v.tinted != nil {
		tinted := image.NewRGBA(v.tinted.Rect)
		tint := image.NewUniform(v.tint)
		draw.DrawMask(tinted, tinted.Rect, tint, image.Point{}, v.tinted.RGBA, image.Point{}, draw.Src)
		return NewPicture(tinted)
	}
	if s.Drawing == nil {
		return standInPicture(s.Builtin, v.state)
	}
	picture, _ := DoodadPicture(s.Drawing, v.layer) // a damaged chunk shows hatched
	return picture
}

// standInPicture is drawn anew for a larger scale, so it stays sharp.
func standInPicture(b *doodads.Builtin, state standin.State) *Picture {
	picture := NewPicture(b.StandIn(state, 1))
	picture.redraw = func(zoom int) *image.RGBA { return b.StandIn(state, zoom) }
	return picture
}
