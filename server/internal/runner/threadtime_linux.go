package runner

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadTime returns the calling thread's id, or 0, and the CPU time that it has used.
func threadTime() (thread int, used time.Duration) {
	var clock unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &clock); err != nil {
		return 0, 0
	}
	return unix.Gettid(), time.Duration(clock.Nano())
}
