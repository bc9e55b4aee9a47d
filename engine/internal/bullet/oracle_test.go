package bullet

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var fieldSize = motion.Vec{X: 1920, Y: 1080}

// oracle is the plain loop: it tests every bullet against every target in every tick.
type oracle struct{ bullets []*plainBullet }

type plainBullet struct {
	Volley[int]
	kind    scene.Bullet
	heading motion.Vec
	spent   bool
	struck  []ecs.Entity
}

type target struct {
	entity   ecs.Entity
	from, to motion.Vec
	velocity motion.Vec // in pixels a tick
	hitbox   motion.Hitbox
	team     int
	sensor   bool
}

// impact is what a script learns of a hit.
type impact struct {
	Tag      int
	Target   ecs.Entity
	Terrain  bool
	Position motion.Vec
}

func idOf(e ecs.Entity) scene.ID { return scene.ID(e.Slot()) }

func (b *plainBullet) at(tick int) motion.Vec {
	return b.Origin.Add(b.Reach(float64(tick - b.Start)).Turn(b.heading))
}

func (o *oracle) fire(pattern Volley[int], kind scene.Bullet) {
	pattern.Volley.Volley = pattern.Quantised()
	for i := range pattern.Count {
		o.bullets = append(o.bullets, &plainBullet{Volley: pattern, kind: kind, heading: pattern.Heading(i)})
	}
}

func (o *oracle) sweep(now int, targets []*target, ground *terrain.Ground) (impacts []impact) {
	type touch struct {
		physics.Contact
		bullet  *plainBullet
		terrain bool
	}
	var touches []touch
	for _, b := range o.bullets {
		from, to := b.at(now-1), b.at(now)
		for _, t := range targets {
			if t.sensor || t.entity == b.Source || b.kind.Targets(b.Team)>>t.team&1 == 0 {
				continue
			}
			shape := t.hitbox.Sum(motion.Hitbox{Radius: b.kind.Radius})
			if fraction, hit := physics.Sweep(from.Sub(t.from), to.Sub(t.to), shape); hit {
				touches = append(touches, touch{physics.Contact{Entity: t.entity, Fraction: fraction}, b, false})
			}
		}
		if contact, hit := ground.Cast(from, to); hit && !b.kind.Ghost {
			touches = append(touches, touch{contact, b, true})
		}
	}
	slices.SortStableFunc(touches, func(a, b touch) int {
		return cmp.Or(cmp.Compare(a.Fraction, b.Fraction), cmp.Compare(idOf(a.Entity), idOf(b.Entity)))
	})
	for _, t := range touches {
		if b := t.bullet; !b.spent && !slices.Contains(b.struck, t.Entity) {
			b.spent, b.struck = t.terrain || !b.kind.Pierce, append(b.struck, t.Entity)
			from := b.at(now - 1)
			impacts = append(impacts, impact{b.Tag, t.Entity, t.terrain, from.Add(b.at(now).Sub(from).Scale(t.Fraction))})
		}
	}
	o.remove(func(b *plainBullet) bool {
		bounds := motion.Rect{Max: fieldSize}.Grow(motion.Vec{X: motion.FieldMargin, Y: motion.FieldMargin}).Include(b.Origin)
		return b.spent || now >= b.Start+b.Life || !bounds.Contains(b.at(now))
	})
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
