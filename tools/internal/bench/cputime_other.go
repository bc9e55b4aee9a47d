//go:build !unix

package bench

import "time"

var started = time.Now()

// cpuTime has to go by the clock here.
func cpuTime() time.Duration { return time.Since(started) }
