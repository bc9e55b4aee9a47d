package preflight

/*
#cgo LDFLAGS: -lX11
#include <X11/Xlib.h>
*/
import "C"

import "os"

func init() {
	// The connection stays open, because an X server restarts when its last client leaves.
	if C.XOpenDisplay(nil) == nil {
		os.Exit(answer(os.Args[1:], os.Stdout, os.Stderr))
	}
}
