package palette

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const gplHeader = "GIMP Palette"

// readLines gathers the swatches of a format that has at most one on each line.
// parse gets each line that is not blank, and returns nil for one without a swatch.
func readLines(text string, parse func(line string) (*Swatch, error)) (Palette, error) {
	var p Palette
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		s, err := parse(line)
		switch {
		case err != nil:
			return nil, lineError(i+1, err)
		case s == nil:
			continue
		case len(p) == Max:
			return nil, lineError(i+1, errTooMany)
		}
		p = append(p, *s)
	}
	return p, nil
}

func readHex(text string) (Palette, error) {
	return readLines(text, func(line string) (*Swatch, error) {
		if strings.HasPrefix(line, ";") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "# ") {
			return nil, nil
		}
		c, err := ParseColor(line)
		return &Swatch{Color: c}, err
	})
}

func writeHex(out *bytes.Buffer, _ string, p Palette) error {
	for _, s := range p {
		fmt.Fprintln(out, strings.TrimPrefix(s.Color.String(), "#"))
	}
	return nil
}

// readGPL also reads Aseprite's extension for alpha, "Channels: RGBA".
func readGPL(text string) (Palette, error) {
	started, channels := false, 3
	return readLines(text, func(line string) (*Swatch, error) {
		key, value, _ := strings.Cut(strings.ToLower(line), ":")
		key = oneLine(key)
		switch {
		case strings.HasPrefix(line, "#"):
		case !started && !strings.EqualFold(key, gplHeader):
			return nil, errors.New(`a .gpl file starts with "` + gplHeader + `"`)
		case !started:
			started = true
		case key == "name" || key == "columns":
		case key == "channels":
			if strings.TrimSpace(value) == "rgba" {
				channels = 4
			}
		default:
			return parseGPLRow(line, channels)
		}
		return nil, nil
	})
}

func parseGPLRow(line string, channels int) (*Swatch, error) {
	words := strings.Fields(line)
	if len(words) < channels {
		return nil, fmt.Errorf("%.40q is not a colour: write %d numbers from 0 to 255, then a name", line, channels)
	}
	values := [4]uint8{3: 0xff}
	for i, word := range words[:channels] {
		value, err := strconv.ParseUint(word, 10, 8)
		if err != nil {
			return nil, fmt.Errorf("%.40q is not a whole number from 0 to 255", word)
		}
		values[i] = uint8(value)
	}
	return &Swatch{
		Name:  strings.Join(words[channels:], " "),
		Color: Color{R: values[0], G: values[1], B: values[2], A: values[3]},
	}, nil
}

func writeGPL(out *bytes.Buffer, title string, p Palette) error {
	hasAlpha := slices.ContainsFunc(p, func(s Swatch) bool { return s.Color.A != 0xff })
	fmt.Fprintf(out, "%s\nName: %s\n", gplHeader, oneLine(title))
	if hasAlpha {
		fmt.Fprintln(out, "Channels: RGBA")
	}
	fmt.Fprintln(out, "#")
	for _, s := range p {
		fmt.Fprintf(out, "%3d %3d %3d", s.Color.R, s.Color.G, s.Color.B)
		if hasAlpha {
			fmt.Fprintf(out, " %3d", s.Color.A)
		}
		fmt.Fprintf(out, "\t%s\n", oneLine(s.Name))
	}
	return nil
}

// oneLine keeps a name from starting a row of its own.
func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "\x00", " ")), " ")
}
