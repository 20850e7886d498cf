package playback

import (
	"slices"

	"doodlepad/play"
	"doodlepad/play/host"
)

// mostLines is how many lines a console keeps. The oldest go first.
const mostLines = 500

// Line is a message, and how often it has come in a row.
type Line struct {
	host.Message
	Count int
	// Tick is when it last came.
	Tick int

	firstTick int
}

// Console is what a run's scripts have said.
type Console struct {
	Lines []Line
	// Version goes up with each change.
	Version int
}

func (c *Console) add(m host.Message, tick int) {
	c.Version++
	if last := len(c.Lines) - 1; last >= 0 && c.Lines[last].Message == m {
		c.Lines[last].Count++
		c.Lines[last].Tick = tick
		return
	}
	c.Lines = append(c.Lines[max(len(c.Lines)+1-mostLines, 0):], Line{m, 1, tick, tick})
}

// cut removes what first came after a tick.
func (c *Console) cut(tick int) {
	if i := slices.IndexFunc(c.Lines, func(l Line) bool { return l.firstTick > tick }); i >= 0 {
		c.Lines = c.Lines[:i]
		c.Version++
	}
}

// Errors counts the lines that are errors.
func (c *Console) Errors() (count int) {
	for i := range c.Lines {
		if c.Lines[i].Kind == host.Error {
			count++
		}
	}
	return count
}

// Flashes returns the last few messages for the player that are still fresh at a tick.
func (c *Console) Flashes(tick int) (texts []string) {
	const most, shownFor = 4, 4 * play.TicksPerSecond
	for _, line := range slices.Backward(c.Lines) {
		if len(texts) == most || line.Tick <= tick-shownFor {
			break
		}
		if line.Kind == host.Flash {
			texts = append(texts, line.Text)
		}
	}
	slices.Reverse(texts)
	return texts
}
