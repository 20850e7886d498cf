package packtab_test

import (
	"bytes"
	"image"
	"os"
	"strings"
	"testing"

	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/packtab"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
)

const gamePack, meadow = "testdata/packs/by-the-game.levelpack", "testdata/levels/meadow-zip-rle.level"

var dot = image.Rect(3, 3, 4, 4)

type user struct {
	*featuretest.Editor
	t    *testing.T
	path string
	tab  *packtab.Tab
}

func start(t *testing.T) *user {
	return &user{Editor: featuretest.Start(t, packtab.Install), t: t}
}

func startWith(t *testing.T, fixture string) *user {
	u := start(t)
	u.path = u.CopyIn(fixture)
	u.Open(u.path)
	u.tab = packtab.Front(u.Window)
	return u
}

func (u *user) saved() pack.Pack {
	u.t.Helper()
	data, err := os.ReadFile(u.path)
	u.Must(err)
	p, err := pack.Read(bytes.NewReader(data), int64(len(data)), u.path)
	u.Must(err)
	return p
}

// wantSaved checks the file's title and its order of play.
func (u *user) wantSaved(want string) {
	u.t.Helper()
	p := u.saved()
	names := []string{p.Title}
	for _, level := range p.Levels {
		names = append(names, strings.TrimSuffix(level.Filename, ".level"))
	}
	if got := strings.Join(names, ", "); got != want {
		u.t.Fatalf("the file has %q, and not %q; the window shows: %s", got, want, u.Text())
	}
}

func (u *user) wantDot(filename string) {
	u.t.Helper()
	p := u.saved()
	d, err := p.Levels[p.Find(filename)].Open(u.t.Context())
	u.Must(err)
	if featuretest.PixelsOf(u.t, d)[dot.Min] != chunk.Ink(2) {
		u.t.Fatalf("%s lacks what was saved; the window shows: %s", filename, u.Text())
	}
}

func (u *user) editAndPaint() *drawtab.Tab {
	u.Do("pack.edit")
	u.Paint(dot, 2)
	return u.Window.Drawing()
}

func (u *user) copyMeadowAs(names ...string) {
	for _, name := range names {
		u.Must(os.Rename(u.CopyIn(meadow), u.Path(name)))
	}
}

// changeOutside gives the file another title, as another program would.
func (u *user) changeOutside(title string) {
	p := u.saved()
	p.Title = title
	_, err := pack.Save(u.t.Context(), u.path, p, pack.SaveOptions{})
	u.Must(err)
}

func TestListAndTextsAreEditedAndUndone(t *testing.T) {
	u := startWith(t, gamePack)
	u.Do("pack.later", "pack.previous", "pack.remove", "edit.undo", "pack.next", "pack.earlier", "edit.undo")
	u.WaitForText("Undone: Move Level.")
	u.Fill("Title", "Fields")
	u.Fill("Levels unlocked at the start", "2")
	u.Fill("Levels unlocked at the start", "2x")
	u.Do("edit.undo", "edit.redo", "file.save")
	u.wantSaved("Fields, Meadow 2, Meadow 1")
	u.WaitForText("The original is kept as by-the-game.levelpack.bak")
	if u.saved().FreeLevels != 2 || u.tab.Modified() {
		t.Errorf("%d levels are free, and modified is %t", u.saved().FreeLevels, u.tab.Modified())
	}
}

func TestSeveralLevelsAreAddedAtOnce(t *testing.T) {
	u := start(t)
	u.copyMeadowAs("Cave 10.level", "Cave 2.level", "cave 1.level")
	u.Must(os.WriteFile(u.Path("Cave 3.level"), []byte("no level"), 0o644))
	u.Do("file.newPack")
	u.Fill("Title", "Caves")
	u.WillChoose(u.Path("Cave 2.level"))
	u.Do("pack.addFile")
	u.Click("None", "Add")
	u.WaitForText("at least one")
	u.Click("All", "Add")
	u.WaitForText("1 level could not be added")
	u.Click("OK")

	u.path = u.Path("Caves.levelpack")
	u.WillChoose(u.path)
	u.Do("file.save")
	u.wantSaved("Caves, cave 1, Cave 2, Cave 10")
	if suggested := u.FileDialogs()[1].Name; suggested != "Caves.levelpack" {
		t.Errorf("the save suggests %q", suggested)
	}
	u.Do("edit.undo")
	u.WaitForText("0 levels")
}

func TestFoldersDropsAndOpenLevelsAreAdded(t *testing.T) {
	u := startWith(t, gamePack)
	u.Must(os.Mkdir(u.Path("more"), 0o755))
	u.copyMeadowAs("more/10.level", "more/9.level", "dropped.level", "open.level")
	u.WillChoose(u.Path("more"))
	u.Do("pack.addFolder")
	if rest := u.tab.DropFiles([]string{u.Path("dropped.level"), "other.levelpack"}); len(rest) != 1 {
		t.Errorf("it leaves %v", rest)
	}
	u.Idle()
	u.Open(u.Path("open.level"))
	u.Paint(dot, 2)
	u.Window.Activate(u.tab)
	u.Do("pack.addOpen")
	u.Click("Add")
	u.Do("file.save")
	u.wantSaved("Meadows, Meadow 1, Meadow 2, 9, 10, dropped, open")
	u.wantDot("open.level")
}

func TestLevelsAreExtracted(t *testing.T) {
	u := startWith(t, gamePack)
	u.WillChoose(u.Path("one.level"), u.Folder)
	u.Do("pack.next", "pack.extract", "pack.extractAll")
	one, _ := os.ReadFile(u.Path("one.level"))
	if same, _ := os.ReadFile(u.Path("levels/Meadow 2.level")); len(one) == 0 || !bytes.Equal(one, same) {
		t.Errorf("the two have %d and %d bytes", len(one), len(same))
	}
}

func TestUndoInThePackKeepsALevelsSavedWork(t *testing.T) {
	u := startWith(t, gamePack)
	u.Do("pack.later")
	level := u.editAndPaint()
	u.Do("file.save")
	u.WaitForText("Saved Meadow 1.level in by-the-game.levelpack")
	u.Window.Activate(u.tab)
	u.Do("edit.undo", "file.save")
	u.wantSaved("Meadows, Meadow 1, Meadow 2")
	u.wantDot("Meadow 1.level")
	u.Do("pack.previous", "pack.edit")
	if u.Window.Drawing() != level || level.Modified() {
		t.Error("the level was opened twice, or counts as modified")
	}
}

func TestUndoThatTakesOutAWorkedLevelSaysSo(t *testing.T) {
	u := startWith(t, gamePack)
	u.copyMeadowAs("new.level")
	u.WillChoose(u.Path("new.level"))
	u.Do("pack.addFile")
	level := u.editAndPaint()
	u.Do("file.save")
	u.Window.Activate(u.tab)
	u.Do("edit.undo", "file.save")
	u.WaitForText("That took “new.level” out of the pack")
	u.Window.Activate(level)
	u.WaitForText("no longer in its pack")
	if !level.Modified() {
		t.Error("the level counts as saved")
	}
	u.Do("file.save")
	u.wantDot("new.level")
	if level.Modified() || u.Shows("no longer") {
		t.Errorf("after it is put back the window shows: %s", u.Text())
	}
}

func TestALevelOfANewPackAsksForThePacksFile(t *testing.T) {
	u := start(t)
	u.Do("file.newPack")
	u.path = u.Path("new.levelpack")
	u.WillChoose(u.CopyIn(meadow), u.path)
	u.Do("pack.addFile")
	u.editAndPaint()
	u.Do("file.save")
	u.wantDot("meadow-zip-rle.level")
}

func TestSavingALevelOpensItsClosedPack(t *testing.T) {
	u := startWith(t, gamePack)
	level := u.editAndPaint()
	u.Window.RemoveTab(u.tab)
	u.Do("file.save")
	u.WaitFor("the save", func() bool { return !level.Modified() })
	u.wantDot("Meadow 1.level")

	u.Window.RemoveTab(u.Window.Tabs()[1])
	u.Must(os.Remove(u.path))
	u.WillChoose(u.Path("own.level"))
	u.Do("file.save")
	u.WaitFor("a file of its own", func() bool { return level.Path() == u.Path("own.level") })
}

func TestANewUUID(t *testing.T) {
	u := startWith(t, gamePack)
	level := u.editAndPaint()
	old := level.Drawing().UUID
	u.Window.Activate(u.tab)
	u.Do("pack.newUUID")
	u.Click("New UUID")
	u.Window.Activate(level)
	u.Do("file.save")
	entry := u.saved().Levels[0]
	d, err := entry.Open(t.Context())
	u.Must(err)
	if entry.UUID == old || d.UUID != entry.UUID {
		t.Errorf("from %s, the index has %s and the level %s", old, entry.UUID, d.UUID)
	}
}

func TestTheThreeAnswersToAnOutsideChange(t *testing.T) {
	u := startWith(t, gamePack)
	u.changeOutside("First")
	u.WaitForText("Reloaded")
	for _, answer := range []struct{ label, saved string }{{"Take Theirs", "Take Theirs"}, {"Keep Mine", "Mine"}} {
		u.Fill("Title", "Mine")
		u.changeOutside(answer.label)
		u.Click(answer.label)
		u.WaitFor("the answer", func() bool { return u.Shows(answer.saved) })
		u.Do("file.save")
		u.wantSaved(answer.saved + ", Meadow 1, Meadow 2")
	}
	u.Fill("Title", "Copied")
	u.changeOutside("Left")
	u.WillChoose(u.Path("copy.levelpack"))
	u.Click("Save a Copy…")
	u.wantSaved("Left, Meadow 1, Meadow 2")
	u.path = u.Path("copy.levelpack")
	u.wantSaved("Copied, Meadow 1, Meadow 2")

	u.Must(os.Remove(u.path))
	u.WaitForText("has been moved or deleted")
}

func TestAMissingDoodadIsAskedAboutOnce(t *testing.T) {
	u := startWith(t, gamePack)
	u.Must(os.WriteFile(u.Path("odd.level"),
		[]byte(`{"actors": {"a": {"filename": "nowhere.doodad", "point": "0,0"}}}`), 0o644))
	u.WillChoose(u.Path("odd.level"))
	u.Do("pack.addFile", "file.save")
	u.WaitForText(`"nowhere.doodad", which is missing`)
	u.Click("Save Anyway")
	u.wantSaved("Meadows, Meadow 1, Meadow 2, odd")
}

func TestASignedPackAsksFirst(t *testing.T) {
	u := start(t)
	u.path = u.CopyIn(gamePack)
	signed := u.saved()
	signed.Signature = "c2ln"
	_, err := pack.Save(t.Context(), u.path, signed, pack.SaveOptions{})
	u.Must(err)
	u.Open(u.path)
	u.Do("file.save")
	u.WaitForText("Nothing has changed")
	u.Do("pack.remove")
	u.Click("Leave It as It Is")
	u.Do("pack.later")
	u.Click("Drop the Signature")
	u.Do("file.save")
	u.wantSaved("Meadows, Meadow 2, Meadow 1")
	if u.saved().Signature != "" {
		t.Error("it is still signed")
	}
}

func TestUnlistedLevelsAreListed(t *testing.T) {
	u := startWith(t, "testdata/packs/zipped-by-hand.levelpack")
	u.Click("Add to the List")
	u.Do("file.save")
	if unlisted := u.saved().Unlisted; len(unlisted) > 0 {
		t.Errorf("%d are unlisted", len(unlisted))
	}
}

func TestDoodadsAreAttachedOnlyToLevelsAddedWhileThatIsAskedFor(t *testing.T) {
	u := start(t)
	u.path = u.Path("new.levelpack")
	u.Do("file.newPack")
	u.WillChoose(u.path)
	for _, name := range []string{"Plain.level", "Attached.level"} {
		d, err := levelio.Open(t.Context(), u.CopyIn(meadow))
		u.Must(err)
		d.SetAttachesDoodads(false)
		_, err = levelio.Save(t.Context(), u.Path(name), d, levelio.SaveOptions{Close: true})
		u.Must(err)
		packtab.Front(u.Window).DropFiles([]string{u.Path(name)})
		u.Idle()
		u.WaitForText(name)
		u.Do("file.save")
		u.Click("Attach doodads to added levels")
	}
	for i, level := range u.saved().Levels {
		d, err := level.Open(t.Context())
		u.Must(err)
		if d.AttachesDoodads() != (i == 1) {
			t.Errorf("%s attaches doodads: %t", level.Filename, d.AttachesDoodads())
		}
	}
}

func TestAChangedLevelShowsOnItsRowAndIsReplaced(t *testing.T) {
	u := startWith(t, gamePack)
	u.copyMeadowAs("X.level")
	u.tab.DropFiles([]string{u.Path("X.level")})
	u.Idle()
	u.Do("file.save", "pack.edit")
	u.Open(u.Path("X.level"))
	u.WaitForText("X.level – by-the-game.levelpack")
	u.Paint(dot, 2)
	u.Do("file.save")
	u.Window.Activate(u.tab)
	u.WaitForText("Differs from the file X.level")
	u.tab.DropFiles([]string{u.Path("X.level")})
	u.Click("Replace")
	u.Do("file.save")
	u.wantSaved("Meadows, Meadow 1, Meadow 2, X")
	u.wantDot("X.level")
	if u.Shows("Differs from") {
		t.Errorf("the window shows %s", u.Text())
	}
}

func TestAnUnchangedLevelOfACopiedPackIsNotLeftForRecovery(t *testing.T) {
	u := start(t)
	data, err := os.ReadFile(u.CopyIn(gamePack))
	u.Must(err)
	open, err := document.CopyPack(u.Window.Env, data)
	u.Must(err)
	packtab.Show(u.Window, open())
	u.Do("pack.edit")
	if left := u.Restart().Window.Env.FindUnsaved(); len(left) > 0 {
		t.Errorf("%s is offered", left[0].Name)
	}
}
