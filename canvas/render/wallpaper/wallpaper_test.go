package wallpaper

import (
	"image"
	"testing"
)

func TestSizesAndPaperColours(t *testing.T) {
	want := map[string]struct {
		width, height int
		paper         rgb
	}{
		"notebook.png": {128, 128, 0xefeff0}, "blue-notebook.png": {128, 128, 0xa7eaed}, "legal.png": {128, 128, 0xefee97},
		"graph.png": {240, 240, 0xe7e7e7}, "blueprint.png": {240, 240, 0x00066b},
		"dots.png": {240, 240, 0xe7e7e7}, "dots-dark.png": {240, 240, 0x181818},
		"red-parchment.png": {300, 300, 0xdeb1b0}, "green-parchment.png": {300, 300, 0xa9e4be},
		"blue-parchment.png": {300, 300, 0xbec4d0}, "yellow-parchment.png": {300, 300, 0xe4d898},
		"white-parchment.png": {300, 300, 0xd8d8d8}, "white.png": {128, 128, 0xfffffe},
		"atmosphere.png": {480, 1000, 0xa8d8f8},
	}
	if len(Names()) != len(want) {
		t.Errorf("the wallpapers are %v", Names())
	}
	for name, w := range want {
		img, ok := Builtin(name)
		if !ok || img.Rect != image.Rect(0, 0, w.width, w.height) || !img.Opaque() {
			t.Fatalf("%s is missing, see-through or of the wrong size", name)
		}
		got := img.RGBAAt(w.width-10, w.height-10)
		if gap := int(got.G) - int(w.paper.opaque().G); gap < -10 || gap > 10 {
			t.Errorf("%s is %v, want about #%06x", name, got, w.paper)
		}
		if Dark(name) != (got.G < 0x80) || Label(name) == name {
			t.Errorf("%s: dark %v, label %q", name, Dark(name), Label(name))
		}
	}
}

func TestUnknownName(t *testing.T) {
	if _, ok := Builtin("custom.b64img"); ok || Dark("custom.b64img") || Label("x.png") != "x.png" {
		t.Error("an unknown name passed for a built-in one")
	}
}

// What lies before the repeated quadrant must be what its own far edge would put there.
func TestEdgesJoinTheRepeatedQuadrant(t *testing.T) {
	for _, name := range Names() {
		img, _ := Builtin(name)
		w, h := img.Rect.Dx(), img.Rect.Dy()
		join := func(x, y, farX, farY int) {
			if gap := int(img.RGBAAt(x, y).R) - int(img.RGBAAt(farX, farY).R); gap < -1 || gap > 1 {
				t.Fatalf("%s has a seam at %d,%d", name, x, y)
			}
		}
		for y := range h {
			join(w/2-1, y, w-1, y)
		}
		for x := range w {
			join(x, h/2-1, x, h-1)
		}
	}
}

func BenchmarkDefault(b *testing.B) {
	for b.Loop() {
		lazy(128, 128, ruled(0xefeff0, 0xa9c3e6))()
	}
}
