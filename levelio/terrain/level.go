package terrain

import (
	"fmt"
	"image"
	"strings"

	"github.com/google/uuid"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// NewLevel returns a Bounded level of that size, with a start flag and an exit on open ground.
// Its pixels are worked out as they are read. The same settings always give the same level.
func NewLevel(settings Settings, size image.Point) (*levelio.Drawing, error) {
	page := image.Rectangle{Max: size}
	if err := CheckArea(page, chunk.DefaultSize); err != nil {
		return nil, err
	}
	source := NewSource(settings, page, chunk.DefaultSize)
	id := func(of string) string {
		return uuid.NewSHA1(uuid.NameSpaceOID, fmt.Append(nil, "terrain ", of, settings, size)).String()
	}
	d := levelio.NewLevel(Palette())
	style := string(settings.Style)
	d.Title = fmt.Sprintf("%s%s %d", strings.ToUpper(style[:1]), style[1:], settings.Seed)
	d.UUID, d.PageSize, d.Layers[0].Pixels = id("level"), size, source
	start, exit := source.flags()
	d.Actors = d.Actors.With(
		&levelio.Actor{ID: id("start"), Filename: levelio.StartFlag, Point: start},
		&levelio.Actor{ID: id("exit"), Filename: "exit-flag.doodad", Point: exit},
	)
	return d, nil
}

const (
	flagSide = 86
	// The search for flags' places goes over a grid this fine, and takes in at most so many of its points.
	stride      = 16
	mostVisited = 60_000
	// reach is how far below the player's middle the ground can be while they stand on it.
	reach = 3 * stride
)

// flags finds a spot near the left for the start, and for the exit the one furthest from it that a player can reach.
// If there is none, as in a page that is all sky or all rock, they stand in the page's bottom corners.
func (s *Source) flags() (start, exit image.Point) {
	floor := max(s.area.Max.Y-flagSide, 0)
	start, exit = image.Pt(0, floor), image.Pt(max(s.area.Max.X-flagSide, 0), floor)
	visited, longest := map[image.Point]int{}, 0
	// Hills have ground only around the waterline. The others have it everywhere, so their top left corner will do.
	window := image.Rect(0, max(s.sky(), 0), 4*MaxScale, max(s.sky(), 0)+3*int(s.scale)).Intersect(s.area)
	for x := 4 * stride; x < window.Max.X; x += stride {
		for y := window.Min.Y / stride * stride; y < window.Max.Y; y += stride {
			from := image.Pt(x, y)
			if _, met := visited[from]; met {
				continue
			}
			first, ok := s.flagAt(from)
			if !ok {
				continue
			}
			last, spots := s.furthest(from, visited)
			if spots > longest {
				start, exit, longest = first, last, spots
			}
			if last.X-first.X > s.area.Dx()/2 || len(visited) > mostVisited {
				return start, exit
			}
		}
	}
	return start, exit
}

// furthest follows roughly where a player can walk, jump, swim and fall, and returns the last spot for a flag that it meets.
// Visited has, for each point, the fewest strides since the player last stood.
func (s *Source) furthest(from image.Point, visited map[image.Point]int) (last image.Point, spots int) {
	const rising, gliding = 7, 15 // strides of a jump in which the player can still go up, and keep their height
	visited[from] = 0
	for queue := []image.Point{from}; len(queue) > 0 && len(visited) <= mostVisited; queue = queue[1:] {
		aloft := visited[queue[0]]
		for _, way := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {1, 1}, {-1, 1}, {0, -1}, {1, -1}, {-1, -1}} {
			next, nextAloft := queue[0].Add(way.Mul(stride)), min(aloft+1, gliding)
			if way.Y < 0 && aloft >= rising || way.Y == 0 && aloft >= gliding || !next.In(s.area) {
				continue
			}
			before, met := visited[next]
			if met && before <= nextAloft || !met && !s.hasRoom(next) {
				continue
			}
			if next.Y > s.Waterline || s.depthAt(next.Add(image.Pt(0, reach))) > 0 {
				nextAloft = 0
			}
			visited[next], queue = nextAloft, append(queue, next)
			if spot, ok := s.flagAt(next); ok && !met {
				last, spots = spot, spots+1
			}
		}
	}
	return last, spots
}

func (s *Source) depthAt(p image.Point) float64 { return s.depth(float64(p.X), float64(p.Y)) }

// hasRoom reports whether the player, who is 32×52, fits with their middle at p.
func (s *Source) hasRoom(p image.Point) bool {
	return s.isOpen(image.Rect(-16, -26, 16, 26).Add(p), 26)
}

func (s *Source) isOpen(r image.Rectangle, every int) bool {
	for y := r.Max.Y; y >= r.Min.Y; y -= every {
		for x := r.Min.X; x < r.Max.X+every; x += every {
			if s.depthAt(image.Pt(min(x, r.Max.X), y)) > -1 {
				return false
			}
		}
	}
	return true
}

// flagAt returns the top left of a flag that stands on dry, fairly level ground just below p.
func (s *Source) flagAt(p image.Point) (image.Point, bool) {
	const unevenness = 10
	if s.depthAt(p.Add(image.Pt(0, reach))) <= 0 || !s.hasRoom(p) {
		return p, false
	}
	for s.depthAt(p) <= 0 {
		p.Y++
	}
	for lift := 1; lift <= unevenness; lift++ {
		flag := image.Rect(-flagSide/2, -flagSide, flagSide/2, 0).Add(p.Sub(image.Pt(0, lift)))
		if flag.In(s.area) && p.Y < min(s.Waterline, s.area.Max.Y) && s.isOpen(flag, flagSide/10) {
			return flag.Min, true
		}
	}
	return p, false
}
