package app

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/play"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

var errStopped = fmt.Errorf("%w: %w", remote.ErrStopped, &transport.ClosedError{Reason: protocol.Stopping})

func journaledRoom() *protocol.Room {
	members := []protocol.Member{{Name: "Bo"}}
	return &protocol.Room{ID: "ROOM", Ticket: "ticket", Members: members, Playing: true, Journaled: true}
}

func (r *rig) playJournaled() *rig {
	r.remote.Heard.Room = journaledRoom()
	r.remote.Offer()
	r.Wait(1)
	shown[*play.Screen](r)
	return r
}

// catchUp has the server say how far it has restored the match.
func (r *rig) catchUp(percent int) {
	if r.remote.State == remote.Playing {
		r.remote.State = remote.Interrupted
	}
	r.remote.Heard.Room = journaledRoom()
	r.remote.Heard.Room.Resuming = true
	r.remote.Heard.Room.CaughtUp = percent
	r.Wait(1)
}

func (r *rig) finishRestoring() {
	r.catchUp(100)
	r.remote.Percent = protocol.FullSpeed
	r.remote.Offer()
	r.Wait(1)
}

func (r *rig) expectWaiting(heading string) {
	r.T.Helper()
	shown[*menus.ConnectingScreen](r)
	if got := r.session.Heading(); got != heading {
		r.T.Fatalf("the heading is %q, want %q", got, heading)
	}
}

func TestAJournaledMatchIsAwaitedThroughARestartWithNoKeyPressed(t *testing.T) {
	for _, r := range []*rig{newRig(t, Options{Address: "host"}), inBrowser(t, Options{Name: "Bo"})} {
		r.playJournaled()
		for _, err := range []error{
			errStopped,
			errStopped,
			transport.ErrLost,
			&remote.DialError{Err: errors.New("no answer")},
			&transport.ClosedError{Reason: protocol.TooManyConnecting},
		} {
			r.drop(err)
			r.ctx.Now = r.ctx.Now.Add(20 * time.Second)
			r.Wait(0.1)
			r.expectWaiting("Waiting for server")
		}
		if got := r.remote.Options.Enter; got != journaledRoom().Place() || r.remote.State != remote.Connecting {
			t.Fatalf("it asks for %+v", got)
		}
		r.catchUp(40)
		r.ctx.Now = r.ctx.Now.Add(time.Hour)
		r.Wait(0.1)
		r.expectWaiting("Restoring the match")
		if _, progress := r.session.Status(r.ctx.Now); progress != 0.4 {
			t.Errorf("the progress is %v", progress)
		}
		r.finishRestoring()
		shown[*play.Screen](r)
	}
}

func TestTheWaitForAServerEndsInTimeOrOnRequest(t *testing.T) {
	r := newRig(t, Options{Address: "host"}).playJournaled()
	r.drop(errStopped)
	r.Tap(input.Keyboard, "Enter")
	r.expectWaiting("Waiting for server")
	r.Tap(input.Keyboard, "Escape")
	shown[*menus.TitleScreen](r)

	r = newRig(t, Options{Address: "host"}).playJournaled()
	r.drop(errStopped)
	r.ctx.Now = r.ctx.Now.Add(remote.RestartWithin)
	r.drop(&remote.DialError{Err: errors.New("no answer")})
	if got := r.message(); !strings.Contains(got, "no longer answers") {
		t.Errorf("it says %q", got)
	}
}

func TestARestoredMatchShowsItsWaitAndThenItsCountdown(t *testing.T) {
	r := newRig(t, Options{Address: "host"}).playJournaled()
	drawn := func() int { return len(r.nextFrame().Canvas.Quads) }
	plain := drawn()
	r.finishRestoring()
	waiting := drawn()
	r.remote.Heard.StartsAt = r.ctx.Now.Add(3 * time.Second)
	counting := drawn()
	r.remote.Heard = remote.LobbyState{Room: journaledRoom()}
	if after := drawn(); waiting <= counting || counting <= plain || after != plain {
		t.Errorf("it takes %d quads, %d to wait, %d to count, and %d afterwards", plain, waiting, counting, after)
	}
}

func TestALonePlayerWhoHadPausedIsPausedAgainInTheSameRecording(t *testing.T) {
	for _, restarts := range []bool{false, true} {
		r := newRig(t, Options{Address: "host"}).playJournaled()
		r.remote.Record(r.store, 2)
		r.Tap(input.Keyboard, "Escape")
		if restarts {
			r.drop(transport.ErrLost)
		}
		r.catchUp(10)
		r.finishRestoring()
		shown[*menus.PauseScreen](r)
		if r.remote.Percent != 0 {
			t.Errorf("it asks for a speed of %d", r.remote.Percent)
		}
		r.remote.Record(r.store, 2)
		r.Close()
		if files, _ := filepath.Glob(filepath.Join(r.options.DataDir, "*", "*.rtr")); len(files) != 1 {
			t.Errorf("the recordings are %q", files)
		}
	}
}

func TestAMatchThatCannotBeRestoredLeadsToItsRoom(t *testing.T) {
	r := newRig(t, Options{Address: "host"}).playJournaled()
	r.Tap(input.Keyboard, "Escape")
	r.drop(errStopped)
	r.catchUp(10)
	r.enterWaitingRoom()
	shown[*screen.List](r)
	if r.session.InMatch() {
		t.Error("its recording would go on into the next match")
	}
	r.expireTimer()
	shown[*play.Screen](r)
}
