//go:build unix

package confine

import (
	"context"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// watchInterval is how often a worker's memory is looked at, where the system will not cap it.
const watchInterval = 500 * time.Millisecond

// CPUTime returns what this process has used.
func CPUTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it cannot fail for the caller itself
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// watchMemory asks ps, since macOS tells another process's size only through its C library.
func watchMemory(pid, limit int, exceeded func()) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		for {
			select {
			case <-time.After(watchInterval):
			case <-ctx.Done():
				return
			}
			printed, _ := exec.CommandContext(ctx, "/bin/ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output()
			if kilobytes, _ := strconv.Atoi(strings.TrimSpace(string(printed))); kilobytes<<10 > limit {
				exceeded()
				return
			}
		}
	}()
	return stop
}
