package host

import (
	"errors"
	"slices"

	"doodlepad/play/script"
)

// failure is an error on its way to the other process. The zero failure is none.
type failure struct {
	Text string
	// Known counts from 1 in a list of errors that both sides have, or is 0.
	Known int
}

func failureOf(err error, known ...error) failure {
	if err == nil {
		return failure{}
	}
	index := slices.IndexFunc(known, func(target error) bool { return errors.Is(err, target) })
	return failure{Text: err.Error(), Known: index + 1}
}

func (f failure) err(known ...error) error {
	switch {
	case f.Known > 0:
		return &remoteError{f.Text, known[f.Known-1]}
	case f.Text != "":
		return errors.New(f.Text)
	}
	return nil
}

type remoteError struct {
	text  string
	known error
}

func (e *remoteError) Error() string { return e.text }
func (e *remoteError) Unwrap() error { return e.known }

// runawayError says that a child has ended because of a script.
type runawayError struct{ script.Stop }

func (e *runawayError) Error() string { return e.Doodad + ": " + e.Reason }
