package bot

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	wallMargin = 30
	// Beyond the routes, the bot looks for a way through the terrain: in so many lanes
	// across the field, for so many strides of time.
	lanes       = 36
	strides     = 12
	strideTicks = 20
	// detourCost is the price of a pixel that must be climbed or dived now. It shrinks
	// by detourDecay for each stride that the detour can wait.
	detourCost  = 4
	detourDecay = 0.7
	trapCost    = 6000
)

// terrainCost charges routes for the terrain that they hit, and for the dead ends that they lead to.
type terrainCost struct {
	detours [lanes]float64 // what it costs to get through, from each lane
}

func (t *terrainCost) addTo(s *sight, routes []route) {
	for id, look := range s.Scene.Looks.All() {
		if look.Terrain == 0 {
			continue
		}
		tiles := s.Terrain(id)
		corner, placed := s.course(id)
		if tiles == nil || !placed {
			continue
		}
		t.findWay(s, id, tiles)
		for i := range routes {
			r := &routes[i]
			r.cost += wallCost(&r.course, &corner, tiles, s.look.Hitbox)
			lane := max(0, min(int(r.course[legs].Y/s.Catalog.Field.Y*lanes), lanes-1))
			r.cost += min(t.detours[lane], trapCost)
		}
	}
}

// swept returns the centre and shape of a box that holds a hitbox all along a line.
func swept(from, to motion.Vec, hitbox motion.Hitbox) (motion.Vec, motion.Hitbox) {
	half := to.Sub(from).Scale(0.5)
	return from.Add(half), hitbox.Sum(motion.Hitbox{Half: motion.Vec{X: math.Abs(half.X), Y: math.Abs(half.Y)}})
}

func wallCost(ship, corner *course, tiles *scene.TileMap, hitbox motion.Hitbox) (cost float64) {
	for leg, weight := range urgency {
		at, shape := swept(ship[leg].Sub(corner[leg]), ship[leg+1].Sub(corner[leg+1]), hitbox)
		if !tiles.Touches(at, shape.Sum(motion.Hitbox{Radius: wallMargin})) {
			continue
		}
		cost += float64(grazeCost / 4 * weight)
		if tiles.Touches(at, shape.Sum(motion.Hitbox{Radius: crashGap})) {
			cost += float64(crashCost * weight)
		}
	}
	return cost
}

// findWay works backward from the last stride, as if the ship only climbed and dived.
func (t *terrainCost) findWay(s *sight, id scene.ID, tiles *scene.TileMap) {
	clear(t.detours[:])
	height := s.Catalog.Field.Y / lanes
	later, _ := s.position(id, (strides+1)*strideTicks)
	for stride := strides; stride > 0; stride-- {
		earlier, _ := s.position(id, stride*strideTicks)
		var blocked [lanes]bool
		for lane := range t.detours {
			ship := motion.Vec{X: s.ship.Position.X, Y: float64((float64(lane) + 0.5) * height)}
			t.detours[lane] = float64(t.detours[lane] * detourDecay)
			blocked[lane] = tiles.Touches(swept(ship.Sub(earlier), ship.Sub(later), s.look.Hitbox))
			if blocked[lane] {
				t.detours[lane] = math.Inf(1)
			}
		}
		changeLane := func(from, to int) {
			if !blocked[from] {
				t.detours[from] = min(t.detours[from], t.detours[to]+float64(height*detourCost))
			}
		}
		for lane := 1; lane < lanes; lane++ {
			changeLane(lane, lane-1)
		}
		for lane := lanes - 2; lane >= 0; lane-- {
			changeLane(lane, lane+1)
		}
		later = earlier
	}
}
