package levelio

import (
	"bytes"
	"encoding/base64"
	"maps"
	"slices"
	"strings"
)

// keptAssets is what a file had under assets/ that its attachments don't tell.
type keptAssets struct {
	// Doodads were attached there without saveDoodads. They stay, and no other joins them.
	Doodads []string `json:"doodads,omitempty"`
	// Verbatim is a signed level's members that a save would drop or respell, by their names under assets/.
	Verbatim map[string][]byte `json:"verbatim,omitempty"`
}

// Signed reports whether the level has its publisher's signature, which covers all of assets/.
// So nothing is added to its attachments unless the user asks.
func (h *Header) Signed() bool { return h.Signature != "" }

// AttachesDoodads reports whether the game gets embedded doodads too. Its paid edition reads them,
// and its free one refuses them, without trying the profile, unless the level is signed.
func (d *Drawing) AttachesDoodads() bool { return d.saveDoodads || len(d.keptAssets().Doodads) > 0 }

// SetAttachesDoodads has a save give the game all the embedded doodads, or none. They stay embedded either way.
func (h *Header) SetAttachesDoodads(attach bool) {
	h.saveDoodads, h.saveBuiltins, h.kept.Doodads = attach, h.saveBuiltins && attach, nil
}

// Attaches reports whether the game gets that attachment.
func (d *Drawing) Attaches(name string) bool {
	if len(d.Files[name]) == 0 {
		return false
	}
	return !strings.HasPrefix(name, DoodadsFolder) || d.saveDoodads || slices.Contains(d.kept.Doodads, name)
}

// SameAttachments reports whether two versions of a drawing have the same attachments, for us and for the game.
func (d *Drawing) SameAttachments(other *Drawing) bool {
	return d.saveDoodads == other.saveDoodads && d.saveBuiltins == other.saveBuiltins &&
		maps.EqualFunc(d.attachmentMembers(), other.attachmentMembers(), bytes.Equal)
}

// BreaksSignature reports whether next, an edit of a signed level, changes what the signature covers.
func (d *Drawing) BreaksSignature(next *Drawing) bool {
	return d.Signed() && !maps.EqualFunc(d.assets(), next.assets(), bytes.Equal)
}

// attachmentMembers returns what a save writes for the attachments: ours, and the game's.
func (d *Drawing) attachmentMembers() map[string][]byte {
	members := d.assets()
	for name, data := range d.Files {
		if !strings.HasPrefix(name, ScreenshotsFolder) {
			members[ourFolder+name] = data
		}
	}
	return members
}

// assets derives the game's members from the attachments.
func (d *Drawing) assets() map[string][]byte {
	assets := map[string][]byte{}
	for _, name := range d.Files.Names() {
		if d.Attaches(name) {
			assets[gameName(name)] = forGame(name, d.Files[name])
		}
	}
	verbatim := d.keptAssets().Verbatim
	for member, data := range verbatim {
		if name, _ := fromGame(member, data); len(data) > 0 {
			delete(assets, gameName(name))
		}
	}
	for member, data := range verbatim {
		assets[gameFolder+member] = data
	}
	return assets
}

func forGame(name string, data []byte) []byte {
	if isWallpaper(name) {
		return base64.StdEncoding.AppendEncode(nil, data)
	}
	return data
}

// keptAssets returns those that no edit has outdated.
func (d *Drawing) keptAssets() (kept keptAssets) {
	for _, name := range d.kept.Doodads {
		if len(d.Files[name]) > 0 {
			kept.Doodads = append(kept.Doodads, name)
		}
	}
	if !d.Signed() || len(d.kept.Verbatim) == 0 {
		return kept
	}
	derived := map[string]bool{}
	for name := range d.Files {
		derived[gameName(name)] = d.Attaches(name)
	}
	kept.Verbatim = maps.Clone(d.kept.Verbatim)
	maps.DeleteFunc(kept.Verbatim, func(member string, data []byte) bool {
		if len(data) == 0 {
			return derived[gameFolder+member]
		}
		name, content := fromGame(member, data)
		return !bytes.Equal(d.Files[name], content)
	})
	return kept
}

// noteAsset is told of each member under assets/ of a file being read. data is needed only of a signed level.
func (h *Header) noteAsset(member string, size int, data []byte) {
	attachedByHand := size > 0 && !h.saveDoodads && strings.HasPrefix(member, DoodadsFolder)
	if attachedByHand && !slices.Contains(h.kept.Doodads, member) {
		h.kept.Doodads = append(h.kept.Doodads, member)
		slices.Sort(h.kept.Doodads)
	}
	if !h.Signed() {
		return
	}
	name, content := fromGame(member, data)
	if size == 0 || gameName(name) != gameFolder+member || !bytes.Equal(forGame(name, content), data) {
		if h.kept.Verbatim == nil {
			h.kept.Verbatim = map[string][]byte{}
		}
		h.kept.Verbatim[member] = append([]byte{}, data...)
	}
}
