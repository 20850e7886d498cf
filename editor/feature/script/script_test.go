package script

import (
	"image"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/palette"
)

func startWith(t *testing.T, script string) (*featuretest.Editor, *drawtab.Tab) {
	e := featuretest.Start(t, Install)
	doodad := levelio.NewDoodad(image.Pt(40, 20), palette.Default())
	doodad.Script = script
	return e, e.Show(doodad)
}

func TestAStarterBecomesTheScript(t *testing.T) {
	e, tab := startWith(t, "")
	e.Do("doodad.script")
	e.Click("Start from…", "Moving Platform", "OK")
	if script := tab.Drawing().Script; !strings.Contains(script, "riders") ||
		!strings.Contains(script, "SetHitbox(0, 0, 40, 20)") {
		t.Errorf("the script is %q", script)
	}
}

func TestCancelAsksBeforeLosingChanges(t *testing.T) {
	e, tab := startWith(t, "function main() {\n}\n")
	EditAt(tab, 2)
	e.Type("Self.Hide")
	e.WaitForText("Makes it invisible")
	e.Press(fyne.KeyEscape)
	e.Click("Keep Editing")
	e.Type("/**/")
	e.Click("OK")
	if script := tab.Drawing().Script; script != "function main() {\n/**/Self.Hide}\n" {
		t.Errorf("the script is %q", script)
	}
}

func TestTheReferenceInsertsACall(t *testing.T) {
	e, tab := startWith(t, "")
	e.Do("doodad.script")
	e.Click("Search what scripts can call")
	e.Fill("Search what scripts can call", "wins")
	e.Click("EndLevel", "Insert", "OK")
	if script := tab.Drawing().Script; script != "EndLevel()" {
		t.Errorf("the script is %q", script)
	}
}

func TestExportAndImport(t *testing.T) {
	e, tab := startWith(t, "function main() {}\n")
	path := e.Path("a.js")
	e.WillChoose(path, path)
	e.Do("doodad.exportScript")
	written, err := os.ReadFile(path)
	e.Must(err)
	e.Must(os.WriteFile(path, append(written, "// more\r\n"...), 0o644))
	e.Do("doodad.importScript")
	if script := tab.Drawing().Script; script != "function main() {}\n// more\n" {
		t.Errorf("the script is %q", script)
	}
}

func TestASyntaxErrorShowsAsItIsTyped(t *testing.T) {
	e, tab := startWith(t, "function main() {\n    Self.Hide();\n}\n")
	EditAt(tab, 2)
	e.Type(")")
	e.WaitForText("Line 2")
	e.Press(fyne.KeyBackspace)
	e.WaitFor("the error to go", func() bool { return !e.Shows("Line 2") })
}

func TestTypedTextComesBackAfterALogout(t *testing.T) {
	e, tab := startWith(t, "")
	EditAt(tab, 1)
	e.Type("unfinished(")
	left := e.Restart().Window.Env.FindUnsaved()
	if len(left) != 1 {
		t.Fatalf("%d drawings are offered", len(left))
	}
	defer left[0].Discard()
	recovered, _, err := left[0].Load(t.Context())
	if err != nil || recovered.Script != "unfinished(" {
		t.Errorf("got %v, %v", recovered, err)
	}
}
