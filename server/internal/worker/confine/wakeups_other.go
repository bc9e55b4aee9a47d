//go:build !linux

package confine

import (
	"os"
	"os/exec"
)

// Start starts a worker.
func Start(command *exec.Cmd) error { return command.Start() }

// Input returns a worker's standard input.
func Input() *os.File { return os.Stdin }
