package crowd

import (
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// missPixels is the most by which a hit may have looked like a miss.
	missPixels = 4
	// samples is how many moments of a tick are looked at. Between two, the fastest things close by a few pixels.
	samples = 8
	// nearPixels is how far apart things can be at the end of a tick, and have met during it.
	nearPixels = 120
)

// hitChecker compares each hit that the server reports with what the player was shown at that tick.
type hitChecker struct {
	hits, phantoms int

	view     *scene.View
	checked  int // the last tick that was checked
	touching map[int]bool
	counted  map[scene.ID]bool
	shots    []scene.Shot
}

func (h *hitChecker) watch(session *remote.Session) {
	if h.view != session.View() {
		h.view = session.View()
		h.checked = int(session.Tick())
		h.touching = map[int]bool{}
		h.counted = map[scene.ID]bool{}
	}
	seat := h.view.Scene.Seats.Get(scene.ID(session.Seat()))
	for h.checked = max(h.checked, int(session.Tick())-motion.TickRate); h.checked < int(session.Tick()); h.checked++ {
		if seat != nil && h.showsHit(seat.Entity, float64(h.checked+1)) {
			h.touching[h.checked+1] = true
		}
	}
	for id, event := range h.view.Scene.Events.All() {
		if event.Kind == scene.StruckEvent && !h.counted[id] {
			h.counted[id] = true
			h.hits++
			if !h.touching[event.Tick] {
				h.phantoms++
			}
		}
	}
}

// showsHit tells whether a hazard came within missPixels of an entity in the tick that ends at one.
func (h *hitChecker) showsHit(own scene.ID, tick float64) bool {
	look := h.view.Scene.Looks.Get(own)
	if look == nil || !h.near(own, look, tick, nearPixels) {
		return false
	}
	for i := range samples + 1 {
		if h.near(own, look, tick-float64(i)/samples, missPixels) {
			return true
		}
	}
	return false
}

func (h *hitChecker) near(own scene.ID, ship *scene.Look, tick, pixels float64) bool {
	pose, _ := h.view.Pose(own, tick)
	reach := ship.HitboxAt(pose)
	reach.Hitbox.Radius += pixels
	for id, look := range h.view.Scene.Looks.All() {
		if look.Terrain == 0 && !look.Threatens(ship.Team) {
			continue
		}
		other, placed := h.view.Pose(id, tick)
		touches := look.HitboxAt(other).Gap(reach) <= 0
		if tiles := h.view.Terrain(id); tiles != nil {
			touches = tiles.Touches(pose.Position.Sub(other.Position), ship.Hitbox.Sum(motion.Hitbox{Radius: pixels}))
		}
		if placed && touches {
			return true
		}
	}
	for id, volley := range h.view.Scene.Volleys.All() {
		style := h.view.Style(id, volley, tick)
		if style.Bullet == nil || style.Targets(volley.Team)>>ship.Team&1 == 0 {
			continue
		}
		h.shots = h.view.AppendShots(h.shots[:0], id, volley, tick)
		for _, shot := range h.shots {
			if reach.GapTo(shot.Position) <= style.HitRadius() {
				return true
			}
		}
	}
	return false
}
