package host

import (
	"context"
	"errors"
	"os"
	"sync"

	"doodlepad/play"
	"doodlepad/play/script"
)

// Env is what a job works on.
type Env struct {
	Level
	// Stopped are the runaways that earlier attempts have met, the latest last.
	Stopped []script.Stop

	watchdog   *watchdog   // nil for a level without scripts
	simulation *simulation // of a World, between its calls
}

// Scripts returns the Scripts of a play.Start, for one world. onLine may be nil.
func (e *Env) Scripts(onLine func(script.Line)) func(*play.Info) play.Behaviour {
	if e.watchdog == nil {
		return nil
	}
	scripts := script.NewHost(onLine)
	for _, stop := range e.Stopped {
		scripts.Stop(stop)
	}
	scripts.OnRun = e.watchdog.newWatch(scripts).onRun
	return scripts.Behaviour
}

// Func is the work of a job. Any goroutine may call send, until the function returns.
type Func[In, Event, Out any] func(ctx context.Context, env *Env, in In, send func(Event)) (Out, error)

// Job is a function that runs where a level's scripts do. In, Event and Out must be fit for encoding/gob.
type Job[In, Event, Out any] struct {
	name  string
	work  Func[In, Event, Out]
	known []error
	// oneWorld is for work that plays a level once, where a script can be stopped at the tick in which it runs away.
	// Other work has many worlds, and goes without that script from the start.
	oneWorld bool
}

// NewJob must be called by an init function. In a child that was started for this job, it never returns.
// An error of work comes back as its text, and as one of known if errors.Is says so.
func NewJob[In, Event, Out any](name string, work Func[In, Event, Out], known ...error) *Job[In, Event, Out] {
	return register(&Job[In, Event, Out]{name: name, work: work, known: known})
}

func register[In, Event, Out any](j *Job[In, Event, Out]) *Job[In, Event, Out] {
	if len(os.Args) == 3 && os.Args[1] == childFlag && os.Args[2] == j.name {
		runChild(j)
	}
	return j
}

// Listener hears of a job while it runs, one thing at a time, on any goroutine. Either function may be nil.
type Listener[Event any] struct {
	OnEvent func(Event)
	// OnRestart says that the job begins again without a doodad's script. The events so far are void.
	OnRestart func(script.Stop)
}

func (l Listener[Event]) event(event Event) {
	if l.OnEvent != nil {
		l.OnEvent(event)
	}
}

// Run does the job, and waits for its end. Progress is reported through ctx. In a child the work is not told that
// ctx has ended but is killed, so a time limit after which it is to give a result belongs in In.
func (j *Job[In, Event, Out]) Run(ctx context.Context, level Level, in In, listener Listener[Event]) (Out, error) {
	s := serve(level)
	if !s.hasScripts() {
		var mu sync.Mutex
		return j.work(ctx, &Env{Level: s.Level}, in, func(event Event) {
			mu.Lock()
			defer mu.Unlock()
			listener.event(event)
		})
	}
	c := &caller[In, Event, Out]{job: j, level: s, listener: listener}
	defer c.endChild()
	return c.call(ctx, func(bool) In { return in })
}

// caller calls a job in a child, and replaces the child whenever a script has ended it.
type caller[In, Event, Out any] struct {
	job      *Job[In, Event, Out]
	level    *served
	listener Listener[Event]
	child    *process[In, Event, Out] // or nil
}

// call asks input for what to send, and tells it whether the child is a new one. A child lives until ctx ends.
func (c *caller[In, Event, Out]) call(ctx context.Context, input func(isNew bool) In) (out Out, err error) {
	for {
		isNew := c.child == nil
		if isNew {
			c.child, err = startProcess(ctx, c.job, c.level)
			if err != nil {
				return out, err
			}
		}
		out, err = c.child.call(ctx, input(isNew), c.listener.event)
		runaway, ranAway := errors.AsType[*runawayError](err)
		if !ranAway {
			return out, err
		}
		c.endChild()
		err = c.level.stop(runaway)
		if err != nil {
			return out, err
		}
		if c.listener.OnRestart != nil {
			c.listener.OnRestart(runaway.Stop)
		}
	}
}

func (c *caller[In, Event, Out]) endChild() {
	if c.child != nil {
		c.child.end()
		c.child = nil
	}
}
