//go:build !windows

package local

import "syscall"

func withoutConsole() *syscall.SysProcAttr { return nil }
