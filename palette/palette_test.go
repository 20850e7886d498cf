package palette

import (
	"image/color"
	"math"
	"reflect"
	"testing"
)

func TestPatternSizesAndMeanGreys(t *testing.T) {
	means := map[string]float64{"noise.png": 0xa0, "marker.png": 0xb8, "ink.png": 0xc6, "perlin-noise.png": 0xc5}
	if len(PatternNames()) != 8 {
		t.Errorf("the patterns are %v", PatternNames())
	}
	for _, name := range PatternNames() {
		tile := Swatch{Color: rgb(0xffffff), Pattern: name}.Tile()
		size := 24
		if name == "bubbles.png" {
			size = 64
		}
		if tile.Rect.Dx() != size || tile.Rect.Dy() != size || PatternLabel(name) == name {
			t.Errorf("%s is %v, labelled %q", name, tile.Rect, PatternLabel(name))
		}
		sum := 0.0
		for i := 0; i < len(tile.Pix); i += 4 {
			sum += float64(tile.Pix[i])
		}
		want, textured := means[name]
		if got := sum / float64(size*size); textured && math.Abs(got-want) > 0.5 {
			t.Errorf("%s has mean %.1f, want %v", name, got, want)
		}
		if tile.Opaque() != (textured || name == "bars.png") {
			t.Errorf("%s: opaque is %v", name, tile.Opaque())
		}
	}
}

func TestTileIsPremultiplied(t *testing.T) {
	for pattern, want := range map[string]color.RGBA{
		"": {R: 128, A: 128}, "dashed.png": {R: 128, A: 128}, "bubbles.png": {R: 99, A: 128},
	} {
		tile := Swatch{Color: Color{R: 255, A: 128}, Pattern: pattern}.Tile()
		if got := tile.RGBAAt(0, 0); got != want || (tile.Rect.Dx() == 1) != (pattern != "bubbles.png") {
			t.Errorf("%q gives %v in %v, want %v", pattern, got, tile.Rect, want)
		}
	}
}

func TestPresetsHaveDistinctNamesAndKnownPatterns(t *testing.T) {
	for _, preset := range Presets() {
		seen := map[string]bool{}
		for _, s := range preset.Palette {
			if seen[s.Name] || s.Pattern != "" && findPattern(s.Pattern) == nil {
				t.Errorf("%s: %+v", preset.Name, s)
			}
			seen[s.Name] = true
		}
	}
}

func TestAdopt(t *testing.T) {
	floor := Swatch{Name: "floor", Color: rgb(0x808080), Solid: true}
	wall := Swatch{Name: "wall", Color: rgb(0x808080), Solid: true}
	smoke := Swatch{Name: "floor", Color: rgb(0x808080)}
	full := make(Palette, Max)
	full[3], full[5], full[7] = smoke, Swatch{Color: rgb(0), Solid: true}, Swatch{Color: rgb(0x606060), Solid: true}
	for name, c := range map[string]struct {
		p, merged Palette
		index     int
		exact     bool
	}{
		"same name wins":  {Palette{wall, floor}, Palette{wall, floor}, 1, true},
		"other name":      {Palette{smoke, wall}, Palette{smoke, wall}, 1, true},
		"other behaviour": {Palette{smoke}, Palette{smoke, floor}, 1, true},
		"empty":           {nil, Palette{floor}, 0, true},
		"full":            {full, full, 7, false},
	} {
		merged, index, exact := c.p.Adopt(floor)
		if !reflect.DeepEqual(merged, c.merged) || index != c.index || exact != c.exact {
			t.Errorf("%s: %d swatches, index %d, exact %v", name, len(merged), index, exact)
		}
	}
	shared := Palette{smoke, wall}
	shared[:1].Adopt(floor)
	if shared[1].Name != "wall" {
		t.Error("Adopt wrote into its receiver's array")
	}
}
