package guest

import (
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/room"
)

const (
	helloWithin = 5 * time.Second
	// readyWithin allows for a large mod on a slow line.
	readyWithin = 15 * time.Minute
)

// deadline hangs up unless the timer is stopped in time.
func (g *guest) deadline(limit time.Duration, failure string) *time.Timer {
	return time.AfterFunc(limit, func() { g.hangUp(fmt.Errorf("the client %s within %v", failure, limit)) })
}

func (g *guest) greet() error {
	defer g.deadline(helloWithin, "did not say hello").Stop()
	hello, err := expect[*protocol.Hello](g)
	if err != nil {
		return err
	}
	g.name = cleanName(hello.Name)
	if hello.Protocol == protocol.Version {
		return nil
	}
	older := "your game"
	if hello.Protocol > protocol.Version {
		older = "the server"
	}
	return fmt.Errorf("the server speaks protocol version %d and your game version %d: update %s", protocol.Version, hello.Protocol, older)
}

// offerMatch returns once the player has the assets of the room's match, and is ready.
func (g *guest) offerMatch() (*room.Match, error) {
	defer g.deadline(readyWithin, "was not ready to play").Stop()
	match, err := g.Room.Match()
	if err != nil {
		return nil, fmt.Errorf("the server cannot start a match: %w", err)
	}
	if err := match.CheckRoom(); err != nil {
		return nil, err
	}
	g.media = match.Media()
	if err := g.send(&protocol.Offer{Server: g.ServerName, Catalog: g.media.Catalog}); err != nil {
		return nil, err
	}
	if err := g.sendWanted(); err != nil {
		return nil, err
	}
	_, err = expect[*protocol.Ready](g)
	return match, err
}
