package connection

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
	// goodbyeWithin is how long a server that is stopping waits for a client to disconnect.
	goodbyeWithin = time.Second
)

// disconnectIfSilent is an access.Client's. A client's transport answers even while no frame runs.
func (c *connection) disconnectIfSilent(cause error, ping func()) bool {
	before := c.conn.Stats()
	ping()
	deadline := time.Now().Add(answerWithin + 4*min(before.RoundTrip, time.Second))
	for c.ctx.Err() == nil && time.Now().Before(deadline) {
		time.Sleep(answerPoll)
		if c.conn.Stats().Received > before.Received {
			return false
		}
	}
	c.disconnect(transportError{cause})
	return c.wasLost()
}

// wasLost tells whether the connection has ended, though neither side chose that.
func (c *connection) wasLost() bool {
	_, chosen := errors.AsType[*transport.ClosedError](context.Cause(c.ctx))
	_, failed := errors.AsType[transportError](context.Cause(c.ctx))
	return failed && !chosen
}

// sayGoodbye sends the reason for closing as a message. QUIC's own is a single packet, and if that
// is lost, a server that has exited cannot repeat it.
func (c *connection) sayGoodbye(reason string) {
	c.spawn(func() error { return c.stream.send(&protocol.Goodbye{Reason: reason}) })
	select {
	case <-c.inputsEnded:
	case <-time.After(goodbyeWithin):
	}
}
