package render

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
)

func loadSprite(library doodads.Library, filename string) *Sprite {
	return reloadSprite(library, nil, filename, nil, maxSpritePixels)
}

func TestEveryMeadowShowsItsSpring(t *testing.T) {
	paths, _ := filepath.Glob("../../testdata/levels/meadow-*.level")
	if len(paths) == 0 {
		t.Fatal("no fixtures")
	}
	for _, path := range paths {
		d, err := levelio.Open(t.Context(), path)
		if err != nil {
			t.Fatal(err)
		}
		library := doodads.Library{Files: d.Files}
		spring := loadSprite(library, "spring.doodad")
		if spring.Err != nil || spring.Source != doodads.Embedded {
			t.Fatalf("%s: %+v", path, spring)
		}
		scene, matching := NewScene(d, 0, LibrarySprites(library)), 0
		for actor, rect := range scene.Actors.In(d.Page()) {
			if actor.Filename != "spring.doodad" {
				continue
			}
			shown := image.NewRGBA(rect)
			err = errors.Join(err, scene.Render(shown, Actual))
			for i := 0; i < len(shown.Pix); i += 4 {
				if want := [4]byte(spring.Picture.Pix[i:]); want[3] == 0xff && want == [4]byte(shown.Pix[i:]) {
					matching++
				}
			}
		}
		if err := errors.Join(err, d.Close()); err != nil || matching < 50 {
			t.Errorf("%s: %d pixels of the spring show, %v", path, matching, err)
		}
	}
}

func TestASpritePastTheLimitIsRefused(t *testing.T) {
	library := doodads.Library{Beside: "../../testdata/doodads"}
	room := loadSprite(library, "spring-rle.doodad").pixels() - 1
	if sprite := reloadSprite(library, nil, "spring-rle.doodad", nil, room); !errors.Is(sprite.Err, levelio.ErrLimit) {
		t.Errorf("got %+v", sprite)
	}
	if sprite := reloadSprite(library, nil, "box.doodad", nil, 0); sprite.Picture == nil {
		t.Errorf("a built-in doodad needs no room: %v", sprite.Err)
	}
}

func TestSpriteCacheLoadsInTheBackground(t *testing.T) {
	posted, changes := make(chan func(), 1), 0
	library := doodads.Library{Beside: t.TempDir()}
	cache := NewSpriteCache(library, func(f func()) { posted <- f }, func() { changes++ })
	settle := func() {
		for cache.Loading() {
			(<-posted)()
		}
	}
	if cache.Picture("key-blue.doodad") == nil || cache.Get("spring.doodad").Err != nil {
		t.Error("at first a built-in doodad shows, and another is undecided")
	}
	settle()
	if !errors.Is(cache.Get("spring.doodad").Err, doodads.ErrNotFound) {
		t.Errorf("got %+v", cache.Get("spring.doodad"))
	}
	data, err := os.ReadFile("../../testdata/doodads/spring-rle.doodad")
	if err := errors.Join(err, os.WriteFile(filepath.Join(library.Beside, "spring.doodad"), data, 0o644)); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		cache.Reload(library)
		settle()
		if cache.Picture("spring.doodad") == nil || changes != 2 {
			t.Errorf("after %d changes: %+v", changes, cache.Get("spring.doodad"))
		}
	}
	cache = NewSpriteCache(library, func(f func()) { posted <- f }, func() {})
	cache.Get("spring.doodad")
	settle()
	if cache.Picture("spring.doodad") == nil {
		t.Error("a doodad that is there from the start does not show")
	}
}
