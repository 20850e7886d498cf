package palette

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"doodlepad/internal/filename"
)

// MaxFileSize is the largest palette file that Import reads, in bytes.
const MaxFileSize = 1 << 20

var errTooMany = fmt.Errorf("a palette holds at most %d colours", Max)

// Extensions are those of the files that Import reads and Export writes.
var Extensions = []string{"json", "gpl", "pal", "txt", "hex", "png"}

// Import reads a palette in the format that the file name's extension gives: .json (a list of swatches, or
// {"swatches": [...]}), .gpl (GIMP), .pal (JASC), .txt (Paint.NET), .hex (a colour on each line) or .png (a strip).
// A swatch without a name is named after its colour.
func Import(name string, data []byte) (Palette, error) {
	format, err := formatOf(name)
	if err != nil {
		return nil, err
	}
	if len(data) > MaxFileSize {
		return nil, errors.New("the file is over 1 MB, too large for a palette")
	}
	p, err := format.read(data)
	if err == nil && len(p) == 0 {
		return nil, errors.New("the file has no colours")
	}
	for i, s := range p {
		p[i].Name = cmp.Or(s.Name, s.Color.String())
	}
	return p, err
}

// asText lets a reader of text take a file's bytes.
func asText(read func(text string) (Palette, error)) func([]byte) (Palette, error) {
	return func(data []byte) (Palette, error) {
		if bytes.HasPrefix(data, []byte("RIFF")) {
			return nil, errors.New("this is Microsoft's binary kind of palette: save it as JASC .pal or as .gpl")
		}
		data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
		if err != nil {
			return nil, err
		}
		text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
		for i, line := range strings.Split(text, "\n") {
			if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
				return nil, lineError(i+1, errors.New("this is not UTF-8 text: save the file as UTF-8"))
			}
		}
		return read(text)
	}
}

// Export writes p in the format that the file name's extension gives. Only .json keeps
// patterns and attributes; .gpl keeps names and colours, and the others colours alone.
func Export(name string, p Palette) ([]byte, error) {
	format, err := formatOf(name)
	switch {
	case err != nil:
		return nil, err
	case len(p) == 0:
		return nil, errors.New("the palette has no colours")
	case len(p) > Max:
		return nil, errTooMany
	}
	var out bytes.Buffer
	err = format.write(&out, filename.TrimExt(filepath.Base(name)), p)
	return out.Bytes(), err
}

type fileFormat struct {
	read  func(data []byte) (Palette, error)
	write func(out *bytes.Buffer, title string, p Palette) error
}

func formatOf(name string) (fileFormat, error) {
	switch filename.Ext(name) {
	case ".json":
		return fileFormat{asText(readJSON), writeJSON}, nil
	case ".gpl":
		return fileFormat{asText(readGPL), writeGPL}, nil
	case ".pal":
		return fileFormat{asText(readJASC), writeJASC}, nil
	case ".txt":
		return fileFormat{asText(readPaintNET), writePaintNET}, nil
	case ".png":
		return fileFormat{readStrip, writeStrip}, nil
	case ".hex":
		return fileFormat{asText(readHex), writeHex}, nil
	}
	return fileFormat{}, errors.New("a palette file's name must end in .json, .gpl, .pal, .txt, .hex or .png")
}

func lineError(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }
