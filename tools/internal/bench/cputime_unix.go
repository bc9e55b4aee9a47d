//go:build unix

package bench

import (
	"syscall"
	"time"
)

// cpuTime returns what this process has used, which other programs on the machine hardly change.
func cpuTime() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // it fails only for bad arguments
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}
