package connection

// One match after another: the offer, the seat, and then datagrams both ways.

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// readyWithin allows for a large mod on a slow line, or for friends who are late.
const readyWithin = time.Hour

func (c *connection) playMatches() error {
	for {
		match, err := c.member.Room.Match(c.ctx)
		if err != nil {
			return fmt.Errorf("the server cannot start a match: %w", err)
		}
		err = c.offer(match)
		if err == nil {
			err = c.play(match)
		}
		if err != nil && !errors.Is(err, room.ErrOver) {
			return err
		}
		c.member.LeaveMatch(match)
	}
}

// awaitReply returns the next one of a kind that is wanted, or room.ErrOver once over is closed.
func awaitReply[M protocol.Message](c *connection, over <-chan struct{}, isWanted func(M) bool) (none M, _ error) {
	for {
		select {
		case message := <-c.matchReplies:
			if reply, ok := message.(M); ok && isWanted(reply) {
				return reply, nil
			}
		case <-over:
			return none, room.ErrOver
		case <-c.ctx.Done():
			return none, context.Cause(c.ctx)
		}
	}
}

// offer returns once the player has the assets of a match, and is ready.
func (c *connection) offer(match *room.Match) error {
	defer c.deadline(readyWithin, "was not ready to play").Stop()
	media := match.Media()
	c.show(media)
	c.lastOffer++
	if err := c.stream.send(&protocol.Offer{Number: c.lastOffer, Catalog: media.Catalog}); err != nil {
		return err
	}
	want, err := awaitReply(c, match.Over(), func(m *protocol.Want) bool { return m.Offer == c.lastOffer })
	if err != nil {
		return err
	}
	if err := c.sendAssets(want.From); err != nil {
		return err
	}
	_, err = awaitReply(c, match.Over(), func(m *protocol.Ready) bool { return m.Offer == c.lastOffer })
	return err
}

// play returns nil when the player asks for another match, and room.ErrOver if this one has no outcome.
func (c *connection) play(match *room.Match) error {
	seat, err := match.Join(c.member, c.lastEpoch, c.conn.Stats())
	if err != nil {
		return err
	}
	c.seat.Store(seat)
	done := make(chan struct{})
	var senders sync.WaitGroup
	defer senders.Wait()
	defer close(done)
	senders.Go(func() { c.disconnectOnError(func() error { return c.sendUpdates(seat, done) }) })
	senders.Go(func() { c.disconnectOnError(func() error { return c.sendRevisions(match, done) }) })

	anyAgain := func(*protocol.Again) bool { return true }
	_, err = awaitReply(c, match.Over(), anyAgain)
	if errors.Is(err, room.ErrOver) && match.Finished() {
		_, err = awaitReply(c, match.Stopped(), anyAgain) // they are looking at the results
	}
	return err
}

func (c *connection) disconnectOnError(do func() error) {
	c.guard(func() {
		if err := do(); err != nil {
			c.disconnect(err)
		}
	})
}

// receiveInputs posts the client's datagrams to its seat, for as long as it is connected.
func (c *connection) receiveInputs() error {
	defer close(c.inputsEnded)
	// An honest client sends one a tick for each of its players at most, and a burst when an outage ends.
	accepted := rate.NewLimiter((scene.MaxLocalPlayers+1)*motion.TickRate, 200)
	ignored := rate.NewLimiter(motion.TickRate, 2000)
	for {
		datagram, err := c.conn.ReceiveDatagram()
		if err != nil {
			return transportError{err}
		}
		if !accepted.Allow() {
			if !ignored.Allow() {
				return errFlood
			}
			continue
		}
		var input protocol.Input
		if err := input.Decode(datagram); err != nil {
			return fmt.Errorf("cannot read the client's input: %w", err)
		}
		if seat := c.seat.Load(); seat != nil {
			seat.PostInput(input)
		}
	}
}

// sendUpdates sends a seat's keyframes and datagrams until done is closed.
func (c *connection) sendUpdates(seat *room.Seat, done <-chan struct{}) error {
	for {
		update, ok := seat.NextUpdate(c.conn.Stats(), done)
		if !ok {
			return nil
		}
		if update.Start != nil {
			c.lastEpoch = update.Start.Epoch
			if err := c.stream.send(update.Start); err != nil {
				return err
			}
		}
		if update.LagReport != nil {
			c.member.Send(update.LagReport) // the stream may be busy with assets, which datagrams must not wait for
		}
		for _, datagram := range update.Datagrams {
			if err := c.conn.SendDatagram(datagram); err != nil {
				return transportError{err}
			}
		}
	}
}
