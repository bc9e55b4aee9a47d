package scene

import (
	"maps"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/net/badnet"
)

// viewer is a feed and its replica, with a bad network between them.
type viewer struct {
	feed    *Feed
	replica *Replica
	budget  int
	batch   int // the most packets in one
	line    *badnet.Line
}

func newViewer(t testing.TB, s *Scene, seat int, seed uint64) *viewer {
	feed := NewFeed(s, seat)
	feed.sequence -= uint32(seat * 200) // it wraps in the course of a test
	replica, err := NewReplica(feed.AppendPartialKeyframe(nil, 2000))
	if err != nil {
		t.Fatal(err)
	}
	// Each way takes from 1 to 8 ticks.
	conditions := badnet.Conditions{RoundTrip: 9 * badnet.Tick, Jitter: 7 * badnet.Tick / 2, Duplicates: 0.1}
	line := badnet.NewLine(conditions, seed)
	return &viewer{feed: feed, replica: replica, budget: MinPacket, batch: 1, line: line}
}

func (v *viewer) exchange(t *testing.T, a *author) {
	v.line.Deliver(a.tick)
	if a.tick%2 != 0 {
		return
	}
	ack := v.replica.Ack()
	v.line.Send(a.tick, func() { v.feed.Acknowledge(ack) })
	v.send(t, a, v.feed.AppendPacket(nil, v.budget))
	for count := 1; count < v.batch && v.feed.HasMore(); count++ {
		v.send(t, a, v.feed.AppendMore(nil, v.budget))
	}
}

func (v *viewer) send(t *testing.T, a *author, packet []byte) {
	if len(packet) > v.budget {
		t.Fatalf("a packet of %d bytes, for a budget of %d", len(packet), v.budget)
	}
	v.line.Send(a.tick, func() {
		if _, err := v.replica.Apply(packet); err != nil {
			t.Fatal(err)
		}
	})
}

func (v *viewer) expectInStep(t *testing.T, s *Scene) {
	t.Helper()
	v.replica.scene.Advance(s.tick)
	got, want := records(v.replica.scene, Everyone), records(s, v.feed.audience)
	for k := range maps.Keys(want) {
		if got[k] != want[k] {
			t.Fatalf("at tick %d, seat %d has %v as\n%+v, want\n%+v", s.tick, v.feed.viewer.viewers[0].seat, k, got[k], want[k])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("at tick %d, seat %d has %d records, want %d", s.tick, v.feed.viewer.viewers[0].seat, len(got), len(want))
	}
}

func TestAReplicaConvergesThroughABadNetwork(t *testing.T) {
	for seed := range uint64(12) {
		a := newAuthor(seed)
		a.lastID = FirstLocalID - ID(1+100*seed)
		var viewers []*viewer
		step := func(changes int) {
			for range changes {
				a.change()
			}
			a.Advance(a.tick + 1)
			for _, v := range viewers {
				v.exchange(t, a)
			}
		}
		for seat := range 3 {
			late := newViewer(t, a.Scene, seat, 3*seed+uint64(seat))
			late.batch = []int{1, 3, MaxBatch}[seat]
			late.budget += int(seed%2) * 390
			viewers = append(viewers, late)
			// The outage outlasts what a feed remembers.
			for _, loss := range []float64{0.1, 1, []float64{0, 0.2, 0.6}[seed%3]} {
				late.line.Loss = loss
				for range 300 {
					step(a.IntN(2) * a.IntN(8+a.IntN(20)/19*100))
				}
			}
			isBehind := func(v *viewer) bool { return v.feed.Backlog() > 0 }
			for limit := a.tick + 30_000; slices.ContainsFunc(viewers, isBehind); step(0) {
				if a.tick > limit {
					t.Fatalf("seed %d: the backlog never empties", seed)
				}
			}
			for _, v := range viewers {
				v.expectInStep(t, a.Scene)
			}
			whole, err := NewReplica(late.replica.AppendKeyframe(nil))
			if err != nil {
				t.Fatal(err)
			}
			(&viewer{feed: late.feed, replica: whole}).expectInStep(t, a.Scene)
		}
	}
}

func TestWhatIsPrivateNeverLeavesTheServer(t *testing.T) {
	s := New()
	s.Widgets.SetFor(Only(1), 1, Widget{Text: "early secret"})
	feed := NewFeed(s, 2)
	keyframe := feed.AppendKeyframe(nil)
	s.Widgets.SetFor(Only(1), 2, Widget{Text: "late secret"})
	s.Widgets.Remove(1)
	if packet := feed.AppendPacket(nil, MinPacket); len(keyframe) != 2 || len(packet) != 2 {
		t.Errorf("sent more than a header: %q and %q", keyframe, packet)
	}
}

// FuzzReplica also does with the scene what a client would, as a bad server must not crash it.
func FuzzReplica(f *testing.F) {
	for seed := range uint64(20) {
		a := newAuthor(seed)
		feed := NewFeed(a.Scene, 1)
		for range 40 {
			a.change()
		}
		packet := feed.AppendPacket(nil, 1100)
		f.Add(packet)
		f.Add(packet[:len(packet)-1])
	}
	f.Fuzz(func(t *testing.T, packet []byte) {
		replica := newViewer(t, New(), 1, 1).replica
		s := replica.Scene()
		if applied, _ := replica.Apply(packet); !applied && (len(records(s, Everyone)) > 0 || s.tick > 0) {
			t.Fatal("a packet was applied in part")
		}
		view, tick := View{Scene: s, Catalog: testCatalog(), CatchUp: true}, float64(s.tick)+30.5
		view.Absorb(tick, func() { view.PredictHits(tick, 0) })
		for id := range s.Bodies.All() {
			view.Pose(id, tick)
		}
	})
}
