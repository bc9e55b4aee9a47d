package crowd

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"math/rand/v2"
	"net"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

const shortestStay, longestStay = 2 * time.Second, 20 * time.Second

// ChurnReport is what came of a Churn.
type ChurnReport struct {
	Joins, Drops, Returns int
	Failures              []error
}

// Churn keeps so many bots coming and going until ctx ends. A third of their visits end
// with a line that goes dead, and after half of those the bot returns to its seat.
func Churn(ctx context.Context, address string, count int) (t ChurnReport) {
	var mutex sync.Mutex
	var playing sync.WaitGroup
	for i := range count {
		playing.Go(func() {
			random, options := rand.New(rand.NewPCG(uint64(i), 0)), remote.Options{}
			for ctx.Err() == nil {
				returning, ending := options.Key != nil, random.IntN(6)
				if !returning {
					options = remote.Options{Address: address, Name: fmt.Sprint("Bot ", i+1), SkipAssets: true}
					_, options.Key, _ = ed25519.GenerateKey(nil) // it never fails
				}
				stay, drops := shortestStay+time.Duration(random.Int64N(int64(longestStay-shortestStay))), ending < 2
				room, err := visit(ctx, options, stay, drops)
				if ctx.Err() != nil {
					return
				}
				if ending == 0 && err == nil {
					options.Enter = protocol.Enter{Ticket: room.Ticket}
				} else {
					options.Key = nil
				}
				mutex.Lock()
				t.count(returning, drops, err)
				mutex.Unlock()
			}
		})
	}
	playing.Wait()
	return t
}

func (t *ChurnReport) count(returned, dropped bool, err error) {
	if err != nil {
		t.Failures = append(t.Failures, err)
		return
	}
	t.Joins++
	if returned {
		t.Returns++
	}
	if dropped {
		t.Drops++
	}
}

// visit returns the room that a bot has played in.
func visit(ctx context.Context, options remote.Options, stay time.Duration, drops bool) (*protocol.Room, error) {
	sockets := make(chan net.PacketConn, 1)
	options.Dialer.Shim = func(socket net.PacketConn) net.PacketConn {
		sockets <- socket
		return socket
	}
	p := player{client: client{options: options, rooms: make(roomCodes, 1)}}
	p.dial(ctx)
	defer p.close()
	p.play(ctx, Plan{Duration: stay, Light: true}, rand.Uint64())
	if drops && len(sockets) > 0 {
		(<-sockets).Close() // so that no goodbye gets out
	}
	return p.session.LobbyState().Room, p.err
}
