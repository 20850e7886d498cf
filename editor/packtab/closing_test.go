package packtab_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/workspace"
	"doodlepad/levelio/chunk"
)

// closing is a user who edits a pack and its levels, and closes tabs at random, beside a model of what the file must
// then hold.
type closing struct {
	*user
	random *rand.Rand
	// The pack's title, and for each level the last of the dots that were painted in a row.
	onDisk, inTabs struct {
		title string
		dots  map[string]int
	}
}

func dotAt(n int) image.Rectangle { return image.Rect(3000+n, 3, 3001+n, 4) }

func (c *closing) editPack(step int) {
	c.Open(c.path)
	c.inTabs.title = fmt.Sprint("Title ", step)
	c.Fill("Title", c.inTabs.title)
}

func (c *closing) editLevel() {
	c.Open(c.path)
	c.Do([]string{"pack.previous", "pack.next"}[c.random.IntN(2)], "pack.edit")
	name := c.Window.Drawing().Name()
	c.inTabs.dots[name]++
	c.Paint(dotAt(c.inTabs.dots[name]), 2)
}

// answer answers the question that is shown, and makes the model follow.
func (c *closing) answer(quitting bool) {
	name, saves := c.Window.Front().Name(), c.random.IntN(2) == 0
	_, isLevel := c.Window.Front().(*drawtab.Tab)
	switch {
	case isLevel && saves:
		c.onDisk.dots[name] = c.inTabs.dots[name]
		if !quitting { // it is a save like any other, which writes the whole pack
			c.onDisk.title = c.inTabs.title
		}
	case isLevel:
		c.inTabs.dots[name] = c.onDisk.dots[name]
	case saves:
		c.onDisk.title = c.inTabs.title
	default:
		c.inTabs.title = c.onDisk.title
	}
	c.Click(map[bool]string{true: "Save", false: "Don't Save"}[saves])
}

func (c *closing) asked() bool { return c.Shows("It has changes that will be lost") }

// finish answers questions until done holds.
func (c *closing) finish(quitting bool, done func() bool) {
	for {
		c.WaitFor("a question or the end", func() bool { return done() || c.asked() })
		if done() {
			return
		}
		c.answer(quitting)
	}
}

func (c *closing) closeATab() {
	tabs := c.Window.Tabs()
	if len(tabs) == 0 {
		return
	}
	chosen := tabs[c.random.IntN(len(tabs))]
	c.Window.Activate(chosen)
	c.Do("file.close")
	c.finish(false, func() bool { return !slices.Contains(c.Window.Tabs(), chosen) })
}

func (c *closing) checkFile() {
	p := c.saved()
	if p.Title != c.onDisk.title {
		c.t.Errorf("the title is %q, and not %q", p.Title, c.onDisk.title)
	}
	for _, level := range p.Levels {
		d, err := level.Open(c.t.Context())
		c.Must(err)
		pixels, want := featuretest.PixelsOf(c.t, d), c.onDisk.dots[level.Filename]
		if want > 0 && pixels[dotAt(want).Min] != chunk.Ink(2) || pixels[dotAt(want+1).Min] != chunk.Empty {
			c.t.Errorf("%s does not have its %d dots", level.Filename, want)
		}
	}
}

func TestEveryAnswerOnClosingAndQuittingIsKept(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			c := &closing{user: startWith(t, gamePack), random: rand.New(rand.NewPCG(seed, 1))}
			c.onDisk.title, c.onDisk.dots = "Meadows", map[string]int{}
			c.inTabs.title, c.inTabs.dots = "Meadows", map[string]int{}
			for step := range 8 {
				[]func(){c.editLevel, c.closeATab, func() { c.editPack(step) }}[c.random.IntN(3)]()
				c.checkFile()
			}
			c.Do("file.quit")
			c.finish(true, func() bool { return len(c.Window.Tabs()) == 0 })
			c.checkFile()
		})
	}
}

func TestACancelledSaveAsWhileQuittingClosesNoOtherPack(t *testing.T) {
	u := startWith(t, gamePack)
	u.Fill("Title", "Not saved yet")
	u.NewLevel()
	u.Paint(dot, 2)
	u.Do("file.quit")
	u.Click("Don't Save", "Save")
	if len(u.FileDialogs()) != 1 || !slices.Contains(u.Window.Tabs(), workspace.Tab(u.tab)) || !u.tab.Modified() {
		t.Errorf("the pack's changes have gone; the window shows: %s", u.Text())
	}
}

func TestSavingALevelWhileQuittingClosesOnlyItsOwnPack(t *testing.T) {
	u := startWith(t, gamePack)
	u.Fill("Title", "Given up")
	u.Do("file.newPack")
	other := u.Window.Front()
	u.Fill("Title", "Another")
	u.NewLevel()
	u.Paint(dot, 2)
	u.Window.Activate(u.tab)
	u.Do("pack.next")
	u.editAndPaint()

	u.Do("file.quit")
	u.Click("Don't Save", "Don't Save", "Save", "Cancel")
	u.wantSaved("Meadows, Meadow 1, Meadow 2")
	u.wantDot("Meadow 2.level")
	if !slices.Contains(u.Window.Tabs(), other) {
		t.Errorf("the other pack is closed; the window shows: %s", u.Text())
	}
}
