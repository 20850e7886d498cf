package host

import (
	"fmt"
	"slices"
	"sync"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/script"
)

// Level is a level with the place where its doodads are found. Its pixels must stay as they are while it is played.
type Level struct {
	Drawing *levelio.Drawing
	Library play.Library
}

// served is the parent's side of a level: what each of its children is told, and may ask for.
type served struct {
	Level
	pixels  chunk.Source
	rules   *play.Level
	stopped []script.Stop
}

// serve waits for the library.
func serve(level Level) *served {
	level.Library = &rememberingLibrary{Library: level.Library, found: map[string]found{}}
	rules := play.NewLevel(level.Drawing, level.Library, builtin.For)
	return &served{Level: level, pixels: level.Drawing.Acts(), rules: rules}
}

func (s *served) hasScripts() bool { return len(s.rules.Scripted()) > 0 }

func (s *served) opening() opening {
	header := s.Drawing.Header
	header.PageSize = header.Bounds() // gob drops the unexported fields that say which side has no bound
	return opening{
		Header: header, ChunkSize: s.pixels.Size(), Chunks: s.pixels.Coords(chunk.World),
		Scripted: len(s.rules.Scripted()), Stopped: s.stopped,
	}
}

func (s *served) answer(q question) *answer {
	if q.Chunk != nil {
		blob, err := s.pixels.Blob(*q.Chunk)
		return &answer{Data: []byte(blob), Failure: failureOf(err)}
	}
	doodad, err := s.Library.Find(q.Doodad)
	if err != nil {
		return &answer{Failure: failureOf(err, doodads.ErrNotFound)}
	}
	return &answer{Data: doodad.Data}
}

// stop keeps a runaway out of the next child. One that is named twice is stopped from the start, and cannot be
// named a third time: so there is an end to the restarts.
func (s *served) stop(runaway *runawayError) error {
	stop := runaway.Stop
	i := slices.IndexFunc(s.stopped, func(earlier script.Stop) bool { return earlier.Doodad == stop.Doodad })
	if i >= 0 {
		if s.stopped[i].Tick == 0 {
			return fmt.Errorf("a script could not be stopped: %w", runaway)
		}
		stop.Tick = 0
		s.stopped = slices.Delete(s.stopped, i, i+1)
	}
	s.stopped = append(s.stopped, stop)
	return nil
}

// rememberingLibrary reads each doodad once, so that every child gets the same file.
type rememberingLibrary struct {
	play.Library
	mu    sync.Mutex
	found map[string]found
}

type found struct {
	doodad *doodads.Doodad
	err    error
}

func (l *rememberingLibrary) Find(filename string) (*doodads.Doodad, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	f, known := l.found[filename]
	if !known {
		f.doodad, f.err = l.Library.Find(filename)
		l.found[filename] = f
	}
	return f.doodad, f.err
}

// parentFiles is the child's side of a level. It is a chunk.Archive and a play.Library.
type parentFiles struct {
	chunks []chunk.Coord
	ask    func(question) *answer
}

func (p *parentFiles) level(o *opening) Level {
	pixels := &chunk.Snapshot{ChunkSize: o.ChunkSize, Archive: p}
	return Level{
		Drawing: &levelio.Drawing{Header: o.Header, Layers: []levelio.Layer{{Pixels: pixels}}},
		Library: &rememberingLibrary{Library: p, found: map[string]found{}},
	}
}

func (p *parentFiles) Coords() []chunk.Coord { return p.chunks }

func (p *parentFiles) Read(i int) (chunk.Blob, error) {
	a := p.ask(question{Chunk: &p.chunks[i]})
	return chunk.Blob(a.Data), a.Failure.err()
}

func (p *parentFiles) Find(filename string) (*doodads.Doodad, error) {
	a := p.ask(question{Doodad: filename})
	err := a.Failure.err(doodads.ErrNotFound)
	if err != nil {
		return nil, err
	}
	standIn, isBuiltin := doodads.FindBuiltin(filename)
	if isBuiltin && len(a.Data) == 0 {
		return standIn.Doodad(), nil
	}
	return doodads.Parse(filename, a.Data)
}
