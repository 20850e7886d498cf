package palette

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	gplHeader  = "GIMP Palette"
	jascHeader = "JASC-PAL"
)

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

func isComment(line string) bool {
	return strings.HasPrefix(line, ";") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "# ")
}

func (p Palette) hasAlpha() bool {
	return slices.ContainsFunc(p, func(s Swatch) bool { return s.Color.A != 0xff })
}

func readHex(text string) (Palette, error) {
	return readLines(text, func(line string) (*Swatch, error) {
		if isComment(line) {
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

// readPaintNET reads colours whose alpha comes first.
func readPaintNET(text string) (Palette, error) {
	return readLines(text, func(line string) (*Swatch, error) {
		if isComment(line) {
			return nil, nil
		}
		digits, _, _ := strings.Cut(strings.TrimPrefix(line, "#"), ";")
		digits = strings.TrimSpace(digits)
		if len(digits) == 8 {
			digits = digits[2:] + digits[:2]
		}
		c, err := ParseColor(digits)
		if err != nil {
			return nil, fmt.Errorf("%.40q is not a colour: write AARRGGBB, as Paint.NET does", line)
		}
		return &Swatch{Color: c}, nil
	})
}

func writePaintNET(out *bytes.Buffer, title string, p Palette) error {
	fmt.Fprintf(out, ";paint.net Palette File\r\n;Palette Name: %s\r\n", oneLine(title))
	for _, s := range p {
		fmt.Fprintf(out, "%02X%02X%02X%02X\r\n", s.Color.A, s.Color.R, s.Color.G, s.Color.B)
	}
	return nil
}

// readJASC also reads the fourth number that Aseprite writes, which is alpha.
func readJASC(text string) (Palette, error) {
	var header []string // the format's name, its version, and the number of colours
	p, err := readLines(text, func(line string) (*Swatch, error) {
		words := len(strings.Fields(line))
		switch {
		case isComment(line):
			return nil, nil
		case len(header) == 0 && !strings.EqualFold(line, jascHeader):
			return nil, errors.New(`a .pal file starts with "` + jascHeader + `"`)
		case len(header) < 3 && words == 1:
			header = append(header, line)
			return nil, nil
		case words != 3 && words != 4:
			return nil, fmt.Errorf("%.40q is not a colour: write 3 or 4 numbers from 0 to 255", line)
		}
		return parseRow(line, words)
	})
	if err != nil || len(header) < 3 {
		return p, err
	}
	count, err := strconv.Atoi(header[2])
	if err == nil && count > len(p) {
		return nil, fmt.Errorf("the file announces %d colours, but ends after %d", count, len(p))
	}
	return p, nil
}

func writeJASC(out *bytes.Buffer, _ string, p Palette) error {
	hasAlpha := p.hasAlpha()
	fmt.Fprintf(out, "%s\r\n0100\r\n%d\r\n", jascHeader, len(p))
	for _, s := range p {
		fmt.Fprintf(out, "%d %d %d", s.Color.R, s.Color.G, s.Color.B)
		if hasAlpha {
			fmt.Fprintf(out, " %d", s.Color.A)
		}
		out.WriteString("\r\n")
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
			return parseRow(line, channels)
		}
		return nil, nil
	})
}

func parseRow(line string, channels int) (*Swatch, error) {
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
	hasAlpha := p.hasAlpha()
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
