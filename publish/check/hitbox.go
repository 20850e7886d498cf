package check

import (
	"context"
	"strings"

	"doodlepad/doodads"
	"doodlepad/levelio"
)

const (
	hitboxTitle  = "Give It a Hitbox"
	noHitboxText = " has no hitbox, so in the game it blocks nothing and falls through floors"
)

// lacksHitbox gives a script that sets one the benefit of the doubt.
func lacksHitbox(doodad *levelio.Header) bool {
	return doodad.Hitbox == levelio.Rect{} && !strings.Contains(doodad.Script, "SetHitbox")
}

func giveHitbox(doodad *levelio.Drawing) { doodad.Hitbox = levelio.RectOf(doodad.Page()) }

func doodadHitbox(d *levelio.Drawing) Problems {
	if !lacksHitbox(&d.Header) {
		return nil
	}
	return Problems{{Kind: NoHitbox, Message: "The doodad" + noHitboxText, Fix: headerFix(hitboxTitle, giveHitbox)}}
}

// hitbox reports a custom doodad once, at the first of its actors. Scenery without a script needs none.
func (c *actorCheck) hitbox(first *levelio.Actor, doodad *doodads.Doodad) {
	isScripted := doodads.IsCustom(doodad.Filename) && strings.TrimSpace(doodad.Drawing.Script) != ""
	if isScripted && lacksHitbox(&doodad.Drawing.Header) {
		c.add(NoHitbox, first, c.hitboxFix(doodad), c.name(first)+noHitboxText)
	}
}

// hitboxFix gives the level a mended copy of a doodad, and leaves the user's file alone.
// It is nil for a level that must not embed one.
func (c *actorCheck) hitboxFix(doodad *doodads.Doodad) *Fix {
	if c.level.Signed() || c.level.NoEmbedding || !doodads.IsPlainName(doodad.Filename) {
		return nil
	}
	return headerFix(hitboxTitle, func(d *levelio.Drawing) {
		mended := *doodad.Drawing
		giveHitbox(&mended)
		data, err := doodads.Encode(context.Background(), &mended)
		if err == nil { // otherwise the problem stays on the list
			d.Files = d.Files.With(levelio.DoodadsFolder+doodad.Filename, data)
		}
	})
}
