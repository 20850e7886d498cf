package tools

import (
	"context"
	"fmt"
	"image"
	"iter"

	"github.com/dustin/go-humanize/english"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/tools/piece"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Clip is pixels and actors that can be pasted into any drawing.
type Clip struct {
	piece       *piece.Piece
	box         image.Rectangle // where it came from
	swatches    palette.Palette
	used        [chunk.PixelValues]bool
	attachments levelio.Files // the custom doodads of its actors
}

// NewClip returns a clip of the pixels in an area, such as those of an imported picture. It may run on any goroutine.
func NewClip(ctx context.Context, src chunk.Source, area image.Rectangle, swatches palette.Palette) (*Clip, error) {
	p, err := piece.Read(ctx, src, chunk.RectRegion(area), nil)
	if err != nil {
		return nil, err
	}
	return newClip(p, area, swatches, nil), nil
}

// NewActorClip returns a clip of actors alone, which lie in a box of the host's level.
func NewActorClip(host Host, set []piece.Actor, box image.Rectangle) *Clip {
	return newClip(piece.OfActors(set, box), box, nil, customDoodads(host, set))
}

// customDoodads returns the level's attachments, and as more of them the custom doodads of some actors,
// wherever those were found.
func customDoodads(host Host, set []piece.Actor) levelio.Files {
	files := host.Doc().Drawing().Files
	for _, name := range doodads.Used(piece.Plain(set)) {
		if !doodads.IsCustom(name) {
			continue
		}
		found := host.Sprite(name).Doodad
		if found != nil {
			files = files.With(levelio.DoodadsFolder+name, found.Data)
		}
	}
	return files
}

// DoodadsFor returns, as attachments, the clip's custom doodads that the host's level is not known to find.
func (c *Clip) DoodadsFor(host Host) levelio.Files {
	needed := levelio.Files{}
	for _, name := range doodads.EmbeddedNames(c.attachments) {
		if host.Sprite(name).Doodad == nil {
			attachment := levelio.DoodadsFolder + name
			needed[attachment] = c.attachments[attachment]
		}
	}
	return needed
}

// OnlyActors reports whether the clip is one of NewActorClip's.
func (c *Clip) OnlyActors() bool { return c.piece.IsOnlyActors() }

// Actors returns the clip's actors, and the box that they came from.
func (c *Clip) Actors() (levelio.Actors, image.Rectangle) { return c.piece.Actors(), c.box }

func newClip(p *piece.Piece, box image.Rectangle, swatches palette.Palette, files levelio.Files) *Clip {
	clip := &Clip{piece: p, box: box, swatches: swatches, used: p.Inks(), attachments: levelio.Files{}}
	for _, actor := range p.Actors() {
		if name := levelio.DoodadsFolder + actor.Filename; files[name] != nil {
			clip.attachments[name] = files[name]
		}
	}
	return clip
}

// clipper returns a function for any goroutine that makes a clip of the piece that is selected now.
func (s *Selection) clipper() func(context.Context, *piece.Piece) (*Clip, error) {
	box, drawing := s.box, *s.host.Doc().Drawing()
	files := customDoodads(s.host, s.actorsIn(box))
	return func(ctx context.Context, p *piece.Piece) (*Clip, error) {
		p, err := p.Scaled(ctx, box.Size())
		if err != nil {
			return nil, err
		}
		return newClip(p, box, drawing.Palette, files), nil
	}
}

// hand gives a clip to keep, unless it is empty and would only push a useful one off the clipboard.
func (s *Selection) hand(clip *Clip, verb string, keep func(*Clip)) {
	if !clip.piece.HasPixels() && len(clip.piece.Actors()) == 0 {
		s.host.Say("There is nothing in the selection.")
		return
	}
	keep(clip)
	s.host.Say(verb + " " + sizeOf(clip.box) + ".")
}

// Copy hands keep a clip of the selection, at once or when that is ready.
func (s *Selection) Copy(keep func(*Clip)) {
	if !s.Active() {
		return
	}
	from, clipOf, src := s.lifter(), s.clipper(), pixelsOf(s.host)
	perform(s.host, "Copy", s.isLight(quickChunks), func(ctx context.Context) (func() error, error) {
		p, err := from.read(ctx, src)
		if err != nil {
			return nil, err
		}
		clip, err := clipOf(ctx, p)
		return func() error {
			s.hand(clip, "Copied", keep)
			return nil
		}, err
	})
}

// Cut is Copy and then Delete.
func (s *Selection) Cut(keep func(*Clip)) { s.clear("Cut", keep) }

// Delete removes the selected pixels and their actors, and ends the selection.
func (s *Selection) Delete() { s.clear("Delete", nil) }

func (s *Selection) clear(name string, keep func(*Clip)) {
	if !s.Active() {
		return
	}
	var clip *Clip
	var removed *piece.Piece
	from, clipOf := s.lifter(), s.clipper()
	s.edit(name, false, s.isLight(quickChunks), &selected{}, func(ctx context.Context, patch *chunk.Patch) (err error) {
		removed, err = from.cut(ctx, patch)
		if err == nil && keep != nil {
			clip, err = clipOf(ctx, removed)
		}
		return err
	}, func(d *levelio.Drawing) {
		d.Actors = actors.Delete(d.Actors, actors.IDs(removed.Actors()))
		if keep != nil {
			s.hand(clip, "Cut", keep)
		}
	})
}

// paste is a clip made ready for one drawing.
type paste struct {
	piece       *piece.Piece
	swatches    palette.Palette
	attachments levelio.Files
	remark      string
}

// Paste puts a clip down as the floating selection, in a step of undo of that name: where it
// came from if that is in view, and else in the middle. Its swatches are matched or added.
func (s *Selection) Paste(name string, clip *Clip) {
	view, _ := s.host.View()
	box := clip.box
	view = view.Intersect(canvasOf(s.host))
	if !box.In(view) {
		box = geom.Centred(view, box.Size())
		box = box.Add(s.host.Snap(box.Min).Sub(box.Min))
	}
	s.place(placement{name: name, box: box, paste: clip.into(s.host)})
}

// usedSwatches yields each pixel value that the clip has, with its swatch.
func (c *Clip) usedSwatches() iter.Seq2[chunk.Pixel, palette.Swatch] {
	return func(yield func(chunk.Pixel, palette.Swatch) bool) {
		for pixel := chunk.Ink(0); pixel < chunk.PixelValues; pixel++ {
			swatch := palette.Swatch{Name: "missing", Color: render.WarningColor}
			if pixel.Index() < len(c.swatches) {
				swatch = c.swatches[pixel.Index()]
			}
			if c.used[pixel] && !yield(pixel, swatch) {
				return
			}
		}
	}
}

func (c *Clip) into(host Host) *paste {
	d := host.Doc().Drawing()
	p := &paste{swatches: d.Palette, attachments: c.DoodadsFor(host)}
	var inks [chunk.PixelValues]chunk.Pixel
	inexact := 0
	for pixel, swatch := range c.usedSwatches() {
		merged, index, exact := p.swatches.Adopt(swatch)
		p.swatches, inks[pixel] = merged, chunk.Ink(index)
		if !exact {
			inexact++
		}
	}
	p.piece = c.piece.Recoloured(&inks)
	added := len(p.swatches) - len(d.Palette)
	if inexact > 0 {
		p.remark = fmt.Sprintf("The palette is full, so %s took the nearest. ", english.Plural(inexact, "colour", ""))
	} else if added > 0 {
		p.remark = fmt.Sprintf("Added %s. ", english.Plural(added, "swatch", ""))
	}
	if d.Kind == levelio.Doodad && len(c.piece.Actors()) > 0 {
		p.piece, p.attachments = p.piece.WithoutActors(), nil
		p.remark += "A doodad cannot hold actors, so they were left out. "
	}
	return p
}

// addTo gives a drawing the swatches and the doodads that the paste needs. Its own doodads stay.
func (p *paste) addTo(d *levelio.Drawing) {
	d.Palette = p.swatches
	doodads.Attach(d, p.attachments)
}
