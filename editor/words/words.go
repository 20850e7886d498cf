// Package words turns users' texts, counts and errors into what a label or a dialog can show.
package words

import (
	"fmt"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"doodlepad/levelio/chunk"
)

// OneLine makes a user's text fit for a title or a label of at most that many characters.
func OneLine(text string, most int) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text))
	if len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return string(letters)
}

// Tail is OneLine for a path, whose end says most.
func Tail(path string, most int) string {
	if letters := []rune(path); len(letters) > most {
		path = "…" + string(letters[len(letters)-most+1:])
	}
	return OneLine(path, most)
}

// Capitalised returns a text with its first letter in upper case.
func Capitalised(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence turns an error's text into one for a dialog. A file's name at its start keeps its case.
func Sentence(err error) string {
	text := err.Error()
	if word, _, _ := strings.Cut(text, " "); !strings.ContainsAny(word, `./\:`) {
		text = Capitalised(text)
	}
	return strings.TrimSuffix(text, ".") + "."
}

// Counted returns "1 chunk" or "1,024 chunks".
func Counted(count int, noun string) string {
	return humanize.Comma(int64(count)) + " " + english.PluralWord(count, noun, "")
}

// Listed joins the first few names.
func Listed(names []string) string {
	const most = 3
	var shown []string
	for _, name := range names[:min(len(names), most)] {
		shown = append(shown, "“"+OneLine(name, 40)+"”")
	}
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(shown, ", "), len(names)-most)
	}
	return strings.Join(shown, ", ")
}

// Bullets lists the first few lines of many.
func Bullets(lines []string) string {
	const most = 5
	text := "• " + strings.Join(lines[:min(len(lines), most)], "\n• ")
	if len(lines) > most {
		text += "\n• and " + Counted(len(lines)-most, "other")
	}
	return text
}

// Matches reports whether text has every word of a search, in any case.
func Matches(text, search string) bool {
	text = strings.ToLower(text)
	for word := range strings.FieldsSeq(strings.ToLower(search)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// FileName makes a title fit for a file's name.
func FileName(title string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, OneLine(title, 60)))
}

// Storage names the chunk encodings as the dialogs offer them.
var Storage = map[chunk.Encoding]string{
	chunk.Points: "Compatible: Sketchy Maze 0.13.2 and later",
	chunk.RLE:    "Compact: far smaller, needs 0.14.1",
	chunk.JSON:   "Old: only Sketchy Maze 0.13.0 to 0.14.0",
}

// ParsePoint reads two typed numbers with a comma or a space between.
func ParsePoint(text string) (image.Point, error) {
	return chunk.ParsePoint(strings.Join(strings.Fields(strings.ReplaceAll(text, ",", " ")), ","))
}
