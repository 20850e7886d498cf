package host

import (
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"

	"doodlepad/internal/progress"
)

// process is the parent's hold on a child.
type process[In, Event, Out any] struct {
	job    *Job[In, Event, Out]
	level  *served
	to     *gob.Encoder
	from   *gob.Decoder
	opened bool
	stderr crashLog
	// end kills the child, waits for it, and returns how it has ended.
	end func() string
}

func startProcess[In, Event, Out any](
	ctx context.Context, job *Job[In, Event, Out], level *served,
) (*process[In, Event, Out], error) {
	p := &process[In, Event, Out]{job: job, level: level}
	err := p.start(ctx)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("the process for the level's scripts cannot be started: %w", err))
	}
	return p, nil
}

func (p *process[In, Event, Out]) start(ctx context.Context) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, program, childFlag, p.job.name)
	// Without a display, the editor's toolkits start at once and open nothing.
	cmd.Env = append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", "GOTRACEBACK=single", "GODEBUG=tracebacklabels=1")
	cmd.Stderr = &p.stderr
	input, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	err = cmd.Start()
	if err != nil {
		return err
	}
	p.to, p.from = gob.NewEncoder(input), gob.NewDecoder(output)
	end := sync.OnceValue(func() string {
		_ = cmd.Process.Kill() // it may have ended by itself
		return fmt.Sprint(cmd.Wait())
	})
	forget := context.AfterFunc(ctx, func() { end() })
	p.end = func() string {
		forget()
		return end()
	}
	return nil
}

// call has the child do the job once, and answers its questions meanwhile.
func (p *process[In, Event, Out]) call(ctx context.Context, in In, onEvent func(Event)) (out Out, err error) {
	if !p.opened {
		p.opened = true
		err = p.to.Encode(p.level.opening())
	}
	if err == nil {
		err = p.to.Encode(toChild[In]{In: in})
	}
	for err == nil {
		var m toParent[Event, Out]
		err = p.from.Decode(&m)
		if err != nil {
			break
		}
		switch m.Kind {
		case eventMessage:
			onEvent(m.Event)
		case progressMessage:
			err = progress.Step(ctx, m.Done, m.Total)
		case questionMessage:
			// If the child has ended, its last message or the pipe's end says why.
			_ = p.to.Encode(toChild[In]{Answer: p.level.answer(m.Question)})
		case runawayMessage:
			return out, &runawayError{m.Runaway}
		case resultMessage:
			return m.Out, m.Failure.err(p.job.known...)
		}
	}
	return out, p.explain(ctx, err)
}

// explain ends a child that can no longer be talked to, and returns why.
func (p *process[In, Event, Out]) explain(ctx context.Context, err error) error {
	ending := p.end()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	stop, named := p.stderr.culprit()
	if named {
		return &runawayError{stop}
	}
	if !errors.Is(err, io.EOF) {
		ending += ", " + err.Error()
	}
	return fmt.Errorf("the process for the level's scripts has ended (%s)", cmp.Or(p.stderr.cause(), ending))
}
