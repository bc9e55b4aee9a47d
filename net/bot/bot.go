// Package bot plays any shooter from its scene alone, as a person would from the screen.
//
// A few times a second it picks a goal, tries a few dozen routes against what it can
// see coming, and follows the cheapest. Its choices depend only on its seat, its seed
// and what it is shown, on every CPU: so each product that feeds a sum is wrapped in
// float64(), as in package motion.
package bot

import (
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Bot is one player.
type Bot struct {
	seat   int
	lapses int // the percent of threats that it overlooks
	dice   dice

	move      move
	aim       motion.Vec // a unit vector, or zero until it has had a reason to aim
	decidedAt int
	nextLook  int

	thrower thrower

	slow    uint64 // that the routes were made for
	routes  []route
	danger  dangerCost
	terrain terrainCost
}

// New returns a bot for a seat. Bots that differ in seat or seed play differently.
func New(seat int, seed uint64) *Bot {
	return &Bot{seat: seat, lapses: 15, dice: dice(seed).about(seat), routes: newRoutes(0)}
}

// Controls returns what the bot does in a tick. Call it once for each.
func (b *Bot) Controls(view *scene.View, tick int) motion.Controls {
	if tick >= b.nextLook || tick < b.decidedAt {
		b.move = b.decide(view, tick)
		b.decidedAt, b.nextLook = tick, tick+b.dice.about(tick).between(4, 6)
	}
	controls := b.move.controls(tick - b.decidedAt)
	controls.Held |= heldActions(view.Catalog.Actions, tick, b.dice)
	controls.Held |= b.thrower.held(view.Catalog.Actions, tick)
	controls.AimX, controls.AimY = motion.StickAt(b.aim)
	return controls
}

// sight is what the bot sees: the scene at one tick, and its own ship in it.
type sight struct {
	*scene.View
	tick     int
	ship     motion.Mover
	look     scene.Look
	steering motion.Steering
	dice     dice
	lapses   int
}

func (b *Bot) see(view *scene.View, tick int) (s sight, steers bool) {
	seat := view.Scene.Seats.Get(scene.ID(b.seat))
	if seat == nil {
		return s, false
	}
	pose, placed := view.Pose(seat.Entity, float64(tick))
	look := view.Scene.Looks.Get(seat.Entity)
	if !placed || look == nil {
		return s, false
	}
	ship := motion.Mover{Position: pose.Position, Velocity: view.Velocity(seat.Entity, float64(tick))}
	return sight{view, tick, ship, *look, seat.Steering, b.dice, b.lapses}, true
}

// position returns where an entity will be in so many ticks.
func (s *sight) position(id scene.ID, ahead int) (motion.Vec, bool) {
	pose, placed := s.Pose(id, float64(s.tick+ahead))
	return pose.Position, placed
}

// hostile tells whether touching an entity would hurt.
func (s *sight) hostile(look *scene.Look) bool { return look.Threatens(s.look.Team) }

// overlooks tells whether the bot misses a threat for now, as a person misses some. It then dies more where
// more is going on, which makes it a measure of how hard a game is.
func (s *sight) overlooks(id scene.ID) bool {
	const lapseTicks = 40
	period := (s.tick + int(id)) / lapseTicks
	return s.dice.about(int(id)).about(period).between(0, 99) < s.lapses
}

func (b *Bot) decide(view *scene.View, tick int) move {
	// Changing course has a price, in pixels from the goal, so that the bot does not jitter.
	const turnCost = 12
	// An invulnerable bot is still a little careful, as it cannot tell when that will end.
	const invulnerableCaution = 0.05
	s, steers := b.see(view, tick)
	if !steers {
		return move{}
	}
	if aim, found := chooseAim(&s, b.seat); found {
		b.aim = aim
	}
	b.thrower.decide(&s, view.Scene.Seats.Get(scene.ID(b.seat)).Entity)
	if b.slow != s.steering.SlowWith {
		b.slow, b.routes = s.steering.SlowWith, newRoutes(s.steering.SlowWith)
	}
	for i := range b.routes {
		b.routes[i].plot(&s)
	}
	b.danger.addTo(&s, b.routes)
	b.terrain.addTo(&s, b.routes)

	goal, course := chooseGoal(&s, b.dice), b.move.controls(tick-b.decidedAt).Held
	best := &b.routes[0]
	for i := range b.routes {
		r := &b.routes[i]
		if s.look.Sensor {
			r.cost = float64(r.cost * invulnerableCaution)
		}
		r.cost += goal.cost(r)
		if r.keys != course {
			r.cost += turnCost
		}
		if r.cost < best.cost {
			best = r
		}
	}
	return best.move
}
