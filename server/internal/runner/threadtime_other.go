//go:build !linux

package runner

import "time"

// threadTime returns no thread, as its CPU time is not known here.
func threadTime() (thread int, used time.Duration) { return 0, 0 }
