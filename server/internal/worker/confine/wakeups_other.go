//go:build !linux

package confine

import (
	"os"
	"time"
)

// RelaxTimers does nothing here, where a process cannot choose how late its timers may be.
func RelaxTimers(time.Duration) {}

// Input returns a worker's standard input.
func Input() *os.File { return os.Stdin }
