package main

import (
	"syscall"
	"time"
	"unsafe"
)

// threadTime returns the CPU time that the calling thread has used. Getrusage is too coarse for one frame.
func threadTime() time.Duration {
	const threadClock = 3 // CLOCK_THREAD_CPUTIME_ID, which every Linux has
	var now syscall.Timespec
	_, _, _ = syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, threadClock, uintptr(unsafe.Pointer(&now)), 0)
	return time.Duration(now.Nano())
}
