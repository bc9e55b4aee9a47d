//go:build !unix

package main

import (
	"os"
	"syscall"
)

// A log that nobody reads any more must not stop the server.
var ignoredSignals = []os.Signal{syscall.SIGPIPE}
