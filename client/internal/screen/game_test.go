package screen

import (
	"errors"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestAMenuTakesTheControlsAndPausesTheMatch(t *testing.T) {
	r := playing(t, Options{})
	r.pointer, r.settings.Speed = motion.Vec{X: 200, Y: 100}, 70
	for _, want := range []struct {
		held  uint64
		speed int
	}{{1, 70}, {0, 0}, {1, 70}} {
		r.hold(input.Keyboard, "Space") // which also chooses Resume
		if got := r.session.controls; got != (motion.Controls{Held: want.held, PointerX: 100, PointerY: 50}) || r.session.speed != want.speed {
			t.Errorf("sent %+v at %d%%, want %+v", got, r.session.speed, want)
		}
		r.wait(0.1)
		if want.held == 1 {
			r.tap(input.Gamepad, "Start")
		}
	}
}

func TestLeavingByMouseFreesWhatTheServerSent(t *testing.T) {
	r := playing(t, Options{})
	page := r.run(input.Snapshot{}).Canvas.Batches[0].Page
	r.pointer = shown[*gameScreen](r).handle.Area.Min
	r.tap(input.Mouse, "Left")
	r.click(&shown[*pauseScreen](r).menu, "Leave")
	shown[*titleScreen](r)
	if r.session.phase != remote.Closed || !page.Freed() {
		t.Errorf("the session is in phase %v, and its textures freed: %v", r.session.phase, page.Freed())
	}
}

func TestTheResultsMenuIgnoresReflexesAndPlaysAgain(t *testing.T) {
	r := playing(t, Options{})
	r.session.view.Scene.SetStage(scene.Stage{Outcome: "victory"})
	r.tap(input.Keyboard, "Space Space Space")
	shown[*gameScreen](r)
	r.wait(reflexSeconds)
	r.tap(input.Keyboard, "Space")
	shown[*connectingScreen](r)
	r.session.offer()
	r.wait(1)
	if s := shown[*gameScreen](r); s.over() || r.visit.library.Catalog() != r.session.Catalog() {
		t.Error("it still shows the last match")
	}
}

func TestASilentServerIsNoticedAndALostOneExplained(t *testing.T) {
	r := playing(t, Options{})
	usual := len(r.run(input.Snapshot{}).Canvas.Quads)
	r.session.silence = 2 * time.Second
	if len(r.run(input.Snapshot{}).Canvas.Quads) <= usual {
		t.Error("nothing tells of the silence")
	}
	r.session.phase, r.session.err = remote.Closed, errors.New("lost the server")
	r.wait(1)
	if s := shown[*messageScreen](r); s.heading != "Connection lost" {
		t.Errorf("the heading is %q", s.heading)
	}
	r.tap(input.Keyboard, "Right Enter")
	if s := shown[*formScreen](r); s.field().Text != "host" {
		t.Errorf("going back offers the address %q", s.field().Text)
	}
}

func TestTheScreenshotComesAfterSoMuchPlay(t *testing.T) {
	r := playing(t, Options{Screenshot: "a.png", After: 3 * time.Second, Autopilot: true})
	var frame Frame
	for !frame.Last {
		frame = r.run(input.Snapshot{})
	}
	if played := r.now.Sub(shown[*gameScreen](r).began); played != 3*time.Second || frame.Screenshot != "a.png" {
		t.Errorf("got %+v after %v", frame, played)
	}
}
