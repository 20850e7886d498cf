// Command notices prints the licence notices of all that a program links and embeds, for the given GOOS and GOARCH.
//
//	notices PACKAGE > THIRD-PARTY-NOTICES.txt
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("give the package of one program")
	}
	var text bytes.Buffer
	err := writeNotices(&text, os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	_, err = text.WriteTo(os.Stdout)
	if err != nil {
		log.Fatal(err)
	}
}

// goPackage is what go list says of one.
type goPackage struct {
	Dir, ImportPath, Root string
	EmbedFiles, CgoFiles  []string
	Module                *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// component is a module, or the standard library, and the folders of it that are used.
type component struct {
	root           string
	folders, fonts map[string]bool
}

func linked(program string) (map[string]*component, error) {
	list := exec.Command("go", "list", "-deps", "-json=Dir,ImportPath,Root,EmbedFiles,CgoFiles,Module", program)
	list.Stderr = os.Stderr
	listing, err := list.Output()
	if err != nil {
		return nil, err
	}
	components := map[string]*component{}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p goPackage
		err := decoder.Decode(&p)
		if err != nil {
			return nil, err
		}
		name, root := "The Go standard library", p.Root
		if p.Module != nil {
			name, root = p.Module.Path+" "+p.Module.Version, p.Module.Dir
		}
		if p.Module != nil && p.Module.Main {
			continue
		}
		if components[name] == nil {
			components[name] = &component{root, map[string]bool{}, map[string]bool{}}
		}
		components[name].add(p)
	}
	return components, nil
}

func (c *component) add(p goPackage) {
	c.addFolder(p.Dir)
	for _, name := range p.EmbedFiles {
		path := filepath.Join(p.Dir, name)
		c.addFolder(filepath.Dir(path))
		if ext := filepath.Ext(name); ext == ".ttf" || ext == ".otf" {
			c.fonts[path] = true
		}
	}
	if len(p.CgoFiles) > 0 { // the C library that it wraps may lie below it
		entries, _ := os.ReadDir(p.Dir) // notices reports a folder that cannot be read
		for _, entry := range entries {
			if entry.IsDir() {
				c.addFolder(filepath.Join(p.Dir, entry.Name()))
			}
		}
	}
	if strings.HasPrefix(p.ImportPath, "golang.org/x/image/font/gofont/") { // Go source, made from the fonts there
		c.addFolder(filepath.Join(p.Dir, "..", "ttfs"))
	}
}

func (c *component) addFolder(folder string) {
	for ; len(folder) >= len(c.root); folder = filepath.Dir(folder) {
		c.folders[folder] = true
	}
}

var noticeFile = regexp.MustCompile(`(?i)(^|/)(((un)?licen[sc]e|copying|copyright|notice|patents)[^/]*|ttfs/README)$`)

// notices returns the texts, by their paths within the component.
func (c *component) notices() (map[string]string, error) {
	texts := map[string]string{}
	for folder := range c.folders {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			path := filepath.Join(folder, entry.Name())
			if entry.IsDir() || filepath.Ext(path) == ".go" || !noticeFile.MatchString(c.name(path)) {
				continue
			}
			text, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			texts[c.name(path)] = string(text)
		}
	}
	for path := range c.fonts {
		text, err := fontNotice(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		texts[c.name(path)] = text
	}
	return texts, nil
}

func (c *component) name(path string) string {
	return filepath.ToSlash(strings.TrimPrefix(path, c.root+string(filepath.Separator)))
}

// fontNotice returns what a font says of itself, since not every one comes with a file for that.
func fontNotice(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		return "", err
	}
	var lines []string
	fields := []sfnt.NameID{sfnt.NameIDFull, sfnt.NameIDCopyright, sfnt.NameIDTrademark,
		sfnt.NameIDLicense, sfnt.NameIDLicenseURL}
	for _, id := range fields {
		line, err := font.Name(nil, id)
		if err == nil {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n"), nil
}

func writeNotices(w io.Writer, program string) error {
	components, err := linked(program)
	if err != nil {
		return err
	}
	fmt.Fprintln(w, "This program contains the libraries and fonts below, each under its own licence.")
	for _, name := range slices.Sorted(maps.Keys(components)) {
		texts, err := components[name].notices()
		if err != nil {
			return err
		}
		if len(texts) == 0 {
			return fmt.Errorf("%s has no licence file", name)
		}
		fmt.Fprintf(w, "\n%s\n%s\n%[1]s\n", strings.Repeat("=", 80), name)
		for _, path := range slices.Sorted(maps.Keys(texts)) {
			fmt.Fprintf(w, "\n--- %s\n\n%s\n", path, strings.TrimSpace(texts[path]))
		}
	}
	return nil
}
