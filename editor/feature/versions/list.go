package versions

import (
	"context"
	"image"
	"strings"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"

	"doodlepad/canvas/render"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/internal/versions"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

const pictureWidth, pictureHeight = 144, 81

// list shows versions. It reads each in the background when it first comes into view, one at a time.
type list struct {
	w      *drawtab.Window
	path   string
	kept   []versions.Version
	chosen int
	object fyne.CanvasObject

	rows     *widget.List
	contents map[int]content
	reading  chan struct{}
}

// content is what has been read of a version.
type content struct {
	remark  string
	picture image.Image
}

func newList(w *drawtab.Window, path string, kept []versions.Version) *list {
	l := &list{w: w, path: path, kept: kept, contents: map[int]content{}, reading: make(chan struct{}, 1)}
	l.rows = widget.NewList(func() int { return len(kept) }, func() fyne.CanvasObject { return newRow() }, l.showRow)
	l.rows.HideSeparators = true
	hint := ui.NewHint("Restoring keeps the present file as a version too.")
	l.object = container.NewBorder(nil, ui.Inset(hint, 4, 4), nil, nil, ui.Sized(0, float32(min(len(kept), 4))*(pictureHeight+13), l.rows))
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
	r.Init(r, "", container.NewBorder(nil, nil, ui.Inset(r.picture, 4, 4), nil, ui.Wide(0, ui.Inset(texts, 8, 0))))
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
	r.remark.Set(humanize.Bytes(uint64(version.Size)) + held.remark)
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
	l.contents[i] = content{}
	folders := l.w.DoodadFolders()
	go func() {
		l.reading <- struct{}{}
		read := readVersion(l.kept[i].Path, l.path, folders)
		<-l.reading
		l.w.Shell.Post(func() {
			l.contents[i] = read
			l.rows.RefreshItem(i)
		})
	}()
}

// readVersion draws a level anew, since its stored thumbnail is older than its edits. Of a pack it shows the first level.
func readVersion(version, path string, folders publish.Folders) (read content) {
	ctx := context.Background()
	opened, err := pack.OpenAny(ctx, version)
	if err != nil {
		return content{remark: "  ·  cannot be read"}
	}
	defer opened.Close()
	if d := opened.Drawing; d != nil {
		remark := remarkOf(d.Title, d.Kind == levelio.Level, len(d.Actors), "actor")
		return content{remark, pictureOf(d, folders, pack.Place{Path: path})}
	}
	file := opened.Pack
	read.remark = remarkOf(file.Title, true, len(file.Levels), "level")
	if len(file.Levels) == 0 {
		return read
	}
	if first, err := file.Levels[0].Open(ctx); err == nil {
		defer first.Close()
		read.picture = pictureOf(first, folders, pack.Place{Path: path, Pack: file.Pack})
	}
	return read
}

func remarkOf(title string, counts bool, count int, noun string) (remark string) {
	if title != "" {
		remark = "  ·  " + words.OneLine(title, 30)
	}
	if counts {
		remark += "  ·  " + words.Counted(count, noun)
	}
	return remark
}

func pictureOf(d *levelio.Drawing, folders publish.Folders, from pack.Place) image.Image {
	for _, name := range d.Files.Names() {
		if strings.HasPrefix(name, levelio.ScreenshotsFolder) {
			d.Files = d.Files.With(name, nil)
		}
	}
	return render.Preview(d, render.LibrarySprites(folders.Library(d, from)))
}
