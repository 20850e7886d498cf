package doodads

import (
	"image"
	"reflect"
	"strings"
	"testing"

	"doodlepad/doodads/standin"
)

func TestCatalogue(t *testing.T) {
	if got := len(Catalogue()); got != 61 {
		t.Errorf("%d built-in doodads", got)
	}
	door, ok := FindBuiltin("door-blue.doodad")
	if !ok || door.Title != "Blue Door" || door.Size != image.Pt(80, 76) || door.Description == "" ||
		door.Role != RoleLockedDoor || door.Needs != "key-blue.doodad" || door.Tags["color"] != "blue" ||
		door.Hitbox != image.Rect(34, 0, 47, 76) || door.DrawnArea != image.Rect(27, 0, 54, 76) ||
		!reflect.DeepEqual(door.Categories, []string{"doors"}) ||
		!reflect.DeepEqual(door.Options, []BuiltinOption{{"unlocked", "bool", []byte("false")}}) {
		t.Errorf("the blue door is %+v", door)
	}
	if boy, _ := FindBuiltin("boy.doodad"); !boy.Hidden || !boy.Mobile || !boy.Gravity {
		t.Errorf("the boy is %+v", boy)
	}
	if _, ok := FindBuiltin("spring.doodad"); ok {
		t.Error("a custom doodad passed for a built-in one")
	}
}

func TestEveryLockNeedsAPickupOfItsColour(t *testing.T) {
	for _, b := range Catalogue() {
		if b.Role == RoleCustom || b.Words == "" {
			t.Errorf("%s lacks a role or words", b.Filename)
		}
		if strings.Contains(b.Description, Ext) {
			t.Errorf("%s is described with a file name", b.Filename)
		}
		item, found := FindBuiltin(b.Needs)
		if found != (b.Role.IsLocked() || b.Role == RoleTotem) {
			t.Errorf("%s needs %q", b.Filename, b.Needs)
		}
		if found && (!item.Role.IsPickup() || item.Tags["color"] != b.Tags["color"]) {
			t.Errorf("%s needs %s", b.Filename, item.Filename)
		}
	}
}

func TestSpritesFillTheirDrawnAreaAndDiffer(t *testing.T) {
	seen := map[string]string{}
	for _, b := range Catalogue() {
		sprite := b.StandIn(standin.State{}, 1)
		if sprite.Rect != (image.Rectangle{Max: b.Size}) {
			t.Errorf("%s: the sprite is %v", b.Filename, sprite.Rect)
		}
		var ink image.Rectangle
		for y := range b.Size.Y {
			for x := range b.Size.X {
				if sprite.RGBAAt(x, y).A > 0 {
					ink = ink.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		if ink != b.DrawnArea {
			t.Errorf("%s has ink in %v, want %v", b.Filename, ink, b.DrawnArea)
		}
		if twin, ok := seen[string(sprite.Pix)]; ok {
			t.Errorf("%s looks like %s", b.Filename, twin)
		}
		seen[string(sprite.Pix)] = b.Filename
		if b.Categories[0] == "technical" && sprite.RGBAAt(8, b.Size.Y/2).A > 0x80 {
			t.Errorf("%s hides what is behind it", b.Filename)
		}
	}
}
