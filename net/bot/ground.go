package bot

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	wallBerth = 30
	// Beyond the routes, the bot looks for a way through the terrain: in so many lanes
	// across the field, for so many strides of time.
	lanes       = 36
	strides     = 12
	strideTicks = 20
	// detourCost is the price of a pixel that must be climbed or dived now. It shrinks
	// by patience for each stride that the detour can wait.
	detourCost = 4
	patience   = 0.7
	trapCost   = 6000
)

// ground charges routes for the terrain that they hit, and for the dead ends that they lead to.
type ground struct {
	detours [lanes]float64 // what it costs to get through, from each lane
}

func (g *ground) charge(s *sight, routes []route) {
	for id, look := range s.Scene.Looks.All() {
		if look.Terrain == 0 {
			continue
		}
		tiles := s.Terrain(id)
		corner, placed := s.course(id)
		if tiles == nil || !placed {
			continue
		}
		g.findWay(s, id, tiles)
		for i := range routes {
			r := &routes[i]
			r.cost += scrapes(&r.course, &corner, tiles, s.look.Hitbox)
			lane := max(0, min(int(r.course[legs].Y/s.Catalog.Field.Y*lanes), lanes-1))
			r.cost += min(g.detours[lane], trapCost)
		}
	}
}

// swept returns the centre and shape of a box that holds a hitbox all along a line.
func swept(from, to motion.Vec, hitbox motion.Hitbox) (motion.Vec, motion.Hitbox) {
	half := to.Sub(from).Scale(0.5)
	return from.Add(half), hitbox.Sum(motion.Hitbox{Half: motion.Vec{X: math.Abs(half.X), Y: math.Abs(half.Y)}})
}

func scrapes(ship, corner *course, tiles *scene.TileMap, hitbox motion.Hitbox) (cost float64) {
	for leg, weight := range urgency {
		at, shape := swept(ship[leg].Sub(corner[leg]), ship[leg+1].Sub(corner[leg+1]), hitbox)
		if !tiles.Touches(at, shape.Sum(motion.Hitbox{Radius: wallBerth})) {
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
func (g *ground) findWay(s *sight, id scene.ID, tiles *scene.TileMap) {
	clear(g.detours[:])
	height := s.Catalog.Field.Y / lanes
	later, _ := s.position(id, (strides+1)*strideTicks)
	for stride := strides; stride > 0; stride-- {
		earlier, _ := s.position(id, stride*strideTicks)
		var blocked [lanes]bool
		for lane := range g.detours {
			ship := motion.Vec{X: s.ship.Position.X, Y: float64((float64(lane) + 0.5) * height)}
			g.detours[lane] = float64(g.detours[lane] * patience)
			blocked[lane] = tiles.Touches(swept(ship.Sub(earlier), ship.Sub(later), s.look.Hitbox))
			if blocked[lane] {
				g.detours[lane] = math.Inf(1)
			}
		}
		changeLane := func(from, to int) {
			if !blocked[from] {
				g.detours[from] = min(g.detours[from], g.detours[to]+float64(height*detourCost))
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
