package bench

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/scripts"
)

const (
	orreryTick     = time.Second / motion.TickRate / 4
	orreryBytes    = 20_000 // a second, to one player
	orreryShips    = 1000
	orrerySquad    = 50
	orreryOrders   = 2 * motion.TickRate // between one player's orders
	datagramHeader = 35
)

// orreryFleets gives each side 260 warships, as hazards take a few,
// and sight of the whole map, so that fog hides nothing.
const orreryFleets = `for team, side in pairs(state.sides) do
	world.find{ team = team, kind = "orrery:station" }[1].sight = 14000
	for i = 1, 260 do
		local kind = i % 5 == 0 and "orrery:cruiser" or "orrery:corvette"
		spawn(kind, { team = team, x = side.star.x + math.random(-900, 900), y = side.star.y + math.random(-900, 900) })
	end
end`

// fleetPlayer is a player who sends one squad after another across their own system.
type fleetPlayer struct {
	seat    int
	feed    *scene.Feed
	replica *scene.Replica
	ships   []scene.ID
	centre  motion.Vec
	bytes   int
}

func newFleetPlayer(match *engine.Match, seat int) (a *fleetPlayer, err error) {
	a = &fleetPlayer{seat: seat, feed: scene.NewFeed(match.SceneFor(seat), seat)}
	view := scene.View{Scene: match.SceneFor(seat), Catalog: match.Catalog()}
	for id, look := range view.Scene.Looks.All() {
		if look.Selectable > 0 && look.Selectable < 100 {
			pose, _ := view.Pose(id, float64(match.Tick()))
			a.ships = append(a.ships, id)
			a.centre = a.centre.Add(pose.Position)
		}
	}
	a.centre = a.centre.Scale(1 / float64(len(a.ships)))
	a.replica, err = scene.NewReplica(a.feed.AppendKeyframe(nil))
	return a, err
}

// order sends a squad to the point that is furthest from it, of a few, so that it is still flying at its next order.
func (a *fleetPlayer) order(match *engine.Match, turn int, random *rand.Rand) {
	const squads, reach = orreryShips / 4 / orrerySquad, 1400
	squad := a.ships[turn%squads*len(a.ships)/squads : (turn%squads+1)*len(a.ships)/squads]
	view := scene.View{Scene: a.replica.Scene(), Catalog: match.Catalog()}
	pose, _ := view.Pose(squad[0], float64(match.Tick()))
	goal := pose.Position
	for range 12 {
		to := a.centre.Add(motion.Vec{X: 2*random.Float64() - 1, Y: 2*random.Float64() - 1}.Scale(reach))
		if to.Sub(pose.Position).Len() > goal.Sub(pose.Position).Len() {
			goal = to
		}
	}
	match.Order(a.seat, scene.Request{Order: "orrery:command", Units: squad, Point: goal})
}

func movingShips(match *engine.Match) (count int) {
	view := scene.View{Scene: match.Scene(), Catalog: match.Catalog()}
	for id, look := range view.Scene.Looks.All() {
		if look.Selectable > 0 && look.Selectable < 100 && view.Velocity(id, float64(match.Tick())) != (motion.Vec{}) {
			count++
		}
	}
	return count
}

// orrery times the real game, with its four scenes and their packets,
// while each ship gets a new order every ten seconds.
func orrery(s Setup) (met bool, failure error) {
	const warmUp, ticks = 12 * motion.TickRate, 30 * motion.TickRate
	library, _, err := engine.OpenMod(scripts.Base, "mods/orrery")
	if err != nil {
		return false, err
	}
	note := func(err error) { failure = errors.Join(failure, err) }
	match, err := engine.NewMatch(library, engine.Setup{
		Game:   "orrery:skirmish",
		Seed:   1,
		Report: func(f engine.Fault) { note(f) },
	})
	if err != nil {
		return false, err
	}
	defer match.Close()
	players := make([]*fleetPlayer, 4)
	for range players {
		_, err = match.Join("Admiral", "")
		note(err)
	}
	match.Step()
	note(match.Eval(0, "orrery", orreryFleets))
	for range motion.TickRate {
		match.Step()
	}
	for i := range players {
		if players[i], err = newFleetPlayer(match, i+1); err != nil {
			return false, err
		}
	}

	random := rand.New(rand.NewPCG(1, 1))
	var took time.Duration
	moving := 0
	for tick := -warmUp; tick < ticks && failure == nil; tick++ {
		for i, a := range players {
			if since := tick + warmUp; since%orreryOrders == i*orreryOrders/len(players) {
				a.order(match, since/orreryOrders, random)
			}
			if tick == 0 {
				a.bytes, took = 0, 0
			}
		}
		began := time.Now()
		match.Step()
		var packets [][]byte
		for i := 0; i < len(players) && match.Tick()%2 == 0; i++ {
			packets = append(packets, players[i].feed.AppendPacket(nil, protocol.MaxDatagram))
		}
		took += time.Since(began)
		for i, packet := range packets {
			a := players[i]
			_, err := a.replica.Apply(packet)
			note(err)
			a.feed.Acknowledge(a.replica.Ack())
			a.bytes += len(packet) + datagramHeader
		}
		if tick >= 0 && tick%motion.TickRate == 0 {
			moving += movingShips(match)
		}
	}

	const seconds = ticks / motion.TickRate
	most := 0
	for _, a := range players {
		most = max(most, a.bytes/seconds)
	}
	enough, quick, lean := moving/seconds >= orreryShips, took/ticks <= orreryTick, most <= orreryBytes
	fmt.Fprintf(s.Out, "orrery: %d ships moving (target: at least %d) %s\n", moving/seconds, orreryShips, verdict(enough))
	fmt.Fprintf(s.Out, "orrery: %v a tick (target: at most %v) %s\n",
		(took / ticks).Round(time.Microsecond), orreryTick.Round(time.Microsecond), verdict(quick))
	fmt.Fprintf(s.Out, "orrery: %.1f kB/s a player (target: at most %d) %s\n",
		float64(most)/1000, orreryBytes/1000, verdict(lean))
	return enough && quick && lean, failure
}
