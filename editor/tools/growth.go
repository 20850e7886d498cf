package tools

import (
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

const (
	// hugeGrowth is how many bytes an edit may add to the file without a question: ten times the game's largest level.
	hugeGrowth = 250_000_000
	// hugeChunks is how many chunks it takes to reach that, at the least.
	hugeChunks = 3000
	// growthSamples is few, since the user waits for the estimate and the chunks of one edit are much alike.
	growthSamples = 12
)

// Growth is about how many bytes an edit would add to the saved file.
type Growth struct{ AsItIs, Compact int64 }

// growthOf estimates what patches add, if that is huge. Compact storage is never huge: an edit's limit comes first.
func growthOf(patches []*chunk.Patch, encoding chunk.Encoding) (growth Growth, huge bool) {
	changed := 0
	for _, patch := range patches {
		changed += len(patch.After)
	}
	if changed < hugeChunks || encoding == chunk.RLE {
		return growth, false
	}
	growth.AsItIs = addedBytes(patches, encoding)
	if growth.AsItIs < hugeGrowth {
		return growth, false
	}
	growth.Compact = max(addedBytes(patches, chunk.RLE), 0)
	return growth, true
}

func addedBytes(patches []*chunk.Patch, encoding chunk.Encoding) (added int64) {
	for _, patch := range patches {
		before := &chunk.Snapshot{ChunkSize: patch.Size(), Staged: patch.Before}
		after := &chunk.Snapshot{ChunkSize: patch.Size(), Staged: patch.After}
		added += levelio.EstimateSize(after, encoding, growthSamples)
		added -= levelio.EstimateSize(before, encoding, growthSamples)
	}
	return added
}
