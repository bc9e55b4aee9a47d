package crowd

// How a bot finds its room, and comes back to it after a drop.

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

// roomCodes holds, for each bot, the code of the room that it is in; or "" if it has left without one.
type roomCodes []atomic.Pointer[string]

// client is a bot's session. It finds the bot a room, and redials after a drop.
type client struct {
	session  *remote.Session
	room     string // the code of the one that it has played in
	rejoined int

	options remote.Options
	redials bool
	game    string // of the room to open or share, or "" to ask for options.Enter
	number  int    // its place in rooms
	rooms   roomCodes
	seat    int
	rejoin  *remote.Rejoin // nil unless it is on the way back to its seat
	dropErr error          // why the last connection ended, until it is in its room again
	dialAt  time.Time      // zero unless it waits to redial
}

func (c *client) dial(ctx context.Context) {
	if c.options.Key == nil {
		_, c.options.Key, _ = ed25519.GenerateKey(nil) // it never fails
	}
	c.options.Browse = c.game != "" && c.options.Enter.Room == ""
	c.session = remote.Connect(ctx, c.options)
	c.dialAt = time.Time{}
}

func (c *client) close() {
	c.session.Close()
	c.rooms[c.number].CompareAndSwap(nil, new(""))
}

// update runs a frame. Its error is why the bot can play no more.
func (c *client) update(ctx context.Context, now time.Time, controls motion.Controls) error {
	if !c.dialAt.IsZero() {
		if now.After(c.dialAt) {
			c.dial(ctx)
		}
		return nil
	}
	c.session.Update(now, controls)
	state := c.session.LobbyState()
	if state.Room != nil {
		c.rooms[c.number].CompareAndSwap(nil, &state.Room.ID)
		c.dropErr = nil
	}
	if state.Room != nil && !state.Room.Playing { // any seat will be in another match
		c.rejoin = nil
	}
	switch c.session.Phase() {
	case remote.Browsing:
		return c.chooseRoom(state)
	case remote.Playing:
		if c.rejoin != nil && c.session.Seat() == c.seat {
			c.rejoined++
		}
		c.room = state.Room.ID
		c.seat = c.session.Seat()
		c.rejoin = nil
	case remote.Closed:
		return c.planRedial(now, state)
	}
	return nil
}

// chooseRoom has the first of each roomful of bots open a room, which the others join.
func (c *client) chooseRoom(state remote.LobbyState) error {
	if state.Lobby == nil {
		return nil
	}
	if state.Refusal != "" {
		return &remote.RefusedError{Address: c.options.Address, Reason: state.Refusal}
	}
	games := state.Lobby.Games
	i := slices.IndexFunc(games, func(info scene.GameInfo) bool { return info.ID == c.game })
	if i < 0 {
		var ids []string
		for _, info := range games {
			ids = append(ids, info.ID)
		}
		return fmt.Errorf("the server at %s has no game %q; it has %q", c.options.Address, c.game, ids)
	}
	opener := c.number - c.number%max(1, games[i].MaxPlayers)
	switch code := c.rooms[opener].Load(); {
	case opener == c.number || code != nil && *code == "":
		c.session.Enter(protocol.Enter{Create: &protocol.Plan{Game: c.game}})
	case code != nil:
		c.session.Enter(protocol.Enter{Room: *code})
	}
	return nil
}

// planRedial returns why the session has closed, unless the bot may still get back to its room.
func (c *client) planRedial(now time.Time, state remote.LobbyState) error {
	err := c.session.Err()
	way := remote.RejoinAfter(err, state, now)
	switch {
	case way != nil && c.redials:
		c.rejoin = way
		c.options.Route, c.options.Fleet = way.Route, way.Fleet
		c.options.Enter = way.Enter
		c.dropErr = err
		c.dialAt = now
	case c.rejoin != nil && c.rejoin.ShouldRedial(err, state, now):
		c.dialAt = now.Add(remote.RedialDelay)
	default:
		return err
	}
	return nil
}
