package palette

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"doodlepad/internal/jsonobj"
)

func readJSON(text string) (Palette, error) {
	errorAt := func(offset int, err error) error {
		return lineError(1+strings.Count(text[:min(offset, len(text))], "\n"), err)
	}
	var list json.RawMessage
	syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), &list))
	if ok {
		return nil, errorAt(max(int(syntax.Offset)-1, 0), fmt.Errorf("not valid JSON: %w", syntax))
	}
	var object jsonobj.Extra
	if json.Unmarshal(list, &object) == nil {
		list = object.Find("swatches")
	}
	var entries []json.RawMessage
	if json.Unmarshal(list, &entries) != nil {
		return nil, errors.New(`expected a list of swatches, or {"swatches": [...]}`)
	}
	var p Palette
	end := strings.Index(text, string(list))
	for _, entry := range entries {
		// Raw messages are the file's own text, which gives each its line.
		start := end + strings.Index(text[end:], string(entry))
		end = start + len(entry)
		if len(p) == Max {
			return nil, errorAt(start, errTooMany)
		}
		// A level's swatch may lack a colour, but here that means some other kind of file.
		var keys jsonobj.Extra
		if json.Unmarshal(entry, &keys) != nil || keys.Find("color") == nil {
			return nil, errorAt(start, errors.New(`expected a swatch such as {"name": "grass", "color": "#33aa44"}`))
		}
		var s Swatch
		err := json.Unmarshal(entry, &s)
		if err != nil {
			return nil, errorAt(start, err)
		}
		p = append(p, s)
	}
	return p, nil
}

func writeJSON(out *bytes.Buffer, _ string, p Palette) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(p)
}
