package scene

import "github.com/perilune-engine/perilune/net/motion"

// Foresee is only for show, so it gives up on a scene that would take it more than
// foreseeWork tests of a bullet. A pose and a new volley count as so many tests.
const (
	foreseeWork = 1 << 21
	poseWork    = MaxDepth
	flightWork  = foreseeWork / 32
)

// foresight is what bullets may strike at one tick. Its memory is reused from call to call.
type foresight struct {
	targets  []placedTarget
	terrains []placedTerrain
	shots    []Shot
}

type placedTarget struct {
	at     motion.Vec
	hitbox motion.Hitbox
	team   int
}

type placedTerrain struct {
	at    motion.Vec
	tiles *TileMap
}

// Foresee hides the bullets that have visibly struck something by a tick, without
// waiting for the server to say so: any bullet in solid terrain, and those of one
// team, the viewer's own, that touch a target. Hostile bullets are never hidden on a guess.
func (v *View) Foresee(tick float64, team int) {
	targets, terrains := v.foresight.targets[:0], v.foresight.terrains[:0]
	work := 0
	for id, look := range v.Scene.Looks.All() {
		strikable := differs(look.Hitbox) && !look.Sensor && look.Team != team
		if !strikable && look.Terrain == 0 {
			continue
		}
		work += poseWork
		if work > foreseeWork {
			return
		}
		var terrain *TileMap
		if look.Terrain != 0 {
			terrain = v.Terrain(id)
		}
		if pose, found := v.Pose(id, tick); found && terrain != nil {
			terrains = append(terrains, placedTerrain{pose.Position, terrain})
		} else if found && strikable {
			targets = append(targets, placedTarget{pose.Position, look.Hitbox, look.Team})
		}
	}
	v.foresight.targets, v.foresight.terrains = targets, terrains
	for id, volley := range v.Scene.Volleys.All() {
		bullet := v.Catalog.Bullets.At(volley.Bullet)
		if bullet == nil || len(terrains) == 0 && volley.Team != team {
			continue
		}
		if v.flights[id] == nil && float64(volley.Start) <= tick {
			work += flightWork
		}
		work += volley.Size() * len(terrains)
		if volley.Team == team {
			work += volley.Size() * (1 + len(targets))
		}
		if work > foreseeWork {
			return
		}
		f := &v.foresight
		f.shots = v.AppendShots(f.shots[:0], id, volley, tick)
		if len(f.shots) == 0 {
			continue
		}
		var struck uint64
		if !bullet.Ghost {
			struck = f.inTerrain()
		}
		if volley.Team == team && !bullet.Pierce {
			struck |= f.onTarget(bullet.Targets(team), bullet.Radius)
		}
		if struck != 0 {
			v.flights[id].hidden |= struck
		}
	}
}

// inTerrain returns the mask of the shots that are in a solid cell.
func (f *foresight) inTerrain() (struck uint64) {
	for _, terrain := range f.terrains {
		for i := range f.shots {
			if shot := &f.shots[i]; terrain.tiles.Touches(shot.Position.Sub(terrain.at), motion.Hitbox{}) {
				struck |= 1 << shot.index
			}
		}
	}
	return struck
}

// onTarget returns the mask of the shots that touch a member of some teams.
func (f *foresight) onTarget(teams uint32, radius float64) (struck uint64) {
	bounds := motion.Rect{Min: f.shots[0].Position, Max: f.shots[0].Position}
	for i := range f.shots {
		bounds = bounds.Include(f.shots[i].Position)
	}
	bounds = bounds.Grow(motion.Vec{X: radius, Y: radius})
	for t := range f.targets {
		target := &f.targets[t]
		if !bounds.Grow(target.hitbox.Extent()).Holds(target.at) || teams>>target.team&1 == 0 {
			continue
		}
		for i := range f.shots {
			if shot := &f.shots[i]; target.hitbox.Gap(shot.Position.Sub(target.at)) <= radius {
				struck |= 1 << shot.index
			}
		}
	}
	return struck
}
