package command

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// fit is how well a command matches what was typed. The best is the lowest.
type fit int

const (
	wholeName  fit = iota
	nameStart      // "zoom i" for Zoom In
	inName         // "win fit" for Fit in Window
	withMenu       // "view fit"
	byInitials     // "fiw"
	noFit
)

// Matching returns the commands that fit what has been typed, best first.
// Each typed word must begin a word of the command's name or menu, so that scattered letters find nothing.
func Matching(commands []*Command, typed string) []*Command {
	wanted := searchWords(typed)
	if len(wanted) == 0 {
		return commands
	}
	fits := map[*Command]fit{}
	for _, c := range commands {
		fits[c] = fitOf(c, wanted)
	}
	found := slices.DeleteFunc(slices.Clone(commands), func(c *Command) bool { return fits[c] == noFit })
	slices.SortStableFunc(found, func(a, b *Command) int { return cmp.Compare(fits[a], fits[b]) })
	return found
}

func fitOf(c *Command, wanted []string) fit {
	name := searchWords(c.Name())
	joined, initials := strings.Join(wanted, ""), ""
	for _, word := range name {
		initials += string([]rune(word)[0])
	}
	switch {
	case slices.Equal(name, wanted):
		return wholeName
	case strings.HasPrefix(strings.Join(name, ""), joined):
		return nameStart
	case hasAll(name, wanted):
		return inName
	case hasAll(append(name, searchWords(c.Menu)...), wanted):
		return withMenu
	case initials == joined:
		return byInitials
	}
	return noFit
}

// hasAll reports whether each wanted word begins one of words, or is its plural.
func hasAll(words, wanted []string) bool {
	for _, part := range wanted {
		fits := func(word string) bool { return strings.HasPrefix(word, part) || part == word+"s" }
		if !slices.ContainsFunc(words, fits) {
			return false
		}
	}
	return true
}

// spellings lets American spelling find our British names.
var spellings = strings.NewReplacer("colour", "color", "colou", "color", "centre", "center", "centr", "center")

func searchWords(text string) []string {
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.FieldsFunc(spellings.Replace(strings.ToLower(text)), between)
}
