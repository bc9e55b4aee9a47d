package connection

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/access"
)

// fleetInterval is how soon a player is told that the nodes have changed.
const fleetInterval = 2 * time.Second

// Fleet is the nodes that a server is one of. A *fleet.Fleet is one, and documents these methods.
type Fleet interface {
	Route(context.Context, *access.Client, *protocol.Enter) (*protocol.Redirect, error)
	Describe() *protocol.Fleet
	Contact() time.Duration
}

// answerProbe returns once the node that asks has hung up.
func (c *connection) answerProbe() error {
	if c.handler.Fleet == nil {
		return errors.New("this server is no node of a fleet")
	}
	if err := c.stream.send(&protocol.Probe{ContactMS: c.handler.Fleet.Contact().Milliseconds()}); err != nil {
		return err
	}
	_, err := c.stream.receive()
	return cmp.Or(err, errors.New("a probe is one message"))
}

// describeFleet tells the player where else they can find their room, now and whenever that changes.
func (c *connection) describeFleet() error {
	if c.handler.Fleet == nil {
		return nil
	}
	told := c.handler.Fleet.Describe()
	err := c.stream.send(told)
	c.spawn(func() (err error) {
		for err == nil {
			select {
			case <-c.ctx.Done():
				return nil
			case <-time.After(fleetInterval):
			}
			if now := c.handler.Fleet.Describe(); !slices.Equal(now.Nodes, told.Nodes) {
				told, err = now, c.stream.send(now)
			}
		}
		return err
	})
	return err
}

// route returns nil if the request is for this server.
func (c *connection) route(enter *protocol.Enter) (*protocol.Redirect, error) {
	if c.handler.Fleet == nil {
		return nil, nil
	}
	return c.handler.Fleet.Route(c.ctx, c.client, enter)
}
