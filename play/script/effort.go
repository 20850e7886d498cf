package script

import (
	"slices"
	"strings"
	"unicode"
)

// The parser has no limits of its own, and cannot be interrupted. So a text is sized up first, by its punctuation
// alone, that in strings and comments too.
const (
	// deepestNesting keeps the parser from overflowing Go's stack.
	deepestNesting = 10_000
	// mostEffort is about half a second of parsing. An ordinary script of 1 MB takes a quarter of it.
	mostEffort = 50_000_000

	byteEffort   = 10
	arrowEffort  = 1   // for each arrow function whose body an arrow continues
	labelEffort  = 1   // for each label that a label follows
	repeatEffort = 100 // for each of those that has its name, since each repeat is an error of its own
)

// bracket is an open pair of brackets.
type bracket struct {
	effortBefore int
	// outerArrows is how many arrows the bracket itself continues, and arrows adds those within it.
	outerArrows, arrows int
}

// labels is what may be a row of labels, each of which nests the next.
type labels struct {
	count  int
	byName map[string]int
}

// add takes the text between two colons, and returns the effort of the label that it may end in.
func (l *labels) add(text string) (effort int) {
	words := strings.FieldsFunc(text, func(r rune) bool { return !isInName(r) })
	if len(words) == 0 || slices.Contains(words, "case") {
		return 0
	}
	if l.byName == nil {
		l.byName = map[string]int{}
	}
	name := words[len(words)-1]
	effort = l.count*labelEffort + l.byName[name]*repeatEffort
	l.count++
	l.byName[name]++
	return effort
}

func isInName(r rune) bool { return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// isTooNested reports whether a text would overflow the parser's stack, or keep it busy for long.
func isTooNested(source string) bool {
	open, effort, lastColon := []bracket{{}}, 0, 0
	var row labels
	for i := range len(source) {
		inner := &open[len(open)-1]
		effort += byteEffort
		switch source[i] {
		case '(':
			open = append(open, bracket{effort, inner.arrows, inner.arrows})
		case '{': // a block ends a chain of arrows
			inner.arrows = inner.outerArrows
			fallthrough
		case '[':
			open = append(open, bracket{effortBefore: effort})
		case ')', ']', '}':
			if len(open) > 1 && startsWithArrow(source[i+1:]) { // the parser reads parameters twice
				effort += effort - inner.effortBefore
			}
			open, row = open[:max(len(open)-1, 1)], labels{}
		case ';', ',':
			inner.arrows, row = inner.outerArrows, labels{}
		case '=':
			if startsWithArrow(source[i:]) {
				effort += inner.arrows * arrowEffort
				inner.arrows++
			}
			row = labels{}
		case '?':
			row = labels{}
		case ':':
			effort += row.add(source[lastColon:i])
			lastColon = i
		}
		if len(open) > deepestNesting || effort > mostEffort {
			return true
		}
	}
	return false
}

func startsWithArrow(text string) bool { return strings.HasPrefix(strings.TrimLeft(text, " \t"), "=>") }

// compilesQuickly reports whether a script is short, and has no long chain of operators. The compiler's time grows
// with the square of such a chain, and doubles with each logical operator between constants.
func compilesQuickly(source string) bool {
	const longestSource, longestStatement, mostLogical = 32 << 10, 1000, 8
	if len(source) > longestSource {
		return false
	}
	endsStatement := func(r rune) bool { return r == ';' || r == '{' || r == '}' }
	for statement := range strings.FieldsFuncSeq(source, endsStatement) {
		logical := strings.Count(statement, "||") + strings.Count(statement, "&&") + strings.Count(statement, "??")
		if len(statement) > longestStatement || logical > mostLogical {
			return false
		}
	}
	return true
}
