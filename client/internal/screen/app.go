// Package screen is the client's screens, and the way from one to the next. It
// takes a frame's input and gives back what to draw, so it runs without a window.
package screen

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/pack"
	"github.com/perilune-engine/perilune/client/internal/replaystore"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/systemfont"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// maxStep caps a frame's time step, in seconds, so that a stall does not skip an animation.
const maxStep = 0.1

// Options is what the command line asks for, and how to reach the world outside.
type Options struct {
	Address   string         // a server to join at once
	Enter     protocol.Enter // the room there
	PlayNow   bool           // with no Address, start local play at once
	Name      string         // if empty, the one that was last used; in a browser, only for this visit
	DataDir   string
	Autopilot bool
	// If Screenshot names a file, the run ends with a picture after so much play, or with its first failure.
	Screenshot string
	After      time.Duration
	Replay     ReplayOptions // if it names a file, that is shown at once

	Page Page // in a browser

	Clipboard Clipboard
	Mixer     *audio.Mixer
	Log       io.Writer // for the failures that are shown
	Connect   func(remote.Options) Session
	// StartServer is given more of the server's flags. In a browser it is nil, and Address is the only server.
	StartServer func(flags []string) LocalServer
}

// Frame is what the window should do now.
type Frame struct {
	Canvas     *canvas.Canvas
	Display    Display
	HideCursor bool
	Entry      input.TextEntry
	Screenshot string // a file in which to save the canvas
	Capture    *Capture
	Last       bool  // the run ends after this frame
	Err        error // why, if it failed
}

// Display is how frames are shown.
type Display struct {
	Fullscreen, VSync bool
	FrameCap          int
}

// screen is one state of the client. Its update may replace it, and then the new one is drawn.
type screen interface {
	update()
	draw(c *canvas.Canvas)
}

// App is the client, apart from its window. All its methods belong to one goroutine.
type App struct {
	options  Options
	profile  *settings.Profile
	settings *settings.Settings
	savedAt  time.Time
	linkName string // from the page's address, which anyone may have written, so it is never saved
	pack     *pack.Pack
	shelf    *replaystore.Store
	atlas    canvas.Atlas
	theme    *ui.Theme
	backdrop *backdrop
	canvas   canvas.Canvas
	input    input.State

	now        time.Time
	lastFrame  time.Duration // how long it took
	step, time float64       // in seconds, as animations see them
	screen     screen
	shownAt    float64 // the time at which the screen appeared
	toasts     []toast
	visit      *visit         // nil unless a server is in use
	place      protocol.Enter // what leads back to the player's room, or to the one that they are on their way to
	frame      Frame
}

// New returns a client at its first screen. It must be closed.
func New(options Options) (*App, error) {
	a := &App{options: options}
	a.input.ReadClipboard = a.pastedText
	var themeErr, backdropErr error
	a.theme, themeErr = ui.LoadTheme(&a.atlas, options.Mixer)
	a.backdrop, backdropErr = loadBackdrop(&a.atlas, options.Mixer)
	if err := errors.Join(themeErr, backdropErr); err != nil {
		return nil, err
	}
	canvas.SetFallback(systemfont.New(filepath.Join(options.DataDir, "cache")), a.theme.Body.Font, a.theme.Heading.Font)
	var reports []string
	a.profile, reports = settings.Open(options.DataDir)
	for _, report := range reports {
		a.warn(errors.New(report))
	}
	a.settings = &a.profile.Settings
	if a.inBrowser() {
		a.linkName = options.Name
	} else {
		a.settings.Name = cmp.Or(options.Name, a.settings.Name)
	}
	a.setVolumes()
	a.openPack()
	a.openShelf()
	if options.Replay.File != "" {
		a.openReplay(options.Replay, a.showTitle)
	} else if a.inBrowser() {
		a.arriveByPage()
	} else if options.Address != "" || options.PlayNow {
		a.connect(target{address: options.Address, enter: &options.Enter})
	} else {
		a.showIntro()
	}
	return a, nil
}

// Advance runs one frame. Its canvas is valid until the next call.
func (a *App) Advance(now time.Time, devices input.Snapshot) Frame {
	if !a.now.IsZero() {
		a.lastFrame = now.Sub(a.now)
		a.step = min(a.lastFrame.Seconds(), maxStep)
	}
	a.now, a.time = now, a.time+a.step
	a.input.Update(devices, a.step)
	a.frame = Frame{Canvas: &a.canvas, HideCursor: a.input.Device() != input.Mouse}
	a.settings.Fullscreen = a.settings.Fullscreen != a.input.FullscreenToggled()
	shown := a.screen
	a.attendShelf()
	a.attend()
	if a.screen == shown { // a press belongs to the screen that the player saw
		a.screen.update()
	}
	if a.inBrowser() || now.Sub(a.savedAt) > time.Second { // a page closes without calling Close
		a.save()
	}
	if a.inBrowser() {
		a.options.Page.Hold(a.place, a.linkName)
	}
	a.canvas.Clear()
	a.canvas.ColorShift = canvas.ColorShiftFor(a.settings.Palette)
	a.screen.draw(&a.canvas)
	if v := a.visit; v != nil && v.stage == gathering {
		v.countdown.drawNotice(&a.canvas, a.theme)
	}
	a.drawToasts(&a.canvas)
	a.frame.Entry = a.input.TextEntry()
	a.frame.Display = Display{a.settings.Fullscreen, a.settings.VSync, a.settings.FrameCap}
	return a.frame
}

// FollowFullscreen makes the setting agree with a window that something else has changed, or kept from changing.
func (a *App) FollowFullscreen(fullscreen bool) { a.settings.Fullscreen = fullscreen }

// Close leaves the server, and stops it if it is the local one.
func (a *App) Close() {
	a.leave()
	a.finishRendering()
	a.shelf.Close()
	a.save()
	a.pack.Close()
}

func (a *App) save() {
	a.savedAt = a.now
	if err := a.profile.Save(); err != nil {
		a.warn(err)
	}
}

// playerName is empty until the player has one.
func (a *App) playerName() string { return cmp.Or(a.linkName, a.settings.Name) }

func (a *App) inBrowser() bool { return a.options.StartServer == nil }

func (a *App) show(next screen) { a.screen, a.shownAt = next, a.time }

// wayBack returns what shows the present screen again.
func (a *App) wayBack() func() {
	here := a.screen
	return func() { a.screen = here }
}

// age returns the seconds for which the screen has been shown.
func (a *App) age() float64 { return a.time - a.shownAt }

// goesBack tells whether the player asks to go back, and sounds the cue if so.
func (a *App) goesBack() bool {
	asked := a.input.Triggered(input.Back)
	if asked {
		a.theme.Play(ui.BackSound)
	}
	return asked
}

// drawGround draws what lies behind a dialog: the match if there is one, or else the sky.
func (a *App) drawGround(c *canvas.Canvas) {
	if v := a.visit; v != nil && v.match != nil {
		v.match.draw(c)
	} else {
		a.backdrop.drawSky(c, a.time)
	}
	shade(c, 0.45)
}
