package render

import (
	"sync"

	"doodlepad/doodads"
	"doodlepad/doodads/gameart"
	"doodlepad/levelio"
)

// GameArt draws built-in doodads as the user's own copy of the game does. Nil is the stand-ins.
// It is for the screen and for exported pictures: a level's thumbnails, which travel with it, never have it.
type GameArt struct{ sprites map[string]func() *Sprite }

// LoadGameArt returns the art if it has been imported and is switched on, and else nil. It waits for the disk.
func LoadGameArt() (*GameArt, error) {
	art, err := gameart.Load()
	if art == nil {
		return nil, err
	}
	g := &GameArt{map[string]func() *Sprite{}}
	for _, b := range doodads.Catalogue() {
		g.sprites[b.Filename] = sync.OnceValue(func() *Sprite { return artSprite(b, art.Doodads[b.Filename]) })
	}
	return g, nil
}

// artSprite falls back on the stand-in for a doodad that the art lacks.
func artSprite(b *doodads.Builtin, layers []gameart.Layer) *Sprite {
	standIn := builtinSprites()[b.Filename]
	if len(layers) == 0 {
		return standIn()
	}
	pictures := make([]*Picture, len(layers))
	for i, layer := range layers {
		img, _, err := levelio.DecodeImage(layer.PNG)
		if err != nil {
			return standIn()
		}
		pictures[i] = NewPicture(img)
	}
	sprite := newSprite(b.Doodad(), pictures[0], b.DrawnArea)
	sprite.artLayers, sprite.artPictures = layers, pictures
	return sprite
}

// builtin returns the sprite of a built-in doodad, or nil for another name.
func (g *GameArt) builtin(filename string) *Sprite {
	sprites := builtinSprites()
	if g != nil {
		sprites = g.sprites
	}
	if sprites[filename] == nil {
		return nil
	}
	return sprites[filename]()
}
