package preflight

import (
	"fmt"
	"os"

	"github.com/ebitengine/purego"
)

// CheckDisplay tells why no window can be opened. Without a display, Ebitengine would
// try the console's framebuffer, where it reads no keyboard.
func CheckDisplay() error {
	name := os.Getenv("DISPLAY")
	if name == "" {
		return noDisplay("DISPLAY is not set")
	}
	xlib, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return fmt.Errorf("cannot load the X11 library (%w): install it, as libx11-6 on Debian", err)
	}
	var initThreads func() int32
	var openDisplay func(name string) uintptr
	purego.RegisterLibFunc(&initThreads, xlib, "XInitThreads")
	purego.RegisterLibFunc(&openDisplay, xlib, "XOpenDisplay")

	initThreads() // Ebitengine needs it, and it must be the first call to the library
	// The connection stays open, because an X server restarts when its last client leaves.
	if openDisplay(name) == 0 {
		return noDisplay("cannot open " + name)
	}
	return nil
}

func noDisplay(cause string) error {
	const advice = "run it on a desktop or under xvfb-run, or host a game with perilune-server"
	return fmt.Errorf("no display (%s): %s", cause, advice)
}
