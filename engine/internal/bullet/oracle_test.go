package bullet

import (
	"cmp"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var fieldSize = motion.Vec{X: 1920, Y: 1080}

// oracle is the plain loop: it moves every bullet, and tests it against every target, in every tick.
// It shares no code with motion.Course.
type oracle struct {
	bullets     []*plainBullet
	findTargets func(target ecs.Entity, team int, except ecs.Entity) []motion.Vec
}

// plainBullet flies the curve of its Volley from its Start on, and starts another at each step or bounce.
type plainBullet struct {
	Volley[int]
	kind    scene.Bullet
	scale   float64
	heading motion.Vec
	spent   bool
	marks   []mark

	group   *Group[int]
	bounds  motion.Rect
	end     int // a tick
	bounces int
	steps   []Step[int] // those to come, whose At is a tick
	ramp    *motion.Step
}

type target struct {
	entity   ecs.Entity
	from, to motion.Vec
	velocity motion.Vec // in pixels a tick
	hitbox   motion.Hitbox
	team     int
	sensor   bool
	graze    float64
}

// impact is what a script learns of a hit.
type impact struct {
	Tag      int
	Target   ecs.Entity
	Terrain  bool
	Graze    bool
	Position motion.Vec
}

func idOf(e ecs.Entity) scene.ID { return scene.ID(e.Slot()) }

func (b *plainBullet) at(tick int) motion.Vec {
	return b.Origin.Add(b.Reach(float64(tick - b.Start)).Turn(b.heading))
}

func boundsFor(origin motion.Vec) motion.Rect {
	return motion.Rect{Max: fieldSize}.Grow(motion.Vec{X: motion.FieldMargin, Y: motion.FieldMargin}).Include(origin)
}

func (o *oracle) fire(pattern Volley[int], kind scene.Bullet, plan Plan[int], group *Group[int]) {
	pattern.Volley.Volley = pattern.Quantised()
	for i := range pattern.Count {
		o.bullets = append(o.bullets, &plainBullet{
			Volley: pattern, kind: kind, scale: 1, heading: pattern.Heading(i),
			group: group, bounds: boundsFor(pattern.Origin), end: pattern.Start + pattern.Life, bounces: plan.Bounces,
		})
	}
	o.change(group, plan.Steps, pattern.Start)
}

func (o *oracle) change(group *Group[int], steps []Step[int], now int) {
	for _, b := range o.bullets {
		if b.group != group {
			continue
		}
		b.steps = slices.Clone(b.steps)
		for _, step := range steps {
			step.At += now
			b.steps = append(b.steps, step)
		}
		slices.SortStableFunc(b.steps, func(a, b Step[int]) int { return a.At - b.At })
	}
	o.takeSteps(now)
}

// restart has the bullet's curve start from where it is.
func (b *plainBullet) restart(now int) {
	age := float64(now - b.Start)
	_, turned := b.Flight(age)
	b.Origin, b.heading, b.Speed = b.at(now), turned.Turn(b.heading), b.SpeedAt(age)
	b.Start = now
}

func (o *oracle) takeSteps(now int) {
	for i := 0; i < len(o.bullets); i++ {
		b := o.bullets[i]
		if b.ramp != nil && b.ramp.At+b.ramp.Over == now {
			b.restart(now)
			b.Speed, b.Accel, b.ramp = b.ramp.Speed, b.ramp.Accel, nil
		}
		if len(b.steps) == 0 || b.steps[0].At != now {
			continue
		}
		step := b.steps[0]
		b.steps = b.steps[1:]
		b.restart(now)
		if step.Has(motion.SetsAngle | motion.Aims | motion.Splits) {
			o.redirect(b, &step)
		}
		b.take(step)
		if step.Has(motion.Splits) {
			o.bullets = slices.Replace(o.bullets, i, i+1, b.split(&step.Step)...)
		}
		i-- // it may have another
	}
}

func (o *oracle) redirect(b *plainBullet, step *Step[int]) {
	if b.Speed < 0 {
		b.Speed, b.Accel, b.heading = -b.Speed, -b.Accel, b.heading.Scale(-1)
		if b.ramp != nil {
			b.ramp = new(*b.ramp)
			b.ramp.Speed, b.ramp.Accel = -b.ramp.Speed, -b.ramp.Accel
		}
	}
	if !step.Has(motion.Aims | motion.Splits) {
		b.heading = motion.Vec{X: 1}
	}
	if step.Has(motion.Aims) {
		least := math.Inf(1)
		for _, place := range o.findTargets(step.Target, step.Team, b.Source) {
			if way := place.Sub(b.Origin); way.Len() < least {
				least, b.heading = way.Len(), motion.Direction(way.Angle())
			}
		}
	}
	b.heading = b.heading.Turn(motion.Direction(step.Angle))
}

func (b *plainBullet) take(step Step[int]) {
	if step.Has(motion.SetsSpeed | motion.SetsAccel) {
		b.Accel, b.ramp = step.Accel, nil
	}
	if step.Over > 0 {
		b.Accel, b.ramp = (step.Speed-b.Speed)*motion.TickRate/float64(step.Over), &step.Step
	} else if step.Has(motion.SetsSpeed) {
		b.Speed = step.Speed
	}
	if step.Has(motion.Splits) {
		b.Turn, b.scale, b.marks = 0, 1, nil
		b.end, b.bounces = step.At+step.Life, step.Bounces
	}
	if step.Has(motion.SetsTurn) {
		b.Turn = step.Turn
	}
	if step.Has(motion.SetsBullet) {
		b.kind, b.Tag = *step.Kind, step.Tag
	}
	if step.Has(motion.SetsScale) {
		b.scale = step.Scale
	}
}

func (b *plainBullet) split(step *motion.Step) (children []*plainBullet) {
	ring := motion.Volley{Count: step.Count, Spread: step.Spread}
	for i := range step.Count {
		child := *b
		child.heading = b.heading.Turn(ring.Heading(i))
		children = append(children, &child)
	}
	return children
}

func (b *plainBullet) bounceOffEdges(now int) {
	from, to := b.at(now-1), b.at(now)
	crosses := func(from, to, size float64) bool { return from >= 0 && to < 0 || from <= size && to > size }
	inX, inY := crosses(from.X, to.X, fieldSize.X), crosses(from.Y, to.Y, fieldSize.Y)
	if b.bounces == 0 || !inX && !inY {
		return
	}
	b.restart(now)
	b.bounces--
	edge := motion.Rect{Max: fieldSize}.Clamp(to)
	if inX {
		b.Origin.X, b.heading.X = 2*edge.X-to.X, -b.heading.X
	}
	if inY {
		b.Origin.Y, b.heading.Y = 2*edge.Y-to.Y, -b.heading.Y
	}
}

func (b *plainBullet) bounceOff(surface scene.Surface, now int) {
	b.restart(now)
	b.bounces--
	if outward := b.heading.Dot(surface.Normal); outward*b.Speed < 0 {
		b.heading = b.heading.Sub(surface.Normal.Scale(2 * outward))
	}
	sent := motion.Volley{Origin: surface.At, Angle: b.heading.Angle()}.Quantised()
	b.Origin, b.heading = sent.Origin, motion.Direction(sent.Angle)
	b.bounds = boundsFor(b.Origin)
}

type touch struct {
	physics.Contact
	bullet         *plainBullet
	terrain, graze bool
}

func (b *plainBullet) appendTouches(touches []touch, now int, targets []*target, ground *terrain.Ground) []touch {
	from, to := b.at(now-1), b.at(now)
	round := motion.Hitbox{Radius: b.kind.Radius * b.scale}
	for _, t := range targets {
		if t.entity == b.Source || b.kind.Targets(b.Team)>>t.team&1 == 0 {
			continue
		}
		circle := motion.Hitbox{Radius: t.graze}
		if fraction, hit := physics.Sweep(from.Sub(t.from), to.Sub(t.to), circle.Sum(round)); hit && t.graze > 0 {
			touches = append(touches, touch{physics.Contact{Entity: t.entity, Fraction: fraction}, b, false, true})
		}
		if fraction, hit := physics.Sweep(from.Sub(t.from), to.Sub(t.to), t.hitbox.Sum(round)); hit && !t.sensor {
			touches = append(touches, touch{physics.Contact{Entity: t.entity, Fraction: fraction}, b, false, false})
		}
	}
	if contact, hit := ground.Cast(from, to); hit && !b.kind.Ghost {
		touches = append(touches, touch{contact, b, true, false})
	}
	return touches
}

func (o *oracle) sweep(now int, targets []*target, ground *terrain.Ground) (impacts []impact) {
	var touches []touch
	for _, b := range o.bullets {
		touches = b.appendTouches(touches, now, targets, ground)
	}
	slices.SortStableFunc(touches, func(a, b touch) int {
		return cmp.Or(cmp.Compare(a.Fraction, b.Fraction), cmp.Compare(idOf(a.Entity), idOf(b.Entity)))
	})
	bounced := map[*plainBullet]bool{}
	for _, t := range touches {
		b := t.bullet
		if b.spent || bounced[b] || slices.Contains(b.marks, mark{t.Entity, t.graze}) {
			continue
		}
		from, to := b.at(now-1), b.at(now)
		impacts = append(impacts, impact{b.Tag, t.Entity, t.terrain, t.graze, from.Add(to.Sub(from).Scale(t.Fraction))})
		if !t.terrain {
			b.spent, b.marks = !t.graze && !b.kind.Pierce, append(b.marks, mark{t.Entity, t.graze})
		} else if surface, found := ground.Surface(from, to, t.Contact); found && b.bounces > 0 {
			b.bounceOff(surface, now)
			bounced[b] = true
		} else {
			b.spent = true
		}
	}
	o.remove(func(b *plainBullet) bool {
		if !bounced[b] {
			b.bounceOffEdges(now)
		}
		return b.spent || now >= b.end || !b.bounds.Contains(b.at(now))
	})
	o.takeSteps(now)
	return impacts
}

func (o *oracle) remove(gone func(*plainBullet) bool) (removed int) {
	before := len(o.bullets)
	o.bullets = slices.DeleteFunc(o.bullets, gone)
	return before - len(o.bullets)
}

func (o *oracle) count(team int) (bullets int) {
	for _, b := range o.bullets {
		if b.Team == team {
			bullets++
		}
	}
	return bullets
}
