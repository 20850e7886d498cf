package host

import (
	"context"
	"encoding/hex"
	"fmt"
	"regexp"
	"runtime/pprof"
	"strconv"
	"strings"

	"doodlepad/play/script"
)

// Go ends a process whose stack overflows, or that is refused memory, before any code of ours can run. But its
// traceback shows the labels of the goroutine that has crashed, so one that runs a script is labelled with the doodad.

var (
	goroutineLine = regexp.MustCompile(`(?m)^goroutine \d+ .*`)
	scriptLabel   = regexp.MustCompile(`script_([0-9a-f]+)_(\d+)`)
	causeLine     = regexp.MustCompile(`(?m)^(fatal error|panic): .*`)
)

func labelFor(doodad string, tick int) context.Context {
	return pprof.WithLabels(context.Background(), pprof.Labels("running", fmt.Sprintf("script_%x_%d", doodad, tick)))
}

// crashLog keeps the start of what a child writes to its standard error.
type crashLog struct{ text []byte }

func (c *crashLog) Write(data []byte) (int, error) {
	const mostBytes = 64 << 10
	c.text = append(c.text, data[:min(len(data), mostBytes-len(c.text))]...)
	return len(data), nil
}

func (c *crashLog) cause() string { return string(causeLine.Find(c.text)) }

// culprit returns the script that the crashed goroutine was running, if any. That goroutine is listed first.
func (c *crashLog) culprit() (stop script.Stop, found bool) {
	label := scriptLabel.FindStringSubmatch(string(goroutineLine.Find(c.text)))
	if label == nil {
		return stop, false
	}
	doodad, _ := hex.DecodeString(label[1]) // labelFor wrote both
	stop.Tick, _ = strconv.Atoi(label[2])
	stop.Doodad, stop.Reason = string(doodad), brokeTheEngine
	cause := c.cause()
	switch {
	case strings.Contains(cause, "stack overflow"):
		stop.Reason = nestedTooDeep
	case strings.Contains(cause, "memory"):
		stop.Reason = tookTooMuchMemory
	}
	return stop, true
}
