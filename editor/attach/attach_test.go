package attach

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doodlepad/levelio"
)

func TestWhatAFileBecomes(t *testing.T) {
	spring, err := os.ReadFile("../../testdata/doodads/spring-gzip.doodad")
	if err != nil {
		t.Fatal(err)
	}
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 4, 4)), nil); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		file, replaces string
		data           []byte
		want, fault    string
	}{
		{file: "Spring.DOODAD", data: spring, want: "doodads/Spring.DOODAD"},
		{file: "misnamed.png", data: photo.Bytes(), want: "wallpapers/custom.jpg"},
		{file: "notes.txt", data: []byte("x"), want: "notes.txt"},
		{file: "other.doodad", replaces: "doodads/spring.doodad", data: spring, want: "doodads/spring.doodad"},
		{file: "a.jpg", replaces: "wallpapers/sky.png", data: photo.Bytes(), want: "wallpapers/sky.jpg"},
		{file: "empty.txt", fault: "empty"},
		{file: "level.doodad", data: []byte(`{"chunks":{}}`), fault: "a level, not a doodad"},
		{file: "text.png", data: []byte("x"), fault: "not a picture"},
		{file: "a.jpg", replaces: "screenshots/large.png", data: photo.Bytes(), fault: "only png"},
	} {
		path := filepath.Join(t.TempDir(), c.file)
		if err := os.WriteFile(path, c.data, 0o644); err != nil {
			t.Fatal(err)
		}
		name, data, err := Read(path)
		if c.replaces != "" {
			name, data, err = ReadAs(c.replaces, path)
		}
		if c.fault != "" && (err == nil || !strings.Contains(err.Error(), c.fault)) || c.fault == "" &&
			(err != nil || name != c.want || !bytes.Equal(data, c.data)) {
			t.Errorf("%s: got %q, %v", c.file, name, err)
		}
	}
}

func TestAPictureThatTheGameCannotReadBecomesAPNGWallpaper(t *testing.T) {
	name, data, err := Read("../../picture/testdata/lossless.webp")
	if err != nil || name != "wallpapers/custom.png" || checkPNG(data) != nil {
		t.Errorf("got %q, %v", name, err)
	}
}

func TestWhatALevelNeeds(t *testing.T) {
	d := levelio.NewLevel(nil)
	d.Wallpaper, d.Actors = levelio.CustomWallpaper, levelio.Actors{{ID: "a", Filename: "used.doodad"}}
	d.Files = levelio.Files{"wallpapers/custom.gif": {1}, "doodads/idle.doodad": {1}, "doodads/made.doodad": {1},
		"doodads/used.doodad": []byte(`{"script": "function main() { Actors.New('made.doodad') }", "layers": [{}]}`)}
	for name, want := range map[string]bool{
		"doodads/used.doodad": true, "doodads/idle.doodad": false, "wallpapers/custom.gif": true,
		"doodads/made.doodad": true, "wallpapers/old.png": false, "notes.txt": false,
	} {
		if use, needed := UsesIn(d).Of(name); needed != want {
			t.Errorf("%s: %s", name, use)
		}
	}
}
