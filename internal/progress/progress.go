// Package progress lets long work report how far it is, through its context.
package progress

import "context"

type key struct{}

// With returns a context whose work reports to report, perhaps from several goroutines.
func With(ctx context.Context, report func(done, total int)) context.Context {
	return context.WithValue(ctx, key{}, report)
}

// Silent returns a context for a part of the work, whose own steps are not to be reported.
func Silent(ctx context.Context) context.Context { return With(ctx, func(int, int) {}) }

// Step reports progress, and returns an error once the work is cancelled.
func Step(ctx context.Context, done, total int) error {
	if report, ok := ctx.Value(key{}).(func(done, total int)); ok {
		report(done, total)
	}
	return ctx.Err()
}
