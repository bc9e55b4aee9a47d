package screen

import (
	"errors"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	skipTicks = 10 * motion.TickRate
	// deckSeconds is how long the controls stay over a replay that plays, after their last use.
	deckSeconds = 3
	// settleSeconds keeps the music from stuttering while a key repeats.
	settleSeconds = 0.15
	noClip        = -1
)

// viewerScreen plays a replay. deck.go has its controls.
type viewerScreen struct {
	*playback
	name string
	exit func()

	paused   bool
	speed    float64
	dragging bool
	clipFrom float64
	hidden   bool    // the player has put the deck away
	usedAt   float64 // the time at which they last touched anything
	soughtAt float64
	damaged  bool // and they have been told
}

func (p *playback) showViewer(name string, exit func()) *viewerScreen {
	s := &viewerScreen{playback: p, name: name, exit: exit, speed: 1, clipFrom: noClip, usedAt: p.time}
	s.tellOfDamage()
	p.show(s)
	return s
}

func (s *viewerScreen) tellOfDamage() {
	if damage := s.replay.Damage(); damage != "" && !s.damaged {
		s.damaged = true
		s.warn(errors.New("this replay " + damage))
	}
}

func (s *viewerScreen) ended() bool { return s.position() >= s.length() }

func (s *viewerScreen) running() bool { return !s.paused && !s.dragging && !s.ended() }

func (s *viewerScreen) update() {
	s.useDeck()
	if s.screen != s {
		return
	}
	s.followHelm()
	s.helm.Update()
	// The mixer has one speed, so at any other the music would lose its place.
	s.sound(s.running(), s.running() && s.speed == 1 && s.time-s.soughtAt > settleSeconds)
	if s.running() {
		s.play(s.position() + s.step*s.speed*motion.TickRate)
	}
	s.tellOfDamage()
}

func (s *viewerScreen) goTo(position float64) {
	s.soughtAt = s.time
	s.seek(position)
}

func (s *viewerScreen) togglePause() {
	s.paused = !s.paused && !s.ended()
	if s.ended() {
		s.goTo(0)
	}
}

// stepBy pauses at the next whole tick, one way or the other.
func (s *viewerScreen) stepBy(way int) {
	s.paused = true
	if way < 0 {
		s.goTo(math.Ceil(s.position()) - 1)
	} else {
		s.sound(false, false)
		s.play(math.Floor(s.position()) + 1)
	}
}

// markClip takes the present moment as one end of a clip, and at the second offers to render it.
func (s *viewerScreen) markClip() {
	here := math.Round(s.position())
	if s.clipFrom == noClip {
		s.clipFrom = here
		return
	}
	from := s.clipFrom
	s.clipFrom, s.paused = noClip, true
	s.sound(false, false)
	s.offerClip(s.name, min(from, here), max(from, here))
}

func (s *viewerScreen) draw(c *canvas.Canvas) {
	s.drawMatch(c)
	if s.deckShows() {
		s.drawDeck(c)
	}
}

func (s *viewerScreen) deckShows() bool {
	pointer, _ := s.input.Pointer()
	pointed := s.input.Device() == input.Mouse && deckArea().Holds(pointer)
	return !s.hidden && (!s.running() || pointed || s.clipFrom != noClip || s.time-s.usedAt < deckSeconds)
}
