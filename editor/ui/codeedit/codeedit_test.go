package codeedit

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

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
	press := func(key fyne.KeyName) { e.TypedKey(&fyne.KeyEvent{Name: key}) }
	test.Type(e, "if (a) {")
	press(fyne.KeyReturn)
	test.Type(e, "Self.Hide")
	if name := e.NameAtCursor(); name != "Self.Hide" {
		t.Errorf("the name at the cursor is %q", name)
	}
	press(fyne.KeyReturn)
	press(fyne.KeyTab)
	typed := e.Text()
	if typed != "if (a) {\n    Self.Hide\n        " || !slices.Contains(visible(e.page.code), "Self") {
		t.Errorf("%q shows as %q", typed, visible(e.page.code))
	}
	e.Replace("other")
	e.TypedShortcut(&fyne.ShortcutUndo{})
	if e.Text() != typed || slices.Contains(visible(e.page.code), "other") {
		t.Errorf("after Undo %q shows as %q", e.Text(), visible(e.page.code))
	}
	e.SetReadOnly()
	press(fyne.KeyReturn)
	if e.Text() != typed {
		t.Errorf("a read-only text became %q", e.Text())
	}
}

func TestAnyKeysCanBeUndoneAndRedone(t *testing.T) {
	keys := []fyne.KeyName{
		fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeyPageDown,
		fyne.KeyBackspace, fyne.KeyDelete, fyne.KeyTab, fyne.KeyReturn,
	}
	const start = "if (é) {\r\n\tgo(1);\r\n\r\n}"
	window := shown(t, "").window
	rapid.Check(t, func(r *rapid.T) {
		e := New(window, start, nil)
		for range rapid.IntRange(1, 30).Draw(r, "keys") {
			e.shift = rapid.Bool().Draw(r, "shift")
			key := rapid.SampledFrom(keys).Draw(r, "key")
			switch rapid.IntRange(0, 3).Draw(r, "kind") {
			case 0:
				e.TypedRune(rapid.SampledFrom([]rune("aé {")).Draw(r, "letter"))
			case 1:
				e.typedWithModifier(key, e.shift)
			default:
				e.TypedKey(&fyne.KeyEvent{Name: key})
			}
			if at := e.buffer.cursor; e.placeUnder(e.positionOf(at).AddXY(0, 1)) != at {
				r.Fatalf("a click on the cursor at %d of %q moves it", at, e.Text())
			}
		}
		typed, steps := e.Text(), len(e.buffer.done)
		for range steps {
			e.TypedShortcut(&fyne.ShortcutUndo{})
		}
		if e.Text() != start || e.buffer.text != withPlainLineEnds(start) {
			r.Fatalf("undone, it is %q", e.buffer.text)
		}
		for range steps {
			e.TypedShortcut(&fyne.ShortcutRedo{})
		}
		if e.Text() != typed || !utf8.ValidString(typed) {
			r.Fatalf("%q is redone as %q", typed, e.Text())
		}
	})
}

func TestSelectedLinesAreIndentedCutAndPasted(t *testing.T) {
	e, clipboard := shown(t, "a\nb\nc"), test.NewClipboard()
	e.shift = true
	e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	e.shift = false
	e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyTab})
	e.TypedShortcut(&fyne.ShortcutCut{Clipboard: clipboard})
	e.typedWithModifier(fyne.KeyEnd, false)
	e.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	if e.Text() != "\nc    a\n    b" {
		t.Errorf("the text is %q", e.Text())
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
	numbers := visible(e.numbers)
	if e.Line() != 200 || e.NameAtCursor() != "line200" || !slices.Contains(numbers, "200") || len(numbers) > 40 {
		t.Errorf("at %q in line %d, showing %v", e.NameAtCursor(), e.Line(), numbers)
	}
}

func BenchmarkTyping(b *testing.B) {
	e := shown(b, numberedLines(1000))
	e.GoToLine(500)
	for b.Loop() {
		e.TypedRune('x')
		e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	}
}
