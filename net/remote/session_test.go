package remote

import (
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

func offerOf(assets ...scene.Asset) *protocol.Offer {
	return &protocol.Offer{Catalog: &scene.Catalog{Field: motion.Vec{X: 640, Y: 480}, Assets: assets}}
}

func TestABadServerIsRefused(t *testing.T) {
	asset := scene.Asset{Hash: scene.AssetHash([]byte("good")), Size: 4}
	part := func(from int, data string) *protocol.AssetPart {
		return &protocol.AssetPart{Hash: asset.Hash, From: from, Data: []byte(data)}
	}
	// In each, only the last message is wrong.
	for _, c := range []struct {
		want     string
		messages []protocol.Message
	}{
		{"malformed game", []protocol.Message{&protocol.Offer{}}},
		{"malformed asset", []protocol.Message{offerOf(scene.Asset{Hash: "../settings.toml", Size: 1})}},
		{"more than 1024 MB", []protocol.Message{offerOf(asset, scene.Asset{Hash: asset.Hash, Size: 1 << 30})}},
		{"not asked for", []protocol.Message{part(0, "good")}},
		{"not asked for", []protocol.Message{offerOf(asset), part(0, "go"), part(2, "odness")}},
		{"does not match its hash", []protocol.Message{offerOf(asset), part(0, "ev"), part(2, "il")}},
		{"too early", []protocol.Message{offerOf(asset), part(0, "good"), &protocol.Start{}}},
		{"a client's message", []protocol.Message{&protocol.Ready{}}},
	} {
		s := Session{conn: &connection{outbox: make(chan protocol.Message, 1)}}
		for i, message := range c.messages {
			err := s.handle(message, at(0))
			if last := i == len(c.messages)-1; last != (err != nil) || last && !strings.Contains(err.Error(), c.want) {
				t.Errorf("message %d gave %v, on the way to %q", i, err, c.want)
			}
		}
	}
}

// FuzzSession plays a moment of whatever a server might send.
func FuzzSession(f *testing.F) {
	s := scene.New()
	feed := scene.NewFeed(s, 1)
	s.Seats.Set(1, scene.Seat{Entity: 1, Steering: steering})
	s.Bodies.Set(1, scene.Body{Steered: true})
	s.Looks.Set(1, scene.Look{})
	s.Cues.Set(1, scene.Cue{Seat: 1, Action: 4, Cooldown: 1, Effect: 1, Volleys: [6]scene.Volley{{Bullet: 1}}})
	offer, _ := protocol.Encode(offerOf())
	start, _ := protocol.Encode(&protocol.Start{Seat: 1, Keyframe: feed.AppendKeyframe(nil)})
	s.Volleys.Set(1, scene.Volley{Bullet: 1})
	state := protocol.State{
		Timed:    true,
		Transit:  1 << 30,
		Schedule: protocol.Schedule{After: protocol.Pace{Percent: 400}},
	}
	f.Add(offer, start, feed.AppendPacket(state.Append(nil), scene.MinPacket))
	f.Fuzz(func(t *testing.T, offer, start, datagram []byte) {
		session := Session{conn: &connection{outbox: make(chan protocol.Message, 9)}}
		for _, data := range [][]byte{offer, start} {
			if message, err := protocol.Decode(data); err != nil || session.handle(message, at(0)) != nil {
				return
			}
			session.Ready()
		}
		for frame := 0; frame < 9 && session.phase == Playing; frame++ {
			if frame == 4 && session.match.receive(datagram) != nil {
				return
			}
			held := motion.Controls{Held: uint64(frame%3) << 4}
			session.match.advance(at(float64(frame)), []motion.Controls{held, held}, func(input *protocol.Input) {
				if size := len(input.Append(nil)); size > protocol.MaxDatagram {
					t.Fatalf("it sends %d bytes", size)
				}
			})
			session.View().Pose(session.match.players[0].entity(session.View()), session.Tick())
		}
	})
}

func TestAMatchThatIsBeingRestoredIsNotSilentAndTakesANewSeat(t *testing.T) {
	s := Session{conn: &connection{outbox: make(chan protocol.Message, 9)}}
	start := &protocol.Start{Seat: 1, Keyframe: scene.NewFeed(scene.New(), 1).AppendKeyframe(nil)}
	resuming := func(percent int) *protocol.Room {
		return &protocol.Room{Playing: true, Resuming: true, CaughtUp: percent}
	}
	for i, step := range []struct {
		message protocol.Message
		want    Phase
	}{
		{offerOf(), Seating},
		{start, Playing},
		{resuming(0), Interrupted},
		{start, Interrupted}, // of the worker that has died
		{resuming(100), Interrupted},
		{offerOf(), Seating},
		{start, Playing},
		{resuming(100), Playing},
		{resuming(0), Interrupted},
		{resuming(100), Interrupted},
		{offerOf(), Seating},
		{start, Playing},
		{&protocol.Room{Playing: true}, Playing},
	} {
		now := at(float64(600 * i))
		err := s.handle(step.message, now)
		s.Ready()
		if err != nil || s.phase != step.want || s.Silence(now) != 0 {
			t.Fatalf("step %d led to phase %d, a silence of %v, and %v", i, s.phase, s.Silence(now), err)
		}
	}
}
