package tools

import (
	"context"
	"image"
	"maps"
	"slices"

	"doodlepad/doodads"
	"doodlepad/editor/tools/piece"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Clip is pixels and actors that can be pasted into any drawing.
type Clip struct {
	piece  *piece.Piece
	box    image.Rectangle // where it came from
	planes int
	// layers says what each of the piece's planes came from. It is nil for a clip that goes on the active layer.
	layers      []levelio.Layer
	swatches    palette.Palette
	used        [chunk.PixelValues]bool
	attachments levelio.Files // the custom doodads of its actors, and those that their scripts make
}

// NewClip returns a clip of the pixels in an area, such as those of an imported picture. It may run on any goroutine.
func NewClip(ctx context.Context, src chunk.Source, area image.Rectangle, swatches palette.Palette) (*Clip, error) {
	p, err := piece.Read(ctx, []chunk.Source{src}, chunk.RectRegion(area), nil)
	if err != nil {
		return nil, err
	}
	return newClip(p, area, nil, swatches, nil), nil
}

// NewActorClip returns a clip of actors alone, which lie in a box of the host's level.
func NewActorClip(host Host, set []piece.Actor, box image.Rectangle) *Clip {
	return newClip(piece.OfActors(set, box), box, nil, nil, customDoodads(host, set))
}

// customDoodads returns the level's attachments, and as more of them the custom doodads of some actors and
// of their scripts, wherever those were found.
func customDoodads(host Host, set []piece.Actor) levelio.Files {
	files := host.Doc().Drawing().Files
	find := func(name string) *doodads.Doodad { return host.Sprite(name).Doodad }
	for name, found := range doodads.WithMade(doodads.Used(piece.Plain(set)), find) {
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

// newClip is the one place where a clip is made. Of the layers and the files it keeps those that the piece needs.
func newClip(
	p *piece.Piece, box image.Rectangle, layers []levelio.Layer, swatches palette.Palette, files levelio.Files,
) *Clip {
	p, drawn := p.WithoutEmptyPlanes()
	clip := &Clip{piece: p, box: box, planes: len(drawn), swatches: swatches, used: p.Inks()}
	for _, plane := range drawn {
		if layers != nil {
			from := layers[plane]
			clip.layers = append(clip.layers, levelio.Layer{Name: from.Name, Guide: from.Guide, Text: from.Text})
		}
	}
	clip.attachments = levelio.Files{}
	used := doodads.Used(p.Actors())
	made := doodads.WithMade(used, func(name string) *doodads.Doodad {
		found, _ := doodads.Library{Files: files}.Find(name) // one that cannot be read goes along as it is
		return found
	})
	for _, filename := range slices.AppendSeq(used, maps.Keys(maps.Collect(made))) {
		name := levelio.DoodadsFolder + filename
		if files[name] != nil {
			clip.attachments[name] = files[name]
		}
	}
	return clip
}

// clipper returns a function for any goroutine that makes a clip of the piece that is selected now.
func (s *Selection) clipper() func(context.Context, *piece.Piece) (*Clip, error) {
	box, drawing := s.box, *s.host.Doc().Drawing()
	files := customDoodads(s.host, s.actorsIn(box))
	var layers []levelio.Layer
	if len(s.layers()) > 1 {
		for _, i := range s.layers() {
			layers = append(layers, drawing.Layers[i])
		}
	}
	return func(ctx context.Context, p *piece.Piece) (*Clip, error) {
		p, err := p.Scaled(ctx, box.Size())
		if err != nil {
			return nil, err
		}
		return newClip(p, box, layers, drawing.Palette, files), nil
	}
}

// hand gives a clip to keep, unless it is empty and would only push a useful one off the clipboard.
func (s *Selection) hand(clip *Clip, verb string, keep func(*Clip)) {
	if clip.piece.IsEmpty() {
		s.host.Say(s.whyEmpty())
		return
	}
	s.host.Say(verb + " " + sizeOf(clip.box) + ".") // first, since keep may have more to say
	keep(clip)
}

// Copy hands keep a clip of the selection, at once or when that is ready.
func (s *Selection) Copy(keep func(*Clip)) {
	if !s.Active() {
		return
	}
	from, clipOf, draft := s.lifter(), s.clipper(), NewDraft(s.host.Doc().Drawing())
	perform(s.host, "Copy", s.isLight(quickChunks), func(ctx context.Context) (func() error, error) {
		p, err := from.read(ctx, draft)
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
	pixels := func(ctx context.Context, draft *Draft) (err error) {
		removed, err = from.cut(ctx, draft)
		if err == nil && keep != nil {
			clip, err = clipOf(ctx, removed)
		}
		return err
	}
	s.edit(selectionEdit{
		Edit: Edit{Name: name, Layers: from.layers, Quick: s.isLight(quickChunks), Pixels: pixels},
		next: &selected{},
		rest: func(d *levelio.Drawing) {
			d.Actors = actors.Delete(d.Actors, actors.IDs(removed.Actors()))
			dropErasedTexts(d, from.layers)
		},
		then: func() {
			if keep != nil {
				s.hand(clip, "Cut", keep)
			} else if removed.IsEmpty() {
				s.host.Say(s.whyEmpty())
			}
		},
	})
}
