package levelio

import (
	"context"
	"slices"

	"doodlepad/levelio/chunk"
)

// storedFlat says how a file's chunks/0 came from its layers, so that a save can copy the members that would come
// out the same. Encoding them is most of a save's cost.
type storedFlat struct {
	*Flat                        // of the file's own layers
	members *archivedLayer       // chunks/0
	wrong   map[chunk.Coord]bool // members that are not what the layers give
}

// mostChunksToVerify keeps VerifyFlat to a few seconds.
const mostChunksToVerify = 5000

// VerifyFlat compares the game's chunks in a level's file with its layers, which makes its first save quick.
// Another program may have changed either, so until then a save trusts none of them. It is for any goroutine.
func (o *Origin) VerifyFlat(ctx context.Context) {
	members := o.layers[gameFolderNumber]
	if o.unverified == nil || len(members.coords) > mostChunksToVerify {
		return
	}
	flat := newFlat(o.unverified.own, o.unverified.sources)
	flat.origin = o
	err := flat.plan(ctx, noSurvey)
	if err != nil {
		return // the save meets the same trouble, and reports it
	}
	stored := &storedFlat{Flat: flat, members: members, wrong: map[chunk.Coord]bool{}}
	for i, at := range members.coords {
		found, errFound := members.Read(i)
		wanted, errWanted := flat.Blob(at)
		if errFound != nil || errWanted != nil {
			return
		}
		if found != wanted {
			stored.wrong[at] = true
		}
	}
	o.flat.Store(stored)
}

// noteFlat records, for the Index of a save, that chunks/0 was made from the folders just written.
func (o *Origin) noteFlat(flat *Flat, layers []Layer) {
	if o == nil {
		return
	}
	written := *flat
	written.sources, written.origin = o.gameSources(layers), nil
	o.flat.Store(&storedFlat{Flat: &written, members: o.layers[gameFolderNumber]})
}

// gameSources returns the pixels that the file has for those layers that are not guides.
func (o *Origin) gameSources(layers []Layer) (sources []chunk.Source) {
	for _, layer := range layers {
		if archived := o.layers[layer.ID]; !layer.Guide {
			sources = append(sources, &chunk.Snapshot{ChunkSize: archived.chunkSize, Archive: archived})
		}
	}
	return sources
}

// flatMembers is the chunk.Source from which a save writes chunks/0.
type flatMembers struct {
	*Flat
	stored *storedFlat // or nil
}

// flattenForSave is Flatten that reads only the chunks that have changed since the last save, if reuse is set.
func (d *Drawing) flattenForSave(ctx context.Context, reuse bool) (*flatMembers, error) {
	f := &flatMembers{Flat: newFlat(d.Palette, d.gameSources())}
	f.origin = d.Origin
	if reuse && d.Origin != nil {
		f.stored = d.Origin.flat.Load()
	}
	if f.stored != nil && *f.stored.acting != *f.acting {
		f.stored = nil
	}
	return f, f.plan(ctx, f.storedSurvey)
}

// storedSurvey returns a chunk's survey if the same members lie there as in the file, in the same order.
func (f *flatMembers) storedSurvey(at chunk.Coord) (survey, bool) {
	if f.stored == nil {
		return survey{}, false
	}
	i, found := slices.BinarySearchFunc(f.stored.coords, at, chunk.Coord.Compare)
	now, allArchived := archivesAt(f.sources, at)
	then, _ := archivesAt(f.stored.sources, at)
	if !found || !allArchived || !slices.Equal(now, then) {
		return survey{}, false
	}
	return f.stored.surveys[i], true
}

// archivesAt lists the archives in which the sources have a chunk, and reports whether they have none elsewhere.
func archivesAt(sources []chunk.Source, at chunk.Coord) (archives []*archivedLayer, all bool) {
	for _, source := range sources {
		snapshot, isSnapshot := source.(*chunk.Snapshot)
		if !isSnapshot {
			return nil, false
		}
		staged, index := snapshot.Find(at)
		if staged == chunk.Erased && index < 0 {
			continue
		}
		archive, isOurs := snapshot.Archive.(*archivedLayer)
		if index < 0 || !isOurs {
			return nil, false
		}
		archives = append(archives, archive)
	}
	return archives, true
}

// archivedAt returns a member that holds a flattened chunk already, or nil.
func (f *flatMembers) archivedAt(at chunk.Coord) (*archivedLayer, int) {
	found, unchanged := f.storedSurvey(at)
	for m := range found.mixes {
		unchanged = unchanged && f.inks[m] == f.stored.inks[m]
	}
	if unchanged && !f.stored.wrong[at] {
		i, present := slices.BinarySearchFunc(f.stored.members.coords, at, chunk.Coord.Compare)
		if present {
			return f.stored.members, i
		}
	}
	archives, allArchived := archivesAt(f.sources, at)
	if !allArchived || len(archives) != 1 || archives[0] != archives[0].origin.layers[gameFolderNumber] {
		return nil, 0
	}
	// The level had no layers in its file, and here still has only those pixels.
	i, _ := slices.BinarySearchFunc(archives[0].coords, at, chunk.Coord.Compare)
	return archives[0], i
}
