package screen

// The way into a replay, and out of it.

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/replay"
)

// ReplayOptions is what the command line asks of a replay.
type ReplayOptions struct {
	File string
	From time.Duration
	// If Render names a GIF or a folder, the run ends once the stretch up to To is in it. Zeros are the usual values.
	Render      string
	To          time.Duration
	Rate, Width int
}

// openingScreen covers the reading of a replay, and the decoding of its assets.
type openingScreen struct {
	*App
	asked    ReplayOptions
	back     func()
	playback *playback // nil until it has been read
	missing  int
	loaded   float64
}

func (a *App) openReplay(asked ReplayOptions, back func()) {
	s := &openingScreen{App: a, asked: asked, back: back}
	a.show(s)
	a.shelf.Open(asked.File, func(r *replay.Replay, missing int, err error) {
		switch {
		case a.screen != s: // the player has given up
		case err != nil:
			s.refuse(err)
		default:
			s.playback, s.missing = a.newPlayback(r), missing
		}
	})
}

func (s *openingScreen) refuse(err error) {
	s.report(err, s.options.Screenshot != "" || s.asked.Render != "")
	s.theme.Play(ui.ErrorSound)
	s.showMessage("Cannot play this replay", capitalised(printable(err.Error())), "", s.back, ui.Item{Label: "Back", Do: s.back})
}

func (s *openingScreen) update() {
	if s.goesBack() {
		s.leaveFor(s.back)
	} else if s.playback != nil {
		s.loaded = s.playback.library.Load(s.loadSpan())
		if s.loaded == 1 {
			s.begin()
		}
	}
}

func (s *openingScreen) leaveFor(next func()) {
	if s.playback != nil {
		s.playback.free()
	}
	s.backdrop.playMusic()
	next()
}

func (s *openingScreen) begin() {
	p, from := s.playback, ticksIn(s.asked.From)
	if s.options.Screenshot != "" {
		from += ticksIn(s.options.After)
	}
	if from > p.length() {
		s.leaveFor(func() {
			s.refuse(fmt.Errorf("%s ends at %v, which is before %v", s.asked.File, durationOf(p.length()), durationOf(from)))
		})
		return
	}
	if s.missing > 0 {
		s.warn(fmt.Errorf("this replay lacks %d of its pictures and sounds: ask whoever recorded it for an export, which has them", s.missing))
	}
	s.backdrop.playing = false
	s.options.Mixer.StopMusic(cueFade)
	p.seek(from)
	viewer := p.showViewer(filepath.Base(s.asked.File), func() { s.leaveFor(s.back) })
	switch {
	case s.options.Screenshot != "":
		viewer.hidden, s.toasts = true, nil
		s.frame.Screenshot, s.frame.Last = s.options.Screenshot, true
	case s.asked.Render != "":
		c := clip{path: s.asked.Render, from: from, to: p.length(), rate: s.asked.Rate, width: s.asked.Width}
		if s.asked.To > 0 {
			c.to = min(c.to, ticksIn(s.asked.To))
		}
		p.showRendering(c, func(_ int, err error) { s.frame.Last, s.frame.Err = true, err })
	}
}

func (s *openingScreen) draw(c *canvas.Canvas) {
	s.drawGround(c)
	s.drawProgress(c, "Replay", "Loading "+filepath.Base(s.asked.File), s.loaded)
	s.drawHints(c, s.hint(input.Back, "Cancel"))
}
