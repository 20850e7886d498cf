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

// growthOf estimates what a patch adds, if that is huge. Compact storage is never huge: the limit of an edit comes first.
func growthOf(patch *chunk.Patch, encoding chunk.Encoding) (growth Growth, huge bool) {
	if len(patch.After) < hugeChunks || encoding == chunk.RLE {
		return growth, false
	}
	added := func(encoding chunk.Encoding) int64 {
		return levelio.EstimateSize(&chunk.Snapshot{ChunkSize: patch.Size(), Staged: patch.After}, encoding, growthSamples) -
			levelio.EstimateSize(&chunk.Snapshot{ChunkSize: patch.Size(), Staged: patch.Before}, encoding, growthSamples)
	}
	growth.AsItIs = added(encoding)
	if growth.AsItIs < hugeGrowth {
		return growth, false
	}
	growth.Compact = max(added(chunk.RLE), 0)
	return growth, true
}
