// Package prefs is what the editor remembers between runs.
package prefs

import (
	"encoding/json"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"doodlepad/editor/tools"
	"doodlepad/internal/safefile"
)

// Prefs is stored as JSON, so a field keeps its name and type for good. It belongs to the UI thread.
type Prefs struct {
	Appearance string // a ui.Appearance
	WindowSize struct{ Width, Height float32 }
	Author     string            // of new drawings
	Game       string            // as game.Find takes it
	Recent     []string          // newest first
	Folder     string            // in which file dialogs start
	Keys       map[string]string // by command ID, where they differ from the table
	Tools      tools.Settings
	BrushSizes map[string]int // in levels, by the tool's ID
	Grid, Snap bool
	GridSize   int
	NoMinimap  bool

	DoodadFolders  []string // searched after a level's own
	HideLinks      bool
	GameArtOffered bool

	path    string
	post    func(func())
	due     bool
	writing sync.Mutex
}

const mostRecent = 12

// Load reads the file at path, and has the defaults for whatever that lacks.
// post runs a function on the UI thread, later.
func Load(path string, post func(func())) *Prefs {
	p := &Prefs{Tools: tools.DefaultSettings(), GridSize: 32, path: path, post: post}
	p.WindowSize.Width, p.WindowSize.Height = 1280, 760
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, p)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		log.Printf("Cannot read the preferences; keeping them as %s.bad: %v", path, err)
		_ = os.Rename(path, path+".bad")
	}
	p.GridSize = max(p.GridSize, 1)
	return p
}

// Changed has the preferences written soon, in the background.
func (p *Prefs) Changed() {
	if p.due {
		return
	}
	p.due = true
	time.AfterFunc(time.Second, func() {
		p.post(func() {
			p.due = false
			data := p.encode()
			go p.write(data)
		})
	})
}

// Close writes the preferences for the last time, and waits for that.
func (p *Prefs) Close() {
	p.write(p.encode())
	p.writing.Lock() // for good: the exit must not cut a later write short
}

func (p *Prefs) encode() []byte {
	data, _ := json.MarshalIndent(p, "", "  ") // plain fields always marshal
	return data
}

func (p *Prefs) write(data []byte) {
	p.writing.Lock()
	defer p.writing.Unlock()
	err := os.MkdirAll(filepath.Dir(p.path), 0o755)
	if err == nil {
		err = safefile.Options{}.WriteBytes(p.path, data)
	}
	if err != nil {
		log.Printf("Cannot save the preferences: %v", err)
	}
}

// AddRecent puts a file at the top of the recent ones, and reports whether that has changed the list.
func (p *Prefs) AddRecent(path string) bool {
	p.Folder = filepath.Dir(path)
	if len(p.Recent) > 0 && p.Recent[0] == path {
		return false
	}
	others := slices.DeleteFunc(slices.Clone(p.Recent), func(other string) bool { return other == path })
	p.Recent = append([]string{path}, others[:min(len(others), mostRecent-1)]...)
	p.Changed()
	return true
}
