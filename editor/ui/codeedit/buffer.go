package codeedit

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const indent = "    "

// buffer is a text with a selection and a history. Places are byte offsets.
type buffer struct {
	text string
	// The selection lies between the two, in either order.
	cursor, anchor int
	done, undone   []edit
	typing         bool // the last edit is a word that is still being typed
}

// edit is the replacement of one piece of the text.
type edit struct {
	at                int
	removed, inserted string
}

func (b *buffer) selection() (from, to int) { return min(b.cursor, b.anchor), max(b.cursor, b.anchor) }

func (b *buffer) selected() string {
	from, to := b.selection()
	return b.text[from:to]
}

func (b *buffer) moveTo(place int, extend bool) {
	b.cursor, b.typing = place, false
	if !extend {
		b.anchor = place
	}
}

// insert replaces the selection, as one step of undo.
func (b *buffer) insert(text string) {
	from, _ := b.selection()
	change := edit{from, b.selected(), text}
	if change.removed != "" || text != "" {
		b.done, b.undone = append(b.done, change), nil
		b.apply(change)
	}
}

// typeRune is insert for a key. The letters of a word are undone together.
func (b *buffer) typeRune(r rune) {
	continues := b.typing && isNamePart(r)
	b.insert(string(r))
	if continues {
		b.done = b.done[:len(b.done)-1]
		b.done[len(b.done)-1].inserted += string(r)
	}
	b.typing = true
}

// deleteTo deletes the selection, or if there is none, from the cursor to a place.
func (b *buffer) deleteTo(place int) {
	if b.cursor == b.anchor {
		b.anchor = place
	}
	b.insert("")
}

func (b *buffer) apply(e edit) {
	b.text = b.text[:e.at] + e.inserted + b.text[e.at+len(e.removed):]
	b.moveTo(e.at+len(e.inserted), false)
}

func (b *buffer) undo() { b.reverse(&b.done, &b.undone) }
func (b *buffer) redo() { b.reverse(&b.undone, &b.done) }

func (b *buffer) reverse(from, to *[]edit) {
	if len(*from) == 0 {
		return
	}
	last := (*from)[len(*from)-1]
	opposite := edit{last.at, last.inserted, last.removed}
	*from, *to = (*from)[:len(*from)-1], append(*to, opposite)
	b.apply(opposite)
}

// newLine keeps the indentation, and adds to it after a brace.
func (b *buffer) newLine() {
	from, _ := b.selection()
	before := b.text[b.lineStart(from):from]
	next := indentationOf(before)
	if strings.HasSuffix(strings.TrimSpace(before), "{") {
		next += indent
	}
	b.insert("\n" + next)
}

// tab types spaces up to the next stop, or indents the selected lines.
func (b *buffer) tab() {
	if strings.Contains(b.selected(), "\n") {
		b.changeLines(func(line string) string { return indent + line })
		return
	}
	from, _ := b.selection()
	b.insert(indent[b.column(from)%len(indent):])
}

func (b *buffer) unindent() {
	b.changeLines(func(line string) string {
		if strings.HasPrefix(line, "\t") {
			return line[1:]
		}
		spaces := len(line) - len(strings.TrimLeft(line, " "))
		return line[min(spaces, len(indent)):]
	})
}

// changeLines changes each line that the selection touches, and selects them.
func (b *buffer) changeLines(change func(string) string) {
	from, to := b.selection()
	from, to = b.lineStart(from), b.lineEnd(max(to-1, from))
	var changed strings.Builder
	for line := range strings.Lines(b.text[from:to]) {
		changed.WriteString(change(line))
	}
	b.anchor, b.cursor = from, to
	b.insert(changed.String())
	b.anchor = from
}

func indentationOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

func isNamePart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

func (b *buffer) row(place int) int { return strings.Count(b.text[:place], "\n") }
func (b *buffer) column(place int) int {
	return utf8.RuneCountInString(b.text[b.lineStart(place):place])
}

func (b *buffer) lineStart(place int) int { return strings.LastIndexByte(b.text[:place], '\n') + 1 }

func (b *buffer) lineEnd(place int) int {
	rest, _, _ := strings.Cut(b.text[place:], "\n")
	return place + len(rest)
}

// rowStart returns where a row begins, or the last one if there are fewer.
func (b *buffer) rowStart(row int) (place int) {
	for ; row > 0 && b.lineEnd(place) < len(b.text); row-- {
		place = b.lineEnd(place) + 1
	}
	return place
}

// firstWord returns the end of the indentation of a place's line.
func (b *buffer) firstWord(place int) int {
	start := b.lineStart(place)
	return start + len(indentationOf(b.text[start:]))
}

// placeAt returns the place nearest to a row and a column.
func (b *buffer) placeAt(row, column int) int {
	place := b.rowStart(row)
	for end := b.lineEnd(place); column > 0 && place < end; column-- {
		place = b.next(place)
	}
	return place
}

func (b *buffer) previous(place int) int {
	_, size := utf8.DecodeLastRuneInString(b.text[:place])
	return place - size
}

func (b *buffer) next(place int) int {
	_, size := utf8.DecodeRuneInString(b.text[place:])
	return place + size
}

// back returns where the run of such letters that ends at a place begins, and forth where one that begins there ends.
func (b *buffer) back(place int, over func(rune) bool) int {
	return len(strings.TrimRightFunc(b.text[:place], over))
}

func (b *buffer) forth(place int, over func(rune) bool) int {
	return len(b.text) - len(strings.TrimLeftFunc(b.text[place:], over))
}

func isNoNamePart(r rune) bool { return !isNamePart(r) }

func (b *buffer) previousWord() int { return b.back(b.back(b.cursor, isNoNamePart), isNamePart) }
func (b *buffer) nextWord() int     { return b.forth(b.forth(b.cursor, isNoNamePart), isNamePart) }
