package check

import (
	"bytes"
	"fmt"

	"github.com/dustin/go-humanize"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/levelio"
)

// wallpaperCheck saves decoding a custom wallpaper after every stroke.
type wallpaperCheck struct {
	known bool
	name  string
	data  []byte
	err   error
}

func (v *wallpaperCheck) problems(d *levelio.Drawing) Problems {
	_, data := d.Files.Wallpaper(d.Wallpaper)
	if !v.known || v.name != d.Wallpaper || !bytes.Equal(v.data, data) {
		_, err := render.LoadWallpaper(d)
		*v = wallpaperCheck{true, d.Wallpaper, data, err}
	}
	if v.err == nil {
		return nil
	}
	message := fmt.Sprintf("The wallpaper %s is neither built in nor attached", quoted(d.Wallpaper))
	if v.data != nil {
		message = fmt.Sprintf("The wallpaper cannot be read: %v", v.err)
	}
	return Problems{{
		Kind: MissingWallpaper, Message: message,
		Fix: headerFix("Use Notebook Paper", func(d *levelio.Drawing) { d.Wallpaper = levelio.DefaultWallpaper }),
	}}
}

// unusedAttachments passes over a signed level, whose signature covers them.
func unusedAttachments(d *levelio.Drawing) (problems Problems) {
	if d.Signed() {
		return nil
	}
	for _, name := range doodads.Unused(d) {
		size := humanize.Bytes(uint64(len(d.Files[name])))
		problems = append(problems, Problem{
			Kind: UnusedAttachment, subject: name,
			Message: fmt.Sprintf("The attachment %s (%s) is not used", quoted(name), size),
			Fix:     headerFix("Remove the Attachment", func(d *levelio.Drawing) { d.Files = d.Files.With(name, nil) }),
		})
	}
	return problems
}
