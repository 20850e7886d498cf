package host

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"strconv"

	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/script"
)

var traceJob *Job[play.KeysFile, traceEvent, play.Ending]

func init() {
	traceJob = register(&Job[play.KeysFile, traceEvent, play.Ending]{name: "trace", work: trace, oneWorld: true})
}

// traceEvent is a piece of the trace, or else a line of the console that a trace leaves out.
type traceEvent struct {
	Text []byte
	Line script.Line
}

type traceSender func(traceEvent)

func (send traceSender) Write(text []byte) (int, error) {
	send(traceEvent{Text: text})
	return len(text), nil
}

func trace(ctx context.Context, env *Env, run play.KeysFile, send func(traceEvent)) (play.Ending, error) {
	level, tracer := play.NewLevel(env.Drawing, env.Library, builtin.For), play.NewTracer(traceSender(send))
	world := level.Start(play.Start{Scripts: env.Scripts(func(line script.Line) {
		line.Trace(tracer)
		if !line.Reported {
			send(traceEvent{Line: line})
		}
	})})
	err := tracer.Run(ctx, world, run)
	return world.Ending, cmp.Or(err, level.Trouble())
}

// Trace plays keys and writes a play.Tracer's text. onLine gets the lines of the console that are not in that.
func Trace(
	ctx context.Context, level Level, run play.KeysFile, out io.Writer, onLine func(script.Line),
) (play.Ending, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	ticks := &tickWriter{out: out}
	heardUntil := 0
	ending, err := traceJob.Run(ctx, level, run, Listener[traceEvent]{
		OnEvent: func(event traceEvent) {
			if len(event.Text) > 0 {
				err := ticks.add(event.Text)
				if err != nil {
					cancel(err)
				}
			} else if event.Line.Tick >= heardUntil {
				onLine(event.Line)
			}
		},
		OnRestart: func(stop script.Stop) { ticks.pending, heardUntil = nil, max(heardUntil, stop.Tick) },
	})
	return ending, cmp.Or(context.Cause(ctx), ticks.flush(), err)
}

// tickWriter writes each tick of a trace once and whole, although the job may begin again in the middle of one.
type tickWriter struct {
	out     io.Writer
	pending []byte
	next    int // the first tick that is not written
}

func tickOf(line []byte) int {
	number, _, _ := bytes.Cut(line, []byte(" "))
	tick, _ := strconv.Atoi(string(number)) // every line starts with one
	return tick
}

// add writes all but the last tick that has a whole line.
func (t *tickWriter) add(text []byte) error {
	t.pending = append(t.pending, text...)
	whole := t.pending[:bytes.LastIndexByte(t.pending, '\n')+1]
	from, to, at, next := 0, 0, 0, t.next
	for line := range bytes.Lines(whole) {
		tick := tickOf(line)
		if tick < t.next {
			from, to = at+len(line), at+len(line)
		} else if tick > next {
			to, next = at, tick
		}
		at += len(line)
	}
	_, err := t.out.Write(whole[from:to])
	t.pending, t.next = append(t.pending[:0], t.pending[to:]...), next
	return err
}

func (t *tickWriter) flush() error {
	_, err := t.out.Write(t.pending)
	return err
}
