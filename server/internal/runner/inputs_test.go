package runner

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

const up, fire = 1 << motion.Up, 1 << 4

func change(tick int, held uint64) protocol.Change {
	return protocol.Change{Tick: tick, Controls: motion.Controls{Held: held}}
}

func TestTakingChanges(t *testing.T) {
	const now = 100
	for name, c := range map[string]struct {
		changes []protocol.Change
		want    []uint64 // from now on
	}{
		"each at its tick":     {[]protocol.Change{change(101, up), change(103, 0)}, []uint64{0, up, up, 0}},
		"late ones are merged": {[]protocol.Change{change(90, up), change(91, up|fire)}, []uint64{up | fire}},
		"a late tap is not lost": {
			[]protocol.Change{change(90, fire), change(91, 0), change(92, fire)}, []uint64{fire, 0, fire},
		},
		"out of order is ignored": {[]protocol.Change{change(100, up), change(99, fire)}, []uint64{up, up}},
	} {
		in := inputQueue{}
		var got []uint64
		for i := range c.want {
			in.accept(c.changes, now+i) // repeated, as a client does
			got = append(got, in.take(now+i).Held)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: held %b, want %b", name, got, c.want)
		}
	}
}

func TestWhatIsRefusedIsNotAcknowledged(t *testing.T) {
	in := inputQueue{}
	in.accept([]protocol.Change{change(5, 1<<63), change(maxLead+1, 0)}, 0)
	if in.received != 5 || in.take(5).Held != 1<<63 {
		t.Errorf("with a change far ahead, acknowledged %d", in.received)
	}
	for tick := range 10000 {
		in.accept([]protocol.Change{change(tick, uint64(tick%2))}, 10000)
	}
	if len(in.queue) != maxQueued || in.received != in.queue[maxQueued-1].Tick {
		t.Errorf("in a flood, queued %d and acknowledged %d", len(in.queue), in.received)
	}
}

func TestASilentPlayerIsHeldThenReleasedThenRestored(t *testing.T) {
	in := inputQueue{}
	pushing := motion.Controls{Held: fire, StickX: 50, PointerX: 7}
	in.accept([]protocol.Change{{Tick: 1, Controls: pushing}}, 1)
	for tick := 1; tick <= 15; tick++ {
		if got := in.take(tick); got != pushing {
			t.Fatalf("at tick %d, %+v", tick, got)
		}
	}
	if got := in.take(16); got != (motion.Controls{PointerX: 7}) {
		t.Errorf("after 250 ms, %+v", got)
	}
	in.accept(nil, 90)
	if in.take(90) != pushing {
		t.Error("not restored when heard again")
	}
}

func TestEveryPressArrivesOnceThroughLoss(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var in inputQueue
	var unanswered []protocol.Change
	var sent, applied uint64
	var owed [5]int // presses and releases
	count := func(edges uint64, by int) {
		for action := range owed {
			owed[action] += by * int(edges>>action&1)
		}
	}
	for tick := 1; tick < 10000; tick++ {
		next := random.Uint64N(32)
		if tick < 9900 && random.IntN(3) == 0 {
			count(sent^next, 1)
			sent = next
			unanswered = append(unanswered, change(tick, next))
		}
		if random.IntN(8) == 0 || tick%holdTicks == 0 {
			in.accept(unanswered, tick)
		}
		if random.IntN(8) == 0 {
			unanswered = slices.DeleteFunc(unanswered, func(c protocol.Change) bool { return c.Tick <= in.received })
		}
		held := in.take(tick).Held
		count(applied^held, -1)
		applied = held
	}
	if owed != [5]int{} {
		t.Errorf("edges lost, by action: %v", owed)
	}
}

func TestInAGameOfTurnsASilenceMakesNoSecondPress(t *testing.T) {
	var in inputQueue
	presses, was := 0, false
	for tick := 1; tick < 100; tick++ {
		if held, changes := map[int]uint64{1: 1, 60: 0, 70: 1}[tick]; changes {
			in.accept([]protocol.Change{{Tick: tick, Controls: motion.Controls{Held: held}}}, tick)
		} else if tick > 40 {
			in.accept(nil, tick)
		}
		is := in.withoutTimedOut(in.take(tick)).Holds(0)
		if is && !was {
			presses++
		}
		was = is
	}
	if presses != 2 {
		t.Errorf("two presses were taken as %d", presses)
	}
}
