package server_test

// These tests run QUIC over a simulated network, on a simulated clock.

import (
	"maps"
	"math"
	"net"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/quic-go/quic-go/testutils/simnet"

	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/internal/config"
)

type simulation struct {
	*fixture
	router *simnet.PerfectRouter
	ports  atomic.Int32
}

func simulate(t *testing.T, game string, test func(*simulation)) {
	settings := arena(t)
	settings.Game = game
	simulateWith(t, settings, test)
}

func simulateWith(t *testing.T, settings config.Config, test func(*simulation)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := &simulation{router: &simnet.PerfectRouter{}}
		settings.Shim = s.simulatedSocket
		settings.InProcess = true // the simulated clock is this process's
		s.fixture = startServer(t, settings)
		s.frame = time.Second / motion.TickRate
		s.dialer.Shim = s.simulatedSocket
		test(s)
	})
}

func (s *simulation) simulatedSocket(unused net.PacketConn) net.PacketConn {
	return s.from("127.0.0.1").Shim(unused)
}

// from dials from an address of the simulated network, which no real socket has.
func (s *simulation) from(ip string) transport.Dialer {
	return transport.Dialer{Shim: func(unused net.PacketConn) net.PacketConn {
		unused.Close()
		return simnet.NewSimConn(&net.UDPAddr{IP: net.ParseIP(ip), Port: int(s.ports.Add(1))}, s.router)
	}}
}

// joinOver returns a player, and their end of the line.
func (s *simulation) joinOver(line badnet.Conditions) (p *player, socket *badnet.Socket) {
	p, socket = s.connectOver(line, remote.Options{SkipAssets: true})
	return s.seat(p), socket
}

func (s *simulation) connectOver(line badnet.Conditions, options remote.Options) (*player, *badnet.Socket) {
	made := make(chan *badnet.Socket, 1)
	options.Dialer.Shim = func(unused net.PacketConn) net.PacketConn {
		socket := badnet.Wrap(s.simulatedSocket(unused), line, 1)
		made <- socket
		return socket
	}
	return s.connect(options), <-made
}

// run passes some seconds, and calls each after every frame.
func (s *simulation) run(seconds float64, each ...func()) {
	frames := 0
	s.until("time to pass", func() bool {
		for _, call := range each {
			call()
		}
		frames++
		return float64(frames) > seconds*motion.TickRate
	})
}

func records[T comparable](table *scene.Table[T]) map[scene.ID]T {
	all := map[scene.ID]T{}
	for id, record := range table.All() {
		all[id] = *record
	}
	return all
}

func lastingState(s *scene.Scene) []any {
	return []any{
		records(&s.Bodies), records(&s.Looks), records(&s.Volleys), records(&s.Tiles), records(&s.Widgets),
		records(&s.Seats), s.Stage(),
	}
}

func TestAReplicaConvergesThroughLossReorderingDuplicatesAndAnOutage(t *testing.T) {
	simulate(t, "storm:storm", func(s *simulation) {
		line := badnet.Conditions{
			RoundTrip:  150 * time.Millisecond,
			Jitter:     40 * time.Millisecond,
			Loss:       0.1,
			Duplicates: 0.1,
		}
		near, _ := s.joinOver(badnet.Conditions{})
		far, socket := s.joinOver(line)
		s.run(2)
		before := far.View()
		socket.Set(badnet.Conditions{Loss: 1})
		s.run(5, func() {
			if lateness := near.Stats().Lateness; lateness > 100*time.Millisecond {
				s.Fatalf("during another's outage, a player's scene is %v old", lateness)
			}
		})
		socket.Set(line)
		s.until("a keyframe", func() bool { return far.View() != before })
		s.until("the storm to pass", func() bool { return far.scene().Tick() > 24*motion.TickRate })

		fresh, _ := s.joinOver(badnet.Conditions{}) // their keyframe is the server's scene
		s.run(2)
		for _, p := range []*player{near, far} {
			p.scene().Advance(fresh.scene().Tick())
			diff := cmp.Diff(lastingState(fresh.scene()), lastingState(p.scene()))
			if diff != "" || p.scene().Volleys.Len() < 50 {
				s.Errorf("seat %d has %d volleys, and differs from the server:\n%s", p.Seat(), p.scene().Volleys.Len(), diff)
			}
		}
	})
}

func (p *player) bit(action string) uint64 {
	return 1 << slices.IndexFunc(p.Catalog().Actions, func(a scene.Action) bool { return a.ID == action })
}

func (p *player) shownAt(id scene.ID) motion.Vec {
	pose, _ := p.View().Pose(id, p.Tick())
	return pose.Position
}

func TestAPressShowsInItsOwnFrameAtAnyRoundTrip(t *testing.T) {
	for _, roundTrip := range []time.Duration{0, 150 * time.Millisecond, 600 * time.Millisecond} {
		t.Run(roundTrip.String(), func(t *testing.T) {
			simulate(t, "base:campaign", func(s *simulation) {
				s.frame = time.Second / 144
				p, _ := s.joinOver(badnet.Conditions{RoundTrip: roundTrip})
				s.until("the clock to settle", func() bool { return p.Tick() > 150 && p.scene().Cues.Len() > 0 })
				ship, _ := p.ship(1)
				from := p.shownAt(ship)
				p.controls.Held = 1<<motion.Up | p.bit("base:fire")
				p.Update(time.Now().Add(s.frame), p.controls)
				if p.shownAt(ship).Y >= from.Y || p.scene().Volleys.Len() != 1 {
					s.Fatalf("the ship has gone from %v to %v, and there are %d volleys",
						from, p.shownAt(ship), p.scene().Volleys.Len())
				}
			})
		})
	}
}

func TestEachCuedVolleyIsReplacedByTheSameRealOne(t *testing.T) {
	simulate(t, "base:campaign", func(s *simulation) {
		p, _ := s.joinOver(badnet.Conditions{RoundTrip: 200 * time.Millisecond})
		s.run(2)
		cued, actual := map[motion.Volley]scene.Ref{}, map[motion.Volley]scene.Ref{}
		note := func() {
			for id, v := range p.scene().Volleys.All() {
				flight := v.Volley
				flight.Life = 0
				if id >= scene.FirstLocalID {
					cued[flight] = v.Bullet
				} else if p.View().WasCued(id) {
					actual[flight] = v.Bullet
				} else {
					s.Fatalf("%+v was not cued", v)
				}
			}
		}
		// Taps, a charge of each step, and auto-fire, all on the move and along the floor, where there is nothing to hit.
		for i, seconds := range []float64{0.02, 0.02, 0.02, 0.1, 0.6, 0.8, 1, 1.25, 1.5} {
			p.controls.Held = p.bit("base:fire") | 1<<(i%2) | 1<<motion.Down
			s.run(seconds, note)
			p.controls.Held = 0
			s.run(0.04, note)
		}
		p.controls.Held = p.bit("base:autofire")
		s.run(1, note)
		p.controls.Held = 0
		s.run(0.5, note)
		if !maps.Equal(cued, actual) || len(cued) < 25 || p.Stats().Corrections != 0 {
			s.Errorf("with %d corrections, the cued and the real differ:\n%s", p.Stats().Corrections, cmp.Diff(cued, actual))
		}
	})
}

func TestALonePlayerPausesAndSlowsTheMatchWithoutAJump(t *testing.T) {
	simulate(t, "arena:duel", func(s *simulation) {
		p, _ := s.joinOver(badnet.Conditions{RoundTrip: 100 * time.Millisecond})
		s.run(2)
		shown := p.Tick()
		smoothly := func() {
			if step := p.Tick() - shown; step < 0 || step > 1.2 {
				s.Fatalf("the timeline went from %v to %v", shown, p.Tick())
			}
			shown = p.Tick()
		}
		expectRate := func(want float64) {
			s.Helper()
			s.run(1, smoothly)
			from := p.scene().Tick()
			s.run(2, smoothly)
			if math.Abs(float64(p.scene().Tick()-from)/2-want) > 2 {
				s.Errorf("the match ran %d ticks in two seconds, want %v a second", p.scene().Tick()-from, want)
			}
		}
		for _, percent := range []int{0, 50, 400, 0} {
			p.SetSpeed(percent)
			expectRate(float64(min(percent, 100)) * motion.TickRate / 100)
		}
		s.joinOver(badnet.Conditions{})
		shown = p.Tick()
		expectRate(motion.TickRate)
	})
}
