package host

import (
	"syscall"
	"time"
)

// processorTime returns how long all of this process's threads have run.
func processorTime() time.Duration {
	const unit = 100 * time.Nanosecond
	var created, exited, kernel, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess() // neither fails for one's own process
	_ = syscall.GetProcessTimes(self, &created, &exited, &kernel, &user)
	count := func(t syscall.Filetime) int64 { return int64(t.HighDateTime)<<32 | int64(t.LowDateTime) }
	return time.Duration(count(kernel)+count(user)) * unit
}
