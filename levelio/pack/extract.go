package pack

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
)

// Extract writes the pack's members, as they are, into a folder, and returns their paths.
// Unless overwrite is set, it writes nothing if one of them is there already.
func Extract(
	ctx context.Context, p Pack, dir string, overwrite bool, files safefile.Options,
) (paths []string, err error) {
	index, err := p.Index()
	if err != nil {
		return nil, err
	}
	members := map[string]func(io.Writer) error{}
	members[indexName] = func(w io.Writer) error {
		_, err := w.Write(index)
		return err
	}
	for name, m := range p.others {
		members[name] = m.copyTo
	}
	for _, level := range slices.Concat(p.Levels, p.Unlisted) {
		if level.content != nil {
			members[levelsFolder+level.Filename] = level.CopyTo
		}
	}
	names := slices.Sorted(maps.Keys(members))
	for _, name := range names {
		local, err := filepath.Localize(name)
		if err != nil {
			return nil, fmt.Errorf("the member %q cannot be a file's name on this system", name)
		}
		path := filepath.Join(dir, local)
		_, err = os.Lstat(path)
		if err == nil && !overwrite {
			return nil, safefile.Named(path, os.ErrExist)
		}
		paths = append(paths, path)
	}
	for i, path := range paths {
		err := progress.Step(ctx, i, len(paths))
		if err != nil {
			return paths[:i], err
		}
		err = os.MkdirAll(filepath.Dir(path), 0o777)
		if err == nil {
			_, err = files.Write(path, members[names[i]])
		}
		if err != nil {
			return paths[:i], safefile.Named(path, err)
		}
	}
	return paths, nil
}
