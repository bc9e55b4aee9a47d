// Package crash keeps a panic in one match or connection from ending the server.
package crash

import (
	"log/slog"
	"runtime/debug"
)

// Contain is to be deferred. After a panic it logs a message, and runs each of some steps to clean up.
// They meet whatever state the panic left, so one that panics too is logged, and the next still runs.
func Contain(log *slog.Logger, message string, steps ...func()) {
	fault := recover()
	if fault == nil {
		return
	}
	report(log, message, fault)
	for _, step := range steps {
		attempt(log, step)
	}
}

func attempt(log *slog.Logger, step func()) {
	defer Contain(log, "cleaning up after a crash failed")
	step()
}

func report(log *slog.Logger, message string, fault any) {
	defer func() { _ = recover() }() // if the log itself panics, nothing is left to tell
	log.Error(message, "error", fault, "stack", string(debug.Stack()))
}
