package guest

// How the server makes sure that a client is still there, and that it hears of a stop.

import (
	"context"
	"errors"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
)

const (
	// answerWithin, and a few round trips, is how long a client that is alive may take to acknowledge a message.
	answerWithin = 1500 * time.Millisecond
	answerPoll   = 10 * time.Millisecond
	// goodbyeWithin is how long a server that is stopping waits for a client to hang up.
	goodbyeWithin = time.Second
)

// hangUpIfSilent is a gate.Visitor's HangUpIfSilent. A client's transport answers even while no frame runs.
func (g *guest) hangUpIfSilent(cause error, prompt func()) bool {
	before := g.conn.Line()
	prompt()
	deadline := time.Now().Add(answerWithin + 4*min(before.RoundTrip, time.Second))
	for g.ctx.Err() == nil && time.Now().Before(deadline) {
		time.Sleep(answerPoll)
		if g.conn.Line().Received > before.Received {
			return false
		}
	}
	g.hangUp(lineError{cause})
	return g.wasLost()
}

// wasLost tells whether the connection has ended, though neither side chose that.
func (g *guest) wasLost() bool {
	_, chosen := errors.AsType[*transport.ClosedError](context.Cause(g.ctx))
	_, onLine := errors.AsType[lineError](context.Cause(g.ctx))
	return onLine && !chosen
}

// sayGoodbye sends the reason for closing as a message. QUIC's own is a single packet, and if that
// is lost, a server that has exited cannot repeat it.
func (g *guest) sayGoodbye(reason string) {
	g.work(func() error { return g.send(&protocol.Goodbye{Reason: reason}) })
	select {
	case <-g.lineEnded:
	case <-time.After(goodbyeWithin):
	}
}
