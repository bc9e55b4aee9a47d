package bot

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// The room, in pixels, that the bot likes to leave. Bodies get more, as they change course and shoot.
const (
	bulletMargin = 26
	bodyMargin   = 70
	// crashGap is the room that counts as none, since legs are straight and flight may not be.
	crashGap = 5
)

// dangerCost charges routes for the bullets and bodies that they come near.
type dangerCost struct {
	routes []route
	reach  [legs]motion.Rect // holds that leg of every route
	shots  []scene.Shot
	points []motion.Vec
}

func (d *dangerCost) addTo(s *sight, routes []route) {
	d.routes = routes
	for leg := range d.reach {
		reach := routes[0].course.leg(leg)
		for i := range routes {
			reach = reach.Include(routes[i].course[leg]).Include(routes[i].course[leg+1])
		}
		d.reach[leg] = reach
	}
	for id, look := range s.Scene.Looks.All() {
		if !s.hostile(look) || s.overlooks(id) {
			continue
		}
		if look.Turns() {
			d.avoidTurning(s, id, look)
		} else if path, placed := s.course(id); placed {
			d.avoid(&path, look.Hitbox.Sum(s.look.Hitbox), bodyMargin)
		}
	}
	for id, volley := range s.Scene.Volleys.All() {
		if s.overlooks(id) {
			continue
		}
		style := s.Style(id, volley, float64(s.tick))
		if style.Bullet == nil || style.Targets(volley.Team)>>s.look.Team&1 == 0 {
			continue
		}
		shape := s.look.Hitbox.Sum(motion.Hitbox{Radius: style.HitRadius()})
		if volley.Plan == "" {
			d.avoidVolley(s, id, volley, shape)
		} else {
			d.avoidPlanned(s, id, volley, shape)
		}
	}
}

// avoidPlanned foresees a volley's steps, as a player does who has seen the pattern before.
func (d *dangerCost) avoidPlanned(s *sight, id scene.ID, volley *scene.Volley, shape motion.Hitbox) {
	d.points = s.AppendPlannedPaths(d.points[:0], id, volley, float64(s.tick), waypoints[:])
	for path := range slices.Chunk(d.points, len(waypoints)) {
		d.avoid((*course)(path), shape, bulletMargin)
	}
}

// avoidTurning judges each route in the frame of a hitbox that turns, where that stands still.
func (d *dangerCost) avoidTurning(s *sight, id scene.ID, look *scene.Look) {
	var places [legs + 1]motion.Placed
	for i, ahead := range waypoints {
		pose, placed := s.Pose(id, float64(s.tick+ahead))
		if !placed {
			return
		}
		places[i] = look.HitboxAt(pose)
	}
	shape := look.Oriented.Sum(motion.Hitbox{Radius: s.look.Hitbox.Half.Len() + s.look.Hitbox.Radius})
	extent := shape.Extent().Add(motion.Vec{X: bodyMargin, Y: bodyMargin})
	for i := range d.routes {
		r := &d.routes[i]
		for leg := range legs {
			from, to := places[leg].ToLocal(r.course[leg]), places[leg+1].ToLocal(r.course[leg+1])
			r.cost += float64(passingCost(from, to, shape, extent, bodyMargin) * urgency[leg])
		}
	}
}

func (s *sight) course(id scene.ID) (path course, placed bool) {
	for i, ahead := range waypoints {
		path[i], placed = s.position(id, ahead)
	}
	return path, placed
}

func (d *dangerCost) avoidVolley(s *sight, id scene.ID, volley *scene.Volley, shape motion.Hitbox) {
	// Its bullets share one curve from here on, each turned by its own heading.
	age := float64(s.tick - volley.Start)
	flown, turned := volley.Flight(age)
	var curve course
	for i, ahead := range waypoints {
		curve[i] = volley.Reach(age + float64(ahead)).Sub(flown).Turn(motion.Vec{X: turned.X, Y: -turned.Y})
	}
	d.shots = s.AppendShots(d.shots[:0], id, volley, float64(s.tick))
	span := max(curve[legs/2].Len(), curve[legs].Len()) + bulletMargin
	near := d.reach[legs-1].Include(s.ship.Position).Grow(shape.Extent().Add(motion.Vec{X: span, Y: span}))
	for _, shot := range d.shots {
		if near.Contains(shot.Position) {
			var path course
			for i, offset := range curve {
				path[i] = shot.Position.Add(offset.Turn(shot.Heading))
			}
			d.avoid(&path, shape, bulletMargin)
		}
	}
}

func (d *dangerCost) avoid(path *course, shape motion.Hitbox, margin float64) {
	extent := shape.Extent().Add(motion.Vec{X: margin, Y: margin})
	for leg, reach := range d.reach {
		if area := path.leg(leg).Grow(extent); area.Max.X < reach.Min.X || area.Min.X > reach.Max.X ||
			area.Max.Y < reach.Min.Y || area.Min.Y > reach.Max.Y {
			continue
		}
		for i := range d.routes {
			r := &d.routes[i]
			from, to := r.course[leg].Sub(path[leg]), r.course[leg+1].Sub(path[leg+1])
			r.cost += float64(passingCost(from, to, shape, extent, margin) * urgency[leg])
		}
	}
}

// passingCost returns the cost of going along a line past a shape at the origin, whose extent includes the margin.
func passingCost(from, to motion.Vec, shape motion.Hitbox, extent motion.Vec, margin float64) float64 {
	if beside(from.X, to.X, extent.X) || beside(from.Y, to.Y, extent.Y) {
		return 0
	}
	gap := shape.Gap(closest(from, to, extent))
	crowding := max(0, 1-gap/margin)
	cost := float64(grazeCost * crowding * crowding)
	if gap < crashGap {
		cost += crashCost
	}
	return cost
}

// beside tells whether a coordinate stays to one side of a span around zero.
func beside(from, to, half float64) bool {
	return math.Abs(from) > half && math.Abs(to) > half && from < 0 == (to < 0)
}

// closest returns the point of a line that is nearest to the origin, with each axis
// measured in units of extent. That finds where a long, thin shape is crossed.
func closest(from, to, extent motion.Vec) motion.Vec {
	scaled := func(v motion.Vec) motion.Vec { return motion.Vec{X: v.X / extent.X, Y: v.Y / extent.Y} }
	way := to.Sub(from)
	stride := scaled(way)
	if stride.Dot(stride) == 0 {
		return from
	}
	return from.Add(way.Scale(max(0, min(-scaled(from).Dot(stride)/stride.Dot(stride), 1))))
}
