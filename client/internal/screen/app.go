// Package screen is the client's screens, and the way from one to the next. It
// takes a frame's input and gives back what to draw, so it runs without a window.
package screen

import (
	"cmp"
	"errors"
	"io"
	"log/slog"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/remote"
)

// maxStep caps a frame's time step, in seconds, so that a stall does not skip an animation.
const maxStep = 0.1

const defaultName = "Pilot"

// Options is what the command line asks for, and how to reach the world outside.
type Options struct {
	Address   string // a server to join at once
	PlayNow   bool   // with no Address, start local play at once
	Name      string // if empty, the one that was last used
	DataDir   string
	Autopilot bool
	// If Screenshot names a file, the run ends with a picture after so much play, or with its first failure.
	Screenshot string
	After      time.Duration

	Mixer       *audio.Mixer
	Log         io.Writer // for the failures that are shown
	Connect     func(remote.Options) Session
	StartServer func() LocalServer
}

// Frame is what the window should do now.
type Frame struct {
	Canvas           *canvas.Canvas
	HideCursor       bool
	ToggleFullscreen bool
	Screenshot       string // a file in which to save the canvas
	Last             bool   // the run ends after this frame
	Err              error  // why, if it failed
}

// screen is one state of the client. Its update may replace it, and then the new one is drawn.
type screen interface {
	update()
	draw(c *canvas.Canvas)
}

// App is the client, apart from its window. All its methods belong to one goroutine.
type App struct {
	options  Options
	settings settings.Settings
	atlas    canvas.Atlas
	theme    *ui.Theme
	backdrop *backdrop
	canvas   canvas.Canvas
	input    input.State

	now        time.Time
	step, time float64 // in seconds, as animations see them
	screen     screen
	shownAt    float64 // the time at which the screen appeared
	visit      *visit  // nil unless a server is in use
	frame      Frame
}

// New returns a client at its first screen. It must be closed.
func New(options Options) (*App, error) {
	a := &App{options: options}
	var err, themeErr, backdropErr error
	if a.settings, err = settings.Load(options.DataDir); err != nil {
		slog.Warn("starting with the default settings", "error", err)
	}
	a.settings.Name = cmp.Or(options.Name, a.settings.Name, defaultName)
	a.theme, themeErr = ui.LoadTheme(&a.atlas, options.Mixer)
	a.backdrop, backdropErr = loadBackdrop(&a.atlas, options.Mixer)
	if err := errors.Join(themeErr, backdropErr); err != nil {
		return nil, err
	}
	if options.Address != "" || options.PlayNow {
		a.connect(options.Address)
	} else {
		a.showTitle()
	}
	return a, nil
}

// Advance runs one frame. Its canvas is valid until the next call.
func (a *App) Advance(now time.Time, devices input.Snapshot) Frame {
	if !a.now.IsZero() {
		a.step = min(now.Sub(a.now).Seconds(), maxStep)
	}
	a.now, a.time = now, a.time+a.step
	a.input.Update(devices, a.step)
	a.frame = Frame{Canvas: &a.canvas, ToggleFullscreen: a.input.AsksFullscreen(), HideCursor: a.input.Device() != input.Mouse}
	a.screen.update()
	a.canvas.Clear()
	a.screen.draw(&a.canvas)
	return a.frame
}

// Close leaves the server, and stops it if it is the local one.
func (a *App) Close() { a.leave() }

func (a *App) show(next screen) { a.screen, a.shownAt = next, a.time }

// age returns the seconds for which the screen has been shown.
func (a *App) age() float64 { return a.time - a.shownAt }

// goesBack tells whether the player asks to go back, and sounds the cue if so.
func (a *App) goesBack() bool {
	asked := a.input.Asks(input.Back)
	if asked {
		a.theme.Play(ui.BackCue)
	}
	return asked
}
