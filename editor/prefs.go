package editor

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/levelio/safefile"
)

// prefs is what is remembered between runs. It is stored as JSON, so a field keeps its name and type for good.
type prefs struct {
	Appearance ui.Appearance
	WindowSize fyne.Size
	Author     string            // of new drawings
	Game       string            // its program; "" is the one on the PATH
	Recent     []string          // newest first
	Folder     string            // in which file dialogs start
	Keys       map[string]string // by command ID, where they differ from the table
	Tools      tools.Settings
	Grid, Snap bool
	GridSize   int
	NoMinimap  bool

	DoodadFolders []string // searched after a level's own
	HideLinks     bool

	path    string
	due     bool
	writing sync.Mutex
}

const mostRecent = 12

// loadPrefs returns the defaults for whatever the file lacks.
func loadPrefs() *prefs {
	p := &prefs{WindowSize: fyne.NewSize(1280, 760), Tools: tools.DefaultSettings(), GridSize: 32}
	p.path = filepath.Join(xdg.ConfigHome, "doodlepad", "preferences.json")
	data, err := os.ReadFile(p.path)
	if err == nil {
		err = json.Unmarshal(data, p)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		fyne.LogError("Cannot read the preferences; keeping them as "+p.path+".bad", err)
		_ = os.Rename(p.path, p.path+".bad")
	}
	p.GridSize = max(p.GridSize, 1)
	return p
}

// changed has the preferences written soon, in the background.
func (p *prefs) changed() {
	if p.due {
		return
	}
	p.due = true
	time.AfterFunc(time.Second, func() {
		fyne.Do(func() {
			p.due = false
			data := p.encode()
			go p.write(data)
		})
	})
}

func (p *prefs) saveAndWait() {
	p.write(p.encode())
	p.writing.Lock() // for good: the exit must not cut a later write short
}

func (p *prefs) encode() []byte {
	data, _ := json.MarshalIndent(p, "", "  ") // plain fields always marshal
	return data
}

func (p *prefs) write(data []byte) {
	p.writing.Lock()
	defer p.writing.Unlock()
	err := os.MkdirAll(filepath.Dir(p.path), 0o755)
	if err == nil {
		err = safefile.WriteBytes(p.path, data)
	}
	if err != nil {
		fyne.LogError("Cannot save the preferences", err)
	}
}

// noteRecent puts a file at the top of Open Recent.
func (w *Window) noteRecent(path string) {
	p := w.prefs
	p.Folder = filepath.Dir(path)
	if len(p.Recent) > 0 && p.Recent[0] == path {
		return
	}
	others := slices.DeleteFunc(slices.Clone(p.Recent), func(other string) bool { return other == path })
	p.Recent = append([]string{path}, others[:min(len(others), mostRecent-1)]...)
	p.changed()
	w.buildMenus()
}
