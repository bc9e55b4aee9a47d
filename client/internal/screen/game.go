package screen

import (
	"fmt"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/bot"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	fadeInSeconds = 0.4
	// silenceShown is how long a server may be silent before the player is told.
	silenceShown = time.Second
	// resultsTop is below the results that a game draws, and above its HUD.
	resultsTop = 870
)

// gameScreen is a match, and the menu that follows its end.
type gameScreen struct {
	*App
	session  Session
	view     *scene.View
	renderer *render.Renderer
	began    time.Time
	overlay  overlay
	network  networkPanel

	results      ui.Menu
	sinceOutcome float64 // seconds

	autopilot bot.Pilot
}

func (a *App) showGame() {
	s := &gameScreen{App: a, session: a.visit.session, began: a.now, overlay: newOverlay(a), network: networkPanel{App: a}}
	s.results = ui.Row(resultsTop, ui.Item{Label: "Play again", Do: s.playAgain}, ui.Item{Label: "Title", Do: a.showTitle})
	s.watch()
	s.followCatalog()
	s.renderer.Update(s.session.Tick(), 0)
	a.backdrop.playing = false // the match's music replaces it
	a.show(s)
}

// watch starts on the session's view, which a keyframe replaces.
func (s *gameScreen) watch() {
	s.view = s.session.View()
	s.renderer = render.New(s.visit.library, s.theme, s.view, s.session.Seat())
}

// followCatalog takes in the pictures and sounds that a reload has changed.
func (s *gameScreen) followCatalog() {
	if library := s.visit.library; library.Catalog() != s.session.Catalog() {
		library.Revise(s.session.Catalog())
		s.options.Mixer.ForgetExcept(slices.Concat(s.theme.Sounds(), library.Sounds())...)
	}
}

func (s *gameScreen) over() bool { return s.view.Scene.Stage().Outcome != "" }

func (s *gameScreen) playAgain() {
	s.session.PlayAgain()
	s.showConnecting()
}

func (s *gameScreen) update() {
	if !s.exchange(s.controls()) {
		return
	}
	if s.session.Phase() != remote.Playing { // the server offers another match
		s.showConnecting()
		return
	}
	if s.session.View() != s.view {
		s.watch()
	}
	s.followCatalog()
	s.renderer.Update(s.session.Tick(), s.step)
	s.network.update(s.session)
	if s.options.Screenshot != "" && s.now.Sub(s.began) >= s.options.After {
		s.frame.Screenshot, s.frame.Last = s.options.Screenshot, true
	}
	if !s.over() {
		s.overlay.update()
		return
	}
	if s.sinceOutcome += s.step; s.sinceOutcome <= reflexSeconds {
		return
	}
	if s.goesBack() {
		s.showTitle()
	} else {
		s.results.Update(&s.input, s.theme)
	}
}

func (s *gameScreen) controls() motion.Controls {
	if s.over() {
		return motion.Controls{}
	}
	if s.options.Autopilot {
		return s.autopilot.Controls(s.view, s.session.Seat(), int(s.session.Tick()))
	}
	pointer, _ := s.input.Pointer()
	controls := s.input.Controls(s.view.Catalog.Actions, canvas.Fit(s.view.Catalog.Field).FromScreen(pointer))
	if s.overlay.open {
		return motion.Controls{PointerX: controls.PointerX, PointerY: controls.PointerY}
	}
	return controls
}

func (s *gameScreen) draw(c *canvas.Canvas) {
	s.renderer.Draw(c, func(text string) string { return s.input.Spell(text, s.view.Catalog.Actions) })
	if s.options.Screenshot == "" {
		shade(c, 1-s.age()/fadeInSeconds)
	}
	s.network.draw(c)
	if !s.over() {
		s.overlay.draw(c)
	} else if s.sinceOutcome > reflexSeconds {
		s.results.Draw(c, s.theme, s.time)
	}
	if silence := s.session.Silence(s.now); silence > silenceShown {
		const top, width = 20 * ui.Pixel, 300 * ui.Pixel
		ui.Panel(c, canvas.Box(middle-width/2, top, width, 40*ui.Pixel), ui.Glass, 1)
		s.drawCentred(c, fmt.Sprintf("No word from the server for %d s", int(silence.Seconds())), top+8*ui.Pixel, ui.Alarm)
		s.drawCentred(c, "Wait for it, or press "+s.input.Label(input.OpenMenu)+" to leave", top+21*ui.Pixel, ui.Silver)
	}
}
