package bot

import (
	"math"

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
		if path, placed := s.course(id); placed {
			d.avoid(&path, look.Hitbox.Sum(s.look.Hitbox), bodyMargin)
		}
	}
	for id, volley := range s.Scene.Volleys.All() {
		if s.overlooks(id) {
			continue
		}
		if bullet := s.Catalog.Bullets.At(volley.Bullet); bullet != nil && bullet.Targets(volley.Team)>>s.look.Team&1 != 0 {
			d.avoidVolley(s, id, volley, s.look.Hitbox.Sum(motion.Hitbox{Radius: bullet.Radius}))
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
			if beside(from.X, to.X, extent.X) || beside(from.Y, to.Y, extent.Y) {
				continue
			}
			gap := shape.Gap(closest(from, to, extent))
			crowding := max(0, 1-gap/margin)
			cost := float64(grazeCost * crowding * crowding)
			if gap < crashGap {
				cost += crashCost
			}
			r.cost += float64(cost * urgency[leg])
		}
	}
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
