package room

import (
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestASeatReportsTheSlowestInputOfItsOwnEpoch(t *testing.T) {
	s := newSeat("Ann", 255)
	s.feed = scene.NewFeed(scene.New(), 1)
	next := func() Update {
		s.wanted.Store(true)
		s.tell()
		s.tell() // nobody is waiting for this one
		return <-s.outbox
	}
	if start := next().Start; start == nil || start.Epoch != 0 {
		t.Fatalf("the first update is %+v", start)
	}

	c := clock{zero: time.Now(), tick: 60}
	second := c.zero.Add(time.Second)
	s.inbox <- arrival{protocol.Input{Clock: 50 * protocol.ClockSteps}, second}
	s.inbox <- arrival{protocol.Input{Clock: 55 * protocol.ClockSteps, Changes: []protocol.Change{change(61, up)}}, second}
	s.inbox <- arrival{protocol.Input{Epoch: 255, Changes: []protocol.Change{change(62, fire)}}, second}
	s.listen(&c)
	for _, want := range []protocol.State{{InputAck: 61, Transit: 10 * protocol.ClockSteps, Timed: true}, {InputAck: 61}} {
		var got protocol.State
		if _, err := got.Decode(next().Datagram); err != nil || got != want {
			t.Errorf("sent %+v, %v; want %+v", got, err, want)
		}
	}
}
