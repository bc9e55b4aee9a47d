//go:build !linux

package main

import "time"

var started = time.Now()

// threadTime falls back on the wall clock, which agrees with it on an idle machine.
func threadTime() time.Duration { return time.Since(started) }
