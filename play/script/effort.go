package script

import "strings"

// The parser has no limits of its own, and cannot be interrupted. So a text is sized up first, by its punctuation
// alone, that in strings and comments too.
const (
	// deepestNesting keeps the parser from overflowing Go's stack.
	deepestNesting = 10_000
	// mostEffort is about half a second of parsing. An ordinary script of 1 MB takes a quarter of it.
	mostEffort = 50_000_000

	byteEffort  = 10
	arrowEffort = 1   // for each arrow function whose body an arrow continues
	labelEffort = 100 // for each label that a label follows, since each repeat of a name is an error of its own
)

// bracket is an open pair of brackets.
type bracket struct {
	effortBefore int
	// outerArrows is how many arrows the bracket itself continues, and arrows adds those within it.
	outerArrows, arrows int
}

// isTooNested reports whether a text would overflow the parser's stack, or keep it busy for long.
func isTooNested(source string) bool {
	open, effort, labels := []bracket{{}}, 0, 0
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
			open, labels = open[:max(len(open)-1, 1)], 0
		case ';', ',':
			inner.arrows, labels = inner.outerArrows, 0
		case '=':
			if startsWithArrow(source[i:]) {
				effort += inner.arrows * arrowEffort
				inner.arrows++
			}
			labels = 0
		case '?':
			labels = 0
		case ':':
			effort += labels * labelEffort
			labels++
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
