package scene

import (
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
)

const (
	ship, ownTeam, otherTeam = 1, 1, 2
	poorBudget               = 700
)

var (
	hazard = Look{Team: otherTeam, Hitbox: motion.Hitbox{Radius: 6}, Scale: 1, Tint: White}
	spark  = Look{Shape: Shape{Kind: Circle, Size: motion.Vec{X: 3}}, Scale: 1, Tint: White}
)

// line is a viewer in seat 1, whose ship is at 0, 0, and who loses nothing.
type line struct {
	*testing.T
	*Scene
	feed    *Feed
	replica *Replica
	got     *Scene
}

func newLine(t *testing.T) *line {
	s := New()
	s.Seats.Set(1, Seat{Entity: ship})
	s.Bodies.Set(ship, Body{Steered: true})
	s.Looks.Set(ship, Look{Team: ownTeam})
	v := newViewer(t, s, 1, 1)
	return &line{t, s, v.feed, v.replica, v.replica.Scene()}
}

func (l *line) apply(packet []byte) bool {
	applied, err := l.replica.Apply(packet)
	if err != nil {
		l.Fatal(err)
	}
	return applied
}

// send returns the bytes of one packet.
func (l *line) send(budget int) int {
	l.Advance(l.tick + 2)
	packet := l.feed.AppendPacket(nil, budget)
	l.apply(packet)
	l.feed.Acknowledge(l.replica.Ack())
	return len(packet)
}

func (l *line) drain() {
	for l.feed.Backlog() > 0 {
		l.send(poorBudget)
	}
}

func (l *line) place(id ID, x, y float64) {
	l.Bodies.Set(id, Forecast(motion.Path{Start: l.tick, Origin: motion.Vec{X: x, Y: y}}, 0, false))
}

func (l *line) fire(id ID, x float64) {
	l.Volleys.Set(id, Volley{
		Team:   otherTeam,
		Volley: motion.Volley{Start: l.tick, Life: 6000, Count: 1, Origin: motion.Vec{X: x}},
	})
}

func TestAChangeGoesThreeTimesAndAgainOnceAllAreLost(t *testing.T) {
	l := newLine(t)
	first := l.feed.Sequence()
	l.fire(1, 0)
	var sentIn []int
	for n := 1; n <= 30; n++ {
		packet := l.feed.AppendPacket(nil, MinPacket)
		if len(packet) > 10 {
			sentIn = append(sentIn, n)
		}
		switch n {
		case 7: // one of the three may yet arrive
			l.feed.Acknowledge(Ack{Latest: first})
		case 9:
			l.feed.Acknowledge(Ack{Latest: first + 4})
		case 11:
			l.feed.Acknowledge(Ack{Latest: first + 10})
		}
	}
	if want := []int{1, 2, 3, 10, 11}; !slices.Equal(sentIn, want) || l.feed.Backlog() != 0 {
		t.Errorf("sent in packets %v, want %v", sentIn, want)
	}
}

func TestOnAFullLineEverythingSlowsTogether(t *testing.T) {
	const each = 2000
	l := newLine(t)
	for id := ID(2); id < 2+2*each; id++ {
		l.place(id, 0, 0)
		l.Looks.Set(id, []Look{hazard, spark}[id/(2+each)])
	}
	l.drain()
	refreshed := map[ID]int{}
	for round := range 600 {
		for id := ID(2); id < 2+2*each; id++ {
			l.place(id, float64(id%100), float64(round)/4)
		}
		l.Bodies.Set(ship, Body{Steered: true, Path: motion.Path{Start: l.tick}})
		l.Widgets.Set(1, Widget{Count: round})
		l.send(poorBudget)
		if *l.got.Bodies.Get(ship) != *l.Bodies.Get(ship) || l.got.Widgets.Get(1).Count != round {
			t.Fatalf("in round %d, the ship or the HUD had to wait", round)
		}
		for id, body := range l.got.Bodies.All() {
			if body.Scripted && body.Path.Origin.Y == float64(round)/4 && round > 0 {
				refreshed[id]++
			}
		}
	}
	for id := ID(2); id < 2+2*each; id++ {
		fellow := 2 + id/(2+each)*each
		gap := max(refreshed[id]-refreshed[fellow], refreshed[fellow]-refreshed[id])
		if refreshed[id] == 0 || gap > 1 {
			t.Fatalf("entity %d was refreshed %d times, and %d was %d times", id, refreshed[id], fellow, refreshed[fellow])
		}
	}
	if hazards, sparks := refreshed[2], refreshed[2+each]; hazards < 10*sparks {
		t.Errorf("hazards were refreshed %d times, and sparks %d", hazards, sparks)
	}
	if behind := l.feed.Behind(); behind < motion.TickRate {
		t.Errorf("it says that it is only %d ticks behind", behind)
	}
}

func TestABombsRemovalsAndScoreGoBeforeItsSparks(t *testing.T) {
	l := newLine(t)
	for id := range ID(1000) {
		l.fire(id+1, float64(id))
	}
	l.drain()
	for id := range ID(1000) {
		l.place(id+2, float64(id), 0)
		l.Looks.Set(id+2, spark)
	}
	for id := range ID(1000) {
		l.Volleys.Remove(1 + id*7%1000)
	}
	l.Widgets.Set(1, Widget{Text: "1"})
	l.send(160)
	if l.got.Volleys.Len() != 0 || l.got.Widgets.Len() != 1 {
		t.Errorf("after a small packet, %d volleys are left and %d widgets have come",
			l.got.Volleys.Len(), l.got.Widgets.Len())
	}
	l.drain()
	if l.got.Looks.Len() != 1001 {
		t.Errorf("%d looks came", l.got.Looks.Len())
	}
}

func TestNearHazardsAndWhatCarriesOneGoFirst(t *testing.T) {
	const hub, blade, near = 5000, 5001, 600
	l := newLine(t)
	l.Bodies.Set(hub, Body{})
	l.Looks.Set(hub, spark)
	l.Bodies.Set(blade, Body{Anchor: hub})
	l.Looks.Set(blade, hazard)
	l.drain()
	for id := range ID(500) {
		l.fire(id+1, 1000+float64(id))
		l.place(id+2, float64(id), 0)
	}
	l.fire(near, 100)
	l.place(hub, 7, 7)
	l.send(poorBudget)
	if l.got.Volleys.Get(near) == nil || l.got.Volleys.Get(400) != nil || l.got.Bodies.Get(hub).Path.Origin.X != 7 {
		t.Error("the first packet has the wrong records")
	}
}

func TestAChangeOfPositionAloneTakesAFewBytes(t *testing.T) {
	l := newLine(t)
	for id := range ID(100) {
		l.place(id+2, float64(id*id*37%1920)+0.25, float64(id*id*53%1080))
	}
	if bytes := l.send(10_000); bytes > 520 || l.got.Bodies.Len() != 101 {
		t.Errorf("a hundred scattered places took %d bytes", bytes)
	}
}

func TestWhatComesAndGoesUnsentCostsNothing(t *testing.T) {
	l := newLine(t)
	for id := range ID(10_000) {
		l.place(id+2, 0, 0)
		l.Bodies.Remove(id + 2)
	}
	if l.feed.Backlog() != 0 {
		t.Errorf("the backlog is %d", l.feed.Backlog())
	}
}

func TestABatchArrivesInAnyOrderButNotAfterTheNext(t *testing.T) {
	l := newLine(t)
	for id := range ID(1000) {
		l.place(id+2, float64(id*id), 0)
	}
	batch := [][]byte{l.feed.AppendPacket(nil, MinPacket)}
	for l.feed.HasMore() {
		batch = append(batch, l.feed.AppendMore(nil, MinPacket))
	}
	for _, packet := range slices.Backward(batch[1:]) {
		if !l.apply(packet) || l.apply(packet) {
			t.Fatal("a packet was not applied just once")
		}
	}
	l.apply(l.feed.AppendPacket(nil, MinPacket))
	if len(batch) < 5 || l.apply(batch[0]) {
		t.Errorf("the first of %d packets was applied after the next batch", len(batch))
	}
}

func TestAPartialKeyframeHoldsWhatIsUrgentAndPacketsBringTheRest(t *testing.T) {
	l := newLine(t)
	for id := range ID(5000) {
		l.place(id+2, float64(id), 0)
		l.Looks.Set(id+2, spark)
	}
	l.fire(1, 0)
	keyframe := l.feed.AppendPartialKeyframe(nil, 1000)
	var err error
	if l.replica, err = NewReplica(keyframe); err != nil {
		t.Fatal(err)
	}
	l.got = l.replica.Scene()
	if len(keyframe) > 1000 || l.got.Volleys.Len() != 1 || l.got.Seats.Len() != 1 || l.got.Bodies.Get(ship) == nil {
		t.Errorf("a keyframe of %d bytes lacks what is urgent", len(keyframe))
	}
	l.drain()
	if l.got.Bodies.Len() != 5001 {
		t.Errorf("%d bodies came", l.got.Bodies.Len())
	}
}

func TestAViewerWhoAcknowledgesNothingOverflowsTheirFeed(t *testing.T) {
	l := newLine(t)
	for id := ID(2); !l.feed.Overflowing(); id++ {
		if id > 5000 {
			t.Fatalf("the backlog has grown to %d", l.feed.Backlog())
		}
		l.place(id, 0, 0)
		l.feed.AppendPacket(nil, 1<<16)
		l.Bodies.Remove(id)
	}
}

func TestPacketsAfterASecondKeyframeAreTheSameInEveryRun(t *testing.T) {
	run := func() []byte {
		l := newLine(t)
		placeAll := func(y float64) {
			for id := range ID(20) {
				l.place(id+2, float64(id), y)
			}
		}
		placeAll(1)
		l.feed.AppendPacket(nil, poorBudget) // lost
		l.feed.AppendKeyframe(nil)
		placeAll(2)
		l.feed.AppendPacket(nil, 0)
		l.feed.Acknowledge(Ack{Latest: l.feed.Sequence()})
		return l.feed.AppendPacket(nil, poorBudget)
	}
	first := run()
	for range 50 {
		if again := run(); !slices.Equal(again, first) {
			t.Fatalf("one run sent\n%x, and another\n%x", first, again)
		}
	}
}
