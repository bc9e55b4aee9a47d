package confine

// How a server and its workers wake less often. Go's monitor thread polls every 20 µs at the start of each burst of
// work, and for as long as it finds a processor waiting in a system call. They are nothing but such bursts.

import (
	"os"
	"time"

	"golang.org/x/sys/unix"
	"kernel.org/pub/linux/libs/security/libcap/psx"
)

// RelaxTimers lets the timers of all this process's threads be late, and so those of Go's monitor.
func RelaxTimers(slack time.Duration) {
	_, _, _ = psx.Syscall3(unix.SYS_PRCTL, unix.PR_SET_TIMERSLACK, uintptr(slack), 0) // failing only costs time
}

// Input returns a worker's standard input, for which it can wait without holding a processor.
func Input() *os.File {
	if err := unix.SetNonblock(unix.Stdin, true); err != nil {
		return os.Stdin
	}
	return os.NewFile(uintptr(unix.Stdin), os.Stdin.Name())
}
