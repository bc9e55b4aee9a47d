package session

import (
	"crypto/ed25519"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/session/sessiontest"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

// rig is a session whose servers are fakes.
type rig struct {
	*Session
	t      *testing.T
	now    time.Time
	remote *sessiontest.Remote // the last to be dialled
	server *sessiontest.Server // the last to be started
	dials  int

	events  []string
	failure Failure // the last
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, now: time.Unix(1e9, 0)}
	note := func(event string) { r.events = append(r.events, event) }
	r.Session = New(Config{
		Connect: func(options remote.Options) Remote {
			r.dials++
			r.remote = sessiontest.NewRemote(options)
			return r.remote
		},
		StartServer: func(flags []string) LocalServer {
			r.server = &sessiontest.Server{Flags: flags}
			return r.server
		},
		Key:        ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)),
		PinnedKeys: map[string]string{},
		Preferences: func() Preferences {
			return Preferences{Name: "Ada", DisabledMods: []string{"wasps"}, HostAt: "127.0.0.1:4321"}
		},
		Reconnect: true,
	}, Events{
		Closed:       func() { note("closed") },
		StageChanged: func(stage Stage) { note([...]string{"arriving", "awaiting ready", "seated"}[stage]) },
		Reconnecting: func(error) { note("reconnecting") },
		Failed: func(failure Failure) {
			r.failure = failure
			note("failed")
		},
	})
	return r
}

// step runs one Update, some time after the last.
func (r *rig) step(elapsed time.Duration) {
	r.now = r.now.Add(elapsed)
	r.Update(r.now, motion.Controls{})
}

func (r *rig) open(target Target) {
	r.Open(target)
	r.step(0)
}

func (r *rig) fail(err error) {
	r.remote.Fail(err)
	r.step(0)
}

// expectEvents checks those since the last call.
func (r *rig) expectEvents(want ...string) {
	r.t.Helper()
	if !slices.Equal(r.events, want) {
		r.t.Errorf("the events are %q, want %q", r.events, want)
	}
	r.events = nil
}

// seated returns a player in a match on another computer.
func seated(t *testing.T) *rig {
	r := newRig(t)
	r.open(Target{Address: "host", Enter: &protocol.Enter{}})
	r.remote.Heard = remote.LobbyState{Server: "Bo's", Route: "route", Room: &protocol.Room{ID: "ROOM", Ticket: "ticket"}}
	r.remote.State = remote.Playing
	r.step(0)
	r.expectEvents("seated")
	return r
}

func TestAClosedSessionDoesNothing(t *testing.T) {
	r := newRig(t)
	r.step(time.Second)
	r.Close()
	r.expectEvents()
	if r.dials != 0 || r.server != nil {
		t.Error("it has connected")
	}
}

func TestALocalServerIsDialledOnceItListensAndStoppedOnClose(t *testing.T) {
	r := newRig(t)
	r.open(Target{Hosting: true})
	want := []string{"--disable=wasps", "--listen=127.0.0.1:4321", "--http=127.0.0.1:4321", "--announce"}
	if r.dials != 0 || !strings.HasPrefix(r.server.Flags[0], "--admin=") || !slices.Equal(r.server.Flags[1:], want) {
		t.Errorf("it dialled %d times, and started a server with %q", r.dials, r.server.Flags)
	}
	r.server.Listening = "127.0.0.1:4321"
	r.step(0)
	if got := r.remote.Options; got.Address != r.server.Listening || got.Name != "Ada" || got.Trust != nil {
		t.Errorf("it dialled with %+v", got)
	}
	r.Close()
	r.expectEvents("closed")
	if !r.server.Stopped || r.remote.State != remote.Closed {
		t.Error("the server or the connection is still there")
	}
}

func TestALocalServerThatEndsIsAFailure(t *testing.T) {
	r := newRig(t)
	r.open(Target{})
	r.server.Err = errors.New("no such game")
	r.step(0)
	r.expectEvents("closed", "failed")
	if f := r.failure; !f.Local || f.Heading != "Cannot start the game" || f.Text != "no such game" {
		t.Errorf("got %+v", f)
	}
}

func TestTheLobbyAndARefusalAreEachToldOnce(t *testing.T) {
	r := newRig(t)
	r.open(Target{Address: "host", OnLobby: func() { r.events = append(r.events, "lobby") }})
	r.remote.State = remote.Browsing
	r.remote.Heard.Lobby = &protocol.Lobby{}
	r.step(0)
	r.Enter(protocol.Enter{Room: "FULL"}, func(reason string) { r.events = append(r.events, reason) })
	r.step(0)
	r.remote.State = remote.Browsing
	r.remote.Heard.Refusal = "it is full"
	r.step(0)
	r.step(0)
	r.expectEvents("lobby", "it is full")
}

func TestASeatIsAskedForOnceTheAssetsAreDecodedAndThePlayerIsReady(t *testing.T) {
	r := newRig(t)
	r.open(Target{Address: "host"})
	r.remote.Heard.Room = &protocol.Room{Plan: protocol.Plan{WaitForReady: true}}
	r.remote.State = remote.Downloading
	r.step(0)
	if status, progress := r.Status(r.now); status != "Downloading the game: 1.0 of 4.0 MB" || progress != 0.25 {
		t.Errorf("it says %q at %v", status, progress)
	}
	r.remote.Offer()
	r.SetDecoded(1)
	r.step(0)
	r.SetReady(true)
	r.SetDecoded(0.5)
	r.step(0)
	r.expectEvents("awaiting ready")
	r.SetDecoded(1)
	r.step(0)
	r.expectEvents("seated")
}

func TestADropLeadsBackToTheSeatByTheSameRoute(t *testing.T) {
	r := seated(t)
	r.fail(transport.ErrLost)
	r.expectEvents("closed", "reconnecting")
	r.step(0)
	place := protocol.Enter{Room: "ROOM", Ticket: "ticket"}
	if got := r.remote.Options; got.Enter != place || got.Route != "route" || !r.InMatch() {
		t.Errorf("it dialled with %+v", got)
	}
	r.remote.State = remote.Playing
	r.step(0)
	r.expectEvents("seated")
}

func TestRedialsAreASecondApartAndEndWithTheSeat(t *testing.T) {
	r := seated(t)
	r.fail(transport.ErrLost)
	r.step(0)
	unanswered := &remote.DialError{Err: errors.New("no answer")}
	r.fail(unanswered)
	r.step(remote.RedialDelay / 2)
	if r.dials != 2 {
		t.Errorf("it has dialled %d times within the delay", r.dials)
	}
	r.step(remote.RejoinWithin)
	r.events = nil
	r.fail(unanswered)
	r.expectEvents("closed", "failed")
	if f := r.failure; f.Text != "the server “Bo's” no longer answers." || f.Retry.Enter.Room != "ROOM" {
		t.Errorf("got %+v", f)
	}
}

func TestAHiddenPageSaysSoAndRedialsForAsLongAsItsPlaceIsKept(t *testing.T) {
	r := seated(t)
	r.config.IsHidden = func() bool { return true }
	r.step(0)
	if !r.remote.Hidden {
		t.Error("the server was not told")
	}
	hiddenAt := r.now
	r.fail(transport.ErrLost)
	for r.IsOpen() && r.now.Sub(hiddenAt) < time.Hour {
		r.step(10 * time.Second)
		r.fail(&remote.DialError{Err: errors.New("no answer")})
	}
	if tried := r.now.Sub(hiddenAt); tried < protocol.HiddenWithin || tried > protocol.HiddenWithin+time.Minute {
		t.Errorf("it tried for %v", tried)
	}
}

func TestAServerThatAnswersARedialWithARefusalIsNotDialledAgain(t *testing.T) {
	r := seated(t)
	r.fail(transport.ErrLost)
	r.step(0)
	r.remote.Heard.Server = "Bo's"
	r.fail(&remote.RefusedError{Reason: "there is no such room"})
	if f := r.failure; !f.RoomGone || f.Retry.Enter != nil || r.Place() != (protocol.Enter{}) {
		t.Errorf("got %+v, at %+v", f, r.Place())
	}
}

func TestADropIsAFailureIfReconnectingIsOff(t *testing.T) {
	r := seated(t)
	r.config.Reconnect = false
	r.fail(transport.ErrLost)
	r.expectEvents("closed", "failed")
}

func TestAKeyIsPinnedAndReplacedOnlyWhenTrusted(t *testing.T) {
	r := newRig(t)
	showKey := func(fingerprint string) error {
		r.open(Target{Address: "host"})
		err := r.remote.Options.Trust("host:7460", fingerprint)
		r.step(0)
		return err
	}
	if err := showKey("first"); err != nil {
		t.Fatal(err)
	}
	changed, is := errors.AsType[*KeyChangedError](showKey("second"))
	if !is || r.config.PinnedKeys["host:7460"] != "first" {
		t.Fatalf("the keys are %v, after %v", r.config.PinnedKeys, changed)
	}
	r.Trust(changed)
	if err := showKey("second"); err != nil {
		t.Error(err)
	}

	if err := showKey(transport.Certified); err != nil {
		t.Error(err)
	}
	r.remote.Heard.ServerKey = "third"
	r.step(0)
	if err := showKey("third"); err != nil {
		t.Errorf("once the certificate has lapsed: %v", err)
	}
}

func TestOnlyARoomThatOthersCanReachHasAnInvitation(t *testing.T) {
	for _, hosting := range []bool{false, true} {
		r := newRig(t)
		r.open(Target{Hosting: hosting})
		r.server.Listening = "127.0.0.1:4321"
		r.step(0)
		r.remote.Heard.Room = &protocol.Room{ID: "ROOM"}
		r.step(0)
		if invitation := r.Invitation(); (invitation != nil) != hosting {
			t.Errorf("hosting is %v, and the invitation %+v", hosting, invitation)
		}
	}
}
