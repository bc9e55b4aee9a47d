package scene

import "github.com/perilune-engine/perilune/net/motion"

// Foresee is only for show, so it gives up on a scene that would take it more than
// foreseeWork tests of a bullet. A pose and a new volley count as so many tests.
const (
	foreseeWork = 1 << 21
	poseWork    = MaxDepth
	flightWork  = foreseeWork / 32
)

// Foresee hides the bullets that have visibly struck something by a tick, without
// waiting for the server to say so: any bullet in solid terrain, and those of one
// team, the viewer's own, that touch a target. Hostile bullets are never hidden on a guess.
func (v *View) Foresee(tick float64, team int) {
	type placed struct {
		at      motion.Vec
		look    *Look
		terrain *TileMap
	}
	var targets, terrains []placed
	work := 0
	for id, look := range v.Scene.Looks.All() {
		strikable := differs(look.Hitbox) && !look.Sensor && look.Team != team
		if !strikable && look.Terrain == 0 {
			continue
		}
		if work += poseWork; work > foreseeWork {
			return
		}
		pose, found := v.Pose(id, tick)
		if terrain := v.Terrain(id); found && terrain != nil {
			terrains = append(terrains, placed{pose.Position, look, terrain})
		} else if found && strikable {
			targets = append(targets, placed{pose.Position, look, nil})
		}
	}
	var shots []Shot
	for id, volley := range v.Scene.Volleys.All() {
		bullet := v.Catalog.Bullets.At(volley.Bullet)
		if bullet == nil || len(terrains) == 0 && volley.Team != team {
			continue
		}
		if v.flights[id] == nil && float64(volley.Start) <= tick {
			work += flightWork
		}
		if work += volley.Size() * len(terrains); volley.Team == team {
			work += volley.Size() * (1 + len(targets))
		}
		if work > foreseeWork {
			return
		}
		shots = v.AppendShots(shots[:0], id, volley, tick)
		for _, shot := range shots {
			struck := false
			for _, t := range terrains {
				struck = struck || !bullet.Ghost && t.terrain.Touches(shot.Position.Sub(t.at), motion.Hitbox{})
			}
			if volley.Team == team && !bullet.Pierce {
				for _, t := range targets {
					struck = struck || bullet.Targets(team)>>t.look.Team&1 != 0 &&
						t.look.Hitbox.Gap(shot.Position.Sub(t.at)) <= bullet.Radius
				}
			}
			if struck {
				v.flights[id].hidden |= 1 << shot.index
			}
		}
	}
}
