package shell

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/editor/words"
	"doodlepad/internal/filename"
)

// FileType is a filter of a file dialog. Its extensions have no dot.
type FileType struct {
	Name       string
	Extensions []string
}

// Files returns a FileType.
func Files(name string, extensions ...string) FileType { return FileType{name, extensions} }

// AllFiles filters nothing.
var AllFiles = Files("All files", "*")

// Purpose is what a file dialog asks for.
type Purpose int

// The kinds of file dialog.
const (
	FileToRead Purpose = iota
	FileToWrite
	Folder
)

// Request describes a file dialog.
type Request struct {
	Purpose      Purpose
	Title        string
	Folder, Name string // where it starts
	Types        []FileType
}

// Chooser shows the system's file dialogs.
type Chooser interface {
	// Choose waits for the user, off the UI thread. The path is "" if they cancel.
	Choose(Request) (path string, err error)
}

// ChooseFile asks for a file to read.
func (s *Shell) ChooseFile(title string, kind FileType, chosen func(path string)) {
	s.choose(Request{Title: title, Types: []FileType{kind, AllFiles}}, s.chooser.Choose, chosen)
}

// ChooseProgram sets no filter: even that of all files hides a program, whose name has no dot.
func (s *Shell) ChooseProgram(title string, chosen func(path string)) {
	s.choose(Request{Title: title}, s.chooser.Choose, chosen)
}

// ChooseFolder asks for a folder.
func (s *Shell) ChooseFolder(title string, chosen func(path string)) {
	s.choose(Request{Purpose: Folder, Title: title}, s.chooser.Choose, chosen)
}

// ChooseTarget asks for a file to write, starting from a name or a path. A name without one of
// kind's extensions gets the first. The user has agreed to replace whatever is at the path chosen.
func (s *Shell) ChooseTarget(title, suggested string, kind FileType, chosen func(path string)) {
	folder, name := filepath.Split(suggested)
	unconfirmed := false // the system's dialog asked about another name
	ask := func(request Request) (string, error) {
		path, err := s.chooser.Choose(request)
		extension := strings.TrimPrefix(filename.Ext(path), ".")
		if path != "" && !slices.Contains(kind.Extensions, extension) && kind.Extensions[0] != "*" {
			path += "." + kind.Extensions[0]
			_, absent := os.Lstat(path)
			unconfirmed = absent == nil
		}
		return path, err
	}
	request := Request{Purpose: FileToWrite, Title: title, Folder: folder, Name: name, Types: []FileType{kind}}
	s.choose(request, ask, func(path string) {
		if !unconfirmed {
			chosen(path)
			return
		}
		s.Ask("Replace "+words.OneLine(filepath.Base(path), 60)+"?",
			"A file of that name is already in "+filepath.Dir(path)+".",
			Cancel, Choice{Label: "Replace", Danger: true, Do: func() { chosen(path) }})
	})
}

// choose blocks editing while a file dialog is up. Unless that is cancelled, chosen gets its path.
func (s *Shell) choose(request Request, ask func(Request) (string, error), chosen func(path string)) {
	request.Folder = cmp.Or(request.Folder, s.prefs.Folder)
	s.running++
	shield := s.raiseShield()
	go func() {
		path, err := ask(request)
		s.Post(func() {
			s.removeOverlay(shield)
			s.running--
			s.resume(func() {
				s.Fail("The file dialog failed", err)
				if err == nil && path != "" {
					s.prefs.Folder = filepath.Dir(path)
					chosen(path)
				}
			})
		})
	}()
}
