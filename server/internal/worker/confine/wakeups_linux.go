package confine

// How a worker wakes less often. Go's monitor thread polls every 20 µs at the start of each burst of work, and
// for as long as it finds a processor waiting in a system call. A worker is nothing but such bursts.

import (
	"os"
	"os/exec"
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// timerSlack is how late a worker's timers may be. Its ticks follow the server's beats, and no timer.
const timerSlack = 2 * time.Millisecond

// Start starts a worker. Its threads inherit their timer slack from the thread that does so.
func Start(command *exec.Cmd) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	setTimerSlack(timerSlack)
	defer setTimerSlack(0) // the thread's default
	return command.Start()
}

func setTimerSlack(slack time.Duration) {
	_ = unix.Prctl(unix.PR_SET_TIMERSLACK, uintptr(slack), 0, 0, 0) // without it, a worker only costs more
}

// Input returns a worker's standard input, for which it can wait without holding a processor.
func Input() *os.File {
	if err := unix.SetNonblock(unix.Stdin, true); err != nil {
		return os.Stdin
	}
	return os.NewFile(uintptr(unix.Stdin), os.Stdin.Name())
}
