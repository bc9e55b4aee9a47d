package bot

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// chooseAim returns the direction in which to shoot the nearest target, if the game shows that aiming matters.
func chooseAim(s *sight, seat int) (aim motion.Vec, found bool) {
	if !isAimed(s.Scene, seat) {
		return aim, false
	}
	least := math.Inf(1)
	for id, look := range s.Scene.Looks.All() {
		if look.Role == scene.Obstacle || !s.hostile(look) {
			continue
		}
		at, placed := s.position(id, 0)
		distance := at.Sub(s.ship.Position).Len()
		if !placed || distance >= least {
			continue
		}
		at, _ = s.position(id, int(distance/shotSpeed))
		if way := at.Sub(s.ship.Position); way.Len() > 0 {
			aim, least, found = way.Scale(1/way.Len()), distance, true
		}
	}
	return aim, found
}

// isAimed tells whether a cue or an entity follows a seat's aim.
func isAimed(s *scene.Scene, seat int) bool {
	for _, cue := range s.Cues.All() {
		if cue.Aimed {
			return true
		}
	}
	for _, look := range s.Looks.All() {
		if look.Faces == seat {
			return true
		}
	}
	return false
}
