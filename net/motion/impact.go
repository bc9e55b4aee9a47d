package motion

import (
	"cmp"
	"math"
)

// leastRebound returns the speed below which a body does not bounce off its floor, so that it comes to rest:
// what gravity adds in two ticks.
func (p *Physics) leastRebound() int64 { return max(SpeedUnits, 4*abs(p.Gravity)) }

// stop changes the velocity of a body that a block has stopped.
func (m *mover) stop(axis int, direction int64, met *contact) {
	b := m.body
	speed := m.speedAtContact(axis, direction)
	isFloor := axis == Y && direction == b.down()
	rebound := whole(float64(speed)*b.Bounce, MaxVelocity)
	if rebound < SpeedUnits || isFloor && rebound < b.leastRebound() {
		rebound = 0
	}
	after := -direction * rebound
	if other := met.of.Body; other != nil && other.Mass > 0 && !isFloor {
		after = m.shove(axis, direction, speed, met.of)
	}
	if b.Velocity[axis]*direction > 0 {
		b.Velocity[axis] = after
	}
	b.Piloting.Drift[axis] = 0
	if !isFloor {
		m.noteBump(axis, direction, speed, met.of)
		return
	}
	m.outcome.Landed, m.outcome.Ground, m.outcome.Impact[Y] = true, met.of, speed
	if rebound == 0 {
		m.stand(met)
	}
}

func (m *mover) noteBump(axis int, direction, speed int64, wall *Obstacle) {
	m.body.Blocked[axis] = int8(direction)
	if m.before.blocked[axis] != int8(direction) && !m.outcome.Bumped {
		m.outcome.Bumped, m.outcome.Wall = true, wall
		m.outcome.Side[axis], m.outcome.Impact[axis] = int8(direction), speed
	}
}

// speedAtContact allows for the part of the tick that the body has not used. Otherwise each bounce would gain height.
func (m *mover) speedAtContact(axis int, direction int64) int64 {
	b := m.body
	from, to := m.before.velocity[axis], b.Velocity[axis]
	if from == to {
		return max(0, to*direction)
	}
	gone := b.Position[axis] - m.before.position[axis]
	square := from*from + 2*(to-from)*clamp(gone, MaxVelocity)
	return min(whole(math.Sqrt(float64(max(0, square))), MaxVelocity), max(abs(from), abs(to)))
}

// shove shares momentum with a solid body, and returns the velocity that is left to this one along the axis.
func (m *mover) shove(axis int, direction, speed int64, solid *Obstacle) int64 {
	b, other := m.body, solid.Body
	closing := speed - other.Velocity[axis]*direction
	if closing <= 0 {
		return speed * direction
	}
	own := cmp.Or(b.Mass, 1)
	exchanged := float64(closing*direction) * (1 + max(b.Bounce, other.Bounce)) / (own + other.Mass)
	if !m.obstacles.Rigid {
		var push Point
		push[axis] = whole(exchanged*own, MaxVelocity)
		other.Push(push)
		m.outcome.Shoved[axis] = solid
	}
	return clamp(speed*direction-whole(exchanged*other.Mass, MaxVelocity), MaxVelocity)
}

// bounceOffSlope reflects a body that meets a slope hard enough.
func (m *mover) bounceOffSlope(met *contact) (bounced bool) {
	b := m.body
	if b.Bounce == 0 || !met.face.slopes() || b.Grounded && met.face.walkable() {
		return false
	}
	outward := met.face.normal()
	normal := Vec{float64(outward[X]), float64(outward[Y])}
	normal = normal.Scale(1 / normal.Len())
	velocity := Vec{float64(b.Velocity[X]), float64(b.Velocity[Y])}
	if b.Gravity != 0 {
		direction := sign(b.Velocity[Y])
		velocity.Y = float64(direction * m.speedAtContact(Y, direction))
	}
	closing := -velocity.Dot(normal)
	if closing*b.Bounce < float64(b.leastRebound()) {
		return false
	}
	velocity = velocity.Add(normal.Scale(closing * (1 + b.Bounce)))
	b.Velocity = Point{whole(velocity.X, MaxVelocity), whole(velocity.Y, MaxVelocity)}
	b.leaveGround()
	m.rebounded = true
	speed := whole(closing, MaxVelocity)
	if met.face.outward == -b.down() {
		m.outcome.Landed, m.outcome.Ground, m.outcome.Impact[Y] = true, met.of, speed
	} else {
		m.noteBump(Y, -met.face.outward, speed, met.of)
	}
	return true
}
