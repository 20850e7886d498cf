package script_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/palette"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/script"
)

// run plays an empty room with one actor of each script, all linked, and returns the console.
func run(t testing.TB, ticks int, sources ...string) (*play.World, []script.Line) {
	t.Helper()
	level, library := levelio.NewLevel(palette.Default()), scripts{}
	ids := []string{"0", "1", "2"}[:len(sources)]
	for i, source := range sources {
		name := ids[i] + ".doodad"
		library[name] = source
		links := slices.Delete(slices.Clone(ids), i, i+1)
		actor := &levelio.Actor{ID: ids[i], Filename: name, Point: image.Pt(500+100*i, 100), Links: links}
		level.Actors = append(level.Actors, actor)
	}
	var lines []script.Line
	host := script.NewHost(func(line script.Line) { lines = append(lines, line) })
	w := play.NewLevel(level, library, builtin.For).Start(play.Start{Scripts: host.Behaviour})
	for range ticks {
		w.Step(0)
	}
	return w, lines
}

type scripts map[string]string

func (s scripts) Find(name string) (*doodads.Doodad, error) {
	source, found := s[name]
	if !found {
		return nil, doodads.ErrNotFound
	}
	d := levelio.NewDoodad(image.Pt(20, 20), palette.Default())
	d.Script = source
	return &doodads.Doodad{Filename: name, Size: d.Page().Size(), Hitbox: d.Page(), Drawing: d}, nil
}

func TestAScriptWithoutEndIsStoppedAndNamedAndTheOthersGoOn(t *testing.T) {
	const counter = `function main() { let n = 0; setInterval(() => { if (++n == 3000) console.log("alive") }, 0) }`
	for body, reason := range map[string]string{
		`const f = () => f(); try { f() } catch (e) {}`:               "call each other",
		`const f = () => { setTimeout(f, 0); setTimeout(f, 0) }; f()`: "sets timers",
		`for (;;) Message.Broadcast("a")`:                             "sends messages",
	} {
		t.Run(body, func(t *testing.T) {
			_, lines := run(t, 3000, "function main() {\n"+body+"\n}", counter)
			stopped := len(lines) == 2 && lines[0].Kind == script.Stopped && lines[0].Doodad == "0.doodad"
			named := stopped && strings.Contains(lines[0].Text, reason)
			if !named || lines[1].Text != "alive" {
				t.Errorf("the console has %v", lines)
			}
		})
	}
}

func TestOrdinaryJavaScriptStillWorks(t *testing.T) {
	_, lines := run(t, 1, `function main() {
		const bytes = new Uint8Array([3, 1, 2]), circle = {}; circle.self = circle;
		console.log("%s %d %s %v %v", [3, 1, 2].sort().concat([4]).join("-"),
			Math.max.apply(null, Array.from(bytes)), "7".padStart(3, "0"), bytes instanceof Uint8Array, circle);
		for (const key in []) console.log(key);
		console.warn("%v %v %v", Point(1.9, -2), Actors.FindPlayer() === Actors.FindPlayer(),
			typeof require + typeof process);
	}`)
	want := "[0.doodad, line 3: 1-2-3-4 3 007 true [object Object] 0.doodad, line 6: 1,-2 true undefinedundefined]"
	if got := fmt.Sprint(lines); got != want {
		t.Errorf("got %s", got)
	}
}

func TestErrorsNameTheirLineAndMessagesCarryObjects(t *testing.T) {
	_, lines := run(t, 10,
		"function main() {\n Message.Subscribe('hello', (o, n) => console.log('%d %s', o.list[1] + n, o.name))\n"+
			" setTimeout(() => {\n Self.PlayAnimation('none') }, 50) }",
		"function main() { Message.Publish('hello', {list: [1, 2], name: 'Ann'}, 40) }")
	want := `[0.doodad, line 2: 42 Ann 0.doodad, line 4: there is no animation "none": add it with AddAnimation]`
	if got := fmt.Sprint(lines); got != want || lines[1].Tick != 4 || lines[1].Reported {
		t.Errorf("got %s, as %#v", got, lines)
	}
}

func TestARunIsTheSameEachTime(t *testing.T) {
	const source = `function main() { setTimeout(() => console.log("%v %v", Math.random(), Date.now()), 100) }`
	_, first := run(t, 10, source)
	if _, second := run(t, 10, source); len(first) != 1 || !slices.Equal(first, second) {
		t.Errorf("%v, and then %v", first, second)
	}
}

func TestAScriptReadsNoSourceMap(t *testing.T) {
	const comment = "//# sourceMappingURL=no-such-file.map"
	if _, lines := run(t, 1, "function main() { eval('1\\n"+comment+"') }\n"+comment); len(lines) > 0 {
		t.Errorf("got %v", lines)
	}
}

func TestCheckFindsErrorsWithoutRunning(t *testing.T) {
	for source, want := range map[string]string{
		"function main() { for (;;) {} }":             "",
		"const main = () => {}":                       "",
		"var a, main = function () {}":                "",
		"var main = 1" + strings.Repeat("||1", 60):    "", // compiling it would never end
		"function Main() {}":                          "it has no function main",
		"function main() {\n  let x = ;\n}":           "line 2: Unexpected token ;",
		"function main() {\n\n  let x, x\n}":          "line 3: Identifier 'x' has already been declared",
		strings.Repeat(" ", doodads.MaxScriptBytes+1): "limit of 1 MB",
	} {
		problem := script.Check(source)
		if (problem == nil) != (want == "") || problem != nil && !strings.Contains(problem.Error(), want) {
			t.Errorf("%.40q gives %v, not %q", source, problem, want)
		}
	}
}

func TestCheckRefusesWhatWouldKeepTheParserBusy(t *testing.T) {
	filled := func(piece string) string { return strings.Repeat(piece, (doodads.MaxScriptBytes-100)/len(piece)) }
	nested := func(before, after string, depth int) string {
		return strings.Repeat(before, depth) + "1" + strings.Repeat(after, depth) + ";"
	}
	for _, source := range []string{
		filled("("), filled("x=>"), filled("() => "), filled("l:"),
		filled(nested("x=>", "", 3000)), filled(nested("x=>(", ")", 3000)),
		nested("(a=", ")=>1", 60), nested("l:{", "}", 5000),
	} {
		problem := script.Check(source)
		if problem == nil || !strings.Contains(problem.Text, "nesting") {
			t.Errorf("%.40q gives %v", source, problem)
		}
	}
	for _, ordinary := range []string{
		"f((a, b = () => 1) => (c) => a ? { d: 1, e: { f: 2 } } : c);\n",
		"var twice = (n) => { return 2 * n }\nswitch (n) { case 1: case 2: f() }\n// Note: 12:30\n",
		"onTick = () => count++\n" + strings.Repeat("f()\n", 30),
	} {
		problem := script.Check(filled(ordinary) + "function main() {}")
		if problem != nil {
			t.Errorf("1 MB of %q gives %v", ordinary, problem)
		}
	}
}

func TestCheckTakesLongRowsOfCasesAndLabels(t *testing.T) {
	numbered := func(format string, count int) string {
		var row strings.Builder
		for i := range count {
			fmt.Fprintf(&row, format, i)
		}
		return row.String()
	}
	for _, body := range []string{
		"switch (n) {" + numbered("case %d:\n", 20_000) + "f() }",
		"switch (n) {" + numbered("case 'tile %d': // solid\n", 20_000) + "f() }",
		numbered("label%d: ", 5000) + "f()",
		"map = '" + strings.Repeat("::..", 5000) + "'",
	} {
		problem := script.Check("function main() {" + body + "}")
		if problem != nil {
			t.Errorf("%.40q gives %v", body, problem)
		}
	}
}

func TestNewerSyntaxIsAnErrorThatBlamesTheGame(t *testing.T) {
	for _, statement := range []string{
		"a ||= 1", "a &&= 1", "a.b ??= 1", "a = 1_000", "a = 0xff_ff", "a = 10n", "a = 'é' + (b ||= 1)",
		"async function f() { for await (const a of b) {} }", "async function* f() {}", "import a from 'b'",
		"a = /a.b/s",
	} {
		problem := script.Check("function main() {}\n" + statement)
		if problem == nil || problem.Line != 2 || !strings.HasPrefix(problem.Text, "the game does not know") {
			t.Errorf("%s gives %v", statement, problem)
		}
	}
	if problem := script.Check("function main() { a = ; // a ||= 1\n}"); !strings.Contains(problem.Text, "Unexpected") {
		t.Errorf("a plain mistake gives %v", problem)
	}
}

func FuzzCheck(f *testing.F) {
	f.Add("function main() { Events.OnCollide((e) => !e.InHitbox) }")
	f.Fuzz(func(t *testing.T, source string) {
		if problem := script.Check(source); problem != nil && problem.Text == "" {
			t.Error("a problem without a text")
		}
	})
}
