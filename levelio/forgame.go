package levelio

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"doodlepad/levelio/archive"
)

// ErrNoGameHeader is returned for a zip that has only our own header.
var ErrNoGameHeader = errors.New("the file has no header for the game")

// CheckForGame reads the members that are there only for the game, and that opening has therefore passed over.
// A save writes them anew.
func (d *Drawing) CheckForGame() error {
	origin := d.Origin
	if origin == nil || origin.forGame == nil {
		return nil
	}
	header := gameHeader(d.Kind)
	for _, name := range slices.Sorted(maps.Keys(origin.forGame)) {
		data, err := readMember(origin, name, origin.forGame[name], 2*MaxAttachmentBytes)
		if err != nil {
			return err
		}
		if name != header {
			continue
		}
		_, _, err = new(reader).readHeader(bytes.NewReader(data))
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	if _, present := origin.forGame[header]; !present {
		return ErrNoGameHeader
	}
	return nil
}

// noteForGame remembers the members of our zip that CheckForGame reads.
func (o *Origin) noteForGame(listing *zipListing) {
	o.forGame = maps.Clone(listing.others)
	maps.DeleteFunc(o.forGame, func(name string, _ archive.Member) bool {
		return !strings.HasPrefix(name, gameFolder) && !slices.Contains(headerNames[1:], name)
	})
}
