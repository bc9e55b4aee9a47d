package guest

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// readyWithin allows for a large mod on a slow line, or for friends who are late.
const readyWithin = time.Hour

func (g *guest) playMatches() error {
	for {
		match, err := g.member.Room.Match(g.ctx)
		if err != nil {
			return fmt.Errorf("the server cannot start a match: %w", err)
		}
		if err = g.offer(match); err == nil {
			err = g.play(match)
		}
		if err != nil && !errors.Is(err, room.ErrOver) {
			return err
		}
		g.member.StandUp()
	}
}

// await returns the next message of a kind that answers the last Offer, or ErrOver once over is closed.
func await[M protocol.Message](g *guest, over <-chan struct{}, current func(M) bool) (none M, _ error) {
	for {
		select {
		case message := <-g.steps:
			if m, is := message.(M); is && current(m) {
				return m, nil
			}
		case <-over:
			return none, room.ErrOver
		case <-g.ctx.Done():
			return none, context.Cause(g.ctx)
		}
	}
}

// offer returns once the player has the assets of a match, and is ready.
func (g *guest) offer(match *room.Match) error {
	defer g.deadline(readyWithin, "was not ready to play").Stop()
	g.media, g.offers = match.Media(), g.offers+1
	if err := g.send(&protocol.Offer{Number: g.offers, Catalog: g.media.Catalog}); err != nil {
		return err
	}
	want, err := await(g, match.Over(), func(m *protocol.Want) bool { return m.Offer == g.offers })
	if err != nil {
		return err
	}
	if err := g.sendAssets(want.From); err != nil {
		return err
	}
	_, err = await(g, match.Over(), func(m *protocol.Ready) bool { return m.Offer == g.offers })
	return err
}

// play returns nil when the player asks for another match, and ErrOver if this one comes to nothing.
func (g *guest) play(match *room.Match) error {
	seat, err := match.Join(g.member, g.epoch)
	if err != nil {
		return err
	}
	g.seat.Store(seat)
	done := make(chan struct{})
	var senders sync.WaitGroup
	defer senders.Wait()
	defer close(done)
	for _, send := range [...]func() error{
		func() error { return g.sendUpdates(seat, done) },
		func() error { return g.sendRevisions(match, done) },
	} {
		senders.Go(func() {
			g.contained(func() {
				if err := send(); err != nil {
					g.hangUp(err)
				}
			})
		})
	}
	anyAgain := func(*protocol.Again) bool { return true }
	if _, err = await(g, match.Over(), anyAgain); errors.Is(err, room.ErrOver) && match.Finished() {
		_, err = await(g, nil, anyAgain) // they are looking at the results
	}
	return err
}

func (g *guest) sendUpdates(seat *room.Seat, done <-chan struct{}) error {
	for {
		update, ok := seat.Next(g.conn.Line(), done)
		if !ok {
			return nil
		}
		if update.Start != nil {
			g.epoch = update.Start.Epoch
			if err := g.send(update.Start); err != nil {
				return err
			}
		}
		if update.Strain != nil {
			g.member.Tell(update.Strain) // the stream may be busy with assets, which datagrams must not wait for
		}
		for _, datagram := range update.Datagrams {
			if err := g.conn.SendDatagram(datagram); err != nil {
				return onLine(err)
			}
		}
	}
}
