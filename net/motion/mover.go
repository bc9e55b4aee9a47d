package motion

// A body is moved one axis at a time, and each move is swept against every block in its way. It goes up a slope
// as up stairs: first aside, and then on. So it is never inside a block that it did not begin in, at any speed.

const (
	// seam is the height of a ledge that every body slips past, such as that between two maps which nearly line up.
	seam = Units / 4
	// stride is the farthest that a body goes along one axis before it catches up along the other.
	stride = 8 * Units
	// maxDetours bounds the slopes and ledges that one move passes.
	maxDetours = 2048
)

// mover takes one body through one step.
type mover struct {
	obstacles *Obstacles
	body      *Body
	filter    filter
	outcome   Outcome

	forced    bool // the move is not its own, and leaves its velocity alone
	dropping  bool // one-way tiles do not block
	rebounded bool // off a slope, which ends its move
	onSlope   bool // it has walked on one in this step
	before    struct {
		position, velocity Point
		blocked            [2]int8
	}
}

// contact is a block that ends a sweep.
type contact struct {
	block
	face face
}

// Step moves a body on by a tick, and returns what happened, or nil if it only flew. That is good until the next call.
// The controls count only if it has a Pilot.
func (o *Obstacles) Step(b *Body, controls Controls) *Outcome {
	if b.Pilot == nil && o.fly(b) {
		return nil
	}
	before := b.BodyState
	o.outcome = o.collide(b, controls)
	if o.OverLimit() {
		b.BodyState = before
		return nil
	}
	return &o.outcome
}

func (o *Obstacles) collide(b *Body, controls Controls) Outcome {
	m := mover{obstacles: o, body: b, filter: filter{self: b.ID}}
	m.escape(m.yield())
	if b.Grounded && b.liftsOff() {
		b.leaveGround()
	}
	if b.Dropping {
		b.Dropping = false
		m.drop()
	}
	if b.Pilot != nil {
		m.steer(controls)
	}
	m.travel()
	b.Position = b.Position.within(MaxCoordinate)
	return m.outcome
}

// fly is all of Step for a body in open space, as most are. It does nothing if anything is near.
// It and what it calls keep to plain numbers, which unlike a Point stay in registers.
func (o *Obstacles) fly(b *Body) (done bool) {
	if b.Grounded || b.Dropping {
		return false
	}
	vx, vy := b.accelerated(false)
	dx, dy := (b.Velocity[X]+vx)/2, (b.Velocity[Y]+vy)/2
	if min(abs(dx), abs(dy)) > 4*stride {
		return false // the rectangle around its way is much more than it passes
	}
	x, y := b.Position[X], b.Position[Y]
	width, height := b.Half[X]+o.farthest, b.Half[Y]+o.farthest // what has passed through it counts too
	if !o.isClear(b.ID, x-width+min(dx, 0), y-height+min(dy, 0), x+width+max(dx, 0), y+height+max(dy, 0)) {
		return false
	}
	b.Position[X], b.Position[Y] = clamp(x+dx, MaxCoordinate), clamp(y+dy, MaxCoordinate)
	b.Velocity[X], b.Velocity[Y] = vx, vy
	b.Blocked, b.Crushed = [2]int8{}, false
	return true
}

func (m *mover) box() box { return boxAround(m.body.Position, m.body.Half) }

// travel moves the body by its own velocity.
func (m *mover) travel() {
	b := m.body
	m.before.position, m.before.velocity, m.before.blocked = b.Position, b.Velocity, b.Blocked
	m.onSlope = b.Slope != 0
	var next Point
	next[X], next[Y] = b.accelerated(b.Grounded)
	way := Point{(b.Velocity[X] + next[X]) / 2, (b.Velocity[Y] + next[Y]) / 2}
	b.Velocity, b.Blocked = next, [2]int8{}
	if b.Pilot != nil {
		way = m.confine(way)
	}
	if !b.Grounded {
		m.moveBy(way)
		return
	}
	m.move(X, way[X])
	if b.Grounded { // unless it has bounced off a slope
		m.keepToGround(abs(b.Position[X] - m.before.position[X]))
	}
}

// moveBy goes along both axes by turns, so that it keeps near the straight line.
func (m *mover) moveBy(way Point) {
	for turns := 1 + min(abs(way[X]), abs(way[Y]))/stride; turns > 0; turns-- {
		for axis := range way {
			part := way[axis] / turns
			way[axis] -= part
			if !m.move(axis, part) {
				way[axis] = 0
			}
			if m.rebounded {
				return
			}
		}
	}
}

// move goes a distance along an axis, and around what slopes. It returns false if it is stopped.
func (m *mover) move(axis int, distance int64) (free bool) {
	for range maxDetours {
		gone, met, blocked := m.sweep(axis, distance)
		distance -= gone
		if !blocked {
			return true
		}
		if !m.forced && m.bounceOffSlope(&met) {
			return false
		}
		direction := sign(distance)
		distance, free = m.detour(axis, distance, &met)
		if !free {
			if !m.forced {
				m.stop(axis, direction, &met)
			}
			return false
		}
	}
	return true
}

// sweep goes a distance along an axis, or up to the first block. It passes through any that it is already inside.
func (m *mover) sweep(axis int, distance int64) (gone int64, met contact, blocked bool) {
	if distance == 0 {
		return 0, met, false
	}
	own, direction, room := m.box(), sign(distance), abs(distance)
	ahead := own
	if direction > 0 {
		ahead.min[axis], ahead.max[axis] = own.max[axis], own.max[axis]+room
	} else {
		ahead.min[axis], ahead.max[axis] = own.min[axis]-room, own.min[axis]
	}
	blocks := m.obstacles.blocksIn(&ahead, &m.filter)
	for i := range blocks {
		b := &blocks[i]
		low, high, inBand := b.span(axis, &own)
		gap := low - own.max[axis]
		if direction < 0 {
			gap = own.min[axis] - high
		}
		if !inBand || gap < 0 || gap > room || gap == room && !blocked {
			continue
		}
		face := b.faceMet(&own, axis, direction)
		fromAbove := axis == Y && direction > 0 || axis == X && face.outward < 0
		if b.oneWay && (m.dropping || !fromAbove) || gap == room && !prefers(b, face, &met) {
			continue
		}
		room, met, blocked = gap, contact{*b, face}, true
	}
	m.body.Position[axis] += room * direction
	return room * direction, met, blocked
}

// prefers settles which of two blocks, met at once, counts: the more level, and then that of the lower id.
// So the order in which obstacles were added does not matter.
func prefers(b *block, f face, other *contact) bool {
	if f.slopes() != other.face.slopes() {
		return !f.slopes()
	}
	return b.of.ID < other.of.ID
}

// detour steps aside from a block that has been met, and goes on. It returns the distance that is left.
func (m *mover) detour(axis int, distance int64, met *contact) (left int64, passed bool) {
	b, across := m.body, 1-axis
	var aside int64
	if met.face.slopes() {
		distance, passed = m.alongSlope(axis, distance, met.face)
		if !passed || distance == 0 {
			return 0, passed
		}
		aside = m.clearance(axis, distance, &met.block, sign(met.face.normal()[across]))
	} else {
		aside = m.pastLedge(axis, sign(distance), &met.block)
	}
	if aside == 0 {
		return 0, false
	}
	from := b.Position
	m.sweep(across, aside)
	gone, _, _ := m.sweep(axis, distance)
	if gone == 0 {
		b.Position = from
	}
	return distance - gone, gone != 0
}

// alongSlope returns how much of a distance a body covers on meeting a slope. It walks up a floor at full speed,
// and glances off anything else.
func (m *mover) alongSlope(axis int, distance int64, f face) (covered int64, passes bool) {
	if isFloor := f.outward == -m.body.down(); isFloor && f.walkable() {
		m.onSlope = true
		return distance, axis == X
	} else if isFloor && axis == X {
		return 0, false
	}
	along := Vec{float64(f.width), float64(f.fall)}
	share := along.X * along.X / along.Dot(along)
	if axis == Y {
		share = along.Y * along.Y / along.Dot(along)
	}
	return int64(float64(distance) * share), true
}

// clearance returns how far to one side the body must go, to pass a block in going a distance along an axis.
func (m *mover) clearance(axis int, distance int64, b *block, side int64) int64 {
	across, swept := 1-axis, m.box()
	swept.stretch(axis, distance)
	low, high, _ := b.span(across, &swept)
	if side < 0 {
		return low - swept.max[across]
	}
	return high - swept.min[across]
}

// pastLedge returns how far aside the body must go to pass a block, or 0 if that is more than it steps.
func (m *mover) pastLedge(axis int, direction int64, b *block) int64 {
	for _, side := range [...]int64{-1, 1} {
		highest := int64(seam)
		if axis == X && m.body.Grounded && side == -m.body.down() {
			highest += m.body.Step
		}
		if aside := m.clearance(axis, direction, b, side); abs(aside) <= highest {
			return aside
		}
	}
	return 0
}

// keepToGround follows the ground down a slope or a step, after the body has walked a distance, or else lets it fall.
func (m *mover) keepToGround(walked int64) {
	b := m.body
	from, ledge := b.Position, seam+b.Step
	gone, met, found := m.sweep(Y, b.down()*(ledge+walked*MaxSlope/SlopeUnits+1))
	follows := abs(gone) <= ledge || m.onSlope || met.face.slopes()
	wedged := walked == 0 && gone == 0 && m.isWedged(met.face)
	if found && follows && (met.face.walkable() || wedged) {
		m.stand(&met)
		return
	}
	b.Position = from
	b.leaveGround()
}

// isWedged tells whether something keeps the body from sliding down a face that is too steep to stand on.
func (m *mover) isWedged(f face) bool {
	if f.walkable() {
		return false
	}
	from := m.body.Position
	_, _, blocked := m.sweep(X, sign(f.normal()[X])*seam)
	m.body.Position = from
	return blocked
}

func (m *mover) stand(on *contact) {
	b := m.body
	b.Grounded, b.Ground, b.Slope = true, on.of.ID, on.face.slope()
	m.outcome.Ground = on.of
}

// drop takes the body just below the top of the one-way tiles that it stands on, if it stands on nothing else.
func (m *mover) drop() (dropped bool) {
	b := m.body
	if !b.Grounded || b.Gravity < 0 {
		return false
	}
	from := b.Position
	m.dropping = true
	_, _, blocked := m.sweep(Y, Units)
	m.dropping = false
	if blocked {
		b.Position = from
		return false
	}
	b.leaveGround()
	b.Piloting.Grace = 0
	return true
}
