// Package guest is the server's end of one connection: it greets a player, hands
// over the assets, and carries their inputs to a seat and its updates back.
package guest

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/internal/room"
)

var errFlood = errors.New("the client sends far too much")

// Door is what every connection to a server shares.
type Door struct {
	ServerName string
	Room       *room.Room
	Log        *slog.Logger
}

type guest struct {
	*Door
	conn     *transport.Conn
	name     string
	epoch    uint8 // of the last keyframe
	seat     atomic.Pointer[room.Seat]
	messages *rate.Limiter

	media   *room.Media // the last that the player was sent
	sending sync.Mutex

	hangUp context.CancelCauseFunc // the first cause is the one that the player is told
}

// Serve looks after a connection until it ends, or until ctx does, whose cause the player is then told.
func (d *Door) Serve(ctx context.Context, conn *transport.Conn) {
	g := &guest{Door: d, conn: conn, messages: rate.NewLimiter(10, 50)}
	ctx, g.hangUp = context.WithCancelCause(ctx)
	var workers sync.WaitGroup
	workers.Go(func() { g.hangUp(g.converse()) })
	workers.Go(func() { g.hangUp(g.receiveInputs()) })

	<-ctx.Done()
	reason := shorten(context.Cause(ctx).Error(), maxReason)
	conn.Close(reason)
	workers.Wait()
	d.Log.Info("connection closed", "peer", conn.Peer(), "name", g.name, "reason", reason)
}

// converse follows the exchange that package protocol describes, for match after match.
func (g *guest) converse() error {
	err := g.greet()
	for err == nil || errors.Is(err, room.ErrOver) {
		var match *room.Match
		if match, err = g.offerMatch(); err == nil {
			err = g.play(match)
		}
	}
	return err
}

// play returns nil when the player asks for another match.
func (g *guest) play(match *room.Match) error {
	seat, err := match.Join(g.name, g.epoch)
	if err != nil {
		return err
	}
	g.seat.Store(seat)
	done := make(chan struct{})
	var sender sync.WaitGroup
	for _, send := range [...]func() error{
		func() error { return g.sendUpdates(seat, done) },
		func() error { return g.sendRevisions(match, done) },
	} {
		sender.Go(func() {
			if err := send(); err != nil {
				g.hangUp(err)
			}
		})
	}
	if err = g.serveRequests(seat); err != nil {
		g.hangUp(err) // which frees a sender that is waiting out an outage
	}
	seat.Leave()
	close(done)
	sender.Wait()
	return err
}

// serveRequests returns nil when the player asks for another match.
func (g *guest) serveRequests(seat *room.Seat) error {
	for {
		message, err := expect[protocol.Message](g)
		if err != nil {
			return err
		}
		switch m := message.(type) {
		case *protocol.Again:
			return nil
		case *protocol.Speed:
			seat.AskSpeed(m.Percent)
		default:
			return fmt.Errorf("the client sent %T during a match", m)
		}
	}
}

func (g *guest) sendUpdates(seat *room.Seat, done <-chan struct{}) (err error) {
	for err == nil {
		switch update, ok := seat.Next(g.conn.Line(), done); {
		case !ok:
			return nil
		case update.Start != nil:
			g.epoch = update.Start.Epoch
			err = g.send(update.Start)
		default:
			err = g.conn.SendDatagram(update.Datagram)
		}
	}
	return err
}

func (g *guest) receiveInputs() error {
	// An honest client sends one a tick at most, and a burst when an outage ends.
	honest := rate.NewLimiter(3*motion.TickRate, 200)
	tolerated := rate.NewLimiter(motion.TickRate, 2000)
	for {
		datagram, err := g.conn.ReceiveDatagram()
		if err != nil {
			return err
		}
		if !honest.Allow() {
			if !tolerated.Allow() {
				return errFlood
			}
			continue
		}
		var input protocol.Input
		if err := input.Decode(datagram); err != nil {
			return fmt.Errorf("cannot read the client's input: %w", err)
		}
		if seat := g.seat.Load(); seat != nil {
			seat.Deliver(input)
		}
	}
}

func (g *guest) send(message protocol.Message) error {
	data, err := protocol.Encode(message)
	if err != nil {
		return err
	}
	g.sending.Lock()
	defer g.sending.Unlock()
	return g.conn.Send(data)
}

// expect waits for the one kind of message that a client may send next.
func expect[M protocol.Message](g *guest) (expected M, err error) {
	limit := protocol.MaxClientMessage
	if _, isWant := any(expected).(*protocol.Want); isWant {
		limit = protocol.MaxWant
	}
	data, err := g.conn.Receive(limit)
	if err != nil {
		return expected, err
	}
	if !g.messages.Allow() {
		return expected, errFlood
	}
	message, err := protocol.Decode(data)
	if err != nil {
		return expected, fmt.Errorf("cannot read the client's message: %w", err)
	}
	expected, is := message.(M)
	if !is {
		return expected, fmt.Errorf("expected %T from the client, but got %T", expected, message)
	}
	return expected, nil
}
