package confine

// A browser starts no process, so its workers are all worker.Settings.InProcess.

import (
	"errors"
	"os"
	"syscall"
	"syscall/js"
	"time"
)

func executable() (string, error) { return "", errors.ErrUnsupported }

func attributes() *syscall.SysProcAttr { return nil }

func confineSelf(int) []string { return nil }

// Started fails here.
func Started(*os.Process, int, func()) (release func(), _ error) { return nil, errors.ErrUnsupported }

// LowerThreadPriority does nothing here, where there is one thread.
func LowerThreadPriority() {}

// CPUTime is not known here.
func CPUTime() time.Duration { return 0 }

// AwaitEvents lets the browser deliver messages. It does so only while every goroutine waits, so a match that is
// always late would otherwise never hear its player.
func AwaitEvents() {
	done := make(chan struct{})
	callback := js.FuncOf(func(js.Value, []js.Value) any {
		close(done)
		return nil
	})
	defer callback.Release()
	js.Global().Call("setTimeout", callback)
	<-done
}
