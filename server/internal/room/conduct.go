package room

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/access"
)

// How a room's members defend themselves against each other.

const (
	// voteLasts is how long a vote to kick someone stays open.
	voteLasts = time.Minute
	// maxGrudges is how many mutes a room remembers, and how many keys and networks it bars. The oldest go first.
	maxGrudges = 256
)

// conduct is stored with a room, as JSON, but for its votes.
type conduct struct {
	Mutes  []mute   `json:"mutes,omitempty"`
	Barred []string `json:"barred,omitempty"` // keys and networks
	votes  []vote
}

// mute keeps the chat of one key from another.
type mute struct {
	By string `json:"by"`
	Of string `json:"of"`
}

type vote struct {
	by, against string // keys
	at          time.Time
}

func remember[T comparable](list []T, added T) []T {
	if slices.Contains(list, added) {
		return list
	}
	return append(slices.Clone(list[max(0, len(list)+1-maxGrudges):]), added)
}

func (c *conduct) bars(client *access.Client) bool {
	return !client.Admin() && (slices.Contains(c.Barred, client.Key) || slices.Contains(c.Barred, client.Network()))
}

// Say sends a line of chat to all who have not muted the member.
func (m *Member) Say(text string) {
	r := m.Room
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, other := range r.members {
		if !other.isAway() && !slices.Contains(r.conduct.Mutes, mute{other.Key, m.Key}) {
			other.Send(&protocol.Chat{From: m.Name, Text: text})
		}
	}
}

// SetMuted decides whether the member is sent the chat of a key, for as long as the room lasts.
func (m *Member) SetMuted(key string, isMuted bool) {
	r := m.Room
	r.mutex.Lock()
	defer r.mutex.Unlock()
	entry := mute{m.Key, key}
	r.conduct.Mutes = slices.DeleteFunc(slices.Clone(r.conduct.Mutes), func(other mute) bool { return other == entry })
	if isMuted {
		r.conduct.Mutes = remember(r.conduct.Mutes, entry)
	}
}

// Kick removes another from the room for good, if the member is its host.
func (m *Member) Kick(target *Member, reason string) error {
	r := m.Room
	r.mutex.Lock()
	isHost, wasMade := r.host() == m, r.plan.WaitForReady || r.plan.Private
	r.mutex.Unlock()
	if !isHost || !wasMade {
		return errors.New("only an admin, or the host of a room that a player has made, may kick; try votekick")
	}
	if err := m.checkTarget(target); err != nil {
		return err
	}
	target.expel(strings.TrimSuffix("the room's host has kicked you: "+reason, ": "))
	return nil
}

func (m *Member) checkTarget(target *Member) error {
	switch {
	case target.Key == m.Key:
		return errors.New("that is you")
	case target.Admin():
		return errors.New("an admin cannot be kicked")
	}
	return nil
}

// VoteToKick removes another from a public room for good, once the votes are as many as are needed.
func (m *Member) VoteToKick(target *Member) (votes, needed int, err error) {
	if err := m.checkTarget(target); err != nil {
		return 0, 0, err
	}
	votes, needed, err = m.castVote(target)
	if err == nil && votes >= needed {
		target.expel("the room has voted to kick you")
	}
	return votes, needed, err
}

// castVote needs most of the other players who are here, and against a player, at least two.
func (m *Member) castVote(target *Member) (votes, needed int, _ error) {
	r := m.Room
	r.mutex.Lock()
	defer r.mutex.Unlock()
	voters := map[string]bool{}
	for _, other := range r.members {
		if !other.spectator && !other.isAway() && other.Key != target.Key {
			voters[other.Key] = true
		}
	}
	needed = len(voters)/2 + 1
	if !target.spectator {
		needed = max(needed, 2)
	}
	switch {
	case r.plan.Private:
		return 0, 0, errors.New("a private room does not vote: ask its host")
	case m.spectator:
		return 0, 0, errors.New("only players vote")
	case needed > len(voters):
		return 0, 0, errors.New("a vote takes two other players; you can still mute them")
	}
	r.conduct.votes = slices.DeleteFunc(r.conduct.votes, func(v vote) bool { return time.Since(v.at) > voteLasts })
	r.conduct.votes = slices.DeleteFunc(r.conduct.votes, func(v vote) bool { return v.by == m.Key }) // one each
	r.conduct.votes = append(r.conduct.votes, vote{m.Key, target.Key, time.Now()})
	for _, v := range r.conduct.votes {
		if v.against == target.Key && voters[v.by] {
			votes++
		}
	}
	return votes, needed, nil
}

// expel also bars the member's network, as a key is quickly made, unless someone who stays is on it.
func (m *Member) expel(reason string) {
	r, network := m.Room, m.Network()
	r.mutex.Lock()
	r.conduct.Barred = remember(r.conduct.Barred, m.Key)
	sharesIt := func(other *Member) bool { return other.Key != m.Key && other.Network() == network }
	if network != "" && !slices.ContainsFunc(r.members, sharesIt) {
		r.conduct.Barred = remember(r.conduct.Barred, network)
	}
	r.mutex.Unlock()
	for _, other := range r.Members() {
		if other.Key == m.Key {
			other.Disconnect(errors.New(reason))
			other.Leave()
		}
	}
	r.Broadcast(&protocol.Chat{Text: m.Name + " has been kicked."})
}
