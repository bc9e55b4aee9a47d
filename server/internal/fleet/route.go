package fleet

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/storage"
)

// Which node a player's request is for.

const (
	// adoptedWithin is how long a player waits for a room whose node is gone, before they are told to dial again.
	adoptedWithin = deadAfter + 5*time.Second
	adoptedPoll   = 250 * time.Millisecond
)

var errMoving = errors.New(protocol.RoomMoving)

// Route returns nil if this node should answer a request, if only to refuse it. Its error ends the connection.
func (f *Fleet) Route(ctx context.Context, client *access.Client, enter *protocol.Enter) (*protocol.Redirect, error) {
	if enter.Redirected && enter.Room != "" && !f.lobby.HasRoom(enter) {
		// The player is back from a node that did not answer. If that has just died, a few beats will show it.
		select {
		case <-time.After(quietAfter / 2):
		case <-ctx.Done():
		}
	}
	switch {
	case enter.Create != nil:
		return f.routeNewRoom(client, enter, enter.Create.Game), nil
	case enter.Room != "":
		return f.routeToRoom(ctx, lobby.ReadCode(enter.Room))
	}
	return f.routeQuickPlay(ctx, client, enter)
}

func (f *Fleet) routeToRoom(ctx context.Context, code string) (*protocol.Redirect, error) {
	ctx, cancel := context.WithTimeout(ctx, adoptedWithin)
	defer cancel()
	wasHere := false
	for !f.lobby.HasRoom(&protocol.Enter{Room: code}) {
		if f.Contact() == 0 {
			return nil, errMoving
		}
		places, err := f.Node.PlacesWithCode(code)
		if err == nil && len(places) == 0 {
			break
		}
		if redirect := f.toAnyOf(places); redirect != nil {
			return redirect, nil
		}
		// A room of this node's that is not in the lobby is on its way in, or else has closed.
		isHere := len(places) > 0 && places[0].Node == f.Node.ID
		if isHere && wasHere && !f.directory.isClaiming.Load() {
			break
		}
		wasHere = isHere
		select {
		case <-time.After(adoptedPoll):
		case <-ctx.Done():
			return nil, errMoving
		}
	}
	return nil, nil
}

// routeQuickPlay leads to the player's own seat, or else to a free one, the nearest first, or else to a new room.
func (f *Fleet) routeQuickPlay(
	ctx context.Context, client *access.Client, enter *protocol.Enter,
) (*protocol.Redirect, error) {
	game, seats := f.lobby.QuickPlay(enter)
	if _, own := f.lobby.Seats(client.Key); own > 0 || f.Contact() == 0 {
		return nil, nil
	}
	if enter.Redirected {
		if !client.IsSurplus && f.lobby.HasRoom(enter) {
			return nil, nil
		}
		return f.routeNewRoom(client, enter, game), nil
	}
	// Where the directory cannot be read, a new room is as good.
	if own, _ := f.Node.PlacesOfPlayer(client.Key); len(own) > 0 && own[0].Node != f.Node.ID && !enter.Spectate {
		return f.routeToRoom(ctx, own[0].Code)
	}
	if !client.IsSurplus && f.lobby.HasRoom(enter) {
		return nil, nil
	}
	open, _ := f.Node.PlacesWithSeats(game, seats)
	if redirect := f.toAnyOf(open); redirect != nil || enter.Spectate {
		return redirect, nil
	}
	return f.routeNewRoom(client, enter, game), nil
}

// routeNewRoom chooses, of the nodes that would play a game as this one has offered it, that with most to spare.
func (f *Fleet) routeNewRoom(client *access.Client, enter *protocol.Enter, game string) *protocol.Redirect {
	own := f.ownState()
	if client.IsSurplus {
		own.Spare = 0
	}
	if enter.Redirected && own.Spare > 0 || f.Contact() == 0 {
		return nil
	}
	best := own
	for _, p := range f.livePeers() {
		if mods, hasGame := p.Games[game]; hasGame && mods == own.Games[game] && p.Spare > best.Spare {
			best = p.state
		}
	}
	if best.Node == f.self {
		return nil
	}
	return f.to(best.Node)
}

// toAnyOf returns nil unless one of the rooms is on another node that is alive.
func (f *Fleet) toAnyOf(places []storage.Place) *protocol.Redirect {
	peers := f.livePeers()
	for _, place := range places {
		if i := slices.IndexFunc(peers, func(p peer) bool { return p.id == place.Node }); i >= 0 {
			return f.to(peers[i].Node)
		}
	}
	return nil
}

func (f *Fleet) to(node protocol.Node) *protocol.Redirect {
	return &protocol.Redirect{Key: f.key, Nodes: []protocol.Node{node}}
}
