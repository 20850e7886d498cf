package main

import (
	"bytes"
	"runtime"
	"slices"
	"testing"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
	"doodlepad/samples"
)

func TestTheFileIsWhatTheGeneratorDraws(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("fused arithmetic moves a few pixels")
	}
	drawn, err := firstSteps()
	if err != nil {
		t.Fatal(err)
	}
	saved, err := levelio.Parse(samples.FirstSteps)
	if err != nil {
		t.Fatal(err)
	}
	same := slices.EqualFunc(drawn.Actors, saved.Actors, func(a, b *levelio.Actor) bool { return a.Filename == b.Filename && a.Point == b.Point })
	a, b := drawn.Layers[0].Pixels, saved.Layers[0].Pixels
	for _, at := range append(a.Coords(chunk.World), b.Coords(chunk.World)...) {
		want, _ := a.Blob(at)
		got, _ := b.Blob(at)
		same = same && got == want
	}
	if !same {
		t.Error("first-steps.level is out of date: run go generate ./samples")
	}
}

func TestThePackIsWhatTheGeneratorDraws(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("fused arithmetic moves a few pixels")
	}
	var file bytes.Buffer
	if err := writePack(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	var packs [2]pack.Pack
	for i, data := range [][]byte{file.Bytes(), samples.Sketchbook} {
		var err error
		packs[i], err = pack.Read(bytes.NewReader(data), int64(len(data)), "")
		if err != nil {
			t.Fatal(err)
		}
	}
	own, levels, err := pack.Compare(t.Context(), packs[0], packs[1])
	if err != nil || len(own) > 0 || len(levels) > 0 {
		t.Errorf("sketchbook.levelpack is out of date: run go generate ./samples (%v, %v, %v)", err, own, levels)
	}
}
