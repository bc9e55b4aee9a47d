package screen

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/client/internal/assets"
	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

// fakeSession is in whichever phase a test puts it, and seats a player who is ready.
type fakeSession struct {
	options  remote.Options
	phase    remote.Phase
	err      error
	silence  time.Duration
	view     *scene.View
	controls motion.Controls
	news     remote.News
	speed    int
	asked    []any // of the lobby and the room
}

func (s *fakeSession) Update(_ time.Time, controls motion.Controls) { s.controls = controls }
func (s *fakeSession) Phase() remote.Phase                          { return s.phase }
func (s *fakeSession) Err() error                                   { return s.err }
func (s *fakeSession) Silence(time.Time) time.Duration              { return s.silence }
func (s *fakeSession) Catalog() *scene.Catalog                      { return s.view.Catalog }
func (s *fakeSession) Progress() (have, total int)                  { return 1e6, 4e6 }
func (s *fakeSession) Asset(scene.Ref) []byte                       { return assets.Icon }
func (s *fakeSession) Ready()                                       { s.phase = remote.Playing }
func (s *fakeSession) View() *scene.View                            { return s.view }
func (s *fakeSession) Tick() float64                                { return 0 }
func (s *fakeSession) Seat() int                                    { return 1 }
func (s *fakeSession) Stats() remote.Stats                          { return remote.Stats{} }
func (s *fakeSession) PlayAgain()                                   { s.phase = remote.Connecting }
func (s *fakeSession) Close()                                       { s.phase = remote.Closed }

func (s *fakeSession) News() remote.News           { return s.news }
func (s *fakeSession) Order(scene.Request)         {}
func (s *fakeSession) Work(protocol.Message)       {}
func (s *fakeSession) Answers() []protocol.Message { return nil }
func (s *fakeSession) List()                       {}
func (s *fakeSession) Replan(plan protocol.Plan)   { s.asked = append(s.asked, plan) }
func (s *fakeSession) Say(text string)             { s.asked = append(s.asked, text) }
func (s *fakeSession) SetSpeed(percent int)        { s.speed = percent }
func (s *fakeSession) Speed() int                  { return s.speed }

func (s *fakeSession) Enter(enter protocol.Enter) {
	s.phase, s.news.Refusal, s.asked = remote.Connecting, "", append(s.asked, enter)
}

var testLobby = protocol.Lobby{
	Games: []scene.Card{
		{ID: "a:game", Title: "Game", Actions: []scene.Action{
			{ID: "fire", Title: "Fire", Keys: []string{"Space"}},
			{ID: "mod:dash", Title: "Dash", Keys: []string{"X"}},
		},
			Menu: []scene.Option{{
				Name:    "at",
				Label:   "Start at",
				Default: "1",
				Choices: []scene.Choice{{Value: "1"}, {Value: "2", Locked: true}, {Value: "3", Locked: true}},
			}}},
		{ID: "b:game", Title: "Other"},
	},
	Rooms: []protocol.Room{{ID: "FULL", Title: "Game", Seats: 1, Members: []protocol.Member{{Name: "Bo"}}}},
	Mods: []protocol.Mod{
		{ID: "base"}, {ID: "wasps", Name: "Wasps", Version: "1"},
		{ID: "bad", Version: "1", Problem: "init.lua:3: no"},
	},
}

// answer lets the server start, and show its lobby.
func (r *rig) answer() {
	if r.visit.server != nil {
		r.server.address = "127.0.0.1:4321"
	}
	r.wait(0.1)
	r.session.phase, r.session.news.Lobby = remote.Browsing, &testLobby
	r.wait(0.1)
}

// offer makes a new match ready to load: one sprite, and one action, on Space.
func (s *fakeSession) offer() {
	s.phase, s.view = remote.Loaded, &scene.View{Scene: scene.New(), Catalog: &scene.Catalog{
		Game: "a:game", Field: motion.Vec{X: 960, Y: 540},
		Actions: []scene.Action{{ID: "fire", Keys: []string{"Space"}}},
		Sprites: []scene.Sprite{{ID: "a:ship", Asset: 1, Scale: 1}},
	}}
	s.view.Scene.Bodies.Set(1, scene.Body{})
	s.view.Scene.Looks.Set(1, scene.Look{Sprite: 1, Scale: 1, Tint: scene.White})
}

type fakeServer struct {
	address string
	err     error
	stopped bool
	flags   []string
}

func (s *fakeServer) Address() (string, error) { return s.address, s.err }
func (s *fakeServer) Stop()                    { s.stopped = true }

// rig is a player at a client.
type rig struct {
	*App
	t       *testing.T
	session *fakeSession // the last to be made
	server  *fakeServer
	log     strings.Builder
	pointer motion.Vec
	held    protocol.Enter // by the page's address, in a browser

	clipboard fakeClipboard
}

func newRig(t *testing.T, options Options) *rig {
	t.Helper()
	r := &rig{t: t}
	if options.DataDir == "" {
		options.DataDir = t.TempDir()
	}
	options.Mixer, options.Log = audio.NewMixer(), &r.log
	options.Clipboard = &r.clipboard
	options.Connect = func(options remote.Options) Session {
		r.session = &fakeSession{options: options, speed: protocol.FullSpeed}
		return r.session
	}
	options.StartServer = func(flags []string) LocalServer {
		r.server = &fakeServer{flags: flags}
		return r.server
	}
	if options.Page.Server != "" {
		options.StartServer, options.Address = nil, "ws://game.test:7460/ws"
		options.Page.Hold = func(place protocol.Enter, _ string) { r.held = place }
	}
	var err error
	if r.App, err = New(options); err != nil {
		t.Fatal(err)
	}
	// The index of the system's fonts would be written in the background, while the test's folder is removed.
	canvas.SetFallback(func(string) (*image.Alpha, bool) { return nil, true }, r.theme.Body.Font, r.theme.Heading.Font)
	r.run(input.Snapshot{})
	return r
}

// atTitle returns a player who has skipped the intro.
func atTitle(t *testing.T, options Options) *rig {
	t.Helper()
	r := newRig(t, options)
	r.tap(input.Keyboard, "Escape")
	shown[*titleScreen](r)
	return r
}

// playing returns a player in a match on another computer.
func playing(t *testing.T, options Options) *rig {
	t.Helper()
	options.Address = "host"
	r := newRig(t, options)
	r.session.offer()
	r.wait(1)
	return r
}

const frameTime = 50 * time.Millisecond

// run runs a frame, or like the window, none after the last: work in the background can end a run in any frame.
func (r *rig) run(devices input.Snapshot) Frame {
	if r.frame.Last {
		return r.frame
	}
	devices.Pointer = r.pointer
	return r.Advance(r.now.Add(frameTime), devices)
}

func (r *rig) wait(seconds float64) {
	for range int(seconds / frameTime.Seconds()) {
		r.run(input.Snapshot{})
	}
}

// hold runs one frame with a button down.
func (r *rig) hold(device input.Device, name string) Frame {
	return r.run(input.Snapshot{Down: []input.Button{{Device: device, Name: name}}})
}

// tap presses and releases each of some buttons in turn.
func (r *rig) tap(device input.Device, names string) {
	for name := range strings.FieldsSeq(names) {
		r.hold(device, name)
		r.run(input.Snapshot{})
	}
}

// click moves to each of some items in turn, and clicks it.
func (r *rig) click(menu *ui.Menu, labels ...string) {
	for _, label := range labels {
		for _, item := range menu.Items {
			if item.Label == label {
				r.pointer = item.Area.Min.Add(motion.Vec{X: 9, Y: 9})
			}
		}
		r.tap(input.Mouse, "Left")
	}
}

// choose moves down a list to a row, and presses keys there.
func (r *rig) choose(label, keys string) ui.Row {
	r.t.Helper()
	s := shown[*listScreen](r)
	for range s.rows() {
		if strings.Contains(s.rows()[s.list.Focus].Label, label) {
			r.tap(input.Keyboard, keys)
			if r.screen != s {
				return ui.Row{}
			}
			return s.rows()[s.list.Focus]
		}
		r.tap(input.Keyboard, "Down")
	}
	r.t.Fatalf("%s has no row %q", s.heading, label)
	return ui.Row{}
}

func (r *rig) open(label string) {
	r.t.Helper()
	r.click(&shown[*titleScreen](r).menu, label)
}

func (r *rig) expectAsked(want ...any) {
	r.t.Helper()
	if diff := cmp.Diff(want, r.session.asked); diff != "" {
		r.t.Error(diff)
	}
}

// shown returns the screen, and fails the test if it is of another type.
func shown[S screen](r *rig) S {
	r.t.Helper()
	s, is := r.screen.(S)
	if !is {
		r.t.Fatalf("the screen is a %T, want a %T", r.screen, s)
	}
	return s
}
