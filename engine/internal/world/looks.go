package world

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Looks is how entities are drawn, what they collide as, and which team each is in.
type Looks struct {
	rows            ecs.Set[scene.Look]
	teams           [scene.MaxTeams]ecs.Set[struct{}]
	turning, facing ecs.Set[struct{}]

	work       *Work
	identities *identities
	transforms *Transforms
	space      *physics.Space
}

func (l *Looks) of(e ecs.Entity) *scene.Look { return l.rows.Get(e) }

// Get returns e's look.
func (l *Looks) Get(e ecs.Entity) scene.Look { return *l.rows.Get(e) }

// Set changes e's look. Its terrain must stay the same: Terrain.Replace changes that.
func (l *Looks) Set(e ecs.Entity, look scene.Look) {
	if old := l.of(e); old != nil && old.Team != look.Team {
		l.teams[old.Team].Remove(e)
	}
	l.teams[look.Team].Put(e, struct{}{})
	l.rows.Put(e, look)
	if look.Hitbox == (motion.Hitbox{}) {
		l.space.Remove(e)
	} else {
		l.space.Put(e, l.transforms.Position(e), look.Hitbox, look.Team, look.Sensor)
	}
	l.noteTurning(e, &look)
	l.identities.markChanged(e)
}

func (l *Looks) remove(e ecs.Entity) {
	l.noteTurning(e, &scene.Look{})
	l.space.Remove(e)
	l.teams[l.of(e).Team].Remove(e)
	l.rows.Remove(e)
}

// All yields every entity with its look, for reading.
func (l *Looks) All(yield func(ecs.Entity, *scene.Look) bool) {
	for e := range l.rows.Entities {
		if !yield(e, l.of(e)) {
			return
		}
	}
}

// Team returns the members of a team, in the order in which they joined it.
func (l *Looks) Team(team int) *ecs.Set[struct{}] { return &l.teams[team] }

// Nearest returns the member of a team that is nearest to a point, or None. With
// strikable, it passes over those that a bullet could not strike.
func (l *Looks) Nearest(team int, to motion.Vec, except ecs.Entity, strikable bool) (nearest ecs.Entity) {
	var least float64
	l.work.steps += l.teams[team].Len()
	for e := range l.teams[team].Entities {
		offset := l.transforms.Position(e).Sub(to)
		distance := offset.Dot(offset)
		nearer := nearest == ecs.None || distance < least
		if nearer && e != except && (!strikable || l.Strikable(e)) {
			nearest, least = e, distance
		}
	}
	return nearest
}

// Strikable tells whether e is alive, and has a hitbox that stops bullets. It takes any entity.
func (l *Looks) Strikable(e ecs.Entity) bool {
	look := l.of(e)
	return look != nil && look.Hitbox != (motion.Hitbox{}) && !look.Sensor
}
