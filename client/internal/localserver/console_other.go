//go:build !windows

package localserver

import "syscall"

func withoutConsole() *syscall.SysProcAttr { return nil }
