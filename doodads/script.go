package doodads

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
)

// MaxScriptBytes is the largest script that can be imported.
const MaxScriptBytes = 1 << 20

// ErrNotText is returned for a script in another encoding, or a file that is no text at all.
var ErrNotText = errors.New("it is not UTF-8 text: save it again in that encoding")

// ErrNotScript is returned for text of another kind.
var ErrNotScript = errors.New("it is not a script")

//go:embed starters
var starters embed.FS

// Starter names a script to begin with.
type Starter string

// Starters lists the scripts to begin with.
var Starters = []Starter{"Solid", "Hazard", "Collectible", "Spring", "Moving Platform", "Looping Frames"}

// Script returns the starter for a doodad's hitbox, or for all of it where it has none.
func (s Starter) Script(doodad *levelio.Header) string {
	name := strings.ReplaceAll(strings.ToLower(string(s)), " ", "-")
	text, _ := starters.ReadFile("starters/" + name + ".js") // they are compiled in
	return strings.ReplaceAll(string(text), "Self.SetHitbox(HITBOX)", hitboxCall(doodad))
}

func hitboxCall(doodad *levelio.Header) string {
	box := levelio.RectOf(HitboxOf(doodad))
	return fmt.Sprintf("Self.SetHitbox(%d, %d, %d, %d)", box.X, box.Y, box.W, box.H)
}

// Reshape sets a doodad's size and hitbox. A hitbox that was the whole doodad, and is not changed, stays the whole.
// A script that sets the old hitbox as a starter does follows, since in the game it would overrule the new one.
func Reshape(doodad *levelio.Header, size, hitbox levelio.Rect) {
	old := hitboxCall(doodad)
	if hitbox == doodad.Hitbox && hitbox.Rectangle() == doodad.Page() {
		hitbox = levelio.Rect{W: size.W, H: size.H}
	}
	doodad.Size, doodad.Hitbox = size, hitbox
	doodad.Script = strings.ReplaceAll(doodad.Script, old, hitboxCall(doodad))
}

// ReadScript returns the script in a file, without a byte order mark and with plain line ends.
func ReadScript(path string) (string, error) {
	data, err := levelio.ReadFile(path)
	if err != nil {
		return "", err
	}
	err = levelio.CheckSize("its size", int64(len(data)), MaxScriptBytes)
	if err != nil {
		return "", safefile.Named(path, err)
	}
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return "", safefile.Named(path, ErrNotText)
	}
	text := strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n")
	switch {
	case jsonStart.MatchString(text):
		return "", safefile.Named(path, fmt.Errorf("%w: it is JSON, as an old doodad or level is", ErrNotScript))
	case filename.Ext(path) != ".js" && !mainFunction.MatchString(text):
		err = fmt.Errorf("%w: it has no main function, and its name does not end in .js", ErrNotScript)
		return "", safefile.Named(path, err)
	}
	return text, nil
}

var (
	jsonStart    = regexp.MustCompile(`^\s*(\[\s*)?\{\s*("[^"]*"\s*:|\}\s*$)`)
	mainFunction = regexp.MustCompile(`\bfunction\s+main\s*\(|\bmain\s*=`)
)

var namingCall = regexp.MustCompile(`Actors\s*\.\s*(?:New|SetPlayerCharacter)\s*\(\s*["']([^"']+)["']\s*\)`)

// namedInScript lists the doodads that a script makes actors of, where it spells their names out.
func namedInScript(script string) (names []string) {
	for _, call := range namingCall.FindAllStringSubmatch(script, -1) {
		names = append(names, strings.TrimSuffix(call[1], Ext)+Ext)
	}
	return names
}
