package check

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
)

// fits reports whether a value is absent or of that type.
func fits(optionType string, value json.RawMessage) bool {
	switch {
	case len(value) == 0:
		return true
	case optionType == doodads.Bool:
		return json.Unmarshal(value, new(bool)) == nil
	case optionType == doodads.Int:
		return json.Unmarshal(value, new(int)) == nil
	}
	return json.Unmarshal(value, new(string)) == nil
}

// converted returns a value as one of that type, or nil if it cannot be one.
func converted(optionType string, value json.RawMessage) json.RawMessage {
	value, _ = doodads.ParseValue(optionType, doodads.ValueText(optionType, value))
	return value
}

func (c *actorCheck) options(actor *levelio.Actor) {
	doodad := c.doodads[actor.Filename]
	if doodad == nil {
		return
	}
	for _, offered := range doodad.Options {
		own, set := actor.Options[offered.Name]
		if !set || fits(offered.Type, own.Value) && (own.Type == offered.Type || own.Type == "") {
			continue
		}
		title, value := "Convert the Value", converted(offered.Type, own.Value)
		if value == nil {
			title = "Use the Default"
		}
		fix := actorsFix(title, func(all levelio.Actors) levelio.Actors {
			return actors.SetOption(all, []string{actor.ID}, offered, value)
		})
		message := fmt.Sprintf("The option %s of %s should be of type %.10s, but is %.10s %.40s",
			quoted(offered.Name), c.name(actor), offered.Type, own.Type, own.Value)
		c.addAbout(offered.Name, WrongOptionType, actor, fix, message)
	}
}

func doodadOptions(d *levelio.Drawing) (problems Problems) {
	for _, name := range slices.Sorted(maps.Keys(d.Options)) {
		option := d.Options[name]
		if fits(option.Type, option.Default) {
			continue
		}
		problems = append(problems, Problem{
			Kind: WrongOptionType, subject: name,
			Message: fmt.Sprintf("The option %s is of type %.10s, but its default is %.40s",
				quoted(name), option.Type, option.Default),
			Fix: headerFix("Convert the Default", func(d *levelio.Drawing) {
				if now, has := d.Options[name]; has {
					now.Default = converted(now.Type, now.Default)
					if now.Default == nil {
						now.Default = converted(now.Type, nil)
					}
					d.Options = maps.Clone(d.Options)
					d.Options[name] = now
				}
			}),
		})
	}
	return problems
}
