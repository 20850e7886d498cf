package versions

import (
	"context"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"

	"doodlepad/canvas/render"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/internal/versions"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

const (
	pictureWidth, pictureHeight = 144, 81
	rowHeight                   = pictureHeight + 13
	mostRows                    = 4 // in view at once
	separator                   = "  ·  "
)

// list shows versions. It reads each in the background when it first comes into view, one at a time.
type list struct {
	shell   *shell.Shell
	folders publish.Folders
	path    string
	kept    []versions.Version
	chosen  int
	object  fyne.CanvasObject

	rows     *widget.List
	contents map[int]content
	reading  chan struct{}
}

// content is what has been read of a version.
type content struct {
	remark  string
	picture image.Image
}

func newList(s *shell.Shell, folders publish.Folders, path string, kept []versions.Version) *list {
	l := &list{shell: s, folders: folders, path: path, kept: kept,
		contents: map[int]content{}, reading: make(chan struct{}, 1)}
	l.rows = widget.NewList(func() int { return len(kept) }, func() fyne.CanvasObject { return newRow() }, l.showRow)
	l.rows.HideSeparators = true
	hint := ui.NewHint("Restoring keeps the present file as a version too.")
	height := float32(min(len(kept), mostRows) * rowHeight)
	l.object = container.NewBorder(nil, ui.Inset(hint, 4, 4), nil, nil, ui.Sized(0, height, l.rows))
	return l
}

type row struct {
	ui.Plate
	picture       *fynecanvas.Image
	saved, remark *ui.Text
}

func newRow() *row {
	r := &row{picture: ui.NewPreview(pictureWidth, pictureHeight), saved: ui.NewText(" "), remark: ui.NewHint(" ")}
	texts := container.NewVBox(layout.NewSpacer(), r.saved, r.remark, layout.NewSpacer())
	picture := ui.Inset(r.picture, 4, 4)
	r.Init(r, "", container.NewBorder(nil, nil, picture, nil, ui.Wide(0, ui.Inset(texts, 8, 0))))
	return r
}

func savedText(version versions.Version) string {
	return version.Saved.Format("Mon 2 Jan 2006, 15:04:05")
}

func (l *list) showRow(i int, object fyne.CanvasObject) {
	if _, asked := l.contents[i]; !asked {
		l.readSoon(i)
	}
	r, version, held := object.(*row), l.kept[i], l.contents[i]
	r.saved.Set(savedText(version) + "  (" + humanize.Time(version.Saved) + ")")
	r.remark.Set(humanize.Bytes(uint64(version.Size)) + separator + held.remark)
	if r.picture.Image != held.picture {
		r.picture.Image = held.picture
		r.picture.Refresh()
	}
	r.SetChosen(i == l.chosen)
	r.OnTapped = func() {
		l.chosen = i
		l.rows.Refresh()
	}
}

func (l *list) readSoon(i int) {
	l.contents[i] = content{remark: "…"}
	go func() {
		l.reading <- struct{}{}
		read := readVersion(l.kept[i].Path, l.path, l.folders)
		<-l.reading
		l.shell.Post(func() {
			l.contents[i] = read
			l.rows.RefreshItem(i)
		})
	}()
}

// readVersion describes a version of the file at path. Of a pack it pictures the first level.
func readVersion(version, path string, folders publish.Folders) content {
	ctx := context.Background()
	opened, err := pack.OpenAny(ctx, version)
	if err != nil {
		return content{remark: "cannot be read"}
	}
	defer opened.Close()
	if opened.Drawing != nil {
		return content{describe(opened.Drawing), pictureOf(opened.Drawing, folders, pack.Place{Path: path})}
	}
	file := opened.Pack
	read := content{remark: remarkOf(file.Title, words.Counted(len(file.Levels), "level"))}
	if len(file.Levels) == 0 {
		return read
	}
	first, err := file.Levels[0].Open(ctx)
	if err == nil {
		defer first.Close()
		read.picture = pictureOf(first, folders, pack.Place{Path: path, Pack: file.Pack})
	}
	return read
}

func describe(d *levelio.Drawing) string {
	switch {
	case d.Kind == levelio.Doodad:
		return remarkOf(d.Title, words.Counted(len(d.Layers), "frame"))
	case d.HasLayers():
		return remarkOf(d.Title, words.Counted(len(d.Layers), "layer"), words.Counted(len(d.Actors), "actor"))
	}
	return remarkOf(d.Title, words.Counted(len(d.Actors), "actor"))
}

func remarkOf(title string, counts ...string) string {
	if title != "" {
		counts = slices.Insert(counts, 0, words.OneLine(title, 24))
	}
	return strings.Join(counts, separator)
}

// pictureOf draws a level anew, since its stored thumbnail is older than its edits.
func pictureOf(d *levelio.Drawing, folders publish.Folders, from pack.Place) image.Image {
	for _, name := range d.Files.Names() {
		if strings.HasPrefix(name, levelio.ScreenshotsFolder) {
			d.Files = d.Files.With(name, nil)
		}
	}
	return render.Preview(d, render.LibrarySprites(folders.Library(d, from)))
}
