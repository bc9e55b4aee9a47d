// Package app is the client without its window. It wires the session, the menus, play and the
// replay viewer together, and runs them a frame at a time: input goes in, and a canvas comes out.
//
// Start at App.Advance. New, in wiring.go, shows what each part is given.
package app

import (
	"cmp"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/chat"
	"github.com/perilune-engine/perilune/client/internal/couch"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/play"
	"github.com/perilune-engine/perilune/client/internal/preferences"
	"github.com/perilune-engine/perilune/client/internal/replaystore"
	"github.com/perilune-engine/perilune/client/internal/replayview"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/touch"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// saveInterval is how often a desktop client saves what has changed.
const saveInterval = time.Second

// App is the client. All its methods belong to one goroutine.
type App struct {
	options  Options
	ctx      *screen.Context
	canvas   canvas.Canvas
	backdrop *menus.Backdrop

	prefs     *preferences.Preferences
	savedAt   time.Time
	notedSave *protocol.Save
	store     *replaystore.Store
	couch     *couch.Couch
	fingers   touch.Pointer
	session   *session.Session

	menus   menus.Menus
	chat    *chat.Chat
	loader  *play.Loader
	match   *play.Match // nil unless the session is seated
	replays *replayview.Replays
	// paused outlasts an interruption of the match, so that it does not go on while its only player is away.
	paused bool
}

// Frame is what the window should do now.
type Frame struct {
	screen.WindowRequests
	Canvas     *canvas.Canvas
	Display    Display
	HideCursor bool
	TextEntry  input.TextEntry
}

// Display is how frames are shown.
type Display struct {
	Fullscreen, VSync bool
	FrameCap          int
}

// Advance runs one frame. Its canvas is valid until the next call.
func (a *App) Advance(now time.Time, devices input.Snapshot) Frame {
	chosen := &a.prefs.Settings
	a.admitPlayers(&devices)
	forMenus := devices
	a.fingers.Translate(&forMenus)
	a.ctx.BeginFrame(now, forMenus)
	if a.ctx.Input.FullscreenToggled() {
		chosen.Fullscreen = !chosen.Fullscreen
	}

	seen := a.ctx.Screens.Current()
	a.pollStore()
	a.menus.Mods.Drop(devices.Dropped)
	a.menus.Mods.Poll()
	a.updateSession(devices)
	if a.ctx.Screens.Current() == seen { // a press belongs to the screen that the player saw
		seen.Update()
	}
	a.prepareServer()
	a.persist()
	a.draw()

	return Frame{
		WindowRequests: a.ctx.Window,
		Canvas:         &a.canvas,
		Display:        Display{Fullscreen: chosen.Fullscreen, VSync: chosen.VSync, FrameCap: chosen.FrameCap},
		HideCursor:     a.ctx.Input.Device() != input.Mouse,
		TextEntry:      a.ctx.Input.TextEntry(),
	}
}

// admitPlayers lets gamepads join. Those who have joined a room stay until the first player leaves it.
func (a *App) admitPlayers(devices *input.Snapshot) {
	if !a.session.IsOpen() {
		a.couch.Reset()
	}
	if joined := a.couch.Admit(devices, a.menus.Room.Door()); joined != nil {
		a.ctx.Theme.Play(ui.AcceptSound)
		a.ctx.Toasts.Show(joined.Name()+" joins. Players, in the menu, has their name and controls.", ui.Sky)
	}
}

// pollStore ends a recording with its match, which goes on through a reconnection.
func (a *App) pollStore() {
	if !a.session.InMatch() {
		a.store.Stop()
	}
	a.store.Poll(a.ctx.Now)
}

// updateSession sends the controls, and passes on what has arrived. It runs whichever screen is shown.
func (a *App) updateSession(devices input.Snapshot) {
	var controls []motion.Controls
	if a.match != nil {
		controls = a.match.Controls(devices)
	} else { // so that what is held as a match starts is no press
		a.couch.Distribute(devices, nil, func(first *input.Snapshot) { first.ByTouch = a.ctx.ByTouch() })
	}
	a.session.Update(a.ctx.Now, controls...)
	a.noteSave()
	a.chat.Log.Update(a.session.LobbyState(), a.ctx.Time)
	if !a.paused {
		a.menus.Room.SoundCountdown()
	}
	a.loader.Update()
	if a.match != nil {
		a.match.Update()
		a.paused = a.match.Paused() && !a.chat.Typing()
	} else if !a.session.InMatch() {
		a.paused = false
	}
}

// prepareServer has one ready behind the title. Someone who plays elsewhere needs none.
func (a *App) prepareServer() {
	_, isAtTitle := a.ctx.Screens.Current().(*menus.TitleScreen)
	switch {
	case isAtTitle && a.options.Standby:
		a.session.Prepare()
	case a.session.InMatch():
		a.session.StopStandby()
	}
}

// noteSave remembers where the player's latest save is.
func (a *App) noteSave() {
	if saved := a.session.LobbyState().Saved; saved != nil && saved != a.notedSave {
		a.notedSave = saved
		server := a.session.Address()
		if server != "" { // the player has another key, and so other saves, on another route
			server = cmp.Or(a.session.LobbyState().Route, server)
		}
		a.prefs.Progress.NoteSave(server, *saved)
		if keep := a.options.Page.KeepStorage; keep != nil && saved.Caption != "" {
			keep()
		}
	}
}

// persist saves the profile now and then. A page closes without warning, so it saves in every frame.
func (a *App) persist() {
	if a.options.inBrowser() {
		a.prefs.Save()
		a.options.Page.SetLocation(a.session.Place(), a.prefs.LinkName)
	} else if a.ctx.Now.Sub(a.savedAt) > saveInterval {
		a.savedAt = a.ctx.Now
		a.prefs.Save()
	}
}

func (a *App) draw() {
	a.canvas.Clear()
	a.canvas.ColorShift = canvas.ColorShiftFor(a.prefs.Settings.Palette)
	a.ctx.Screens.Current().Draw(&a.canvas)
	a.menus.Room.DrawCountdown(&a.canvas)
	a.ctx.Toasts.Draw(&a.canvas)
}

// drawBackground draws what lies behind a dialog: the match if there is one, or else the title's art.
func (a *App) drawBackground(c *canvas.Canvas) {
	if a.match != nil {
		a.match.Draw(c)
	} else {
		a.backdrop.Draw(c, a.ctx.Time)
	}
}

// SetFullscreen makes the setting agree with a window that something else has changed, or kept from changing.
func (a *App) SetFullscreen(fullscreen bool) { a.prefs.Settings.Fullscreen = fullscreen }

// Close leaves the server, stops it if it is the local one, and finishes writing every file.
func (a *App) Close() {
	a.session.Close()
	a.session.StopStandby()
	a.replays.Close()
	a.store.Close()
	a.prefs.Close()
}
