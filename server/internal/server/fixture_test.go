package server_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"go.uber.org/goleak"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/server"
	"github.com/perilune-engine/perilune/server/internal/worker/child"
)

func TestMain(m *testing.M) {
	child.RunIfWorker()
	goleak.VerifyTestMain(m)
}

// waitLimit is only ever waited out by a test that fails.
const waitLimit = 40 * time.Second

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// arena returns the settings for the test mod, whose sprite is large enough to need several parts.
func arena(t *testing.T) config.Config {
	settings := config.Default()
	settings.Listen = "127.0.0.1:0"
	settings.Game = "arena:duel"
	settings.Mods = t.TempDir()
	must(t, os.CopyFS(settings.Mods, os.DirFS("testdata")))
	noise := image.NewGray(image.Rect(0, 0, 300, 300))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	var sprite bytes.Buffer
	must(t, png.Encode(&sprite, noise))
	must(t, os.WriteFile(filepath.Join(settings.Mods, "arena", "ship.png"), sprite.Bytes(), 0o644))
	return settings
}

// lab returns the settings for the test mod that has boards and commands.
func lab(t *testing.T) config.Config {
	settings := arena(t)
	settings.Game = "lab:run"
	settings.Base = t.TempDir()
	// The campaign would take longer to load than a test does to run.
	must(t, os.CopyFS(settings.Base, fstest.MapFS{"mod.toml": {Data: []byte("id = 'base'")}, "init.lua": {}}))
	must(t, os.RemoveAll(filepath.Join(settings.Mods, "storm")))
	return settings
}

// fixture is a running server, with the players that a test has connected.
type fixture struct {
	*testing.T
	server           *server.Server
	settings         config.Config
	address, dataDir string
	dialer           transport.Dialer // for those who have none of their own
	stop             func()
	players          []*player
	frame            time.Duration

	mutex   sync.Mutex
	log     strings.Builder
	panicOn string // a log line with this text panics
}

func serve(t *testing.T, settings config.Config) *fixture {
	t.Parallel()
	return startServer(t, settings)
}

func startServer(t *testing.T, settings config.Config) *fixture {
	settings.Limits.WatchdogSeconds = 600 // under the race detector, on a busy machine, the campaign is slow to load
	s := &fixture{T: t, settings: settings, dataDir: t.TempDir(), frame: 4 * time.Millisecond}
	s.start()
	return s
}

// restart starts a new server on the same data.
func (s *fixture) restart() {
	s.stop()
	s.start()
}

func (s *fixture) start() {
	t := s.T
	opened, err := server.Open(s.settings, s.dataDir, slog.New(slog.NewTextHandler(s, nil)))
	must(t, err)
	ctx, cancel := context.WithCancelCause(context.Background())
	served := make(chan error)
	go func() { served <- opened.Serve(ctx) }()
	s.server = opened
	s.address = opened.Address()
	s.stop = sync.OnceFunc(func() {
		cancel(server.ErrStopping)
		if err := <-served; err != nil {
			t.Error(err) // Fatal would make OnceFunc panic
		}
	})
	t.Cleanup(s.stop)
}

func (s *fixture) Write(line []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.panicOn != "" && strings.Contains(string(line), s.panicOn) {
		panic("on purpose")
	}
	return s.log.Write(line)
}

func (s *fixture) logged(text string) int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return strings.Count(s.log.String(), text)
}

// until runs the players' frames until something is so.
func (s *fixture) until(what string, done func() bool) {
	s.Helper()
	for deadline := time.Now().Add(waitLimit); !done(); time.Sleep(s.frame) {
		for _, p := range s.players {
			p.Update(time.Now(), append([]motion.Controls{p.controls}, p.guests[:]...)...)
			if !p.unready {
				p.Ready()
			}
		}
		if time.Now().After(deadline) {
			s.stop()
			s.Fatalf("gave up waiting for %s; the log is\n%s", what, &s.log)
		}
	}
}

type player struct {
	*remote.Session
	controls motion.Controls
	guests   [protocol.MaxGuests]motion.Controls
	unready  bool // does not ask for a seat, while this is set
}

func (s *fixture) connect(options remote.Options) *player {
	if options.Address == "" {
		options.Address = s.address
	}
	if options.Dialer.Shim == nil {
		options.Dialer.Shim = s.dialer.Shim
	}
	p := &player{Session: remote.Connect(context.Background(), options)}
	s.players = append(s.players, p)
	s.Cleanup(p.Close)
	return p
}

func (s *fixture) join(name string) *player {
	s.Helper()
	return s.seat(s.connect(remote.Options{Name: name}))
}

func (s *fixture) seat(p *player) *player {
	s.Helper()
	s.until("a seat", func() bool { return p.Phase() >= remote.Playing })
	must(s.T, p.Err())
	return p
}

// tap presses an action for a few ticks.
func (s *fixture) tap(p *player, id string) {
	action := slices.IndexFunc(p.Catalog().Actions, func(a scene.Action) bool { return a.ID == id })
	s.hold(p, motion.Controls{Held: 1 << action}, 3)
	s.hold(p, motion.Controls{}, 3)
}

func (s *fixture) hold(p *player, controls motion.Controls, ticks float64) {
	p.controls = controls
	end := p.Tick() + ticks
	s.until("time to pass", func() bool { return p.Tick() > end })
}

func (s *fixture) expectClosed(p *player, reason string) {
	s.Helper()
	s.until("the connection to close", func() bool { return p.Phase() == remote.Closed })
	if !strings.Contains(p.Err().Error(), reason) {
		s.Errorf("closed with %q, want %q in it", p.Err(), reason)
	}
}

func (p *player) scene() *scene.Scene { return p.View().Scene }

// ship returns a seat's entity, and its path as the server last sent it.
func (p *player) ship(seat int) (scene.ID, motion.Path) {
	id := p.scene().Seats.Get(scene.ID(seat)).Entity
	return id, p.scene().Bodies.Get(id).Path
}

func (p *player) sees(players int) func() bool {
	return func() bool { return p.scene().Seats.Len() == players && p.scene().Bodies.Len() == players }
}
