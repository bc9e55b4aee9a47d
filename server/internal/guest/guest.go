// Package guest is the server's end of one connection: it greets a player, leads them to a
// room, hands over the assets, and carries their inputs to a seat and its updates back.
package guest

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/internal/crash"
	"github.com/perilune-engine/perilune/server/internal/gate"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/internal/workshop"
)

var errFlood = errors.New("the client sends far too much")

// Door is what every connection to a server shares.
type Door struct {
	ServerName string
	// Directions returns what a client needs to invite friends. local is for one on this machine.
	Directions func(local bool) protocol.Directions
	Gate       *gate.Gate
	Lobby      *lobby.Lobby
	Log        *slog.Logger
	Messages   int           // that a client may send in a second
	Downloads  *rate.Limiter // of the bytes of assets, to all who are not on this machine
	// Command runs a line of chat that starts with /, and returns the answer.
	Command func(member *room.Member, line string) []string
	// ModFolder is a workshop.Editor's Folder. It is nil unless the server is in --dev.
	ModFolder func(mod string) (string, error)
	// Moved is told of the bytes that have crossed a connection.
	Moved func(sent, received int)
}

type guest struct {
	*Door
	ctx     context.Context
	hangUp  context.CancelCauseFunc // the first cause is the one that the player is told
	workers sync.WaitGroup

	conn      transport.Conn
	lineEnded chan struct{} // closed once nothing more can be received
	sending   sync.Mutex
	messages  *rate.Limiter
	visitor   *gate.Visitor
	member    *room.Member
	editor    *workshop.Editor // nil unless the workshop is open to them

	steps  chan protocol.Message // those that lead from match to match
	seat   atomic.Pointer[room.Seat]
	offers int
	epoch  uint8       // of the last keyframe
	media  *room.Media // the last that the player was sent
}

// Serve looks after a connection until it ends, or until ctx does, whose cause the player is then told.
func (d *Door) Serve(ctx context.Context, conn transport.Conn) {
	g := &guest{
		Door:     d,
		conn:     conn,
		steps:    make(chan protocol.Message, 4),
		messages: rate.NewLimiter(rate.Limit(d.Messages), 5*d.Messages),
	}
	g.lineEnded = make(chan struct{})
	g.ctx, g.hangUp = context.WithCancelCause(ctx)
	var err error
	if g.visitor, err = d.Gate.Admit(conn.Peer(), g.hangUp, g.hangUpIfSilent); err != nil {
		g.hangUp(err)
		conn.Close(err.Error())
		d.Log.Info("connection refused", "peer", conn.Peer(), "reason", err)
		return
	}
	defer d.Gate.Leave(g.visitor)
	g.work(g.converse)
	g.work(g.receiveInputs)
	g.countBytes()

	reason := cleanReason(context.Cause(g.ctx).Error())
	if ctx.Err() != nil {
		g.sayGoodbye(reason)
	}
	conn.Close(reason)
	g.workers.Wait()
	if g.member != nil && g.wasLost() {
		g.member.Drop()
	} else if g.member != nil {
		g.member.Leave()
	}
	d.Log.Info("connection closed", "peer", conn.Peer(), "name", g.visitor.Name, "reason", reason)
}

// work runs something whose end is the connection's.
func (g *guest) work(do func() error) {
	g.workers.Go(func() {
		g.contained(func() { g.hangUp(do()) })
	})
}

// contained keeps a fault to one connection, whose goroutines also load matches and run commands.
func (g *guest) contained(do func()) {
	hangUp := func() { g.hangUp(errors.New("the server has met a fault; its log has the details")) }
	defer crash.Contain(g.Log.With("peer", g.conn.Peer()), "a connection crashed", hangUp)
	do()
}

// countBytes returns when the connection is over.
func (g *guest) countBytes() {
	var last transport.Line
	for g.ctx.Err() == nil {
		select {
		case <-time.After(5 * time.Second):
		case <-g.ctx.Done():
		}
		line := g.conn.Line()
		g.Moved(line.Sent-last.Sent, line.Received-last.Received)
		last = line
	}
}

// lineError is a failure of the connection itself, after which the player may come back.
type lineError struct{ error }

func (e lineError) Unwrap() error { return e.error }

func onLine(err error) error {
	if err != nil {
		return lineError{err}
	}
	return nil
}

func (g *guest) receiveInputs() error {
	defer close(g.lineEnded)
	// An honest client sends one a tick at most, and a burst when an outage ends.
	honest := rate.NewLimiter(3*motion.TickRate, 200)
	tolerated := rate.NewLimiter(motion.TickRate, 2000)
	for {
		datagram, err := g.conn.ReceiveDatagram()
		if err != nil {
			return onLine(err)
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
	return onLine(g.conn.Send(data))
}

// receive allows a Want its larger size only once the player is in a room.
func (g *guest) receive() (protocol.Message, error) {
	limit := protocol.MaxClientMessage
	if g.member != nil {
		limit = protocol.MaxWant
	}
	data, err := g.conn.Receive(limit)
	if err != nil {
		return nil, onLine(err)
	}
	// A large message counts as many, so that its size buys nothing.
	if !g.messages.AllowN(time.Now(), 1+min(len(data)/(4*protocol.MaxClientMessage), g.messages.Burst()/2)) {
		return nil, errFlood
	}
	message, err := protocol.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("cannot read the client's message: %w", err)
	}
	return message, nil
}

// expect waits for the one kind of message that a client may send next.
func expect[M protocol.Message](g *guest) (expected M, err error) {
	message, err := g.receive()
	if err != nil {
		return expected, err
	}
	expected, is := message.(M)
	if !is {
		return expected, fmt.Errorf("expected %T from the client, but got %T", expected, message)
	}
	return expected, nil
}
