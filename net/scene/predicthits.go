package scene

import "github.com/perilune-engine/perilune/net/motion"

// Predicting hits is only cosmetic, so it gives up on a scene that would take more than
// maxHitWork tests of a bullet. A pose and a new volley each count as several tests.
const (
	maxHitWork = 1 << 21
	poseWork   = MaxDepth
	flightWork = maxHitWork / 32
)

// hitPredictor holds what bullets may strike at one tick. Its memory is reused from call to call.
type hitPredictor struct {
	targets  []placedTarget
	terrains []placedTerrain
	shots    []Shot
}

type placedTarget struct {
	at     motion.Vec
	extent motion.Vec // of a box around at that holds it
	hitbox motion.Placed
	team   int
}

type placedTerrain struct {
	at    motion.Vec
	tiles *TileMap
}

// PredictHits hides the bullets that have visibly struck something by a tick, without
// waiting for the server to say so: any bullet in solid terrain, and those of one
// team, the viewer's own, that touch a target. Hostile bullets are never hidden on a guess.
// A bullet that can bounce off terrain does so instead.
func (v *View) PredictHits(tick float64, team int) {
	targets, terrains := v.hits.targets[:0], v.hits.terrains[:0]
	work := 0
	for id, look := range v.Scene.Looks.All() {
		strikable := isSet(look.Hitbox) && !look.Sensor && look.Team != team
		if !strikable && look.Terrain == 0 {
			continue
		}
		work += poseWork
		if work > maxHitWork {
			return
		}
		var terrain *TileMap
		if look.Terrain != 0 {
			terrain = v.Terrain(id)
		}
		if pose, found := v.Pose(id, tick); found && terrain != nil {
			terrains = append(terrains, placedTerrain{pose.Position, terrain})
		} else if found && strikable {
			targets = append(targets, placedTarget{pose.Position, look.Hitbox.Extent(), look.HitboxAt(pose), look.Team})
		}
	}
	v.hits.targets, v.hits.terrains = targets, terrains
	for id, volley := range v.Scene.Volleys.All() {
		if len(terrains) == 0 && volley.Team != team {
			continue
		}
		size := volley.Size()
		if f := v.planned.byID[id]; f != nil && volley.Plan != "" {
			size = len(f.course.Bullets)
		} else if v.flights[id] == nil && volley.Plan == "" && float64(volley.Start) <= tick {
			work += flightWork
		}
		work += size * len(terrains)
		if volley.Team == team {
			work += size * (1 + len(targets))
		}
		if work > maxHitWork {
			return
		}
		v.predictVolley(id, volley, tick, volley.Team == team)
	}
}

func (v *View) predictVolley(id ID, volley *Volley, tick float64, friendly bool) {
	h, style := &v.hits, v.Style(id, volley, tick)
	if style.Bullet == nil {
		return
	}
	h.shots = v.AppendShots(h.shots[:0], id, volley, tick)
	if len(h.shots) == 0 {
		return
	}
	hide := func(shot *Shot, terrain *placedTerrain) {
		if volley.Plan == "" {
			v.flights[id].hidden |= 1 << shot.index
		} else {
			v.planned.byID[id].guessHit(shot.index, tick, terrain)
		}
	}
	if !style.Ghost {
		h.inTerrain(hide)
	}
	if friendly && !style.Pierce {
		h.onTarget(style.Targets(volley.Team), style.HitRadius(), hide)
	}
}

// inTerrain finds the shots that are in a solid cell.
func (h *hitPredictor) inTerrain(struck func(*Shot, *placedTerrain)) {
	for t := range h.terrains {
		terrain := &h.terrains[t]
		for i := range h.shots {
			if shot := &h.shots[i]; terrain.tiles.Touches(shot.Position.Sub(terrain.at), motion.Hitbox{}) {
				struck(shot, terrain)
			}
		}
	}
}

// onTarget finds the shots that touch a member of some teams.
func (h *hitPredictor) onTarget(teams uint32, radius float64, struck func(*Shot, *placedTerrain)) {
	bounds := motion.Rect{Min: h.shots[0].Position, Max: h.shots[0].Position}
	for i := range h.shots {
		bounds = bounds.Include(h.shots[i].Position)
	}
	bounds = bounds.Grow(motion.Vec{X: radius, Y: radius})
	for t := range h.targets {
		target := &h.targets[t]
		if !bounds.Grow(target.extent).Contains(target.at) || teams>>target.team&1 == 0 {
			continue
		}
		for i := range h.shots {
			if shot := &h.shots[i]; target.hitbox.GapTo(shot.Position) <= radius {
				struck(shot, nil)
			}
		}
	}
}
