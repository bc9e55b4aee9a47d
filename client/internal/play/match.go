// Package play is a live match. Loader decodes its assets. Match turns the devices into the controls
// that are sent, and the session's view into the picture; it goes on behind any menu. Screen is what
// the player sees while no menu is open.
package play

import (
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/couch"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/matchview"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/touch"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/client/internal/workshop"
	"github.com/perilune-engine/perilune/net/bot"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const workshopHint = "F1 opens the workshop, and F4 its console."

// Config is what a match needs.
type Config struct {
	Context   *screen.Context
	Session   *session.Session
	Loader    *Loader
	Couch     *couch.Couch
	Profile   *settings.Profile
	Variables workshop.Variables

	Autopilot bool
	// If Screenshot names a file, the run ends with a picture after ScreenshotAfter of play.
	Screenshot      string
	ScreenshotAfter time.Duration
}

// Match is the client's part in one match.
type Match struct {
	config Config
	ctx    *screen.Context
	remote session.Remote
	began  time.Time

	view       *matchview.View
	touch      touch.Controls
	workshop   *workshop.Workshop
	network    networkPanel
	autopilots [scene.MaxLocalPlayers]bot.Pilot

	controls       [scene.MaxLocalPlayers]motion.Controls // the latest
	seated         [scene.MaxLocalPlayers]*couch.Player   // whom the view's players are for
	requestedSpeed int
	paused         bool
}

// NewMatch returns the match in which a session has just been seated.
func NewMatch(config Config) *Match {
	ctx := config.Context
	conn := config.Session.Remote()
	m := &Match{
		config:         config,
		ctx:            ctx,
		remote:         conn,
		began:          ctx.Now,
		workshop:       workshop.New(ctx.Frame, conn, config.Variables),
		network:        networkPanel{frame: ctx.Frame},
		requestedSpeed: protocol.FullSpeed,
	}
	m.view = matchview.New(&config.Profile.Settings, m.newPlayer(config.Couch.First()))
	if m.workshopAllowed() && config.Screenshot == "" {
		ctx.Toasts.Show(workshopHint, ui.Sky)
	}
	m.ReplaceRenderer()
	ctx.Music.MarkReplaced()
	return m
}

func (m *Match) newPlayer(p *couch.Player) *matchview.Player {
	return matchview.NewPlayer(p.Frame, p.Actions, func(order scene.Request) { m.remote.OrderAs(p.Number, order) })
}

// seatGuests gives a part of the view to each guest who has a seat.
func (m *Match) seatGuests() {
	seats := m.remote.Seats()
	for number := 1; number < len(seats); number++ {
		guest := m.config.Couch.Player(number)
		switch {
		case guest == nil || seats[number] == 0:
			seats[number], m.seated[number], m.view.Players[number] = 0, nil, nil
		case guest != m.seated[number]:
			m.seated[number], m.view.Players[number] = guest, m.newPlayer(guest)
		}
	}
	m.view.Renderer().SetSeats(seats)
}

// ReplaceRenderer moves on to the session's present view and the loader's present library.
func (m *Match) ReplaceRenderer() {
	renderer := render.New(m.config.Loader.Library(), m.ctx.Theme, m.remote.View(), m.remote.Seat())
	if old := m.view.Renderer(); old != nil {
		renderer.ContinueFrom(old)
	}
	m.view.SetRenderer(renderer)
	m.seatGuests()
	m.view.Sync()
}

func (m *Match) scene() *scene.Scene     { return m.view.Renderer().View().Scene }
func (m *Match) catalog() *scene.Catalog { return m.view.Renderer().View().Catalog }

// Over tells whether the match has an outcome.
func (m *Match) Over() bool { return m.scene().Stage().Outcome != "" }

func (m *Match) workshopAllowed() bool {
	room := m.config.Session.LobbyState().Room
	return room != nil && room.Workshop
}

// Paused tells whether, at the last Update, a menu was holding the match still.
func (m *Match) Paused() bool { return m.paused }

// menuOpen tells whether another screen, such as a menu or the chat's prompt, covers the match's own.
func (m *Match) menuOpen() bool {
	_, playing := m.ctx.Screens.Current().(*Screen)
	return !playing
}

// Controls gives each player their devices, and returns what they are doing with the game's actions.
func (m *Match) Controls(devices input.Snapshot) []motion.Controls {
	m.config.Couch.Distribute(devices, m.catalog().Actions, m.readFingers)
	m.controls = [scene.MaxLocalPlayers]motion.Controls{}
	for _, p := range m.config.Couch.Players() {
		if shown := m.view.Players[p.Number]; shown != nil && !m.Over() {
			m.controls[p.Number] = m.readControls(p, shown)
		}
	}
	return m.controls[:]
}

func (m *Match) readFingers(devices *input.Snapshot) {
	first, renderer := m.view.Players[0], m.view.Renderer()
	m.touch.Translate(devices, touch.Game{
		View:         renderer.View(),
		Seat:         renderer.Seat(),
		Zoom:         renderer.Camera().Transform().Zoom,
		IsCovered:    m.menuOpen() || m.Over(),
		IsPanelAt:    first.IsPanelAt,
		WouldCommand: first.WouldCommand,
	}, m.ctx.Step)
}

func (m *Match) readControls(p *couch.Player, shown *matchview.Player) motion.Controls {
	renderer := m.view.Renderer()
	if m.config.Autopilot {
		return m.autopilots[p.Number].Controls(renderer.View(), renderer.Seats()[p.Number], int(m.remote.Tick()))
	}
	in := p.Frame.Input
	pointer, _ := in.Pointer()
	pointer = renderer.CameraOf(p.Number).ToField(pointer)
	controls := in.Controls(p.Actions(m.catalog().Actions), pointer, m.config.Profile.Settings.AutoFire)
	clickingPanel := shown.HasPointer() && in.Held(input.Click)
	if m.menuOpen() || m.workshop.HasKeys() || shown.HasKeys() || clickingPanel {
		return controls.Released()
	}
	if m.catalog().Turns {
		return in.WithStickAsDirection(controls)
	}
	return controls
}

// Update moves the picture on to the session's tick. It comes after the session's Update and the loader's.
func (m *Match) Update() {
	if m.remote.View() != m.view.Renderer().View() { // a keyframe has replaced it
		m.ReplaceRenderer()
	}
	m.requestSpeed()
	percent := min(m.remote.Speed(), protocol.FullSpeed)
	m.seatGuests()
	for number, seat := range m.view.Renderer().Seats() {
		if seat != 0 && !m.Over() {
			m.remote.View().ShowAim(seat, m.controls[number], m.remote.Tick())
		}
	}
	m.view.Renderer().Update(m.remote.Tick(), m.ctx.Step*float64(percent)/protocol.FullSpeed)
	m.view.Sync()
	m.workshop.Sync(m.view.Renderer())
	if m.scene().Notices.Len() > 0 {
		m.ctx.Toasts.Withdraw(workshopHint) // it would cover an error
	}
	m.network.update(m.remote)
	m.keepUnlocks()
	if m.config.Screenshot != "" && m.ctx.Now.Sub(m.began) >= m.config.ScreenshotAfter {
		m.ctx.QuitWithScreenshot(m.config.Screenshot)
	}
}

// requestSpeed asks for a pause while any menu is open. The server grants it to a player who is alone.
func (m *Match) requestSpeed() {
	wanted := m.config.Profile.Settings.Speed
	if m.menuOpen() {
		wanted = 0
	}
	m.paused = m.menuOpen() && m.config.Session.CanPause() && !m.Over()
	if wanted != m.requestedSpeed && !m.Over() {
		m.requestedSpeed = wanted
		m.remote.SetSpeed(wanted)
	}
}

// keepUnlocks adds what the match has unlocked to a player's progress. A spectator earns nothing.
func (m *Match) keepUnlocks() {
	if m.remote.Seat() == 0 {
		return
	}
	for _, unlock := range m.scene().Unlocks.All() {
		m.config.Profile.Progress.Unlock(m.catalog().Game, *unlock)
	}
}

// Draw draws the match, as it also shows behind a menu.
func (m *Match) Draw(c *canvas.Canvas) {
	m.view.Draw(c)
	m.network.draw(c)
}
