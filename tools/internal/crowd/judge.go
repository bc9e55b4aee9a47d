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

// judge holds each hit that the server reports against what the player was shown at that tick.
type judge struct {
	hits, phantoms int

	view     *scene.View
	looked   int // the last tick that was
	touching map[int]bool
	heard    map[scene.ID]bool
	shots    []scene.Shot
}

func (j *judge) watch(session *remote.Session) {
	if j.view != session.View() {
		j.view, j.looked, j.touching, j.heard = session.View(), int(session.Tick()), map[int]bool{}, map[scene.ID]bool{}
	}
	seat := j.view.Scene.Seats.Get(scene.ID(session.Seat()))
	for j.looked = max(j.looked, int(session.Tick())-motion.TickRate); j.looked < int(session.Tick()); j.looked++ {
		if seat != nil && j.showsHit(seat.Entity, float64(j.looked+1)) {
			j.touching[j.looked+1] = true
		}
	}
	for id, event := range j.view.Scene.Events.All() {
		if event.Kind == scene.StruckEvent && !j.heard[id] {
			j.heard[id], j.hits = true, j.hits+1
			if !j.touching[event.Tick] {
				j.phantoms++
			}
		}
	}
}

// showsHit tells whether a hazard came within missPixels of an entity in the tick that ends at one.
func (j *judge) showsHit(own scene.ID, tick float64) bool {
	look := j.view.Scene.Looks.Get(own)
	if look == nil || !j.near(own, look, tick, nearPixels) {
		return false
	}
	for i := range samples + 1 {
		if j.near(own, look, tick-float64(i)/samples, missPixels) {
			return true
		}
	}
	return false
}

func (j *judge) near(own scene.ID, ship *scene.Look, tick, pixels float64) bool {
	pose, _ := j.view.Pose(own, tick)
	reach := ship.Hitbox.Sum(motion.Hitbox{Radius: pixels})
	for id, look := range j.view.Scene.Looks.All() {
		if look.Terrain == 0 && !look.Threatens(ship.Team) {
			continue
		}
		other, placed := j.view.Pose(id, tick)
		offset, tiles := pose.Position.Sub(other.Position), j.view.Terrain(id)
		if placed && (tiles != nil && tiles.Touches(offset, reach) || tiles == nil && reach.Sum(look.Hitbox).Gap(offset) <= 0) {
			return true
		}
	}
	for id, volley := range j.view.Scene.Volleys.All() {
		bullet := j.view.Catalog.Bullets.At(volley.Bullet)
		if bullet == nil || bullet.Targets(volley.Team)>>ship.Team&1 == 0 {
			continue
		}
		j.shots = j.view.AppendShots(j.shots[:0], id, volley, tick)
		for _, shot := range j.shots {
			if reach.Gap(pose.Position.Sub(shot.Position)) <= bullet.Radius {
				return true
			}
		}
	}
	return false
}
