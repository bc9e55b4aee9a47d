package screen

import (
	"errors"
	"image"
	"io"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

// Context is the user interface that all screens share. The client has one.
type Context struct {
	*ui.Frame
	Screens *Navigator
	Toasts  *Toasts
	Music   *MenuMusic
	// Window is what the screens ask of the window in this frame.
	Window WindowRequests

	clipboard  Clipboard
	background func(c *canvas.Canvas)
}

// Config is what a Context needs from outside.
type Config struct {
	Theme     *ui.Theme
	Mixer     *audio.Mixer
	Music     []byte // of the menus, or nil
	Clipboard Clipboard
	Log       io.Writer // for the failures that are shown
	// Background draws what lies behind dialogs.
	Background func(c *canvas.Canvas)
}

// WindowRequests is what only the window can do.
type WindowRequests struct {
	Screenshot string // a file in which to save the frame
	Capture    *Capture
	Quit       bool  // the run ends after this frame
	Err        error // why, if it has failed
}

// Capture asks the window to paint a canvas off the screen, and to hand over the picture before the next frame.
type Capture struct {
	Canvas *canvas.Canvas
	Size   image.Point
	Take   func(*image.RGBA)
}

// NewContext returns a context that shows no screen yet.
func NewContext(config Config) *Context {
	frame := ui.NewFrame(config.Theme)
	ctx := &Context{
		Frame:      frame,
		Screens:    &Navigator{frame: frame},
		Toasts:     &Toasts{frame: frame, log: config.Log},
		Music:      &MenuMusic{mixer: config.Mixer, file: config.Music},
		clipboard:  config.Clipboard,
		background: config.Background,
	}
	frame.Input.ReadClipboard = ctx.pastedText
	return ctx
}

// BeginFrame moves the clock and the input on, and forgets the last frame's requests.
func (ctx *Context) BeginFrame(now time.Time, devices input.Snapshot) {
	ctx.Advance(now, devices)
	ctx.Window = WindowRequests{}
}

// Quit ends the run after this frame. The error is nil unless it has failed.
func (ctx *Context) Quit(err error) {
	ctx.Window.Quit = true
	ctx.Window.Err = err
}

// QuitWithScreenshot saves this frame to a file, and ends the run.
func (ctx *Context) QuitWithScreenshot(file string) {
	ctx.Window.Quit = true
	ctx.Window.Screenshot = file
}

// Report logs a failure, or if the run is unattended, and so nobody would read the screen, ends the run with it.
func (ctx *Context) Report(err error, unattended bool) {
	if unattended {
		ctx.Quit(errors.New(Printable(err.Error())))
	} else {
		ctx.Toasts.Log(err)
	}
}

// BackPressed tells whether the player asks to go back, and plays the sound for that if so.
func (ctx *Context) BackPressed() bool {
	pressed := ctx.Input.Triggered(input.Back)
	if pressed {
		ctx.Theme.Play(ui.BackSound)
	}
	return pressed
}

// ByTouch tells whether the player is using a touch screen.
func (ctx *Context) ByTouch() bool { return ctx.Input.Device() == input.Touch }

// Hovers tells whether the player is using the mouse or a finger, and has it over an area.
func (ctx *Context) Hovers(area motion.Rect) bool {
	pointer, _ := ctx.Input.Pointer()
	return ctx.Input.UsesPointer() && area.Contains(pointer)
}
