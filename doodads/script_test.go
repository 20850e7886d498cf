package doodads

import (
	"bytes"
	"errors"
	"image"
	"strings"
	"testing"

	"doodlepad/levelio"
)

func TestStartersFollowTheHitbox(t *testing.T) {
	for _, starter := range Starters {
		d := levelio.NewDoodad(image.Pt(40, 30), nil)
		d.Script = starter.Script(&d.Header)
		if !strings.Contains(d.Script, "function main() {\n    Self.SetHitbox(0, 0, 40, 30);") {
			t.Errorf("%s:\n%s", starter, d.Script)
		}
		Reshape(&d.Header, d.Size, levelio.Rect{X: 1, Y: 2, W: 3, H: 4})
		if !strings.Contains(d.Script, "Self.SetHitbox(1, 2, 3, 4);") {
			t.Errorf("%s, reshaped:\n%s", starter, d.Script)
		}
	}
}

func TestReadScript(t *testing.T) {
	dir := t.TempDir()
	if text, err := ReadScript(put(t, []byte("\ufeffa\r\nb\r\n"), dir, "notepad.js")); text != "a\nb\n" || err != nil {
		t.Errorf("got %q, %v", text, err)
	}
	cases := map[string][]byte{"UTF-8": []byte("a\x00b\x00"), "limit": bytes.Repeat([]byte("a"), MaxScriptBytes+1)}
	for cause, data := range cases {
		if _, err := ReadScript(put(t, data, dir, "bad.js")); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", cause, err)
		}
	}
}

func TestAWholeHitboxFollowsTheSize(t *testing.T) {
	d := levelio.NewDoodad(image.Pt(40, 30), nil)
	if d.Hitbox != (levelio.Rect{W: 40, H: 30}) {
		t.Fatalf("a new doodad's hitbox is %v", d.Hitbox)
	}
	larger, part := levelio.Rect{W: 80, H: 60}, levelio.Rect{X: 5, W: 10, H: 10}
	Reshape(&d.Header, larger, d.Hitbox)
	if d.Hitbox != larger {
		t.Errorf("enlarged: %v", d.Hitbox)
	}
	Reshape(&d.Header, larger, part)
	Reshape(&d.Header, levelio.Rect{W: 20, H: 20}, part)
	if d.Hitbox != part {
		t.Errorf("a hitbox of the author's became %v", d.Hitbox)
	}
}

func TestOnlyAScriptIsReadAsOne(t *testing.T) {
	for _, file := range []struct {
		name, text string
		isScript   bool
	}{
		{"old.doodad", "\ufeff\r\n{ \"script\": \"function main() {}\", \"layers\": []}", false},
		{"renamed.js", `{"version":1,"script":"function main() {`, false},
		{"empty-object.js", "{}\n", false},
		{"notes.txt", "The main thing (to do) is a spring.", false},
		{"colours.gpl", "GIMP Palette\n0 0 0 Ink", false},
		{"spring.txt", "function main () {}", true},
		{"arrow", "const main = () => {}", true},
		{"unfinished.JS", "{ let x = ", true},
		{"none.js", "", true},
	} {
		_, err := ReadScript(put(t, []byte(file.text), t.TempDir(), file.name))
		if file.isScript && err != nil || !file.isScript && !errors.Is(err, ErrNotScript) {
			t.Errorf("%s: %v", file.name, err)
		}
	}
}
