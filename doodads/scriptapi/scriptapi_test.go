package scriptapi

import "testing"

func TestFind(t *testing.T) {
	for typed, want := range map[string]string{
		"Self.MoveTo": "Self.MoveTo", "e.Actor.AddItem": "Self.AddItem", "Flash": "Flash", "time.Now": "time.Now",
		"box.Intersects": "rect.Intersects", "who.SetNoclip": "e.Actor.SetNoclip", "": "", "main": "",
	} {
		if entry, _ := Find(typed); entry.Name != want {
			t.Errorf("%q finds %q", typed, entry.Name)
		}
	}
}
