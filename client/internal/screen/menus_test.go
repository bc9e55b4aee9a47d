package screen

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/remote"
)

func TestOnePressOnAnyDeviceStartsLocalPlay(t *testing.T) {
	for _, press := range []func(*rig){
		func(r *rig) { r.tap(input.Keyboard, "Enter") },
		func(r *rig) { r.tap(input.Gamepad, "A") },
		func(r *rig) { r.click(&shown[*introScreen](r).menu, "Play") },
	} {
		r := newRig(t, Options{})
		press(r)
		shown[*connectingScreen](r)
		r.server.address = "127.0.0.1:4321"
		r.wait(0.1)
		if got := r.session.options; got.Address != r.server.address || got.Browse || !got.Key.Equal(r.profile.Key) || len(r.server.flags) != 1 {
			t.Errorf("connected with %+v to a server with %q", got, r.server.flags)
		}
		r.session.offer()
		r.wait(1)
		shown[*gameScreen](r)
	}
}

func TestTheIntroEndsByItselfOrAtAnyKey(t *testing.T) {
	for _, end := range []func(*rig){
		func(r *rig) { r.wait(introSeconds + 1) }, func(r *rig) { r.tap(input.Gamepad, "X") },
	} {
		r := newRig(t, Options{})
		shown[*introScreen](r)
		end(r)
		shown[*titleScreen](r)
	}
}

func TestTheTitleMenuWrapsRoundToQuit(t *testing.T) {
	r := atTitle(t, Options{})
	r.tap(input.Keyboard, "Up Right")
	if frame := r.hold(input.Keyboard, "Enter"); !frame.Last || frame.Err != nil {
		t.Errorf("got %+v", frame)
	}
}

func TestJoiningWorksOnEachDeviceAloneAndIsRemembered(t *testing.T) {
	for device, join := range map[string]func(*rig){
		"keyboard": func(r *rig) {
			r.tap(input.Keyboard, "Enter") // an empty address is refused
			r.run(input.Snapshot{Typed: []rune("1.ss"), Down: []input.Button{{Name: "S"}}})
			r.tap(input.Keyboard, "Backspace Backspace Tab Delete")
			r.run(input.Snapshot{Typed: []rune("M"), Down: []input.Button{{Name: "Enter"}}})
		},
		"gamepad": func(r *rig) {
			r.tap(input.Gamepad, "A A Left Left Left A Y X X X X X")
			r.tap(input.Gamepad, "A Down Down Down A Up Up Left A Down Down Down Left A")
		},
		"mouse": func(r *rig) {
			r.click(&shown[*formScreen](r).menu, "1", ".", "Space", "Erase", "Your name", "Clear", "Shift", "M", "Connect")
		},
	} {
		t.Run(device, func(t *testing.T) {
			r := atTitle(t, Options{})
			r.open("Join")
			join(r)
			r.wait(0.1)
			shown[*connectingScreen](r)
			if got := r.session.options; got.Address != "1." || got.Name != "M" {
				t.Errorf("connected with %+v", got)
			}
			r.Close()
			next := atTitle(t, Options{DataDir: r.options.DataDir})
			next.tap(input.Keyboard, "Down Down Enter Enter")
			if got := next.session.options; got.Address != "1." || got.Name != "M" {
				t.Errorf("the next run connected with %+v", next.session.options)
			}
		})
	}
}

func TestADownloadShowsProgressAndCanBeCancelled(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.session.phase = remote.Downloading
	r.wait(0.1)
	if s := shown[*connectingScreen](r); s.progress != 0.25 || !strings.Contains(s.status, "1.0 of 4.0 MB") {
		t.Errorf("it shows %q at %v", s.status, s.progress)
	}
	r.tap(input.Gamepad, "B")
	shown[*titleScreen](r)
	if r.session.phase != remote.Closed {
		t.Error("the session is still open")
	}
}

func TestAFailureIsShownAndLoggedOnceAndCanBeRetried(t *testing.T) {
	r := newRig(t, Options{PlayNow: true})
	failed := r.server
	failed.err = errors.New("no game \x1b[2J\"x\"")
	r.wait(1)
	if got := shown[*messageScreen](r).lines; len(got) != 1 || got[0] != `No game  [2J"x"` {
		t.Errorf("it shows %q", got)
	}
	if got := r.log.String(); got != "perilune: no game  [2J\"x\"\n" {
		t.Errorf("it logged %q", got)
	}
	r.tap(input.Keyboard, "Enter")
	shown[*connectingScreen](r)
	if !failed.stopped || r.server == failed {
		t.Error("trying again did not replace the server")
	}
}

func TestALongFailureStaysOnTheScreen(t *testing.T) {
	r := newRig(t, Options{PlayNow: true})
	r.server.err = errors.New(strings.Repeat("line\n", 1000))
	r.wait(0.1)
	if s := shown[*messageScreen](r); s.top < 0 {
		t.Errorf("its %d lines start at %v", len(s.lines), s.top)
	}
}

func TestAFailureEndsARunThatWantsAScreenshot(t *testing.T) {
	r := newRig(t, Options{Address: "host", Screenshot: "a.png"})
	r.session.phase, r.session.err = remote.Closed, errors.New("no answer")
	if frame := r.run(input.Snapshot{}); !frame.Last || frame.Err.Error() != "no answer" || frame.Screenshot != "" || r.log.Len() != 0 {
		t.Errorf("got %+v, and logged %q", frame, r.log.String())
	}
}

func TestAStallCountsAsATenthOfASecond(t *testing.T) {
	r := newRig(t, Options{})
	before := r.time
	r.Advance(r.now.Add(time.Minute), input.Snapshot{})
	if r.time != before+maxStep {
		t.Errorf("time went from %v to %v", before, r.time)
	}
}
