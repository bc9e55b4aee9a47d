package screen

import (
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/assets"
	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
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

// offer makes a new match ready to load: one sprite, and one action, on Space.
func (s *fakeSession) offer() {
	s.phase, s.view = remote.Loaded, &scene.View{Scene: scene.New(), Catalog: &scene.Catalog{
		Field:   motion.Vec{X: 960, Y: 540},
		Actions: []scene.Action{{ID: "fire", Keys: []string{"Space"}}},
		Sprites: []scene.Sprite{{Asset: 1, Scale: 1}},
	}}
	s.view.Scene.Bodies.Set(1, scene.Body{})
	s.view.Scene.Looks.Set(1, scene.Look{Sprite: 1, Scale: 1, Tint: scene.White})
}

type fakeServer struct {
	address string
	err     error
	stopped bool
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
}

func newRig(t *testing.T, options Options) *rig {
	t.Helper()
	r := &rig{t: t}
	if options.DataDir == "" {
		options.DataDir = t.TempDir()
	}
	options.Mixer, options.Log = audio.NewMixer(), &r.log
	options.Connect = func(options remote.Options) Session {
		r.session = &fakeSession{options: options}
		return r.session
	}
	options.StartServer = func() LocalServer {
		r.server = &fakeServer{}
		return r.server
	}
	var err error
	if r.App, err = New(options); err != nil {
		t.Fatal(err)
	}
	r.run(input.Snapshot{})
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

func (r *rig) run(devices input.Snapshot) Frame {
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

// shown returns the screen, and fails the test if it is of another type.
func shown[S screen](r *rig) S {
	r.t.Helper()
	s, is := r.screen.(S)
	if !is {
		r.t.Fatalf("the screen is a %T, want a %T", r.screen, s)
	}
	return s
}
