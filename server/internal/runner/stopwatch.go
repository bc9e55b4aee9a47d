package runner

import "time"

// stopwatch times a tick.
type stopwatch struct {
	began  time.Time
	thread int
	used   time.Duration // by that thread
}

func startStopwatch() stopwatch {
	thread, used := threadTime()
	return stopwatch{began: time.Now(), thread: thread, used: used}
}

// read returns the time since the start, and how much of it counts toward the match's load. On a busy machine even a
// light tick waits for a core now and then, which must not make its match Heavy.
func (s stopwatch) read() (took, counted time.Duration) {
	took = time.Since(s.began)
	if took < heavyTick {
		return took, took
	}
	thread, used := threadTime()
	isKnown := thread != 0 && thread == s.thread
	if isKnown && used-s.used < heavyTick {
		return took, used - s.used
	}
	return took, took
}
