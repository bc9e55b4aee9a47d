package screen

import (
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/helm"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/client/internal/workshop"
	"github.com/perilune-engine/perilune/net/bot"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// match is the client's part in one, which goes on behind the screens that are opened over it.
type match struct {
	*App
	session   Session
	view      *scene.View
	renderer  *render.Renderer
	began     time.Time
	speed     int // that was last asked for
	network   networkPanel
	autopilot bot.Pilot
	workshop  *workshop.Workshop
	helm      *helm.Helm
}

func (a *App) newMatch() *match {
	m := &match{App: a, session: a.visit.session, began: a.now, speed: protocol.FullSpeed, network: networkPanel{App: a}}
	m.helm = helm.New(a.theme, m.session.Order)
	m.workshop = workshop.New(m.session, a.theme, variables{a})
	if m.mayWork() && a.options.Screenshot == "" {
		a.tell("F1 opens the workshop, and F4 its console.", ui.Sky)
	}
	m.followView()
	a.backdrop.playing = false // the match's music replaces it
	return m
}

// followView starts on the session's view, which a keyframe replaces.
func (m *match) followView() {
	old := m.renderer
	m.view = m.session.View()
	m.renderer = render.New(m.visit.library, m.theme, m.view, m.session.Seat())
	if old != nil {
		m.renderer.Succeed(old)
	}
}

func (m *match) mayWork() bool { return m.visit.news.Room != nil && m.visit.news.Room.Workshop }

func (m *match) over() bool { return m.view.Scene.Stage().Outcome != "" }

func (m *match) inHand() bool {
	_, is := m.screen.(*gameScreen)
	return is
}

func (m *match) actions() []scene.Action { return m.settings.Bindings.Apply(m.view.Catalog.Actions) }

func (m *match) controls() motion.Controls {
	if m.over() {
		return motion.Controls{}
	}
	if m.options.Autopilot {
		return m.autopilot.Controls(m.view, m.session.Seat(), int(m.session.Tick()))
	}
	pointer, _ := m.input.Pointer()
	controls := m.input.Controls(m.actions(), m.renderer.Camera().FromScreen(pointer), m.settings.AutoFire)
	if !m.inHand() || m.workshop.HasKeys() || m.helm.HasKeys() || m.helm.HasPointer() && m.input.Held(input.Click) {
		return motion.Controls{PointerX: controls.PointerX, PointerY: controls.PointerY}
	}
	if m.view.Catalog.Turns {
		return m.input.WithStickAsDirection(controls)
	}
	return controls
}

func (m *match) update() {
	if m.session.View() != m.view {
		m.followView()
	}
	if library := m.visit.library; library.Catalog() != m.session.Catalog() { // a reload has changed it
		m.reviseLibrary(library, m.session.Catalog())
	}
	m.askSpeed()
	m.renderer.Update(m.session.Tick(), m.step*float64(min(m.session.Speed(), protocol.FullSpeed))/protocol.FullSpeed)
	m.network.update(m.session)
	m.helm.Follow(helm.Frame{
		In:       &m.input,
		View:     m.view,
		Renderer: m.renderer,
		Actions:  m.actions(),
		Seat:     m.session.Seat(),
		Time:     m.time,
		Step:     m.step,
	})
	m.workshop.Listen(workshop.Frame{
		In:       &m.input,
		View:     m.view,
		Renderer: m.renderer,
		Tick:     m.session.Tick(),
		Time:     m.time,
		Step:     m.step,
	})
	if m.session.Seat() != 0 {
		for _, unlock := range m.view.Scene.Unlocks.All() {
			m.profile.Progress.Unlock(m.view.Catalog.Game, *unlock)
		}
	}
	if m.options.Screenshot != "" && m.now.Sub(m.began) >= m.options.After {
		m.frame.Screenshot, m.frame.Last = m.options.Screenshot, true
	}
}

// askSpeed asks for a pause while any menu is open. The server grants it to a player who is alone.
func (m *match) askSpeed() {
	wanted := m.settings.Speed
	if !m.inHand() {
		wanted = 0
	}
	if wanted != m.speed && !m.over() {
		m.speed = wanted
		m.session.SetSpeed(wanted)
	}
}

func (m *match) draw(c *canvas.Canvas) {
	m.drawScene(c, m.renderer, m.actions())
	m.helm.Draw(c)
	m.network.draw(c)
}

// drawScene draws a match or a replay as the player's settings ask, and with their bindings in its text.
func (a *App) drawScene(c *canvas.Canvas, renderer *render.Renderer, actions []scene.Action) {
	renderer.Comfort = render.Comfort{
		HighContrast: a.settings.HighContrast,
		LessFlash:    a.settings.LessFlash,
		NoShake:      a.settings.NoShake,
	}
	renderer.Draw(c, func(text string) string { return a.input.ExpandActions(text, actions) })
}
