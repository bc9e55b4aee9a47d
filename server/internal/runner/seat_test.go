package runner

import (
	"bytes"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// poll returns a seat's answer to one.
func poll(s *seat, shown *scene.Scene) *Update {
	s.poll = &Poll{}
	return s.buildUpdate(shown, protocol.Schedule{})
}

func TestASeatReportsTheSlowestInputOfItsOwnEpoch(t *testing.T) {
	s := newSeat(&Join{LastEpoch: 255})
	shown := scene.New()
	next := func() *Update {
		update := poll(s, shown)
		if s.buildUpdate(shown, protocol.Schedule{}) != nil {
			t.Error("an update was built that nobody had asked for")
		}
		return update
	}
	if start := next().Start; start == nil || start.Epoch != 0 {
		t.Fatalf("the first update is %+v", start)
	}

	c := clock{zero: time.Now(), tick: 60}
	for _, input := range []protocol.Input{
		{Clock: 50 * protocol.ClockSteps},
		{Clock: 55 * protocol.ClockSteps, Changes: []protocol.Change{change(61, up)}},
		{Epoch: 255, Changes: []protocol.Change{change(62, fire)}},
	} {
		s.queueInput(&Input{Input: input, Arrived: c.zero.Add(time.Second)})
	}
	s.readInputs(&c, c.tick)
	for _, want := range []protocol.State{
		{InputAck: 61, Transit: 10 * protocol.ClockSteps, Timed: true},
		{InputAck: 61},
	} {
		var got protocol.State
		if _, err := got.Decode(next().Datagrams[0]); err != nil || got != want {
			t.Errorf("sent %+v, %v; want %+v", got, err, want)
		}
	}
}

func TestAfterAStallOfTheMatchAPlayerKeepsTheirScene(t *testing.T) {
	s := newSeat(&Join{})
	start := func(shown *scene.Scene) *protocol.Start {
		s.requestKeyframe()
		return poll(s, shown).Start
	}
	shown := scene.New()
	shown.Widgets.Set(1, scene.Widget{Text: "old"})
	replica, err := scene.NewReplica(start(shown).Keyframe)
	if err != nil {
		t.Fatal(err)
	}
	shown.Widgets.Set(2, scene.Widget{Text: "new"})
	second := start(shown)
	applied, err := replica.Apply(second.Keyframe)
	repeatsOld := bytes.Contains(second.Keyframe, []byte("old"))
	if !second.Continues || !applied || replica.Scene().Widgets.Len() != 2 || repeatsOld {
		t.Errorf("the second start is %+v, and applying it gave %v, %v", second, applied, err)
	}
	if start(scene.New()).Continues {
		t.Error("another scene continues the first")
	}
}

func TestNoLineBuysMoreThanTheCappedGrace(t *testing.T) {
	s := newSeat(&Join{})
	for _, c := range []struct {
		roundTrip time.Duration
		want      int
	}{{0, 6}, {150 * time.Millisecond, 25}, {145 * time.Millisecond, 25}, {time.Hour, scene.MaxGrace}, {0, 6}} {
		s.line.RoundTrip = c.roundTrip
		s.updateGrace()
		if s.lineGrace != c.want {
			t.Errorf("at %v the grace is %d, want %d", c.roundTrip, s.lineGrace, c.want)
		}
	}
}

// FuzzSeat sends a seat any datagrams, with their false acknowledgements and ticks, while the scene churns.
func FuzzSeat(f *testing.F) {
	lie := protocol.Input{
		Epoch:   1,
		Ack:     scene.Ack{Latest: 1 << 31, Earlier: ^uint64(0)},
		Clock:   1 << 30,
		Changes: []protocol.Change{change(1<<30, up), change(3, fire)},
	}
	f.Add(lie.Append(nil), (&protocol.Input{Epoch: 2}).Append(nil))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		s := newSeat(&Join{})
		shown := scene.New()
		c := clock{zero: time.Now()}
		for id := scene.ID(1); c.tick < 150; c.tick++ {
			for _, datagram := range [][]byte{first, second} {
				var input protocol.Input
				if err := input.Decode(datagram); err == nil {
					s.queueInput(&Input{Input: input, Arrived: time.Now()})
				}
			}
			for range 50 {
				id++
				shown.Bodies.Set(id, scene.Body{})
				shown.Bodies.Remove(id)
			}
			s.readInputs(&c, c.tick)
			if push := s.inputs.take(c.tick).Push().Len(); push > 1+1e-9 || len(s.inputs.queue) > maxQueued {
				t.Fatalf("the push is %v, with %d changes waiting", push, len(s.inputs.queue))
			}
			if s.feed != nil && s.feed.Backlog() > 4096 {
				t.Fatalf("the backlog is %d", s.feed.Backlog())
			}
			if c.tick%50 == 0 {
				s.poll = &Poll{}
			}
			s.buildUpdate(shown, protocol.Schedule{})
		}
	})
}
