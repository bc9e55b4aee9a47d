package app

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/play"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/remote"
)

func TestOnePressOnAnyDeviceStartsLocalPlay(t *testing.T) {
	for _, press := range []func(*rig){
		func(r *rig) { r.Tap(input.Keyboard, "Enter") },
		func(r *rig) { r.Tap(input.Gamepad, "A") },
		func(r *rig) { r.Click(&shown[*menus.IntroScreen](r).Menu, "Play") },
	} {
		r := newRig(t, Options{})
		press(r)
		shown[*menus.ConnectingScreen](r)
		r.server.Listening = "127.0.0.1:4321"
		r.Wait(0.1)
		got := r.remote.Options
		if got.Address != r.server.Listening || got.Browse || !got.Key.Equal(r.prefs.Key) || len(r.server.Flags) != 1 {
			t.Errorf("connected with %+v to a server with %q", got, r.server.Flags)
		}
		r.remote.Offer()
		r.Wait(1)
		shown[*play.Screen](r)
	}
}

func TestTheIntroEndsByItselfOrAtAnyKey(t *testing.T) {
	for _, end := range []func(*rig){
		func(r *rig) { r.Wait(menus.IntroSeconds + 1) },
		func(r *rig) { r.Tap(input.Gamepad, "X") },
	} {
		r := newRig(t, Options{})
		shown[*menus.IntroScreen](r)
		end(r)
		shown[*menus.TitleScreen](r)
	}
}

func TestTheTitleMenuWrapsRoundToQuit(t *testing.T) {
	r := atTitle(t, Options{})
	r.Tap(input.Keyboard, "Up Right")
	r.Hold(input.Keyboard, "Enter")
	if !r.frame.Quit || r.frame.Err != nil {
		t.Errorf("got %+v", r.frame)
	}
}

func TestJoiningWorksOnEachDeviceAloneAndIsRemembered(t *testing.T) {
	for device, join := range map[string]func(*rig){
		"keyboard": func(r *rig) {
			r.Tap(input.Keyboard, "Enter") // an empty address is refused
			r.Run(input.Snapshot{Typed: []rune("1.ss"), Down: []input.Button{{Name: "S"}}})
			r.Tap(input.Keyboard, "Backspace Backspace Tab Delete")
			r.Run(input.Snapshot{Typed: []rune("M"), Down: []input.Button{{Name: "Enter"}}})
		},
		"gamepad": func(r *rig) {
			r.Tap(input.Gamepad, "A A Left Left Left A Y X X X X X")
			r.Tap(input.Gamepad, "A Down Down Down A Up Up Left A Down Down Down Left A")
		},
		"mouse": func(r *rig) {
			menu := &shown[*screen.Form](r).Menu
			r.Click(menu, "1", ".", "Space", "Erase", "Your name", "Clear", "Shift", "M", "Connect")
		},
	} {
		t.Run(device, func(t *testing.T) {
			r := atTitle(t, Options{})
			r.open("Join")
			join(r)
			r.Wait(0.1)
			shown[*menus.ConnectingScreen](r)
			if got := r.remote.Options; got.Address != "1." || got.Name != "M" {
				t.Errorf("connected with %+v", got)
			}
			r.Close()
			next := atTitle(t, Options{DataDir: r.options.DataDir})
			next.Tap(input.Keyboard, "Down Down Enter Enter")
			if got := next.remote.Options; got.Address != "1." || got.Name != "M" {
				t.Errorf("the next run connected with %+v", next.remote.Options)
			}
		})
	}
}

func TestADownloadShowsProgressAndCanBeCancelled(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.remote.State = remote.Downloading
	r.Wait(0.1)
	shown[*menus.ConnectingScreen](r)
	status, progress := r.session.Status(r.ctx.Now)
	if progress != 0.25 || !strings.Contains(status, "1.0 of 4.0 MB") {
		t.Errorf("it shows %q at %v", status, progress)
	}
	r.Tap(input.Gamepad, "B")
	shown[*menus.TitleScreen](r)
	if r.remote.State != remote.Closed {
		t.Error("the session is still open")
	}
}

func TestAFailureIsShownAndLoggedOnceAndCanBeRetried(t *testing.T) {
	r := newRig(t, Options{PlayNow: true})
	failed := r.server
	failed.Err = errors.New("no game \x1b[2J\"x\"")
	r.Wait(1)
	if got := shown[*screen.Message](r).Lines; len(got) != 1 || got[0] != `No game  [2J"x"` {
		t.Errorf("it shows %q", got)
	}
	if got := r.log.String(); got != "perilune: no game  [2J\"x\"\n" {
		t.Errorf("it logged %q", got)
	}
	r.Tap(input.Keyboard, "Enter")
	shown[*menus.ConnectingScreen](r)
	if !failed.Stopped || r.server == failed {
		t.Error("trying again did not replace the server")
	}
}

func TestALongFailureStaysOnTheScreen(t *testing.T) {
	r := newRig(t, Options{PlayNow: true})
	r.server.Err = errors.New(strings.Repeat("line\n", 1000))
	r.Wait(0.1)
	if s := shown[*screen.Message](r); s.Area.Min.Y < 0 {
		t.Errorf("its %d lines start at %v", len(s.Lines), s.Area.Min.Y)
	}
}

func TestAFailureEndsARunThatWantsAScreenshot(t *testing.T) {
	r := newRig(t, Options{Address: "host", Screenshot: "a.png"})
	r.remote.Fail(errors.New("no answer"))
	frame := r.nextFrame()
	if !frame.Quit || frame.Err.Error() != "no answer" || frame.Screenshot != "" || r.log.Len() != 0 {
		t.Errorf("got %+v, and logged %q", frame, r.log.String())
	}
}

func TestAStallCountsAsATenthOfASecond(t *testing.T) {
	r := newRig(t, Options{})
	before := r.ctx.Time
	r.Advance(r.ctx.Now.Add(time.Minute), input.Snapshot{})
	if r.ctx.Time != before+ui.MaxStep {
		t.Errorf("time went from %v to %v", before, r.ctx.Time)
	}
}
