package defs

import (
	"fmt"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var entityKind = Kind{
	Name: "entity",
	Doc:  "What `spawn` creates.",
	Type: schema.Record("EntityDef", slices.Concat(traitFields(), []schema.Field{
		BodyField,
		schema.Optional("terrain", schema.ID("terrain"), "A map of tiles that the entity carries."),
		schema.Optional("components", schema.Map(schema.ID("component"), schema.Table),
			"The components that the entity starts with, and the fields that differ from their defaults."),
		schema.Optional("run", schema.Callback("fun(self: Entity)"),
			"A task that starts when the entity is spawned, and ends with it."),
		schema.Optional("on_hit", schema.Callback("fun(self: Entity, hit: Hit)"),
			"Called when a bullet strikes the entity, or its terrain."),
		schema.Optional("graze", schema.Range(0, 10_000),
			"How near to the entity's centre a bullet's hitbox must come, for `on_graze`.").Or(40),
		schema.Optional("on_graze", schema.Callback("fun(self: Entity, hit: Hit)"),
			"Called once for each bullet that could strike the entity's team, when it comes within `graze`. "+
				"The bullet flies on, and may yet strike."),
		schema.Optional("on_touch", schema.Callback("fun(self: Entity, other: Entity)"),
			"Called in each tick in which the entity's hitbox touches another."),
		schema.Optional("touches", schema.List(TeamName), "The teams that `on_touch` is called for; by default, all."),
		schema.Optional("on_terrain", schema.Callback("fun(self: Entity, terrain: Entity)"),
			"Called in each tick in which the entity's hitbox touches a solid tile."),
	}, bodyHandlerFields)...),
}

func traitFields() (fields []schema.Field) {
	for _, trait := range Traits {
		fields = append(fields, trait.Field)
	}
	return fields
}

// Entity is what spawn needs.
type Entity struct {
	*Def
	Kind       lua.LValue // its id
	Look       scene.Look
	Body       *motion.Physics // or nil
	Components []StartingComponent
	Touches    uint32 // the teams that OnTouch is for

	Run, OnHit, OnTouch, OnTerrain *sandbox.Function

	OnGraze *sandbox.Function
	Graze   float64 // the radius for that
	BodyHandlers
}

// FindStarting returns what the definition lists for a component, if it lists that.
func (e *Entity) FindStarting(component scene.Ref) (start StartingComponent, listed bool) {
	for _, start := range e.Components {
		if start.Component == component {
			return start, true
		}
	}
	return StartingComponent{}, false
}

// StartingComponent is a component that an entity starts with, and the fields that it sets.
type StartingComponent struct {
	Component scene.Ref
	Fields    lua.LValue
}

func (s *Set) addEntity(def *Def, v schema.Values) (err error) {
	e := Entity{
		Def:       def,
		Kind:      lua.LString(def.ID),
		Look:      scene.Look{Terrain: s.Ref("terrain", v.String("terrain"))},
		Run:       v.Function("run"),
		OnHit:     v.Function("on_hit"),
		OnGraze:   v.Function("on_graze"),
		Graze:     v.Number("graze"),
		OnTouch:   v.Function("on_touch"),
		OnTerrain: v.Function("on_terrain"),
	}
	for _, trait := range Traits {
		if err := trait.Assign(s, &e.Look, v.Get(trait.Name)); err != nil {
			return err
		}
	}
	if err := e.readBody(v); err != nil {
		return err
	}
	if err := s.PutGaits(&e.Look, v.Get("body")); err != nil {
		return err
	}
	if e.OnTouch != nil {
		e.Touches = math.MaxUint32
		if v.Has("touches") {
			e.Touches, err = s.teams.mask(v.Strings("touches"))
		}
	}
	if components, given := v.Get("components").(*sandbox.Table); given {
		for id, fields := range components.All {
			ref := s.Ref("component", id.String())
			if problem := s.Components.At(ref).Type.Check(s, fields); problem != nil {
				return problem.Under(fmt.Sprintf("components[%q]", id.String()))
			}
			if problem := s.danglingID(s.Components.At(ref).Table, fields); problem != nil {
				return problem.Under(fmt.Sprintf("components[%q]", id.String()))
			}
			e.Components = append(e.Components, StartingComponent{ref, fields})
		}
	}
	setAt(&s.Entities, def.Ref, e)
	return err
}
