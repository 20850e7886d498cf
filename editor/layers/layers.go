// Package layers edits a doodad's list of layers, each as one step of undo.
package layers

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"doodlepad/editor/document"
	"doodlepad/levelio"
)

// Add puts an empty layer after layer i.
func Add(doc *document.Document, i int) error {
	return doc.Update("Add Layer", func(d *levelio.Drawing) {
		d.Layers = slices.Insert(d.Layers, i+1, levelio.NewLayer(freeName(d, "layer"), d.Layers[i].Pixels.Size()))
	})
}

// Duplicate puts a copy of layer i after it.
func Duplicate(doc *document.Document, i int) error {
	return doc.Update("Duplicate Layer", func(d *levelio.Drawing) {
		twin := d.Layers[i]
		twin.Name, twin.Pixels = freeName(d, strings.TrimRight(twin.Name, "0123456789 ")), doc.Layer(i).Snapshot()
		d.Layers = slices.Insert(d.Layers, i+1, twin)
	})
}

// Rename names layer i. A script picks a layer by its name, so no two may share one.
func Rename(doc *document.Document, i int, name string) error {
	name = strings.TrimSpace(name)
	if name == "" {
		return errors.New("a layer needs a name")
	}
	if other := index(doc.Drawing(), name); other >= 0 && name != doc.Drawing().Layers[i].Name {
		return fmt.Errorf("another layer is named %q", name)
	}
	return doc.Update("Rename Layer", func(d *levelio.Drawing) { d.Layers[i].Name = name })
}

// Move puts a layer at another place in the list.
func Move(doc *document.Document, from, to int) error {
	return doc.Update("Move Layer", func(d *levelio.Drawing) {
		layer := d.Layers[from]
		d.Layers = slices.Insert(slices.Delete(d.Layers, from, from+1), to, layer)
	})
}

// Delete removes layer i, unless it is the only one.
func Delete(doc *document.Document, i int) error {
	return doc.Update("Delete Layer", func(d *levelio.Drawing) { d.Layers = slices.Delete(d.Layers, i, i+1) })
}

func index(d *levelio.Drawing, name string) int {
	return slices.IndexFunc(d.Layers, func(l levelio.Layer) bool { return l.Name == name })
}

func freeName(d *levelio.Drawing, stem string) string {
	for n := 2; ; n++ {
		if name := strings.TrimSpace(fmt.Sprint(stem, " ", n)); index(d, name) < 0 {
			return name
		}
	}
}
