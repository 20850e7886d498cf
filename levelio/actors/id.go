package actors

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/google/uuid"

	"doodlepad/levelio"
)

func lastID(all levelio.Actors) string {
	if len(all) == 0 {
		return ""
	}
	return all[len(all)-1].ID
}

// idAfter returns a new id that sorts after last, since the game draws actors in the order of their ids.
// After a uuid it is a uuid. After any other text it may be that text with a uuid at its end.
func idAfter(last string) string {
	const (
		uuidLength = 36
		tailDigits = 12
		// A random step makes it unlikely that a link to a deleted actor comes to name the new one.
		largestStep = 1 << 16
	)
	fresh := uuid.Must(uuid.NewV7()).String()
	if fresh > last {
		return fresh
	}
	if len(last) >= uuidLength && uuid.Validate(last[len(last)-uuidLength:]) == nil {
		cut := len(last) - tailDigits
		tail, _ := strconv.ParseUint(last[cut:], 16, 64)
		next := fmt.Sprintf("%s%0*x", last[:cut], tailDigits, tail+1+rand.Uint64N(largestStep))
		if len(next) == len(last) && next > last {
			return next
		}
	}
	return last + "-" + fresh
}
