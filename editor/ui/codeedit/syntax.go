package codeedit

import (
	"embed"
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
)

//go:embed javascript.xml
var lexerFiles embed.FS

var javaScript = sync.OnceValue(func() chroma.Lexer { return chroma.MustNewXMLLexer(lexerFiles, "javascript.xml") })

// kind is what decides a token's colour.
type kind int

const (
	plain kind = iota
	keyword
	literal
	number
	comment
	builtIn
)

// token is a piece of one line, by its byte offsets.
type token struct {
	from, to int
	kind     kind
}

type lexedLine struct {
	tokens []token
	// continued is a line that starts inside a comment or a string, where lexing cannot resume.
	continued bool
}

// syntax splits a text into tokens, as far down as it is asked, and after an edit only from there on.
type syntax struct {
	builtIns map[string]bool
	lines    []string
	lexed    []lexedLine
}

func (s *syntax) setText(text string) {
	lines, same := strings.Split(text, "\n"), 0
	for same < min(len(lines), len(s.lexed)) && lines[same] == s.lines[same] {
		same++
	}
	if kept := strings.Join(lines[:same], "\n"); strings.LastIndex(kept, "/*") > strings.LastIndex(kept, "*/") {
		same = 0 // a comment that is open there may have got or lost its end
	}
	s.lines, s.lexed = lines, s.lexed[:same]
}

// lexUpTo makes lexed hold at least so many lines.
func (s *syntax) lexUpTo(count int) {
	if len(s.lexed) >= count {
		return
	}
	row := max(len(s.lexed)-1, 0)
	for row > 0 && s.lexed[row].continued {
		row--
	}
	s.lexed = s.lexed[:row]
	next, err := javaScript().Tokenise(&chroma.TokeniseOptions{State: "root"}, strings.Join(s.lines[row:], "\n")+"\n")
	if err != nil {
		panic(err) // the rules are compiled in, and tested
	}
	line, at := lexedLine{}, 0
	for t := next(); t != chroma.EOF && len(s.lexed) < count; t = next() {
		kind := s.kindOf(t)
		for piece := range strings.Lines(t.Value) {
			piece, ends := strings.CutSuffix(piece, "\n")
			line.add(piece, at, kind)
			at += len(piece)
			if ends {
				s.lexed = append(s.lexed, line)
				line, at = lexedLine{continued: kind == literal || t.Type == chroma.CommentMultiline}, 0
			}
		}
	}
}

// add leaves out tabs, whose width depends on where in the line they are.
func (l *lexedLine) add(piece string, at int, kind kind) {
	for part := range strings.SplitSeq(piece, "\t") {
		last := len(l.tokens) - 1
		switch {
		case last >= 0 && l.tokens[last].kind == kind && l.tokens[last].to == at:
			l.tokens[last].to += len(part)
		case strings.TrimSpace(part) != "":
			l.tokens = append(l.tokens, token{at, at + len(part), kind})
		}
		at += len(part) + 1
	}
}

func (s *syntax) kindOf(t chroma.Token) kind {
	switch {
	case t.Type.InCategory(chroma.Comment):
		return comment
	case t.Type.InSubCategory(chroma.LiteralString):
		return literal
	case t.Type.InSubCategory(chroma.LiteralNumber), t.Type == chroma.KeywordConstant:
		return number
	case t.Type.InCategory(chroma.Keyword):
		return keyword
	case t.Type == chroma.NameBuiltin, s.builtIns[t.Value]:
		return builtIn
	}
	return plain
}
