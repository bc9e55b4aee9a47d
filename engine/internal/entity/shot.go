package entity

import (
	"math"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/loader"
)

// Bullets is the bullets in flight in a match.
type Bullets = bullet.Field[Shot]

// EveryTeam is the set of all teams, as Bullets takes one.
const EveryTeam = math.MaxUint32

// Shot is what a volley carries from the entity that fired it to its hits.
type Shot struct {
	Def    *defs.Bullet
	Damage float64
	Source *Entity
}

// Mod returns the mod that answers for a volley: the later of those that spawned its source and defined its bullet.
func (s Shot) Mod(scripts *loader.Scripts) *loader.Mod {
	return loader.Later(s.Source.Spawner, scripts.Known(s.Def.Mod))
}
