package host

import (
	"context"
	"encoding/gob"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"doodlepad/internal/progress"
	"doodlepad/play/script"
)

// child is the child's side of the pipes.
type child[In, Event, Out any] struct {
	sending sync.Mutex
	to      *gob.Encoder

	asking  sync.Mutex
	answers chan *answer
	calls   chan In

	lastProgress atomic.Int64 // in Unix milliseconds
}

// runChild does a job as often as the parent asks. It never returns.
func runChild[In, Event, Out any](job *Job[In, Event, Out]) {
	signal.Ignore(os.Interrupt) // a terminal sends Ctrl+C to the child too, but it is the parent's to act on
	debug.SetMaxStack(mostStack)
	c := &child[In, Event, Out]{to: gob.NewEncoder(os.Stdout), answers: make(chan *answer, 1), calls: make(chan In, 1)}
	from := gob.NewDecoder(os.Stdin)
	var o opening
	err := from.Decode(&o)
	if err != nil {
		os.Exit(1)
	}
	files := &parentFiles{chunks: o.Chunks, ask: c.ask}
	env := &Env{Level: files.level(&o), Stopped: o.Stopped, watchdog: newWatchdog(&o, job.oneWorld, c.reportRunaway)}
	go env.watchdog.run()
	go c.work(job, env) // not here: a goroutine that initialises packages is tied to its thread, and slow to wake
	go c.listen(from)
	select {}
}

func (c *child[In, Event, Out]) work(job *Job[In, Event, Out], env *Env) {
	ctx := progress.With(context.Background(), c.reportProgress)
	send := func(event Event) { c.send(toParent[Event, Out]{Kind: eventMessage, Event: event}) }
	for in := range c.calls {
		out, err := job.work(ctx, env, in, send)
		c.send(toParent[Event, Out]{Kind: resultMessage, Out: out, Failure: failureOf(err, job.known...)})
	}
}

// listen waits for nothing but the pipe, so it sees the parent's end even while a script spins.
func (c *child[In, Event, Out]) listen(from *gob.Decoder) {
	for {
		var m toChild[In]
		err := from.Decode(&m)
		switch {
		case err != nil:
			os.Exit(0)
		case m.Answer != nil:
			c.answers <- m.Answer
		default:
			c.calls <- m.In
		}
	}
}

func (c *child[In, Event, Out]) send(m toParent[Event, Out]) {
	c.sending.Lock()
	defer c.sending.Unlock()
	err := c.to.Encode(&m)
	if err != nil {
		panic(err) // the parent shows it, if there still is one
	}
}

func (c *child[In, Event, Out]) ask(q question) *answer {
	c.asking.Lock()
	defer c.asking.Unlock()
	c.send(toParent[Event, Out]{Kind: questionMessage, Question: q})
	return <-c.answers
}

func (c *child[In, Event, Out]) reportProgress(done, total int) {
	const leastGap = 50 // milliseconds
	now := time.Now().UnixMilli()
	gap := now - c.lastProgress.Load()
	if gap >= leastGap || gap < 0 {
		c.lastProgress.Store(now)
		c.send(toParent[Event, Out]{Kind: progressMessage, Done: done, Total: total})
	}
}

func (c *child[In, Event, Out]) reportRunaway(stop script.Stop) {
	c.send(toParent[Event, Out]{Kind: runawayMessage, Runaway: stop})
	os.Exit(0)
}
