package remote

import (
	"context"
	"errors"
	"time"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
)

// How a session moves between the nodes of a fleet. It keeps the route by which it first came, and so its key.

const (
	// nodeWithin is how long a node has to answer, before the next is tried.
	nodeWithin = 2 * time.Second
	// maxHops is how many nodes may pass one request on.
	maxHops = 4
)

// reachNode returns nil if none answers. A player who came over a WebSocket stays on those.
func (r router) reachNode(ctx context.Context, fleet protocol.Fleet, isSocket bool) transport.Conn {
	dialer := r.dialer
	dialer.ByKey = true
	dialer.Trust = transport.Only(fleet.Key)
	for _, node := range fleet.Nodes[:min(len(fleet.Nodes), protocol.MaxNodes)] {
		where := node.Address
		if isSocket {
			where = node.Link
		}
		route, err := address.Parse(where)
		route = route.Socket()
		if err != nil || route.IsSocket() != isSocket {
			continue
		}
		attempt, cancel := context.WithTimeout(ctx, nodeWithin)
		conn, err := dialer.Dial(attempt, route.Server().String())
		cancel()
		if err == nil {
			return conn
		}
	}
	return nil
}

// follow makes the session's last request of another node.
func (s *Session) follow(redirect *protocol.Redirect) error {
	s.hops++
	if s.lobby.Room != nil || s.phase != Connecting {
		return errors.New("it sent the player on, unasked")
	}
	if s.hops > maxHops {
		return &DialError{errors.New("the node that has the room does not answer where it says that it does")}
	}
	options := s.options
	options.Browse = false
	options.Enter.Redirected = true
	options.Route = s.lobby.Route
	options.Fleet = protocol.Fleet(*redirect)
	go s.conn.close() // that may take a round trip
	s.conn = dial(s.conn.parent, options)
	return nil
}
