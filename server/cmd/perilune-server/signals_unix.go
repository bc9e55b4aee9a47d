//go:build unix

package main

import (
	"os"
	"syscall"
)

// Neither a log that nobody reads any more, nor being put in the background with a terminal to read,
// may stop the server.
var ignoredSignals = []os.Signal{syscall.SIGPIPE, syscall.SIGTTIN}
