package script

import (
	"regexp"
	"strings"
)

// newerSyntax is JavaScript that came after the game's engine, with what to write instead.
var newerSyntax = []struct {
	pattern      *regexp.Regexp
	name, advice string
}{
	{regexp.MustCompile(`\|\|=`), "||=", "write a = a || b"},
	{regexp.MustCompile(`&&=`), "&&=", "write a = a && b"},
	{regexp.MustCompile(`\?\?=`), "??=", "write a = a ?? b"},
	{regexp.MustCompile(`\b\d[\w.]*_[\da-fA-F]\w*`), "_ in a number", "write 1000 for 1_000"},
	{regexp.MustCompile(`\b(\d+|0[xXbBoO][\da-fA-F]+)n\b`), "BigInt numbers", "leave out the n"},
	{regexp.MustCompile(`\bfor\s+await\b`), "for await", "use an ordinary loop"},
	{regexp.MustCompile(`\basync\s*(function\s*)?\*.*`), "async generators", "use an ordinary function"},
	{regexp.MustCompile(`\b(import|export)\b`), "import and export", "keep the whole script in one file"},
	{regexp.MustCompile(`/[^/]+/[gimuy]*[dsv][a-z]*`), "the regular expression flags d, s and v", "leave them out"},
	{regexp.MustCompile(`/[^/]*\(\?<\w[^/]*/`), "named groups in a regular expression", "use numbered ones"},
}

// explainNewerSyntax rewords a syntax error that lies in JavaScript which the game does not know.
func (p *Problem) explainNewerSyntax(source string) {
	lines := strings.Split(source, "\n")
	if p.Line < 1 || p.Line > len(lines) {
		return
	}
	offset := p.Column - 1
	for _, syntax := range newerSyntax {
		for _, span := range syntax.pattern.FindAllStringIndex(lines[p.Line-1], -1) {
			if span[0] <= offset && offset < span[1] {
				p.Text = "the game does not know " + syntax.name + ", which is newer JavaScript: " + syntax.advice
				return
			}
		}
	}
}
