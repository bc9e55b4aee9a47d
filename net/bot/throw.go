package bot

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// What is thrown is left to fight for awayTicks, and once it is back, kept for keptTicks.
	awayTicks, keptTicks = 5 * motion.TickRate, 3 * motion.TickRate
	// A target is worth a throw if it is this near to straight ahead, and within reach.
	throwMiss, throwReach = 60, 1100
	pressTicks            = 3
)

// thrower sends what a ship carries at a weak point, and later calls it back.
type thrower struct {
	pressedAt int // 0 until the first throw
	awayAt    int // the last tick at which nothing was carried
}

func (t *thrower) decide(s *sight, ship scene.ID) {
	if !slices.ContainsFunc(s.Catalog.Actions, func(action scene.Action) bool { return action.Bot == "throw" }) {
		return
	}
	isCarrying := carries(s, ship)
	if !isCarrying {
		t.awayAt = s.tick
	}
	wantsBack := !isCarrying && t.pressedAt != 0 && s.tick > t.pressedAt+awayTicks
	mayThrow := isCarrying && s.tick > max(t.awayAt, t.pressedAt)+keptTicks
	if wantsBack || mayThrow && facesWeakPoint(s) {
		t.pressedAt = s.tick
	}
}

func (t *thrower) held(actions []scene.Action, tick int) (held uint64) {
	for i := range actions {
		if actions[i].Bot == "throw" && t.pressedAt != 0 && tick < t.pressedAt+pressTicks {
			held |= 1 << i
		}
	}
	return held
}

// carries tells whether something solid is fixed to a ship. What circles it does not count.
func carries(s *sight, ship scene.ID) bool {
	for id, body := range s.Scene.Bodies.All() {
		if body.Anchor != ship {
			continue
		}
		look := s.Scene.Looks.Get(id)
		if look != nil && look.Hitbox != (motion.Hitbox{}) && s.Velocity(id, float64(s.tick)) == (motion.Vec{}) {
			return true
		}
	}
	return false
}

func facesWeakPoint(s *sight) bool {
	for id, look := range s.Scene.Looks.All() {
		if look.Role != scene.WeakPoint || !s.hostile(look) {
			continue
		}
		at, placed := s.position(id, 0)
		if way := at.Sub(s.ship.Position); placed && way.X > keepAway && way.X < throwReach && math.Abs(way.Y) < throwMiss {
			return true
		}
	}
	return false
}
