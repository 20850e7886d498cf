package pack

import (
	"context"
	"encoding/json"
	"errors"

	"doodlepad/internal/jsonobj"
	"doodlepad/internal/safefile"
	"doodlepad/levelio/diff"
)

// LevelReport is how a level differs between two packs.
type LevelReport struct {
	Filename string
	diff.Report
}

// Compare returns what differs in two packs' own properties and order of play, and in the levels that both have.
// Their doodads/ folders are not compared, since the levels embed what they use.
func Compare(ctx context.Context, a, b Pack) (own []diff.Change, levels []LevelReport, err error) {
	outlineA, errA := a.outline()
	outlineB, errB := b.outline()
	err = errors.Join(errA, errB)
	if err != nil {
		return nil, nil, err
	}
	own = diff.JSON(outlineA, outlineB)
	inB := b.ListAll()
	for _, level := range a.ListAll().Levels {
		i := inB.Find(level.Filename)
		if i < 0 {
			continue
		}
		report, err := compareLevels(ctx, level, inB.Levels[i])
		if err != nil {
			return own, levels, err
		}
		if !report.Same() {
			levels = append(levels, LevelReport{level.Filename, report})
		}
	}
	return own, levels, nil
}

// outline is the index without its date, and without what it repeats of each level.
func (p Pack) outline() (json.RawMessage, error) {
	names := func(levels []*Level) (names []string) {
		for _, level := range levels {
			names = append(names, level.Filename)
		}
		return names
	}
	return json.Marshal(struct {
		Title       string        `json:"title"`
		Author      string        `json:"author"`
		Description string        `json:"description"`
		FreeLevels  int           `json:"freeLevels"`
		Signature   string        `json:"signature"`
		Levels      []string      `json:"levels"`
		Unlisted    []string      `json:"unlisted"`
		Other       jsonobj.Extra `json:"other keys"`
	}{p.Title, p.Author, p.Description, p.FreeLevels, p.Signature, names(p.Levels), names(p.Unlisted), p.extra})
}

func compareLevels(ctx context.Context, levelA, levelB *Level) (diff.Report, error) {
	a, err := levelA.Open(ctx)
	if err != nil {
		return diff.Report{}, err
	}
	defer a.Close()
	b, err := levelB.Open(ctx)
	if err != nil {
		return diff.Report{}, err
	}
	defer b.Close()
	report, err := diff.Compare(ctx, a, b)
	return report, safefile.Named(levelA.Filename, err)
}
