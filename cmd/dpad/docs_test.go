package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urfave/cli/v3"
)

// The manual has a section for each command, which describes or names each of its flags and no other.
func TestManualListsEveryCommandAndFlag(t *testing.T) {
	manual, err := os.ReadFile("../../docs/command-line.md")
	if err != nil {
		t.Fatal(err)
	}
	sections := map[string]string{}
	var shared [][]string
	for section := range strings.SplitSeq(string(manual), "\n## ") {
		title, body, _ := strings.Cut(section, "\n")
		if strings.HasPrefix(title, "dpad ") {
			sections[title] = body
		} else if title == "Shared flags" {
			shared = flagRows(body)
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
		documented, actual := documentedFlags(sections[name], shared), flagsOf(cmd)
		if !slices.Equal(documented, actual) {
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

// documentedFlags returns the flags in a section's tables, and all names of the shared flags that it says it takes.
func documentedFlags(section string, shared [][]string) []string {
	names := slices.Concat(flagRows(section)...)
	for _, name := range flagNames(regexp.MustCompile("(?m)^It (also )?takes `.*").FindString(section)) {
		row := slices.IndexFunc(shared, func(row []string) bool { return slices.Contains(row, name) })
		if row < 0 {
			names = append(names, name+" (not a shared flag)")
		} else {
			names = append(names, shared[row]...)
		}
	}
	return slices.Sorted(slices.Values(names))
}

func flagRows(section string) (rows [][]string) {
	for _, firstCell := range regexp.MustCompile("(?m)^\\| `-.*? \\| ").FindAllString(section, -1) {
		rows = append(rows, flagNames(firstCell))
	}
	return rows
}

func flagNames(text string) (names []string) {
	for _, match := range regexp.MustCompile("`--?([a-zA-Z-]+)").FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return names
}

func flagsOf(cmd *cli.Command) (names []string) {
	for _, flag := range cmd.Flags {
		names = append(names, flag.Names()...)
	}
	return slices.Sorted(slices.Values(names))
}
