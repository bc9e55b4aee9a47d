package bindings

import (
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxTerrains is the most maps in the field at once: each is tested against every bullet.
const maxTerrains = 64

var spawnOptions = schema.Record("SpawnOptions",
	schema.Optional("x", schema.Number, "The new entity's x in the field."),
	schema.Optional("y", schema.Number, "The new entity's y in the field."),
	schema.At,
	schema.Optional("angle", schema.Number, "How the new entity is turned, in degrees: 0 is right, and 90 is down."),
	schema.Optional("team", defs.TeamName, "The new entity's team, in place of its definition's."),
	schema.Optional("data", schema.Table, "Becomes the new entity's `data`."),
).OrVec()

var spawningSection = Section{
	Title: "Spawning",
	Functions: []Function{{
		Name:    "spawn",
		Doc:     "Creates an entity, runs its `run` to the first wait, and returns it. It lives until it is destroyed.",
		Params:  Params(schema.Required("id", schema.ID("entity"), ""), schema.Optional("options", spawnOptions, "")),
		Returns: "Entity",
		Borrows: true,
		Run:     spawn,
	}},
}

func spawn(c Call) int {
	s, options := c.Sim, c.Record(1)
	def := c.defs().Entities.At(c.ref("entity", c.Text(0)))
	spec := admitEntity(c, def, motion.Pose{Position: options.Vec("x", "y"), Angle: options.Number("angle")})
	spec.Data, _ = options.Get("data").(*sandbox.Table)
	if options.Has("team") {
		spec.Look.Team = c.team(options.String("team"))
	}
	if def.Run != nil {
		spec.Run = admitTask(c, s.Scripts.OfDef(def.Def, def.Run))
	}
	return c.Return(s.Entities.Spawn(&spec).Handle())
}

// admitEntity charges for a new entity, if the match may have another, and describes it but for its run.
func admitEntity(c Call, def *defs.Entity, pose motion.Pose) entity.Spec {
	s := c.Sim
	c.charge(spawnCost * (1 + len(def.Components)))
	spec := entity.Spec{Def: def, Spawner: loader.Later(s.Scripts.Current(), c.Mod), Pose: pose, Look: def.Look}
	if err := s.WorldLimits.AdmitEntity(spec.Spawner); err != nil {
		s.VM.Exhaust("spawn: %v", err)
	}
	c.needRoom(s.World.Len(), scene.MaxRecords, "entities")
	if def.Look.Terrain != 0 && s.World.Ground.Len() >= maxTerrains {
		s.VM.Exhaust("spawn: the match has reached the limit of %d terrains", maxTerrains)
	}
	spec.Look.Since = c.now()
	spec.Rows = s.Entities.Components.StartingRows(def)
	return spec
}
