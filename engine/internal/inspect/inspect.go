// Package inspect describes a running match to the workshop: an entity, and the names worth completing.
// Looking changes nothing, and its work is bounded.
package inspect

import (
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// The most that is described of one entity.
const (
	maxShots      = 256
	maxWaits      = 8
	maxComponents = 64
)

// Inspection is engine.Inspection, which explains each field.
type Inspection struct {
	Kind   string
	Values []string
	Waits  []string
	Pose   motion.Pose
	Look   scene.Look
	Shots  []scene.PlacedBullet
}

// Entity describes the living entity with an id, but for its Shots. It is empty if there is none.
func Entity(entities *entity.Store, set *defs.Set, id scene.ID) Inspection {
	for e := range entities.All {
		if e.ID == id {
			return Inspection{
				Kind:   e.Def.ID,
				Values: values(e, &entities.Components, set),
				Waits:  waits(e),
				Pose:   motion.Pose{Position: entities.Position(e), Angle: entities.Angle(e)},
				Look:   entities.Look(e),
			}
		}
	}
	return Inspection{}
}

// Shots returns where the bullets that an entity has fired are. It may have died since.
func Shots(bullets *entity.Bullets, source scene.ID) (shots []scene.PlacedBullet) {
	for b := range bullets.Bullets(func(v *bullet.Volley[entity.Shot]) bool { return v.Tag.Source.ID == source }) {
		if len(shots) == maxShots {
			break
		}
		shots = append(shots, scene.PlacedBullet{Bullet: b.Bullet, Position: b.Position})
	}
	return shots
}

func values(e *entity.Entity, components *entity.Components, set *defs.Set) (lines []string) {
	formatter := luavalue.NewFormatter()
	refs := e.Components()
	for _, ref := range refs[:min(len(refs), maxComponents)] {
		component := set.Components.At(ref)
		lines = append(lines, component.ID)
		for field, value := range components.Table(ref).AppendRow(nil, e.Entity) {
			name := schema.ValidText(component.Type.Fields[field].Name, maxWordBytes)
			lines = append(lines, "  "+name+" = "+formatter.Format(value, 1))
		}
	}
	if data := e.Data; data != nil {
		lines = append(lines, "data = "+luavalue.NewFormatter().Format(data, 2))
	}
	return lines
}

func waits(e *entity.Entity) (places []string) {
	e.TaskPlaces(func(file string, line int) {
		if len(places) < maxWaits {
			places = append(places, fmt.Sprint(file, ":", line))
		}
	})
	return places
}
