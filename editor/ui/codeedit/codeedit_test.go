package codeedit

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"
)

func shown(t testing.TB, text string) *Editor {
	test.NewTempApp(t)
	window := test.NewTempWindow(t, nil)
	e := New(window.Canvas(), text, []string{"Self"})
	window.SetContent(e)
	window.Resize(fyne.NewSize(600, 400))
	e.Focus()
	return e
}

func visible(pool *textPool) (texts []string) {
	for _, t := range pool.texts {
		if t.Visible() {
			texts = append(texts, strings.TrimSpace(t.Text))
		}
	}
	return texts
}

func TestTokensGetTheirKinds(t *testing.T) {
	s := syntax{builtIns: map[string]bool{"Self": true}}
	s.setText("var é = 12; /* a\nvar */ Self.Go(\"x\t//\") // end")
	s.lexUpTo(2)
	got := map[string]kind{}
	for row, line := range s.lexed {
		for _, token := range line.tokens {
			got[strings.TrimSpace(s.lines[row][token.from:token.to])] = token.kind
		}
	}
	for text, want := range map[string]kind{"var": keyword, "12": number, "/* a": comment, "var */": comment, "Self": builtIn, `"x`: literal, `//"`: literal, "// end": comment} {
		if got[text] != want {
			t.Errorf("%q is of kind %d in %v", text, got[text], got)
		}
	}
}

func TestLexingAfterAnEditIsAsFromTheStart(t *testing.T) {
	lines := rapid.SliceOfN(rapid.SampledFrom([]string{"var a = 1;", "/* open", "shut */", "// note", "", "\tf('x');", "s = `a\nb`;"}), 1, 12)
	rapid.Check(t, func(t *rapid.T) {
		var edited, fresh syntax
		head := lines.Draw(t, "head")
		for range 2 {
			text := strings.Join(slices.Concat(head, lines.Draw(t, "tail")), "\n")
			edited.setText(text)
			edited.lexUpTo(rapid.IntRange(0, len(edited.lines)).Draw(t, "seen"))
			fresh = syntax{lines: edited.lines}
		}
		edited.lexUpTo(len(edited.lines))
		fresh.lexUpTo(len(fresh.lines))
		if !reflect.DeepEqual(edited.lexed, fresh.lexed) {
			t.Fatalf("%q:\n%v\n%v", fresh.lines, edited.lexed, fresh.lexed)
		}
	})
}

func TestTypingIndentsAndCanBeUndone(t *testing.T) {
	e := shown(t, "")
	press := func(key fyne.KeyName) { e.entry.TypedKey(&fyne.KeyEvent{Name: key}) }
	test.Type(e.entry, "if (a) {")
	press(fyne.KeyReturn)
	test.Type(e.entry, "Self.Hide")
	if name := e.NameAtCursor(); name != "Self.Hide" {
		t.Errorf("the name at the cursor is %q", name)
	}
	press(fyne.KeyReturn)
	press(fyne.KeyTab)
	typed := e.Text()
	if typed != "if (a) {\n    Self.Hide\n        " || !slices.Contains(visible(e.renderer.code), "Self") {
		t.Errorf("%q shows as %q", typed, visible(e.renderer.code))
	}
	e.Replace("other")
	for range 2 {
		e.entry.TypedShortcut(&fyne.ShortcutUndo{})
	}
	if e.Text() != typed || slices.Contains(visible(e.renderer.code), "other") {
		t.Errorf("after Undo %q shows as %q", e.Text(), visible(e.renderer.code))
	}
	e.SetReadOnly()
	press(fyne.KeyReturn)
	if e.Text() != typed {
		t.Errorf("a read-only text became %q", e.Text())
	}
}

func numberedLines(count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "  line%d(\"a\", 1); // note\n", i+1)
	}
	return text.String()
}

func TestGoToLineShowsIt(t *testing.T) {
	e := shown(t, numberedLines(300))
	e.GoToLine(200)
	numbers := visible(e.renderer.numbers)
	if e.Line() != 200 || e.NameAtCursor() != "line200" || !slices.Contains(numbers, "200") || len(numbers) > 40 {
		t.Errorf("at %q in line %d, showing %v", e.NameAtCursor(), e.Line(), numbers)
	}
}

func BenchmarkTyping(b *testing.B) {
	e := shown(b, numberedLines(1000))
	e.GoToLine(500)
	for b.Loop() {
		e.entry.TypedRune('x')
		e.entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	}
}
