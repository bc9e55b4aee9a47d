package preflight

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// stderrIsRead is found at the start, before the handle of a console that Ebitengine has closed can be used again.
var stderrIsRead = stderrIsRedirected() || sharesConsole()

func stderrIsRedirected() bool {
	kind, err := windows.GetFileType(windows.Handle(os.Stderr.Fd()))
	return err == nil && (kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE)
}

// sharesConsole is false after a double click, when the console is closed or will close with this process.
func sharesConsole() bool {
	var processes [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	count, _, _ := list.Call(uintptr(unsafe.Pointer(&processes[0])), uintptr(len(processes))) // it is 0 with no console
	return count > 1
}

// ShowFailure puts a message in a box and waits for the player, unless a terminal or a script gets standard error.
func ShowFailure(message string) {
	text, err := windows.UTF16PtrFromString(message)
	if stderrIsRead || err != nil {
		return
	}
	const style = windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Perilune"), style) // there is no other way left to tell
}
