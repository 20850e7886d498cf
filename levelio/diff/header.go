package diff

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"doodlepad/levelio"
)

// storage is the keys of a header that say how or where it was last saved.
var storage = []string{"version", "gameVersion", "scroll", "editor.chunkEncoding"}

// compareHeaders works on the headers' JSON, so that keys which we don't know are compared too.
func compareHeaders(a, b *levelio.Drawing) (properties, actors []Change, err error) {
	if a.Kind != b.Kind {
		return []Change{{"kind", string(a.Kind), string(b.Kind)}}, nil, nil
	}
	headerA, errA := a.MarshalHeader()
	headerB, errB := b.MarshalHeader()
	for _, change := range JSON(headerA, headerB) {
		actor, isActor := strings.CutPrefix(change.Name, "actors.")
		switch {
		case isActor:
			change.Name = actor
			actors = append(actors, change)
		case slices.Contains(storage, change.Name), strings.HasSuffix(change.Name, "chunks.size"):
		case change.Name == "uuid" && (a.UUID == "" || b.UUID == ""):
		default:
			properties = append(properties, change)
		}
	}
	return properties, actors, errors.Join(errA, errB)
}

// JSON lists the innermost values that differ between two JSON texts, by paths such as "palette.swatches[2].color".
func JSON(a, b json.RawMessage) []Change { return appendChanges(nil, "", a, b) }

func appendChanges(changes []Change, path string, a, b json.RawMessage) []Change {
	if bytes.Equal(a, b) {
		return changes
	}
	if objectA, objectB, ok := both[map[string]json.RawMessage](a, b); ok {
		for _, key := range keysOfBoth(objectA, objectB) {
			changes = appendChanges(changes, strings.TrimPrefix(path+"."+key, "."), objectA[key], objectB[key])
		}
		return changes
	}
	if listA, listB, ok := both[[]json.RawMessage](a, b); ok {
		length := max(len(listA), len(listB))
		listA = append(listA, make([]json.RawMessage, length-len(listA))...)
		listB = append(listB, make([]json.RawMessage, length-len(listB))...)
		for i := range length {
			changes = appendChanges(changes, fmt.Sprintf("%s[%d]", path, i), listA[i], listB[i])
		}
		return changes
	}
	if textA, textB, ok := both[string](a, b); ok {
		if textA == textB {
			return changes
		}
		return append(changes, Change{path, strconv.Quote(textA), strconv.Quote(textB)})
	}
	return append(changes, Change{path, string(a), string(b)})
}

// both reads two JSON values as one type, if that is what both are.
func both[T any](a, b json.RawMessage) (valueA, valueB T, ok bool) {
	ok = json.Unmarshal(a, &valueA) == nil && json.Unmarshal(b, &valueB) == nil
	return valueA, valueB, ok
}
