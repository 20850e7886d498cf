package pack

import (
	"errors"
	"slices"

	"doodlepad/internal/jsonobj"
	"doodlepad/levelio/archive"
)

// Manifest is a pack whose members lie in a Store, as plain data for a journal of unsaved work.
// A later release must go on reading it.
type Manifest struct {
	Index    []byte
	Levels   []ManifestEntry // beside the index's
	Unlisted []ManifestEntry
	Others   []ManifestEntry
}

// ManifestEntry says where in the store a member lies.
type ManifestEntry struct {
	Name, Path        string
	Info              archive.Info
	Start, Length     int64
	Absent, IndexUUID bool
	State             int
}

// Manifest describes a pack that lies in the store, once that is safely on the disk.
func (s *Store) Manifest(p Pack) (m Manifest, err error) {
	entry := func(name string, held member) ManifestEntry {
		return ManifestEntry{Name: name, Info: held.Info, Start: held.start, Length: held.length}
	}
	entries := func(levels []*Level) (entries []ManifestEntry) {
		for _, level := range levels {
			held, present := level.content.(member)
			e := entry(level.Filename, held)
			e.Path, e.Absent, e.IndexUUID, e.State = level.Path, !present, level.indexUUID, int(level.state)
			entries = append(entries, e)
		}
		return entries
	}
	m.Levels, m.Unlisted = entries(p.Levels), entries(p.Unlisted)
	for name, held := range p.others {
		m.Others = append(m.Others, entry(name, held))
	}
	m.Index, err = p.Index()
	return m, errors.Join(err, s.file.Sync())
}

// Restore is the reverse of Manifest.
func (s *Store) Restore(m Manifest) (Pack, error) {
	p := Pack{others: map[string]member{}}
	err := jsonobj.Decode(m.Index, &p.extra, p.fields()...)
	if err != nil {
		return Pack{}, err
	}
	if len(p.Levels) != len(m.Levels) || slices.Contains(p.Levels, nil) {
		return Pack{}, errors.New("its index does not match its levels")
	}
	for _, e := range slices.Concat(m.Levels, m.Unlisted, m.Others) {
		if e.Length < 0 || e.Info.Size < 0 || e.Start+e.Length > s.size {
			return Pack{}, errors.New("the copy of " + e.Name + " is gone")
		}
	}
	held := func(e ManifestEntry) member { return member{e.Info, s.file, e.Start, e.Length} }
	for i, e := range m.Levels {
		level := p.Levels[i]
		level.Path, level.indexUUID, level.state = e.Path, e.IndexUUID, levelState(e.State)
		level.startHistory()
		if !e.Absent {
			level.setMember(held(e))
		}
	}
	for _, e := range m.Unlisted {
		level := &Level{Filename: e.Name, Path: e.Path}
		level.startHistory()
		level.setMember(held(e))
		p.Unlisted = append(p.Unlisted, level)
	}
	for _, e := range m.Others {
		p.others[e.Name] = held(e)
	}
	return p, nil
}
