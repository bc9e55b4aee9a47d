package remote

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const ownShip, otherShip = 1, 2

var steering = motion.Steering{
	Speed:   420,
	Accel:   2500.1,
	Damping: 7.3,
	Bounds:  motion.Rect{Max: motion.Vec{X: 400, Y: 300}},
}

// loop is a match, and a small server that is some ticks away. Another player flies right at a pixel a tick.
type loop struct {
	*testing.T
	*match
	line *badnet.Line

	scene   *scene.Scene
	feed    *scene.Feed
	state   protocol.State
	changes []protocol.Change
	ship    motion.Mover
}

func newLoop(t *testing.T, delay int) *loop {
	l := &loop{T: t, scene: scene.New(), changes: []protocol.Change{{}}}
	l.line = badnet.NewLine(badnet.Conditions{RoundTrip: time.Duration(2*delay) * badnet.Tick}, 1)
	l.scene.Seats.Set(1, scene.Seat{Entity: ownShip, Steering: steering})
	l.scene.Seats.Set(2, scene.Seat{Entity: otherShip})
	l.publish(ownShip, l.ship)
	l.feed = scene.NewFeed(l.scene, 1)
	var err error
	start := &protocol.Start{Seat: 1, Keyframe: l.feed.AppendKeyframe(nil)}
	if l.match, err = newMatch(start, &scene.Catalog{}, at(0), &lossMeter{}); err != nil {
		t.Fatal(err)
	}
	return l
}

func (l *loop) publish(id scene.ID, m motion.Mover) {
	l.scene.Bodies.Set(id, scene.Body{
		Path:    motion.Path{Start: l.scene.Tick(), Origin: m.Position, Velocity: m.Velocity},
		Steered: true,
	})
}

func (l *loop) step(held motion.Controls, loseState bool) {
	now := l.scene.Tick()
	l.line.Deliver(now)
	l.advance(at(float64(now)), []motion.Controls{held}, func(sent *protocol.Input) {
		sent.Changes = slices.Clone(sent.Changes)
		l.line.Send(now, func() { l.hear(sent) })
	})

	for len(l.changes) > 1 && l.changes[1].Tick <= now {
		l.changes = l.changes[1:]
	}
	l.scene.Advance(now + 1)
	if next := steering.Step(l.ship, l.changes[0].Controls); next != l.ship {
		l.ship = next
		l.publish(ownShip, next)
	}
	l.publish(otherShip, motion.Mover{Position: motion.Vec{X: float64(now + 1)}, Velocity: motion.Vec{X: motion.TickRate}})
	if now%protocol.StateInterval == 0 {
		datagram := l.feed.AppendPacket(l.state.Append(nil), scene.MinPacket)
		if !loseState {
			l.line.Send(now, func() {
				if err := l.receive(datagram); err != nil {
					l.Fatal(err)
				}
			})
		}
	}
}

func (l *loop) hear(input *protocol.Input) {
	l.feed.Acknowledge(input.Ack)
	l.state.Transit, l.state.Timed = int64(l.scene.Tick())*protocol.ClockSteps-input.Clock, true
	for _, change := range input.Changes {
		if change.Tick > l.state.InputAck {
			l.changes, l.state.InputAck = append(l.changes, change), change.Tick
		}
	}
}

func TestWhatThePlayerSeesIsWhatTheServerWillJudge(t *testing.T) {
	const settling = 120
	for _, delay := range []int{1, 5, 15} {
		l, random := newLoop(t, delay), rand.New(rand.NewPCG(1, 0))
		seen, checked := map[int]motion.Vec{}, 0
		var held motion.Controls
		for l.scene.Tick() < 5000 {
			if l.scene.Tick() > settling && random.IntN(15) == 0 {
				held = motion.Controls{Held: random.Uint64N(16), StickX: int8(random.IntN(2) * random.IntN(127))}
			} else if random.IntN(30) == 0 {
				held = motion.Controls{}
			}
			l.step(held, random.IntN(5) == 0)
			tick := int(l.clock.tick) + 1
			pose, _ := l.view.Pose(ownShip, float64(tick))
			seen[tick] = pose.Position
			if shown, found := seen[l.scene.Tick()]; found && l.scene.Tick() > settling {
				checked++
				if shown != l.ship.Position {
					t.Fatalf("delay %d, tick %d: shown at %v, judged at %v", delay, l.scene.Tick(), shown, l.ship.Position)
				}
			}
		}
		if checked < 4800 {
			t.Errorf("delay %d: only %d ticks were shown", delay, checked)
		}
	}
}

func TestAnotherPlayerMovesSmoothlyThroughTheLossOfADatagram(t *testing.T) {
	l := newLoop(t, 5)
	var before motion.Pose
	for tick := range 1000 {
		l.step(motion.Controls{}, tick%20 == 0)
		pose, _ := l.view.Pose(otherShip, l.clock.tick)
		if moved := pose.Position.X - before.Position.X; tick > 300 && (moved < 0.9 || moved > 1.1) {
			t.Fatalf("in tick %d it moved by %v", tick, moved)
		}
		before = pose
	}
}
