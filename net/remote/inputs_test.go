package remote

import (
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

var firing = motion.Controls{Held: 1 << 4}

func TestAPressWithinATickLastsATick(t *testing.T) {
	in := inputs{next: 1}
	in.record(2, motion.Controls{})
	in.record(2, firing)
	for tick := 2; tick <= 4; tick++ {
		in.record(tick, motion.Controls{})
	}
	if want := []protocol.Change{{Tick: 2, Controls: firing}, {Tick: 3}}; !slices.Equal(in.unacked, want) {
		t.Errorf("the changes are %v", in.unacked)
	}
	in.acknowledge(2)
	if len(in.unacked) != 1 || in.at(2) != firing {
		t.Errorf("once the press is acknowledged, the changes are %v", in.unacked)
	}
}

func TestInAnOutageThePointerIsGivenUpBeforeAPress(t *testing.T) {
	in := inputs{next: 1}
	for tick := 1; tick <= 200; tick++ {
		controls := motion.Controls{PointerX: int32(tick)}
		if tick == 5 {
			controls.Held = firing.Held
		}
		in.record(tick, controls)
	}
	pressed := slices.ContainsFunc(in.unacked, func(c protocol.Change) bool { return c.Controls.Held != 0 })
	if last := len(in.unacked) - 1; !pressed || last != protocol.MaxChanges-1 || in.unacked[last].Tick != 200 {
		t.Errorf("the changes are %v", in.unacked)
	}
}
