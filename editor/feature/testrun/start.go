package testrun

import (
	"context"
	"image"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/playback"
	"doodlepad/internal/filename"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/play"
	"doodlepad/play/floor"
	"doodlepad/play/host"
	"doodlepad/publish/clip"
)

// tabState is what a tab keeps of test runs.
type tabState struct {
	tab        *drawtab.Tab
	editScript func(doodad *drawtab.Tab, line int)

	running *session          // or nil
	trail   *playback.Trail   // of the last run, or nil
	console *playback.Console // of the run under way, or else of the last
	lastRun *clip.Clip        // nil once the drawing has changed
	items   []play.Item       // with which runs from the cursor start
}

func newTabState(t *drawtab.Tab, editScript func(*drawtab.Tab, int)) *tabState {
	s := &tabState{tab: t, editScript: editScript, console: &playback.Console{}}
	t.AddHooks(drawtab.Hooks{Draw: func(p *render.Painter) {
		if s.running != nil {
			s.running.draw(p)
		} else if s.trail != nil {
			drawTrail(p, s.trail)
		}
	}})
	t.AddHooks(drawtab.Hooks{
		Changed: func(change document.Change) {
			if change.Content() {
				s.lastRun = nil
			}
		},
		Shifted: func(image.Point) { s.setTrail(nil) }, // it would lie beside the drawing
	})
	return s
}

func (s *tabState) setTrail(trail *playback.Trail) {
	s.trail = trail
	s.tab.Canvas.InvalidateAll()
}

func (s *tabState) runFromStart() {
	if hasStartFlag(s.tab.Drawing()) {
		s.runLevel(play.Start{}, nil)
	} else {
		s.runFrom(s.tab.Cursor())
	}
}

func hasStartFlag(level *levelio.Drawing) bool {
	return slices.ContainsFunc(level.Actors, func(a *levelio.Actor) bool { return a.Filename == levelio.StartFlag })
}

func (s *tabState) runFrom(feet image.Point) {
	s.runLevel(play.Start{Feet: &feet, Items: s.items}, nil)
}

// setup is what a run is made from, and made from again.
type setup struct {
	level host.Level
	start play.Start
	route play.Holds

	page    image.Rectangle
	sprites *render.SpriteCache
	// room is shown in place of a doodad that is being tried. It is nil for a level.
	room    *render.Scene
	library doodads.Library // of the room
}

func (u *setup) newRun() *playback.Run { return playback.New(u.level, u.start, u.route) }

func (s *tabState) runLevel(start play.Start, route play.Holds) {
	t := s.tab
	t.Finish()
	snapshot, library := t.Doc().Snapshot(), t.Doodads.Library()
	u := &setup{start: start, route: route, page: snapshot.Page(), sprites: t.Doodads.Sprites}
	// The run reads through the frame cache, which it keeps warm. Nothing changes under it, since an edit ends it.
	snapshot.Layers = t.Drawing().Layers
	u.level = host.Level{Drawing: snapshot, Library: library}
	s.begin(func(context.Context) (*setup, error) {
		if start.Feet != nil {
			u.start.Feet = new(floor.StandingRoom(snapshot, *start.Feet))
		}
		return u, nil
	})
}

// triedName is the file name of the doodad in this tab, as its script sees it.
func (s *tabState) triedName() string {
	name := filename.TrimExt(s.tab.Name())
	if _, taken := doodads.FindBuiltin(name + doodads.Ext); taken {
		name = "my-" + name
	}
	return name + doodads.Ext
}

func (s *tabState) tryDoodad() {
	t := s.tab
	snapshot, name, library := t.Doc().Snapshot(), s.triedName(), t.Doodads.Library()
	desk, art := t.Canvas.Scene().Backdrop.Desk, t.Doodads.Sprites.Art()
	s.begin(func(ctx context.Context) (*setup, error) {
		room, err := playback.Room(ctx, snapshot, name)
		if err != nil {
			return nil, err
		}
		library.Files = room.Files
		u := &setup{
			level: host.Level{Drawing: room, Library: library}, page: room.Page(), room: render.NewScene(room, 0, nil),
			library: library, sprites: render.NewSpriteCache(library, t.Shell.Post, t.Canvas.Wake),
		}
		u.room.Layers[0].Pixels = chunk.NewChunker(room.Ground().Pixels.(*chunk.Snapshot))
		u.room.Actors, u.room.Backdrop.Desk = nil, desk
		u.sprites.UseArt(art)
		return u, nil
	})
}

// begin prepares a run in the background, and starts it once the last edit is safe from a crash.
func (s *tabState) begin(prepare func(context.Context) (*setup, error)) {
	journalled := s.tab.Doc().Journal()
	s.tab.Run("Starting the test run", func(ctx context.Context) (func() error, error) {
		u, err := prepare(ctx)
		select {
		case <-journalled:
		case <-ctx.Done():
		}
		return func() error {
			startSession(s, u)
			return nil
		}, err
	})
}
