package render

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"maps"
	"sync"

	"doodlepad/doodads"
	"doodlepad/doodads/gameart"
	"doodlepad/doodads/standin"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Sprite is a doodad with its picture. For one that cannot be found or read, only Err is set.
type Sprite struct {
	*doodads.Doodad
	Picture *Picture
	// Drawn is where the picture has pixels, or all of it if it has none.
	Drawn image.Rectangle
	// Thumbnail is that part, at most ThumbnailSide a side.
	Thumbnail *image.RGBA
	Err       error

	variants *variants
	// Of a built-in doodad in the game's own art: its layers, and beside them their pictures.
	artLayers   []gameart.Layer
	artPictures []*Picture
}

// ThumbnailSide is the largest side of a doodad's thumbnail.
const ThumbnailSide = 96

func newSprite(doodad *doodads.Doodad, picture *Picture, drawn image.Rectangle) *Sprite {
	drawn = drawn.Intersect(picture.Rect)
	if drawn.Empty() {
		drawn = picture.Rect
	}
	picture.drawn = drawn
	source, part := picture.RGBA, drawn
	if zoom := ThumbnailSide * 3 / 4 / max(drawn.Dx(), drawn.Dy()); zoom > 1 && picture.redraw != nil {
		source, part = picture.redraw(zoom), times(drawn, zoom)
	}
	cropped := image.NewRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(cropped, cropped.Rect, source, part.Min, draw.Src)
	thumbnail := averageBlocks(cropped, thumbnailDen(part))
	return &Sprite{Doodad: doodad, Picture: picture, Drawn: drawn, Thumbnail: thumbnail, variants: new(variants)}
}

func thumbnailDen(area image.Rectangle) (den int) {
	for den = 1; max(area.Dx(), area.Dy()) > den*ThumbnailSide; {
		den *= 2
	}
	return den
}

// LayerThumbnail renders one layer of a doodad, at most ThumbnailSide a side. It waits for the disk.
func LayerThumbnail(d *levelio.Drawing, layer int) *image.RGBA {
	scale := Scale{1, thumbnailDen(d.Page())}
	thumbnail := image.NewRGBA(scale.DeviceRect(d.Page()))
	_ = NewScene(d, layer, nil).Render(thumbnail, scale) // a damaged chunk shows hatched
	return thumbnail
}

// builtinSprites are shared by all levels, and each is drawn when first wanted.
var builtinSprites = sync.OnceValue(func() map[string]func() *Sprite {
	sprites := map[string]func() *Sprite{}
	for _, b := range doodads.Catalogue() {
		sprites[b.Filename] = sync.OnceValue(func() *Sprite {
			return newSprite(b.Doodad(), standInPicture(b, standin.State{}), b.DrawnArea)
		})
	}
	return sprites
})

// maxSpritePixels bounds the custom sprites of one level, since a file of a few bytes can ask for 64 MB.
const maxSpritePixels = 64 << 20

// pixels counts what a sprite, which may be nil, takes of maxSpritePixels.
func (s *Sprite) pixels() int {
	if s == nil || s.Doodad == nil || s.Builtin != nil {
		return 0
	}
	return s.Size.X * s.Size.Y
}

// reloadSprite returns old, which may be nil, if nothing has changed. The result has at most room pixels.
func reloadSprite(library doodads.Library, art *GameArt, filename string, old *Sprite, room int) *Sprite {
	found, err := library.Find(filename)
	if err == nil && (&Sprite{Doodad: found}).pixels() > room {
		err = fmt.Errorf("%q is not shown: the level's doodads are %w of 64 megapixels", filename, levelio.ErrLimit)
	}
	switch {
	case err != nil && old != nil && old.Err != nil && old.Err.Error() == err.Error():
		return old
	case err != nil:
		return &Sprite{Err: err}
	case found.Drawing == nil:
		return art.builtin(filename)
	case old != nil && old.Doodad != nil && old.Drawing != nil && bytes.Equal(old.Data, found.Data):
		if old.Source == found.Source && old.Path == found.Path {
			return old
		}
		moved := *old
		moved.Doodad = found
		return &moved
	}
	picture, _ := DoodadPicture(found.Drawing, 0) // a damaged chunk shows hatched
	drawn, _ := chunk.Bounds(found.Drawing.Looks())
	return newSprite(found, picture, drawn)
}

// LibrarySprites returns Sprites with the stand-ins. They wait for the disk, once for each doodad.
// Any goroutine may call them.
func LibrarySprites(library doodads.Library) Sprites { return (*GameArt)(nil).Sprites(library) }

// Sprites is LibrarySprites with this art.
func (g *GameArt) Sprites(library doodads.Library) Sprites {
	load := g.loader(library)
	return func(filename string) *Picture { return load(filename).Picture }
}

// StandInSprites is LibrarySprites for a caller that needs more of a sprite than its first picture.
func StandInSprites(library doodads.Library) func(filename string) *Sprite {
	return (*GameArt)(nil).loader(library)
}

func (g *GameArt) loader(library doodads.Library) func(filename string) *Sprite {
	var mu sync.Mutex
	known, room := map[string]*Sprite{}, maxSpritePixels
	return func(filename string) *Sprite {
		mu.Lock()
		defer mu.Unlock()
		if known[filename] == nil {
			known[filename] = reloadSprite(library, g, filename, nil, room)
			room -= known[filename].pixels()
		}
		return known[filename]
	}
}

// SpriteCache gives the UI's goroutine, to which it belongs, sprites without waiting for the disk.
type SpriteCache struct {
	post    func(func())
	changed func()
	library doodads.Library
	art     *GameArt
	known   map[string]*Sprite
	wanted  map[string]bool
	loading bool
}

// NewSpriteCache returns an empty cache. post runs a function on the UI's goroutine, later.
// changed is called there whenever an answer of Get has changed.
func NewSpriteCache(library doodads.Library, post func(func()), changed func()) *SpriteCache {
	return &SpriteCache{
		post: post, changed: changed, library: library, known: map[string]*Sprite{}, wanted: map[string]bool{},
	}
}

// Get returns what is known of a doodad, and has it looked for if it is new.
// Until then a built-in one is its stand-in, and any other has neither Doodad nor Err.
func (c *SpriteCache) Get(filename string) *Sprite {
	if c.known[filename] == nil {
		c.known[filename] = &Sprite{}
		if builtin := c.art.builtin(filename); builtin != nil {
			c.known[filename] = builtin
		}
		c.wanted[filename] = true
		c.loadSoon()
	}
	return c.known[filename]
}

// Picture is Get as Sprites.
func (c *SpriteCache) Picture(filename string) *Picture { return c.Get(filename).Picture }

// Library returns where the cache looks.
func (c *SpriteCache) Library() doodads.Library { return c.library }

// Art returns what built-in doodads are drawn with.
func (c *SpriteCache) Art() *GameArt { return c.art }

// UseArt has them drawn with other art, or for nil as stand-ins.
func (c *SpriteCache) UseArt(art *GameArt) {
	if art != c.art {
		c.art = art
		c.Reload(c.library)
	}
}

// Reload has every known doodad looked for again, in that library. Get gives the old ones meanwhile.
func (c *SpriteCache) Reload(library doodads.Library) {
	c.library = library
	for filename := range c.known {
		c.wanted[filename] = true
	}
	c.loadSoon()
}

// Loading reports whether some answer of Get is still to come.
func (c *SpriteCache) Loading() bool { return c.loading }

// lookAhead has the doodads that a script makes looked for, so that a copy of its actor can take them along at once.
func (c *SpriteCache) lookAhead(sprite *Sprite) {
	if sprite.Doodad != nil {
		for _, filename := range sprite.Makes {
			c.Get(filename)
		}
	}
}

// loadSoon lets the caller finish first, so that one batch takes all that it asks for.
func (c *SpriteCache) loadSoon() {
	if !c.loading && len(c.wanted) > 0 {
		c.loading = true
		go c.post(c.load)
	}
}

func (c *SpriteCache) load() {
	library, art, batch := c.library, c.art, map[string]*Sprite{}
	for filename := range c.wanted {
		batch[filename] = c.known[filename]
	}
	clear(c.wanted)
	room := maxSpritePixels
	for _, sprite := range c.known {
		room -= sprite.pixels()
	}
	go func() {
		for filename, old := range batch {
			batch[filename] = reloadSprite(library, art, filename, old, room+old.pixels())
			room += old.pixels() - batch[filename].pixels()
			if batch[filename] == old {
				delete(batch, filename)
			}
		}
		c.post(func() {
			maps.Copy(c.known, batch)
			for _, sprite := range batch {
				c.lookAhead(sprite)
			}
			c.loading = false
			c.loadSoon()
			if len(batch) > 0 {
				c.changed()
			}
		})
	}()
}
