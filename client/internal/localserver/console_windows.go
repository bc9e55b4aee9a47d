package localserver

import "syscall"

// withoutConsole keeps Windows from opening a console window for the child.
func withoutConsole() *syscall.SysProcAttr {
	const createNoWindow = 0x08000000
	return &syscall.SysProcAttr{CreationFlags: createNoWindow}
}
