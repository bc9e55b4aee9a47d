package app

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/screen/screentest"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/session/sessiontest"
	"github.com/perilune-engine/perilune/internal/brand/own"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

// rig is a player at a whole client, whose servers are fakes.
type rig struct {
	dialled []*sessiontest.Remote
	*App
	*screentest.Driver
	frame Frame // the last

	remote    *sessiontest.Remote // the last to be dialled
	server    *sessiontest.Server // the last to be started
	log       strings.Builder
	clipboard fakeClipboard
	location  protocol.Enter // in a browser, the room in the page's address
}

func newRig(t *testing.T, options Options) *rig {
	t.Helper()
	r := &rig{}
	if options.DataDir == "" {
		options.DataDir = t.TempDir()
	}
	if options.Brand.ID == "" {
		options.Brand, _ = own.Brand()
	}
	if options.SearchNearby == nil {
		options.SearchNearby = func() ([]string, error) { return nil, nil }
	}
	options.Mixer = audio.NewMixer()
	options.Log = &r.log
	options.Clipboard = &r.clipboard
	options.Connect = func(options remote.Options) session.Remote {
		r.remote = sessiontest.NewRemote(options)
		r.dialled = append(r.dialled, r.remote)
		return r.remote
	}
	if options.Page.Server == "" || options.Brand.IsExport() {
		options.StartServer = func(flags []string) session.LocalServer {
			r.server = &sessiontest.Server{Flags: flags}
			return r.server
		}
	} else {
		options.Address = socket
	}
	if options.Page.Server != "" {
		options.Page.SetLocation = func(place protocol.Enter, _ string) { r.location = place }
	}
	var err error
	if r.App, err = New(options); err != nil {
		t.Fatal(err)
	}
	r.Driver = &screentest.Driver{T: t, Context: r.ctx, RunFrame: func(now time.Time, devices input.Snapshot) {
		r.frame = r.Advance(now, devices)
	}}
	// The index of the system's fonts would be written in the background, while the test's folder is removed.
	noFonts := func(string) (*image.Alpha, bool) { return nil, true }
	canvas.SetFallback(noFonts, r.ctx.Theme.Body.Font, r.ctx.Theme.Heading.Font)
	r.Run(input.Snapshot{})
	return r
}

// atTitle returns a player who has skipped the intro.
func atTitle(t *testing.T, options Options) *rig {
	t.Helper()
	r := newRig(t, options)
	r.Tap(input.Keyboard, "Escape")
	shown[*menus.TitleScreen](r)
	return r
}

// playing returns a player in a match on another computer.
func playing(t *testing.T, options Options) *rig {
	t.Helper()
	options.Address = "host"
	r := newRig(t, options)
	r.remote.Offer()
	r.Wait(1)
	return r
}

func shown[S screen.Screen](r *rig) S {
	r.T.Helper()
	return screentest.Shown[S](r.Driver)
}

// nextFrame runs one in which nothing is held.
func (r *rig) nextFrame() Frame {
	r.Run(input.Snapshot{})
	return r.frame
}

// open clicks a button of the title.
func (r *rig) open(label string) {
	r.T.Helper()
	r.Click(&shown[*menus.TitleScreen](r).Menu, label)
}

func (r *rig) expectRequests(want ...any) {
	r.T.Helper()
	if diff := cmp.Diff(want, r.remote.Requests); diff != "" {
		r.T.Error(diff)
	}
}

var testLobby = protocol.Lobby{
	Games: []scene.GameInfo{
		{
			ID:    "a:game",
			Title: "Game",
			Actions: []scene.Action{
				{ID: "fire", Title: "Fire", Keys: []string{"Space"}},
				{ID: "mod:dash", Title: "Dash", Keys: []string{"X"}},
			},
			Menu: []scene.Option{{
				Name:    "at",
				Label:   "Start at",
				Default: "1",
				Choices: []scene.Choice{{Value: "1"}, {Value: "2", Locked: true}, {Value: "3", Locked: true}},
			}},
		},
		{ID: "b:game", Title: "Other"},
	},
	Rooms: []protocol.Room{{ID: "FULL", Title: "Game", Seats: 1, Members: []protocol.Member{{Name: "Bo"}}}},
	Mods: []protocol.Mod{
		{ID: "base"},
		{ID: "wasps", Name: "Wasps", Version: "1"},
		{ID: "bad", Version: "1", Problem: "init.lua:3: no"},
	},
}

// sendLobby lets any local server start, and has the server send its lobby.
func (r *rig) sendLobby() {
	if r.server != nil {
		r.server.Listening = "127.0.0.1:4321"
	}
	r.Wait(0.1)
	r.remote.State = remote.Browsing
	r.remote.Heard.Lobby = &testLobby
	r.Wait(0.1)
}

// enterWaitingRoom puts the player in a room that waits for its players.
func (r *rig) enterWaitingRoom() {
	r.remote.Heard.Room = &protocol.Room{
		ID:      "ROOM",
		Ticket:  "ticket",
		Plan:    protocol.Plan{Game: "a:game", WaitForReady: true, Private: true},
		Title:   "Game",
		Seats:   4,
		Members: []protocol.Member{{Name: "Bo"}},
	}
	r.remote.Offer()
	r.Wait(1)
}

// expireTimer has the room start its match.
func (r *rig) expireTimer() {
	r.remote.Heard.Room.Playing = true
	r.Wait(1)
}

func (r *rig) drop(err error) {
	r.remote.Fail(err)
	r.Wait(1)
}
