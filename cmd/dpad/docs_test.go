package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urfave/cli/v3"
)

// The manual has a section for each command, whose table has a row for each flag and for no other.
func TestManualListsEveryCommandAndFlag(t *testing.T) {
	manual, err := os.ReadFile("../../docs/command-line.md")
	if err != nil {
		t.Fatal(err)
	}
	sections := map[string]string{}
	for section := range strings.SplitSeq(string(manual), "\n## ") {
		if title, body, _ := strings.Cut(section, "\n"); strings.HasPrefix(title, "dpad ") {
			sections[title] = body
		}
	}
	var check func(name string, cmd *cli.Command)
	check = func(name string, cmd *cli.Command) {
		for _, below := range cmd.Commands {
			check(name+" "+below.Name, below)
		}
		if len(cmd.Commands) > 0 {
			return
		}
		if usage := name + " [flags] " + cmd.ArgsUsage; !strings.Contains(sections[name], usage) {
			t.Errorf("the manual has no section %q with the line %q", name, usage)
		}
		if documented, actual := flagsInTable(sections[name]), flagsOf(cmd); !slices.Equal(documented, actual) {
			t.Errorf("%s: the manual lists %v, and the command has %v", name, documented, actual)
		}
		if !strings.Contains(cmd.Description, "Examples:") {
			t.Errorf("%s: its help has no example", name)
		}
		delete(sections, name)
	}
	check("dpad", newApp())
	for name := range sections {
		t.Errorf("the manual describes %s, which does not exist", name)
	}
}

func flagsInTable(section string) (names []string) {
	for _, firstCell := range regexp.MustCompile("(?m)^\\| `-.*? \\| ").FindAllString(section, -1) {
		for _, match := range regexp.MustCompile("`--?([a-zA-Z-]+)").FindAllStringSubmatch(firstCell, -1) {
			names = append(names, match[1])
		}
	}
	return slices.Sorted(slices.Values(names))
}

func flagsOf(cmd *cli.Command) (names []string) {
	for _, flag := range cmd.Flags {
		names = append(names, flag.Names()...)
	}
	return slices.Sorted(slices.Values(names))
}
