package crowd

import (
	"context"
	"crypto/ed25519"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/transport"
)

// scriptedServer is one connection's end. It ignores failures, which show in the bot's report.
type scriptedServer struct{ conn transport.Conn }

func (s scriptedServer) send(message protocol.Message) {
	data, _ := protocol.Encode(message)
	_ = s.conn.Send(data)
}

// receive returns nil once the bot has left.
func (s scriptedServer) receive() protocol.Message {
	data, _ := s.conn.Receive(protocol.MaxClientMessage)
	message, _ := protocol.Decode(data)
	return message
}

// seat logs a bot in, gives it a seat in a room, and returns what it had asked for.
func (s scriptedServer) seat(room protocol.Room) (enter protocol.Message) {
	s.receive()
	s.send(&protocol.Challenge{Server: "scripted"})
	s.receive()
	enter = s.receive()
	s.send(&room)
	s.send(&protocol.Offer{Catalog: &scene.Catalog{Field: motion.Vec{X: 640, Y: 480}}})
	s.receive()
	s.receive()
	s.send(&protocol.Start{Seat: 2, Keyframe: scene.NewFeed(scene.New(), 2).AppendKeyframe(nil)})
	return enter
}

func TestABotOutlastsARestartAndCountsOnlyAReturnToItsOwnMatch(t *testing.T) {
	room := protocol.Room{ID: "ROOM", Ticket: "ticket", Playing: true, Journaled: true}
	for name, resumed := range map[string]bool{"resumed": true, "not resumed": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, key, _ := ed25519.GenerateKey(nil)
			listener, err := transport.Listen("127.0.0.1:0", transport.Identity{Key: key}, nil, nil)
			if err != nil {
				t.Fatal(err)
			}
			ctx, stop := context.WithCancel(t.Context())
			var dials atomic.Int32
			handle := func(conn transport.Conn) {
				server := scriptedServer{conn}
				switch dials.Add(1) {
				case 1:
					server.seat(room)
					time.Sleep(time.Second / 2)
					server.send(&protocol.Goodbye{Reason: protocol.Stopping})
					server.receive()
				case 2:
					conn.Close(protocol.Stopping)
				default:
					restored := protocol.Room{ID: room.ID, Playing: resumed, Resuming: resumed}
					if enter, is := server.seat(restored).(*protocol.Enter); !is || *enter != room.Place() {
						t.Errorf("it asks for %+v", enter)
					}
					time.Sleep(time.Second / 2)
					stop()
				}
			}
			served := make(chan error)
			go func() { served <- listener.Serve(ctx, handle) }()

			report, err := Run(ctx, Plan{Address: listener.Address(), Count: 1, Duration: time.Minute, Redial: true})
			stop()
			if failure := <-served; failure != nil {
				t.Error(failure)
			}
			if dials.Load() != 3 || (report.Rejoined == 1) != resumed || !slices.Equal(report.Rooms, []string{room.ID}) {
				t.Errorf("after %d dials it reports %+v, %v", dials.Load(), report, err)
			}
		})
	}
}
