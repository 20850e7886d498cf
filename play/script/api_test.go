package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"doodlepad/doodads/scriptapi"
	"doodlepad/levelio"
	"doodlepad/play"
	"doodlepad/play/script"
)

func textsOf(lines []script.Line) (texts []string) {
	for _, line := range lines {
		texts = append(texts, line.Text)
	}
	return texts
}

// listsNames writes every name that a script can reach, as the reference spells it.
const listsNames = `function main() {
	const list = (prefix, object, but) => { for (const name in object) if (!(name in but)) console.log(prefix + name) };
	const listed = {};
	for (const name of Object.keys(globalThis)) {
		if (typeof globalThis[name] === "object") list(name + ".", globalThis[name], {});
		else if (name !== "main") console.log(name);
	}
	const player = Actors.FindPlayer();
	list("e.Actor.", player, Self);
	list("Self.Doodad().", Self.Doodad(), {});
	list("point.", Point(0, 0), {});
	list("vector.", Vector(0, 0), {});
	list("rect.", Self.Size(), {});
	list("colour.", RGBA(0, 0, 0, 0), {});
	player.MoveTo(Self.Position());
	Events.OnCollide((e) => { list("e.", e, listed); Object.assign(listed, e) });
}`

func TestTheReferenceListsTheWholeAPIAndNothingElse(t *testing.T) {
	_, lines := run(t, 1, listsNames)
	offered := textsOf(lines)
	var listed []string
	for _, entry := range scriptapi.Search("") {
		name := entry.Name
		if field, isOfActor := strings.CutPrefix(name, "e.Actor."); isOfActor {
			field, _, _ = strings.Cut(field, ".")
			name = "e.Actor." + field
		}
		listed = append(listed, name)
		if !slices.Contains(offered, name) {
			t.Errorf("the reference has %s, which no script can call", name)
		}
	}
	for _, name := range offered {
		if !slices.Contains(listed, name) {
			t.Errorf("the reference lacks %s", name)
		}
	}
}

func TestValuesBehaveAsTheGamesDo(t *testing.T) {
	const before = `const box = Self.GetBoundingRect(), player = Actors.FindPlayer();`
	for _, c := range []struct{ expression, want string }{
		{`box.Add(box)`, "Rect<1000,200,40,40>"},
		{`[box.Bigger(box), box.Bigger(box.AddPoint(Point(1, 0))), box.Bigger(box.SubtractPoint(Point(1, 0)))]`,
			"true,true,false"},
		{`[Point(520, 120).Inside(box), Point(521, 120).Inside(box)]`, "true,false"},
		{`(v => (v.Add(Vector(0.5, -2)), v))(Vector(1, 0))`, "1.500000,-2.000000"},
		{`Vector(-1.5, 2.4).ToPoint()`, "-2,2"},
		{`(Self.Position().Add(Point(9, 9)), Self.Position())`, "500,100"},
		{`(Self.MoveTo({ X: 3.9, Y: "4" }), Self.Position())`, "3,4"},
		{`[Level.Difficulty == 0, Level.Difficulty === 0]`, "true,false"},
		{`(Self.SetHitbox(1, 2, 3, 4), Self.SetHitbox(0, 0, 0, 0), Self.Hitbox())`, "Rect<0,0,20,20>"},
		{`(Self.AddItem("a", 5), Self.RemoveItem("a", -1), Self.HasItem("a"))`, "-1"},
		{`[player.GetOption("none") === null, player.Options().length, player.Doodad().Tag("category")]`,
			"true,0,creatures"},
		{`[typeof Self.SetNoclip, typeof Self.Canvas, typeof player.Filename]`, "undefined,undefined,undefined"},
		{`[typeof [].toSorted, typeof BigInt, typeof globalThis["Ve" + "ctor"]]`, "undefined,undefined,function"},
		{`time.Since(time.Add(time.Now(), -1500)) / time.Millisecond`, "1500"},
		{`(Events.OnUse(1), Message.Subscribe("a"), setTimeout("", 5), "taken")`, "taken"},
		{`(Actors.SetPlayerCharacter("thief"), player.MoveTo(Point(7, 7)),
			[player.Position(), Actors.FindPlayer().Position()])`,
			"7,7,0,-20"},
		{`(player.AddItem("a", 2), Actors.SetPlayerCharacter("thief"), player.HasItem("a"))`, "2"},
		// Arguments are converted as for any Go function, and may be too many or too few.
		{`(Self.MoveTo(Vector(3.9, 4), "more"), Self.SetVelocity(Point(1, 2)), [Self.Position(), Self.Velocity()])`,
			"3,4,1.000000,2.000000"},
		{`(Self.SetHitbox("1", 2.9, 3), Self.Hitbox())`, "Rect<1,2,3,0>"},
		{`(Self.AddItem("a"), Self.AddItem(5, "2"), Self.ListItems().map(Self.HasItem))`, "2,0"},
		{`(Self.SetMobile(1), Self.SetGravity(), [Self.IsMobile(), Self.HasGravity()])`, "true,false"},
		{`(clearTimeout(), clearInterval(null), Sound.Play(), Flash(), Message.Broadcast("a"), "taken")`, "taken"},
		{`(p => (p.X += 5, p.Y = "7", Self.MoveTo(p), Self.Position()))(Self.Position())`, "505,7"},
		{`(Self.Size().W = 1, Self.Hitbox().W = 1, [Self.Size().W, Self.Hitbox().W])`, "20,20"},
		{`JSON.stringify([Point(1, 2), { ...box }.W])`, `[{"X":1,"Y":2},20]`},
		{`[Self.GetTag("none") === "", Self.GetLinks().length, [...Actors.At(Point(-9, -9))].length]`, "true,0,0"},
		{`(Self.AddAnimation("a", "50", [0, "main"]), Self.PlayAnimation("a"), Self.IsAnimating())`, "true"},
		{`[time.Second > time.Millisecond, time.Now().Add(2 * time.Second).Sub(time.Now()) == 2e9]`, "true,true"},
	} {
		_, lines := run(t, 0, "function main() {"+before+`console.log("%s", "" + (`+c.expression+")) }")
		if got := textsOf(lines); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%s gives %q, not %q", c.expression, got, c.want)
		}
	}
}

func TestAScriptCanAnimateABuiltInActor(t *testing.T) {
	_, lines := run(t, 30, `function main() {
		const player = Actors.FindPlayer(), start = GetTick();
		player.AddAnimation("wave", 100, ["any", 9]);
		player.PlayAnimation("one of the game's", null);
		player.PlayAnimation("wave", () => console.log("%d %v", GetTick() - start, player.IsAnimating()));
		console.log("%v", player.IsAnimating());
	}`)
	if got := textsOf(lines); !slices.Equal(got, []string{"true", "14 false"}) {
		t.Errorf("got %q", got)
	}
}

func TestAPlayerFarOutsideThePageIsLeftAlone(t *testing.T) {
	for x, want := range map[string]string{"-39": "true 0", "-40": "false -40"} {
		_, lines := run(t, 2, fmt.Sprintf(`function main() {
			const player = Actors.FindPlayer();
			player.MoveTo(Point(%s, %d));
			setTimeout(() => console.log("%%v %%d", player.Grounded(), player.Position().X), 20);
		}`, x, levelio.DefaultPageSize.Y-40))
		if got := textsOf(lines); !slices.Equal(got, []string{want}) {
			t.Errorf("from x = %s: %q", x, got)
		}
	}
}

func TestValuesInMessagesAreShared(t *testing.T) {
	_, lines := run(t, 10,
		`function main() { Message.Subscribe("count", (counter, add) => { counter.n = add(counter.n) }) }`,
		`function main() {
			const counter = { n: 1 }, step = 2;
			Message.Publish("count", counter, (n) => n + step);
			setTimeout(() => console.log("%d", counter.n), 0);
		}`)
	if got := textsOf(lines); !slices.Equal(got, []string{"3"}) {
		t.Errorf("got %q", got)
	}
}

func TestNoclipPassesARefusalAndATintIsShown(t *testing.T) {
	for noclip, passes := range map[string]bool{"true": true, "false": false} {
		w, _ := run(t, 30, `function main() {
			const player = Actors.FindPlayer();
			player.MoveTo(Point(495, 0));
			player.SetNoclip(`+noclip+`);
			Events.OnCollide((e) => { e.Actor.Canvas.MaskColor = RGBA(1, 2, 3, 255); return false });
		}`)
		if at := w.Player().Position(); (at.Y > 100) != passes {
			t.Errorf("with noclip %s the player is at %v", noclip, at)
		}
		if tint := w.Look(w.Player()).Tint; tint != (play.Colour{Red: 1, Green: 2, Blue: 3, Alpha: 255}) {
			t.Errorf("the tint is %v", tint)
		}
	}
}

func TestAnActorCanJumpLateForFourTicks(t *testing.T) {
	_, lines := run(t, 7, `function main() {
		Self.SetGrounded(true);
		Self.SetGrounded(false);
		setInterval(() => console.log("%v", Self.IsCoyoteTime(false)), 20);
	}`)
	if got := textsOf(lines); !slices.Equal(got, []string{"true", "true", "false"}) {
		t.Errorf("in the ticks 2, 4 and 6: %q", got)
	}
}

func TestACharacterThatChangesItselfForEverIsAnError(t *testing.T) {
	_, lines := run(t, 2, `function main() { Actors.SetPlayerCharacter(Self.Filename) }`)
	if got := textsOf(lines); !slices.Equal(got, []string{"the player's character changes without end"}) {
		t.Errorf("got %q", got)
	}
}
