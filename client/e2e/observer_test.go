//go:build linux

package e2e

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// observer is one more player, who does nothing but see what the server says.
type observer struct {
	*remote.Session
	t *testing.T
}

func newObserver(t *testing.T, address string) observer {
	o := observer{remote.Connect(t.Context(), remote.Options{Address: address, Name: "Observer"}), t}
	t.Cleanup(o.Close)
	return o
}

// untilShip waits for a condition on a player's ship.
func (o observer) untilShip(name, what string, holds func(at motion.Vec, team int) bool) {
	o.t.Helper()
	until(o.t, name+" "+what, func() bool {
		o.Update(time.Now(), motion.Controls{})
		o.Ready()
		if o.Err() != nil {
			o.t.Fatal(o.Err())
		}
		if o.Phase() != remote.Playing {
			return false
		}
		view := o.View()
		for _, seat := range view.Scene.Seats.All() {
			pose, found := view.Pose(seat.Entity, o.Tick())
			if look := view.Scene.Looks.Get(seat.Entity); seat.Name == name && found && look != nil {
				return holds(pose.Position, look.Team)
			}
		}
		return false
	})
}

func (o observer) awaitShip(name string) (at motion.Vec) {
	o.t.Helper()
	o.untilShip(name, "has a ship", func(now motion.Vec, _ int) bool {
		at = now
		return true
	})
	return at
}

// seesShotFrom tells whether a volley of a team has left from beside a place since a tick.
func (o observer) seesShotFrom(at motion.Vec, team, since int) bool {
	for _, volley := range o.View().Scene.Volleys.All() {
		if volley.Team == team && volley.Start > since && math.Abs(volley.Origin.Y-at.Y) < 40 {
			return true
		}
	}
	return false
}

// expectFlight has a player move up or down with a key, and fire.
func (o observer) expectFlight(player *desktop, name, key string, way float64) {
	o.t.Helper()
	from := o.awaitShip(name)
	player.do("keydown " + key)
	o.untilShip(name, "moves", func(at motion.Vec, _ int) bool { return (at.Y-from.Y)*way > 150 })
	player.do("keyup " + key)

	since := int(o.Tick())
	o.untilShip(name, "fires", func(at motion.Vec, team int) bool {
		player.do("key --delay 0 space sleep 0.2") // a tap, far shorter than a frame
		return o.seesShotFrom(at, team, since)
	})
}

// untilLobby waits for a condition on what the server says, and does not ask for a seat.
func (o observer) untilLobby(what string, holds func(remote.LobbyState) bool) {
	o.t.Helper()
	until(o.t, what, func() bool {
		o.Update(time.Now(), motion.Controls{})
		if o.Err() != nil {
			o.t.Fatal(o.Err())
		}
		return o.LobbyState().Room != nil && holds(o.LobbyState())
	})
}

// awaitOnlyOther waits until the room holds the observer and one other, who is not away.
func (o observer) awaitOnlyOther(name string) {
	o.t.Helper()
	o.untilLobby(name+" is the one other in the room", func(state remote.LobbyState) bool {
		members := state.Room.Members
		return len(members) == 2 && slices.ContainsFunc(members, func(m protocol.Member) bool {
			return m.Name == name && !m.Away
		})
	})
}

// expectChat waits for a player's next line of chat, and checks it.
func (o observer) expectChat(name, want string) {
	o.t.Helper()
	before := o.LobbyState().Lines
	o.untilLobby(name+" says something", func(state remote.LobbyState) bool {
		fresh := state.Chat[len(state.Chat)-(state.Lines-before):]
		at := slices.IndexFunc(fresh, func(line protocol.Chat) bool { return line.From == name })
		if at >= 0 && fresh[at].Text != want {
			o.t.Errorf("%s says %q, want %q", name, fresh[at].Text, want)
		}
		return at >= 0
	})
}

// expectSteering has a player of the calm game move a little.
func (o observer) expectSteering(page *tab, name string) {
	o.t.Helper()
	o.awaitShip(name)
	page.awaitBeacon()
	o.awaitOnlyOther(name)
	from := o.awaitShip(name)
	page.do("keydown Right")
	o.untilShip(name, "moves", func(at motion.Vec, _ int) bool { return at.X > from.X+50 })
	page.do("keyup Right")
}
