package palette

import (
	"reflect"
	"strings"
	"testing"
)

var extensions = []string{".json", ".gpl", ".pal", ".txt", ".hex"}

func TestImport(t *testing.T) {
	named := Palette{{Name: "deep red", Color: rgb(0xaa0011)}}
	bare := Palette{{Name: "#aa0011", Color: rgb(0xaa0011)}}
	seeThrough := Palette{{Name: "#aa001180", Color: Color{R: 0xaa, B: 0x11, A: 0x80}}}
	for _, c := range []struct {
		name, text string
		want       Palette
	}{
		{"a.json", `[{"name": "deep red", "color": "#a01"}]`, named},
		{"a.JSON", "\ufeff" + `{"Swatches": [{"Name": "deep red", "Color": "#AA0011"}]}`, named},
		{"a.gpl", "GIMP Palette\r\nName: A\r\nColumns: 4\r\n# note\r\n\r\n170   0  17\tdeep red \r\n", named},
		{"a.json", `[{"color": "#a01"}]`, bare},
		{"a.gpl", "gimp palette\r170 0 17", bare},
		{"a.pal", "JASC-PAL\r\n0100\r\n1\r\n170 0 17\r\n", bare},
		{"a.PAL", "JASC-PAL\n0100\n1\n170 0 17 255", bare},
		{"a.pal", "JASC-PAL\n0100\n1\n170 0 17 128\n", seeThrough},
		{"a.txt", ";paint.net Palette File\r\n;Colors: 1\r\nFFaa0011\r\n", bare},
		{"a.txt", "80AA0011 ; glass", seeThrough},
		{"a.txt", "#aa0011", bare},
		{"a.hex", "; note\n\n #AA0011 \n", bare},
		{"a.hex", "\xff\xfea\x000\x001\x00", bare},
	} {
		if got, err := Import(c.name, []byte(c.text)); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%q gives %+v, %v", c.text, got, err)
		}
	}
}

func TestImportNamesTheCause(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.ase", "fff", "must end in .json"},
		{"a.txt", "Dear reader", "line 1: \"Dear reader\" is not a colour: write AARRGGBB"},
		{"a.pal", "1 2 3", "line 1: a .pal file starts with"},
		{"a.pal", "RIFF\x10\x04\x00\x00PAL data", "Microsoft's binary"},
		{"a.pal", "JASC-PAL\n0100\n2\n1 2 3\n", "announces 2 colours, but ends after 1"},
		{"a.pal", "JASC-PAL\n0100\n1\n1 2\n", "line 4:"},
		{"a.png", "GIF89a", "not a PNG"},
		{"a.hex", "\n", "no colours"},
		{"a.hex", "fff\n\nred", `line 3: "red" is not a colour`},
		{"a.hex", strings.Repeat("fff\n", Max+1), "line 257: a palette holds at most 256"},
		{"a.hex", strings.Repeat(" ", MaxFileSize+1), "too large"},
		{"a.gpl", "1 2 3", "line 1: a .gpl file starts with"},
		{"a.gpl", "GIMP Palette\n1 2 300", `line 2: "300"`},
		{"a.gpl", "GIMP Palette\n1 2", "line 2:"},
		{"a.gpl", "GIMP Palette\n1 2 3 caf\xe9", "line 2: this is not UTF-8"},
		{"a.json", "[\n{},\n]", "line 3:"},
		{"a.json", "[\n{\"color\": \"#fff\"},\n{\"color\": \"pink\"}]", `line 3: color: "pink"`},
		{"a.json", "{\"swatches\": [\n{\"colour\": \"#fff\"}]}", "line 2: expected a swatch"},
		{"a.json", `{"title": "a level"}`, "expected a list"},
		{"a.json", "[" + strings.Repeat("{\"color\": \"#fff\"},\n", Max) + "{}]", "line 257: a palette holds"},
	} {
		if _, err := Import(c.name, []byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q gives %v, want %q", c.text, err, c.want)
		}
	}
}

func TestExportKeepsWhatTheFormatHolds(t *testing.T) {
	for _, preset := range Presets() {
		for _, ext := range extensions {
			for i, got := range roundTrip(t, ext, preset.Palette) {
				want := preset.Palette[i]
				if ext == ".json" && !reflect.DeepEqual(got, want) || ext == ".gpl" && got.Name != want.Name {
					t.Errorf("%s%s: %+v, want %+v", preset.Name, ext, got, want)
				}
			}
		}
	}
	roundTrip(t, ".gpl", Palette{{Name: "two\n1 2 3 rows", Color: rgb(0)}})
}

// roundTrip exports and imports p, and checks the colours, which every format keeps.
func roundTrip(t *testing.T, ext string, p Palette) Palette {
	t.Helper()
	data, err := Export("out"+ext, p)
	if err != nil {
		t.Fatal(err)
	}
	again, err := Import("out"+ext, data)
	if err != nil || len(again) != len(p) {
		t.Fatalf("%s: %d of %d swatches, %v", ext, len(again), len(p), err)
	}
	for i := range p {
		if again[i].Color != p[i].Color {
			t.Fatalf("%s: %v became %v", ext, p[i].Color, again[i].Color)
		}
	}
	return again
}

func FuzzImport(f *testing.F) {
	for _, ext := range extensions {
		data, err := Export("seed"+ext, Default())
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, from := range extensions {
			if p, err := Import("in"+from, data); err == nil {
				for _, to := range extensions {
					roundTrip(t, to, p)
				}
			}
		}
	})
}
