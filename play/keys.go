package play

import (
	"cmp"
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// Keys are those that are held in a tick.
type Keys uint8

// The keys, in the order of their letters in a keys file.
const (
	Left Keys = 1 << iota
	Right
	Up
	Down
	Use
)

const keyLetters = "LRUDE"

// axis returns -1, 0 or 1. The first key wins.
func (k Keys) axis(first, second Keys) int {
	switch {
	case k&first != 0:
		return -1
	case k&second != 0:
		return 1
	}
	return 0
}

// String returns the keys' letters, or "-" for none.
func (k Keys) String() (letters string) {
	for i, letter := range keyLetters {
		if k&(1<<i) != 0 {
			letters += string(letter)
		}
	}
	return cmp.Or(letters, "-")
}

// Hold is some keys held for some ticks.
type Hold struct {
	Ticks int
	Keys  Keys
}

// Holds is the keys of a whole run.
type Holds []Hold

// Add returns the holds with more ticks at their end. It may change the last of them.
func (h Holds) Add(keys Keys, ticks int) Holds {
	if last := len(h) - 1; last >= 0 && h[last].Keys == keys {
		h[last].Ticks += ticks
		return h
	}
	return append(h, Hold{ticks, keys})
}

// Ticks returns how long the run is.
func (h Holds) Ticks() (total int) {
	for _, hold := range h {
		total += hold.Ticks
	}
	return total
}

// All yields the keys of each tick.
func (h Holds) All() iter.Seq[Keys] {
	return func(yield func(Keys) bool) {
		for _, hold := range h {
			for range hold.Ticks {
				if !yield(hold.Keys) {
					return
				}
			}
		}
	}
}

// KeysFile is a run as text: a line "COUNT LETTERS" for each hold, after an optional "# flags: -actors -respawn".
type KeysFile struct {
	Holds Holds
	// Actors asks for a trace with the other mobile actors, and Respawn for play to go on after a death.
	Actors, Respawn bool
}

// MostTicks is the longest run that a keys file may have: a day.
const MostTicks = 24 * 60 * 60 * TicksPerSecond

// ParseKeys reads a keys file. An error names the line.
func ParseKeys(text string) (file KeysFile, err error) {
	number, total := 0, 0
	for line := range strings.Lines(text) {
		number++
		content, comment, _ := strings.Cut(line, "#")
		if flags, found := strings.CutPrefix(strings.TrimSpace(comment), "flags:"); found && len(file.Holds) == 0 {
			file.Actors, file.Respawn = strings.Contains(flags, "-actors"), strings.Contains(flags, "-respawn")
		}
		if strings.TrimSpace(content) == "" {
			continue
		}
		hold, err := parseHold(strings.Fields(content))
		if err != nil {
			return KeysFile{}, fmt.Errorf("line %d: %w", number, err)
		}
		total += hold.Ticks
		if total > MostTicks {
			return KeysFile{}, fmt.Errorf("line %d: the run is past the limit of a day", number)
		}
		file.Holds = append(file.Holds, hold)
	}
	return file, nil
}

func parseHold(fields []string) (hold Hold, err error) {
	hold.Ticks, err = strconv.Atoi(fields[0])
	if err != nil || hold.Ticks < 0 || hold.Ticks > MostTicks || len(fields) < 2 {
		line := strings.Join(fields, " ")
		return hold, fmt.Errorf("%.40q is not a count of ticks and the keys to hold, such as “30 RU”", line)
	}
	for _, letter := range strings.ToUpper(strings.Join(fields[1:], "")) {
		if i := strings.IndexRune(keyLetters, letter); i >= 0 {
			hold.Keys |= 1 << i
		} else if letter != '-' {
			return hold, fmt.Errorf("%q is no key: use L, R, U and D for the arrows, E for Use, or - for none", letter)
		}
	}
	return hold, nil
}

// String is the reverse of ParseKeys.
func (f KeysFile) String() string {
	var text strings.Builder
	if f.Actors || f.Respawn {
		text.WriteString("# flags:")
		if f.Actors {
			text.WriteString(" -actors")
		}
		if f.Respawn {
			text.WriteString(" -respawn")
		}
		text.WriteString("\n")
	}
	for _, hold := range f.Holds {
		fmt.Fprintln(&text, hold.Ticks, hold.Keys)
	}
	return text.String()
}
