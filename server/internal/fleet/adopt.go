package fleet

import (
	"context"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/storage"
)

// claimedAtOnce bounds the journals that a node holds in memory, and that the others cannot take meanwhile.
const claimedAtOnce = 32

// claimer takes this node's share of the rooms that have none.
type claimer struct {
	*Fleet
	number    int
	isInDoubt bool            // the claim of that number has failed, and may have taken rooms
	warned    map[string]bool // of the games that no node has
}

func (c *claimer) adoptOrphans(ctx context.Context) {
	orphans, err := c.Node.Orphans()
	wanted := c.share(orphans)
	if err != nil || len(wanted) == 0 && !c.isInDoubt {
		return
	}
	c.directory.isClaiming.Store(true)
	defer func() { c.directory.isClaiming.Store(c.isInDoubt) }()
	claimed, err := c.Node.Claim(c.number, wanted)
	if err == nil && slices.ContainsFunc(claimed, func(r storage.ClaimedRoom) bool { return r.Journal != nil }) {
		err = c.Storage.Reread()
	}
	c.isInDoubt = err != nil
	if err != nil {
		c.Log.Error("cannot take over rooms", "error", err)
		return
	}
	c.number++
	c.directory.adopting.Lock()
	defer c.directory.adopting.Unlock()
	if ctx.Err() != nil {
		return // they pass on again when this node leaves
	}
	for _, room := range claimed {
		if room.State != nil || room.Journal != nil {
			c.Log.Info("took over a room", "room", room.Code)
		}
		c.lobby.Adopt(room)
		c.directory.expect(room.Code)
	}
	if len(claimed) > 0 { // there may be more, once the others have had their turn
		time.AfterFunc(publishInterval, func() { c.notice(storage.RoomsOrphaned) })
	}
}

func (c *claimer) share(orphans []storage.Orphans) (wanted []storage.Orphans) {
	own := peer{state: c.ownState(), id: c.Node.ID}
	nodes := append(c.livePeers(), own)
	space := min(claimedAtOnce, c.lobby.SpareRooms())
	for _, kind := range slices.Backward(orphans) { // those of no game last: they are mostly codes that were reserved
		takers := takersOf(kind, nodes)
		if len(takers) == 0 && !c.warned[kind.Game] {
			c.warned[kind.Game] = true
			c.Log.Warn("rooms are waiting for a node that has their game, and space", "game", kind.Game)
		}
		if space > 0 && slices.ContainsFunc(takers, func(p peer) bool { return p.id == own.id }) {
			kind.Count = min(space, (kind.Count+len(takers)-1)/len(takers))
			space -= kind.Count
			wanted = append(wanted, kind)
		}
	}
	return wanted
}

// takersOf returns the nodes that have space, and the same mods. Failing that, any that has the game will do:
// a match goes on with the mods that the database has kept, and the room's next has the node's own.
func takersOf(kind storage.Orphans, nodes []peer) (takers []peer) {
	var others []peer
	for _, p := range nodes {
		switch mods, hasGame := p.Games[kind.Game]; {
		case p.Spare == 0:
		case kind.Game == "" || hasGame && mods == kind.Mods:
			takers = append(takers, p)
		case hasGame:
			others = append(others, p)
		}
	}
	if takers == nil {
		return others
	}
	return takers
}

// CanHandOver tells whether other nodes would take all the rooms that are here.
func (f *Fleet) CanHandOver() bool {
	peers, own := f.livePeers(), f.ownState()
	spare := 0
	for _, p := range peers {
		spare += p.Spare
	}
	isStranded := func(r *room.Room) bool { return takersOf(storage.Orphans{Game: r.Describe().Game}, peers) == nil }
	return f.Contact() > 0 && spare >= max(1, own.Players) && !slices.ContainsFunc(f.lobby.Rooms(), isStranded)
}
