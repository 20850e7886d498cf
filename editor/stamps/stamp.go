package stamps

import (
	"context"
	"errors"
	"image"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/tools"
	"doodlepad/editor/tools/piece"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

const (
	// maxChunks bounds a stamp, since the library is held in memory: 8,192 pixels square, all drawn.
	maxChunks = 4096
	// maxPicturePixels is the largest stamp that is shown at the pointer by more than its frame.
	maxPicturePixels = 8 << 20
)

var (
	errTooLarge = errors.New("it is too large for a stamp, which can have 4,096 chunks: " +
		"take a smaller part, or copy and paste it")
	errEmpty = errors.New("there is nothing in it")
)

func checkSize(level *levelio.Drawing) error {
	if len(level.Looks().Coords(chunk.World)) > maxChunks {
		return errTooLarge
	}
	return nil
}

// Stamp is pixels with their swatches, and actors with their links and custom doodads. It is never changed.
type Stamp struct {
	Clip    *tools.Clip
	sprites render.Sprites
}

// Load reads a stamp. Its actors' doodads are those that it embeds, and else those of a library.
func Load(ctx context.Context, path string, library doodads.Library) (*Stamp, error) {
	level, err := levelio.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	defer level.Close()
	err = checkSize(level)
	if err != nil {
		return nil, err
	}
	library.Files = level.Files
	s := &Stamp{sprites: render.LibrarySprites(library)}
	s.Clip, err = tools.ClipOfLevel(ctx, level, s.sprites)
	if err != nil {
		return nil, err
	}
	if s.Clip.Size() == (image.Point{}) {
		return nil, errEmpty
	}
	return s, nil
}

// Turned returns the stamp flipped or turned.
func (s *Stamp) Turned(turn piece.Turn) (*Stamp, error) {
	clip, err := s.Clip.Turned(turn)
	return &Stamp{clip, s.sprites}, err
}

// Picture shows the stamp on nothing, or is nil for a very large one.
func (s *Stamp) Picture(ctx context.Context) (*render.Picture, error) {
	if size := s.Clip.Size(); size.X*size.Y > maxPicturePixels {
		return nil, nil
	}
	picture, err := s.render(ctx, 1)
	if err != nil {
		return nil, err
	}
	return render.NewPicture(picture), nil
}

// Thumbnail shows the stamp on nothing, at most that many pixels a side.
func (s *Stamp) Thumbnail(ctx context.Context, side int) (*image.RGBA, error) {
	den := 1
	for size := s.Clip.Size(); max(size.X, size.Y) > den*side; {
		den *= 2
	}
	return s.render(ctx, den)
}

func (s *Stamp) render(ctx context.Context, den int) (*image.RGBA, error) {
	level, err := s.Clip.Level(ctx)
	if err != nil {
		return nil, err
	}
	scene, scale := render.NewScene(level, 0, s.sprites), render.Scale{Num: 1, Den: den}
	scene.Backdrop = render.Backdrop{}
	picture := image.NewRGBA(scale.DeviceRect(image.Rectangle{Max: s.Clip.Size()}))
	return picture, scene.Render(picture, scale)
}
