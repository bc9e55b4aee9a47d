package fleet

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	beatInterval = time.Second
	// quietAfter is the silence after which a node is sent no more players. It is also a break in a node's contact.
	quietAfter = 3 * time.Second
	// deadAfter is the silence after which a node's rooms are taken, by one that has had the database all that time.
	deadAfter = 10 * time.Second
	// startWithin takes its place for a node that is still loading its mods.
	startWithin = time.Minute
	// seatsEach is what a room counts as, in what a node has to spare.
	seatsEach = 4
)

func (f *Fleet) ownState() state {
	own := state{Node: f.self, Games: *f.games.Load()}
	for _, r := range f.lobby.Rooms() {
		own.Rooms++
		own.Players += len(r.Members())
	}
	own.Spare = max(0, min(int(f.playerLimit.Load())-own.Players, seatsEach*f.lobby.SpareRooms()))
	return own
}

func (f *Fleet) beat() error {
	own, began := f.ownState(), time.Now()
	encoded, _ := json.Marshal(own) // it has no field that can fail
	stored, err := f.Node.Beat(encoded)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if err != nil && f.failure == nil {
		f.Log.Error("lost the database", "error", err)
	}
	if err == nil && f.failure != nil {
		f.Log.Info("the database is back")
	}
	f.failure = err
	if err != nil {
		return err
	}
	if began.Sub(f.lastBeat) > quietAfter {
		f.contactSince = began
	}
	f.lastBeat = began
	before := f.peers
	f.peers = nil
	for _, node := range stored {
		p := peer{id: node.ID, silence: node.Silence}
		_ = json.Unmarshal(node.State, &p.state) // one that cannot be read has no address, and is sent nobody
		f.peers = append(f.peers, p)
		f.logChange(p, before, own)
	}
	return nil
}

func (f *Fleet) logChange(p peer, before []peer, own state) {
	isKnown := func(old peer) bool { return old.id == p.id && maps.Equal(old.Games, p.Games) }
	switch differing := differingGames(own.Games, p.Games); {
	case p.Address == "" || slices.ContainsFunc(before, isKnown):
	case differing != "":
		f.Log.Warn("another node has other mods", "node", p.Address, "games", differing)
	default:
		f.Log.Info("another node is in the fleet", "node", p.Address)
	}
}

// differingGames lists those that two nodes would not play alike.
func differingGames(ours, theirs map[string]string) string {
	all := maps.Clone(ours)
	maps.Copy(all, theirs)
	maps.DeleteFunc(all, func(game, _ string) bool { return ours[game] == theirs[game] })
	return strings.Join(slices.Sorted(maps.Keys(all)), " ")
}

// Contact returns for how long the node has had the database without a break, or 0 if it does not have it.
func (f *Fleet) Contact() time.Duration {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.failure != nil || time.Since(f.lastBeat) > quietAfter {
		return 0
	}
	return time.Since(f.contactSince)
}

func (f *Fleet) allPeers() []peer {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Clone(f.peers)
}

// otherNodes leaves out any that is starting, and any at this node's address, which is what a crash has left of it.
func (f *Fleet) otherNodes() []peer {
	return slices.DeleteFunc(f.allPeers(), func(p peer) bool { return p.Address == "" || p.Address == f.self.Address })
}

func (f *Fleet) livePeers() []peer {
	return slices.DeleteFunc(f.otherNodes(), func(p peer) bool { return p.silence > quietAfter })
}

// deposeSilent blames no node for a silence that may have been the database's.
func (f *Fleet) deposeSilent() {
	for _, p := range f.allPeers() {
		limit := deadAfter
		if p.Address == "" {
			limit = startWithin
		}
		if p.silence+beatInterval < limit || f.Contact() < deadAfter {
			continue
		}
		if isDeposed, _ := f.Node.Depose(p.id, limit); isDeposed {
			f.Log.Warn("a node has fallen silent, and its rooms pass to the others", "node", p.Address)
		}
	}
}

// Describe returns this node, and some others. Those may be silent: after an outage of the database, all seem so.
func (f *Fleet) Describe() *protocol.Fleet {
	described := &protocol.Fleet{Key: f.key, Nodes: []protocol.Node{f.self}}
	peers := f.otherNodes()
	// Each node names those that follow it, so that not all fall back on the same few.
	next, _ := slices.BinarySearchFunc(peers, f.Node.ID, func(p peer, id string) int { return cmp.Compare(p.id, id) })
	for _, p := range slices.Concat(peers[next:], peers[:next])[:min(len(peers), protocol.MaxNodes-1)] {
		described.Nodes = append(described.Nodes, p.Node)
	}
	return described
}

// Links returns those of all the other nodes' pages.
func (f *Fleet) Links() (links []string) {
	for _, p := range f.allPeers() {
		if p.Link != "" {
			links = append(links, p.Link)
		}
	}
	return links
}

// Status returns a line for each node, for an admin.
func (f *Fleet) Status() (lines []string) {
	own := f.ownState()
	for i, p := range append([]peer{{state: own}}, f.allPeers()...) {
		note := ""
		switch differing := differingGames(own.Games, p.Games); {
		case i == 0 && f.Contact() == 0:
			note = "  (this one, which has lost the database)"
		case i == 0:
			note = "  (this one)"
		case p.Address == "":
			note = "  (starting)"
		case p.silence > quietAfter:
			note = fmt.Sprintf("  (silent for %.0f s)", p.silence.Seconds())
		case differing != "":
			note = "  (has other mods for " + differing + ")"
		}
		const format = "%s  %d players  %d rooms  %d to spare%s"
		lines = append(lines, fmt.Sprintf(format, p.Address, p.Players, p.Rooms, p.Spare, note))
	}
	return lines
}
