package app

import (
	"errors"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/play"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestAMenuTakesTheControlsAndPausesTheMatch(t *testing.T) {
	r := playing(t, Options{})
	r.Pointer = motion.Vec{X: 200, Y: 100}
	r.prefs.Settings.Speed = 70
	for _, want := range []struct {
		held  uint64
		speed int
	}{{1, 70}, {0, 0}, {1, 70}} {
		r.Hold(input.Keyboard, "Space") // which also chooses Resume
		got := r.remote.Controls
		if got != (motion.Controls{Held: want.held, PointerX: 100, PointerY: 50}) || r.remote.Percent != want.speed {
			t.Errorf("sent %+v at %d%%, want %+v", got, r.remote.Percent, want)
		}
		r.Wait(0.1)
		if want.held == 1 {
			r.Tap(input.Gamepad, "Start")
		}
	}
}

func TestLeavingByMouseFreesWhatTheServerSent(t *testing.T) {
	r := playing(t, Options{})
	page := r.nextFrame().Canvas.Batches[0].Page
	r.Pointer = motion.Vec{X: canvas.Width - 150, Y: 18} // the corner of the Menu button
	r.Tap(input.Mouse, "Left")
	r.Click(&shown[*menus.PauseScreen](r).Menu, "Leave")
	shown[*menus.TitleScreen](r)
	if r.remote.State != remote.Closed || !page.Freed() {
		t.Errorf("the session is in phase %v, and its textures freed: %v", r.remote.State, page.Freed())
	}
}

func TestTheResultsMenuIgnoresReflexesAndPlaysAgain(t *testing.T) {
	r := playing(t, Options{})
	r.remote.Match.Scene.SetStage(scene.Stage{Outcome: "victory"})
	r.Tap(input.Keyboard, "Space Space Space")
	shown[*play.Screen](r)
	r.Wait(screen.InputDelay)
	r.Tap(input.Keyboard, "Space")
	shown[*menus.ConnectingScreen](r)
	r.remote.Offer()
	r.Wait(1)
	shown[*play.Screen](r)
	if r.match.Over() || r.loader.Library().Catalog() != r.remote.Catalog() {
		t.Error("it still shows the last match")
	}
}

func TestASilentServerIsNoticedAndALostOneExplained(t *testing.T) {
	r := playing(t, Options{})
	usual := len(r.nextFrame().Canvas.Quads)
	r.remote.SilentFor = 2 * time.Second
	if len(r.nextFrame().Canvas.Quads) <= usual {
		t.Error("nothing tells of the silence")
	}
	r.remote.Fail(errors.New("lost the server"))
	r.Wait(1)
	if s := shown[*screen.Message](r); s.Heading != "Connection lost" {
		t.Errorf("the heading is %q", s.Heading)
	}
	r.Tap(input.Keyboard, "Right Enter")
	if s := shown[*screen.Form](r); s.ActiveField().Text != "host" {
		t.Errorf("going back offers the address %q", s.ActiveField().Text)
	}
}

func TestTheScreenshotComesAfterSoMuchPlay(t *testing.T) {
	r := newRig(t, Options{Address: "host", Screenshot: "a.png", After: 3 * time.Second, Autopilot: true})
	r.remote.Offer()
	r.Until(func() bool { return r.match != nil })
	began := r.ctx.Now
	r.Until(func() bool { return r.frame.Quit })
	shown[*play.Screen](r)
	if played := r.ctx.Now.Sub(began); played != 3*time.Second || r.frame.Screenshot != "a.png" {
		t.Errorf("got %+v after %v", r.frame, played)
	}
}

func TestPlayTakesTheServerThatHasStoodByUnlessThatHasFailed(t *testing.T) {
	for _, failure := range []error{nil, errors.New("a mod is broken")} {
		r := atTitle(t, Options{Standby: true})
		waiting := r.server
		waiting.Err = failure
		r.open("Play")
		if isTaken := r.server == waiting; isTaken != (failure == nil) || waiting.Stopped == isTaken {
			t.Errorf("after %v, it is taken: %v, and stopped: %v", failure, isTaken, waiting.Stopped)
		}
	}
}
