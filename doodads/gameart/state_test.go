package gameart

import (
	"strings"
	"testing"

	"doodlepad/doodads/standin"
)

func TestAStatePicksALayerByItsName(t *testing.T) {
	const walker = "stand-right stand-left walk-right-1 walk-right-2 walk-left-1 walk-left-2"
	const door = "red-closed red-unlocked red-right red-left"
	active := standin.State{Active: true}
	for _, c := range []struct {
		layers string
		state  standin.State
		want   string
	}{
		{"main", active, "main"},
		{"a b c", standin.State{}, "a"},
		{"a b c", active, "c"},
		{door, standin.State{}, "red-closed"},
		{door, active, "red-unlocked"},
		{door, standin.State{Active: true, Shaking: true}, "red-right"},
		{door, standin.State{Active: true, Shaking: true, FacingLeft: true}, "red-left"},
		{"off 1 2 3", active, "1"},
		{"flag-active flag-inactive", standin.State{}, "flag-inactive"},
		{"flag-active flag-inactive", active, "flag-active"},
		{"totem-1 totem-2 totem-0", standin.State{}, "totem-0"},
		{"floor shake1 fall1 fallen", standin.State{Shaking: true}, "shake1"},
		{"sleep peek-left peek-right angry ouch", active, "angry"},
		{walker, standin.State{FacingLeft: true}, "stand-left"},
		{walker, standin.State{Pose: standin.Walking}, "walk-right-1"},
		{walker, standin.State{Pose: standin.Stepping, FacingLeft: true}, "walk-left-2"},
		{"left-1 left-2 right-1 right-2 dive-left dive-right", standin.State{Pose: standin.Walking}, "right-1"},
		{"left-1 left-2 right-1 right-2 dive-left dive-right", active, "dive-right"},
	} {
		var layers []Layer
		for name := range strings.FieldsSeq(c.layers) {
			layers = append(layers, Layer{Name: name})
		}
		if got := layers[LayerFor(layers, c.state)].Name; got != c.want {
			t.Errorf("%+v among %s: got %s, not %s", c.state, c.layers, got, c.want)
		}
	}
}
