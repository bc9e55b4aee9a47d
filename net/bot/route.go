package bot

import "github.com/perilune-engine/perilune/net/motion"

// legs is how many straight pieces stand for a course.
const legs = 8

var (
	// waypoints are the ticks ahead at which legs begin and end.
	waypoints = [legs + 1]int{0, 3, 6, 10, 15, 21, 28, 36, 45}
	// urgency weighs trouble on each leg. Later trouble can still be avoided by a later decision.
	urgency = [legs]float64{1, 1, 0.8, 0.5, 0.25, 0.12, 0.05, 0.02}
)

// Costs are measured in pixels from the goal.
const (
	crashCost = 20000
	grazeCost = 1000
)

// course is where something is at each waypoint.
type course [legs + 1]motion.Vec

// leg returns the least rectangle that holds a leg.
func (c *course) leg(i int) motion.Rect { return motion.Rect{Min: c[i], Max: c[i]}.Include(c[i+1]) }

// move is some directions held for a time, and then let go.
type move struct {
	keys  uint64
	ticks int
}

func (m move) controls(age int) motion.Controls {
	if age < m.ticks {
		return motion.Controls{Held: m.keys}
	}
	return motion.Controls{}
}

// route is a move, where it leads, and its cost.
type route struct {
	move
	course course
	cost   float64
}

// newRoutes lists staying put first, so that it wins a tie. It takes the actions that slow the ship, for fine moves.
func newRoutes(slow uint64) []route {
	const left, right, up, down = 1 << motion.Left, 1 << motion.Right, 1 << motion.Up, 1 << motion.Down
	routes := []route{{}}
	for _, keys := range []uint64{up, down, left, right, up | left, down | left, up | right, down | right} {
		for _, ticks := range []int{3, 7, 15, 30} {
			routes = append(routes, route{move: move{keys, ticks}})
		}
		if slow != 0 {
			routes = append(routes, route{move: move{keys | slow, 4}}, route{move: move{keys | slow, 20}})
		}
	}
	return routes
}

func (r *route) plot(s *sight) {
	r.cost = 0
	ship, tick := s.ship, 0
	for i, waypoint := range waypoints {
		for ; tick < waypoint && (tick < r.ticks || ship.Velocity != motion.Vec{}); tick++ {
			ship = s.steering.Step(ship, r.controls(tick))
		}
		r.course[i] = ship.Position
	}
}
