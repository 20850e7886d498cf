// Package layers edits a level's layers or a doodad's frames, each change as one step of undo.
package layers

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"slices"
	"strings"

	"doodlepad/editor/document"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// noun is what users call one of the drawing's layers.
func noun(d *levelio.Drawing) string {
	if d.Kind == levelio.Doodad {
		return "Frame"
	}
	return "Layer"
}

// edit changes the list as a step that is named by a verb.
func edit(doc *document.Document, verb string, change func(*levelio.Drawing)) error {
	return doc.Update(verb+" "+noun(doc.Drawing()), change)
}

// Add puts an empty layer after layer i.
func Add(doc *document.Document, i int) error {
	return edit(doc, "Add", func(d *levelio.Drawing) {
		name := d.FreeLayerName(noun(d))
		if d.Kind == levelio.Doodad {
			name = d.FreeLayerName(fmt.Sprint("frame ", len(d.Layers)+1))
		}
		d.Layers = slices.Insert(d.Layers, i+1, levelio.NewLayer(name, d.Layers[i].Pixels.Size()))
	})
}

// Duplicate puts a copy of layer i after it, which is neither hidden nor locked.
func Duplicate(doc *document.Document, i int) error {
	return edit(doc, "Duplicate", func(d *levelio.Drawing) {
		twin := d.Layers[i]
		twin.Name = d.NumberedLayerName(strings.TrimRight(twin.Name, "0123456789 "))
		twin.Pixels = doc.Layer(i).Snapshot()
		twin.ID, twin.Hidden, twin.Locked = 0, false, false
		d.Layers = slices.Insert(d.Layers, i+1, twin)
	})
}

// Rename names layer i. Scripts and dpad pick one by its name, so no two may share one.
func Rename(doc *document.Document, i int, name string) error {
	d := doc.Drawing()
	name, what := strings.TrimSpace(name), strings.ToLower(noun(d))
	if name == "" {
		return errors.New("a " + what + " needs a name")
	}
	if d.FindLayer(name) >= 0 && name != d.Layers[i].Name {
		return fmt.Errorf("another %s is named %q", what, name)
	}
	return edit(doc, "Rename", func(d *levelio.Drawing) { d.Layers[i].Name = name })
}

// Move puts a layer at another place in the list.
func Move(doc *document.Document, from, to int) error {
	return edit(doc, "Move", func(d *levelio.Drawing) {
		layer := d.Layers[from]
		d.Layers = slices.Insert(slices.Delete(d.Layers, from, from+1), to, layer)
	})
}

// Delete removes layer i, unless it is the only one.
func Delete(doc *document.Document, i int) error {
	return edit(doc, "Delete", func(d *levelio.Drawing) { d.Layers = slices.Delete(d.Layers, i, i+1) })
}

func verbFor(on bool, turnOn, turnOff string) string {
	if on {
		return turnOn
	}
	return turnOff
}

// SetHidden hides or shows a level's layer. The game gets it either way.
func SetHidden(doc *document.Document, i int, hidden bool) error {
	return edit(doc, verbFor(hidden, "Hide", "Show"), func(d *levelio.Drawing) { d.Layers[i].Hidden = hidden })
}

// SetLocked locks or unlocks a level's layer.
func SetLocked(doc *document.Document, i int, locked bool) error {
	return edit(doc, verbFor(locked, "Lock", "Unlock"), func(d *levelio.Drawing) { d.Layers[i].Locked = locked })
}

// SetGuide leaves a level's layer out of the game, or puts it back.
func SetGuide(doc *document.Document, i int, guide bool) error {
	if !guide && doc.Drawing().Layers[i].Picture != nil {
		return errors.New("a layer with a tracing picture stays a guide, since the game cannot show the picture")
	}
	step := verbFor(guide, "Make a Guide", "Put a Guide in the Game")
	return doc.Update(step, func(d *levelio.Drawing) { d.Layers[i].Guide = guide })
}

// ShowOnly shows the layers that pass a test, and hides the others.
func ShowOnly(doc *document.Document, step string, shown func(levelio.Layer) bool) error {
	return doc.Update(step, func(d *levelio.Drawing) {
		for i, layer := range d.Layers {
			d.Layers[i].Hidden = !shown(layer)
		}
	})
}

// At returns the top visible layer that has a pixel at a point, or -1. It may wait for the disk.
func At(d *levelio.Drawing, at image.Point) (int, error) {
	for i, layer := range slices.Backward(d.Layers) {
		if layer.Hidden {
			continue
		}
		pixel, err := chunk.PixelAt(layer.Pixels, at)
		if err != nil || pixel != chunk.Empty {
			return i, err
		}
	}
	return -1, nil
}

// NewPicture encodes a picture for a guide. Only its pixels are kept, so a photo's place and date stay private.
func NewPicture(picture image.Image, area image.Rectangle) (*levelio.Picture, error) {
	const quality = 80
	var encoded bytes.Buffer
	err := jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: quality})
	return &levelio.Picture{JPEG: encoded.Bytes(), Area: area}, err
}

// AddGuide puts a guide with a picture to trace under a level's layer i.
func AddGuide(doc *document.Document, i int, picture *levelio.Picture) error {
	if doc.Drawing().Kind != levelio.Level {
		return errors.New("only a level can have a picture to trace")
	}
	return doc.Update("Add a Tracing Picture", func(d *levelio.Drawing) {
		guide := levelio.NewLayer(d.FreeLayerName("Tracing"), d.ChunkSize())
		guide.Guide, guide.Picture = true, picture
		d.Layers = slices.Insert(d.Layers, i, guide)
	})
}

// MovePicture moves the picture of guide i.
func MovePicture(doc *document.Document, i int, by image.Point) error {
	return doc.Update("Move the Tracing Picture", func(d *levelio.Drawing) { d.Layers[i] = d.Layers[i].Moved(by) })
}
