package chunk

import (
	"context"
	"errors"
	"image"
	"maps"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"pgregory.net/rapid"
)

// fakeArchive holds encoded chunks, as a zip does.
type fakeArchive struct {
	size     int
	encoding Encoding
	coords   []Coord
	members  [][]byte
	onRead   func(Coord) error
}

func archiveOf(src Source, encoding Encoding) *fakeArchive {
	a := &fakeArchive{size: src.Size(), encoding: encoding, onRead: func(Coord) error { return nil }}
	_ = Sweep(context.Background(), src, World, func(at Coord, blob Blob) error {
		a.coords, a.members = append(a.coords, at), append(a.members, encoding.Append(nil, blob, at.Rect(a.size)))
		return nil
	})
	return a
}

func (a *fakeArchive) Coords() []Coord { return a.coords }

func (a *fakeArchive) Read(i int) (Blob, error) {
	if err := a.onRead(a.coords[i]); err != nil {
		return Erased, err
	}
	blob, err := decode(a.encoding, a.members[i], a.coords[i].Rect(a.size))
	if err != nil {
		return Damaged(err.Error(), a.members[i]), nil
	}
	return blob, nil
}

func (a *fakeArchive) open() *Chunker { return NewChunker(&Snapshot{ChunkSize: a.size, Archive: a}) }

type pixelMap map[image.Point]Pixel

func wantPixels(t *rapid.T, src Source, area image.Rectangle, model pixelMap) {
	got, cells := pixelMap{}, Cover(area, src.Size())
	coords := src.Coords(area)
	if !slices.IsSortedFunc(coords, Coord.Compare) || len(slices.Compact(slices.Clone(coords))) != len(coords) {
		t.Fatalf("the chunks are not listed once each, in order: %v", coords)
	}
	err := Sweep(context.Background(), src, area, func(at Coord, blob Blob) error {
		for run := range blob.Spans(at.Rect(src.Size())) {
			for x := run.X0; x < run.X1; x++ {
				got[image.Pt(x, run.Y)] = run.Pixel
			}
		}
		return nil
	})
	want := maps.Clone(model)
	maps.DeleteFunc(want, func(p image.Point, _ Pixel) bool { return !image.Point(CoordOf(p, src.Size())).In(cells) })
	if err != nil || !maps.Equal(got, want) {
		t.Fatalf("in %v there is %v (%v), not %v", area, got, err, want)
	}
}

func TestChunkerIsAMapOfPixels(t *testing.T) {
	type edit struct {
		patch *Patch
		was   pixelMap
	}
	ctx, inks := context.Background(), rapid.SampledFrom([]Pixel{Empty, Ink(0), Ink(1), Ink(255)})
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 9).Draw(t, "size")
		c, model := NewChunker(&Snapshot{ChunkSize: size}), pixelMap{}
		var history []edit
		var saving *Snapshot
		var savingModel pixelMap
		write := func(src Source) *fakeArchive {
			return archiveOf(src, rapid.SampledFrom([]Encoding{Points, RLE, JSON}).Draw(t, "encoding"))
		}
		apply := func(patch *Patch, err error, where pointSet, ink func(Pixel) Pixel) {
			if err != nil {
				t.Fatal(err)
			}
			history, model = append(history, edit{patch, model}), maps.Clone(model)
			for p := range where {
				model[p] = ink(model[p])
				if model[p] == Empty {
					delete(model, p)
				}
			}
			wantPixels(t, patch, World, model)
			c.Stage(patch.After)
		}
		t.Repeat(map[string]func(*rapid.T){
			"paint": func(t *rapid.T) {
				region, where := drawRegion(t)
				patch, ink := NewPatch(c), inks.Draw(t, "ink")
				apply(patch, patch.Paint(ctx, region, ink), where, func(Pixel) Pixel { return ink })
			},
			"remap": func(t *rapid.T) {
				table := [PixelValues]Pixel{
					1: inks.Draw(t, "first"), 2: inks.Draw(t, "second"), 256: inks.Draw(t, "last"),
				}
				patch, where := NewPatch(c), pointSet{}
				for p := range model {
					where[p] = true
				}
				apply(patch, patch.Remap(ctx, &table), where, func(old Pixel) Pixel { return table[old] })
			},
			"undo": func(*rapid.T) {
				if last := len(history) - 1; last >= 0 {
					c.Stage(history[last].patch.Before)
					model, history = history[last].was, history[:last]
				}
			},
			"read": func(t *rapid.T) {
				setOf(drawRect(t), func(p image.Point) bool {
					if got, err := c.At(p); got != model[p] || err != nil {
						t.Fatalf("%v is %d (%v), not %d", p, got, err, model[p])
					}
					return false
				})
			},
			"frame": func(t *rapid.T) {
				setOf(drawRect(t), func(p image.Point) bool {
					got, state := c.TryGet(CoordOf(p, size))
					if got != nil && got.At(p.X, p.Y) != model[p] ||
						got == nil && state != Loading && model[p] != Empty {
						t.Fatalf("%v is not %d, in state %d", p, model[p], state)
					}
					return false
				})
				c.Prefetch(CoordOf(drawRect(t).Min, size), 1)
				c.EndFrame()
			},
			"start or finish a save": func(t *rapid.T) {
				if saving == nil {
					saving, savingModel = c.Snapshot(), model
					return
				}
				wantPixels(t, saving, World, savingModel)
				c.Rebase(saving, write(saving))
				saving = nil
			},
			"reopen": func(*rapid.T) { c, saving = write(c).open(), nil },
			"resize": func(t *rapid.T) {
				resized, _ := Resize(ctx, c, rapid.IntRange(1, 9).Draw(t, "new size"))
				wantPixels(t, resized, World, model)
			},
			"": func(t *rapid.T) {
				wantPixels(t, c, World, model)
				wantPixels(t, c, drawRect(t), model)
				var want image.Rectangle
				for p := range model {
					want = want.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
				}
				if got, _ := Bounds(c); got != want {
					t.Fatalf("the bounds are %v, not %v", got, want)
				}
			},
		})
	})
}

// row returns an archive of full chunks from 0,0 to the right.
func row(count int) *fakeArchive {
	patch := NewPatch(&Snapshot{ChunkSize: 4})
	_ = patch.Paint(context.Background(), RectRegion(image.Rect(0, 0, 4*count, 4)), Ink(1))
	return archiveOf(patch, RLE)
}

func TestChunkUntouchedForOneFrameIsGone(t *testing.T) {
	archive, reads := row(3), 0
	archive.onRead = func(Coord) error { reads++; return nil }
	c := archive.open()
	frame := func(wantInMemory, wantReads int, touched ...int) {
		t.Helper()
		for _, x := range touched {
			_, _ = c.Get(Coord{x, 0})
		}
		c.EndFrame()
		if c.Stats().InMemory() != wantInMemory || reads != wantReads {
			t.Fatalf("%+v after %d reads", c.Stats(), reads)
		}
	}
	frame(2, 2, 0, 1)
	frame(1, 2, 1)
	frame(2, 3, 0, 1)
	c.Pin(Coord{1, 0}, true)
	frame(1, 3)
	c.Pin(Coord{1, 0}, false)
	frame(0, 3)
}

// slowReads holds every read until it is let go.
type slowReads struct {
	mu      sync.Mutex
	started []int
	proceed chan struct{}
}

func slow(archive *fakeArchive) *slowReads {
	s := &slowReads{proceed: make(chan struct{})}
	archive.onRead = func(at Coord) error {
		s.mu.Lock()
		s.started = append(s.started, at.X)
		s.mu.Unlock()
		<-s.proceed
		return nil
	}
	return s
}

// next lets some reads finish, one by one, and returns those that have started since the last call.
func (s *slowReads) next(finish int) (started []int) {
	for synctest.Wait(); finish > 0; finish-- {
		s.proceed <- struct{}{}
		synctest.Wait()
	}
	started, s.started = s.started, nil
	return started
}

func TestLoaderTakesTheNearestFirstAndDropsWhatHasLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		archive := row(40)
		reads, c, notified := slow(archive), archive.open(), make(chan bool, 40)
		c.OnLoaded(func() { notified <- true })
		for x := range 20 {
			c.Prefetch(Coord{x, 0}, x)
		}
		if _, state := c.TryGet(Coord{19, 0}); state != Loading {
			t.Fatalf("an archived chunk is in state %d", state)
		}
		c.EndFrame()
		if first := reads.next(0); !slices.Equal(slices.Sorted(slices.Values(first)), []int{0, 1, 2, 19}) {
			t.Errorf("the first reads are %v", first)
		}
		if then := reads.next(4); !slices.Equal(then, []int{3, 4, 5, 6}) || len(notified) != 1 {
			t.Errorf("then come %v, and %d notices", then, len(notified))
		}
		c.TryGet(Coord{30, 0})
		c.EndFrame()
		if rest := reads.next(5); !slices.Equal(rest, []int{30}) || c.Stats().InMemory() != 1 {
			t.Errorf("after a jump come %v, and %+v", rest, c.Stats())
		}
	})
}

func TestEditOutlivesAReadInFlight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		archive := row(1)
		reads, c := slow(archive), archive.open()
		c.TryGet(Coord{})
		c.EndFrame()
		reads.next(0)
		c.Stage(map[Coord]Blob{{}: Erased})
		reads.next(1)
		if pixel, _ := c.At(image.Point{}); pixel != Empty {
			t.Error("the read has brought erased pixels back")
		}
	})
}

func TestDamageIsCarriedAndAFailedReadIsNone(t *testing.T) {
	archive, failure := row(2), errors.New("the share has gone")
	archive.members[0] = []byte("\x09junk")
	archive.onRead = func(at Coord) error { return []error{nil, failure}[at.X] }
	c := archive.open()
	if err := NewPatch(c).Paint(context.Background(), RectRegion(image.Rect(0, 0, 1, 1)), Ink(0)); !IsDamage(err) {
		t.Errorf("painting on damage gives %v", err)
	}
	if err := NewPatch(c).Set(Coord{1, 0}, Erased); !errors.Is(err, failure) {
		t.Errorf("replacing a chunk that undo could not bring back gives %v", err)
	}
	blob, _ := c.Blob(Coord{})
	if _, original, _ := blob.Damage(); original != "\x09junk" || !slices.Equal(c.Damaged(), []Coord{{}}) {
		t.Errorf("%q is carried, and %v are damaged", original, c.Damaged())
	}
}
