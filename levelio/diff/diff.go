// Package diff finds what differs between two drawings, whatever their formats.
package diff

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
)

// Report is how a drawing B differs from a drawing A.
type Report struct {
	Properties, Actors, Attachments []Change
	Pixels                          []Pixels // of the layers that differ
}

// Change is one thing's value on each side, as JSON or in words. It is "" where the thing is absent.
type Change struct{ Name, A, B string }

// Same reports whether nothing differs.
func (r Report) Same() bool {
	return len(r.Properties)+len(r.Actors)+len(r.Attachments)+len(r.Pixels) == 0
}

// Compare returns what differs in the drawings' content. It passes over how they are stored, the
// editor's scroll position, thumbnails, and a uuid that one side lacks: migrating changes those.
func Compare(ctx context.Context, a, b *levelio.Drawing) (Report, error) {
	return compare(ctx, a, b, sameDoodad)
}

// doodadTest reports whether two embedded files count as the same doodad.
type doodadTest func(ctx context.Context, a, b []byte) bool

func compare(ctx context.Context, a, b *levelio.Drawing, sameDoodad doodadTest) (report Report, err error) {
	report.Properties, report.Actors, err = compareHeaders(a, b)
	if err != nil {
		return report, err
	}
	for _, name := range keysOfBoth(a.Files, b.Files) {
		inA, inB := a.Files[name], b.Files[name]
		if bytes.Equal(inA, inB) || strings.HasPrefix(name, levelio.ScreenshotsFolder) {
			continue
		}
		if !strings.HasPrefix(name, levelio.DoodadsFolder) || !sameDoodad(ctx, inA, inB) {
			report.Attachments = append(report.Attachments, Change{name, describe(inA), describe(inB)})
		}
	}
	report.Attachments = append(report.Attachments, comparePictures(a, b)...)
	report.Pixels, err = compareLayers(ctx, a, b)
	return report, err
}

// SameDoodad reports whether two files hold the same drawing, perhaps in different formats.
func SameDoodad(ctx context.Context, a, b []byte) bool {
	return bytes.Equal(a, b) || sameDoodad(ctx, a, b)
}

func sameDoodad(ctx context.Context, dataA, dataB []byte) bool {
	a, errA := levelio.Parse(dataA)
	b, errB := levelio.Parse(dataB)
	if errA != nil || errB != nil {
		return false
	}
	// One level down is all: doodads within doodads could go on without end.
	report, err := compare(progress.Silent(ctx), a, b, func(context.Context, []byte, []byte) bool { return false })
	return err == nil && report.Same()
}

// ErrMismatch marks a file that does not read back as the drawing that was written.
var ErrMismatch = errors.New("the result does not read back the same")

// Verify checks that read, which was read from where written was written, is the same in every respect.
func Verify(ctx context.Context, written, read *levelio.Drawing) error {
	headerA, errA := written.MarshalHeader()
	headerB, errB := read.MarshalHeader()
	layers, err := compareLayers(progress.Silent(ctx), written, read)
	err = errors.Join(errA, errB, err)
	switch {
	case err != nil:
		return err
	case !bytes.Equal(headerA, headerB):
		return fmt.Errorf("%w: its header differs", ErrMismatch)
	case !maps.EqualFunc(written.Files, read.Files, bytes.Equal):
		return fmt.Errorf("%w: its attachments differ", ErrMismatch)
	case len(comparePictures(written, read)) > 0:
		return fmt.Errorf("%w: its guides' pictures differ", ErrMismatch)
	case len(layers) > 0:
		return fmt.Errorf("%w: its pixels differ", ErrMismatch)
	}
	return nil
}

func describe(data []byte) string {
	if len(data) == 0 {
		return ""
	}
	return fmt.Sprintf("%d bytes, SHA-256 %.4x", len(data), sha256.Sum256(data))
}

func keysOfBoth[V any](a, b map[string]V) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}
