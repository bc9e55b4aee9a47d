package defs

import (
	"errors"
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	bulletKind = Kind{Name: "bullet", Doc: "What `Entity:fire` shoots. It strikes entities that have a hitbox, each once, but never the one " +
		"that fired it, or a part of the same whole. It is gone after `life`, or on flying 64 pixels out of the field.", Type: schema.Record("BulletDef",
		schema.May("sprite", schema.ID("sprite"), "What it looks like."),
		schema.May("radius", schema.Range(0, 10_000), "Of its hitbox.").Or(6),
		schema.May("damage", schema.Number, "Passed on in each hit.").Or(1),
		schema.May("hits", schema.List(TeamName), "The teams that it strikes; by default, any but its own."),
		schema.May("pierce", schema.Boolean, "It is not spent on what it strikes."),
		schema.May("life", schema.Range(0, scene.MaxLife/motion.TickRate), "In seconds.").Or(20),
		schema.May("rotate", schema.Boolean, "Its sprite points the way that it flies."),
		schema.May("ghost", schema.Boolean, "It passes through terrain, which otherwise stops its centre."),
		schema.May("muzzle", schema.ID("effect"), "Played where each volley starts, at no cost to the network."),
	)}
	componentKind = Kind{Name: "component", Doc: "Fields that entities can have, given as a table of their defaults. A field keeps the type " +
		"of its default; one whose default is `false` may also hold a handle, and one whose default is an id must be given ids by definitions.", Type: schema.Map(schema.String, schema.Plain)}
	entityKind = Kind{Name: "entity", Doc: "What `spawn` creates.", Type: schema.Record("EntityDef", append(traitFields(),
		schema.May("terrain", schema.ID("terrain"), "A map that it carries."),
		schema.May("components", schema.Map(schema.ID("component"), schema.Table), "Those that it starts with, and the fields that differ from their defaults."),
		schema.May("run", schema.Callback("fun(self: Entity)"), "Its task."),
		schema.May("on_hit", schema.Callback("fun(self: Entity, hit: Hit)"), "Called when a bullet strikes it, or its terrain."),
		schema.May("on_touch", schema.Callback("fun(self: Entity, other: Entity)"), "Called in each tick in which its hitbox touches another."),
		schema.May("touches", schema.List(TeamName), "The teams that `on_touch` is called for; by default, all."),
		schema.May("on_terrain", schema.Callback("fun(self: Entity, terrain: Entity)"), "Called in each tick in which its hitbox touches a solid tile."),
	)...)}
)

func traitFields() (fields []schema.Field) {
	for _, trait := range Traits {
		fields = append(fields, trait.Field)
	}
	return fields
}

// Ticks returns the whole number of ticks, at least one, that is nearest to some seconds.
func Ticks(seconds float64) int {
	return int(max(1, min(math.Round(seconds*motion.TickRate), math.MaxInt32/2)))
}

// Bullet is what the server alone knows of a bullet.
type Bullet struct {
	Mod    string
	ID     lua.LValue
	Damage float64
	Life   int
}

func (s *Set) addBullet(def *Def, v schema.Values) error {
	hits, err := s.teams.mask(v.Strings("hits"))
	if v.Has("hits") && hits == 0 && err == nil {
		hits, err = s.teams.mask([]string{"\x00nobody"}) // zero would mean the default
	}
	place(&s.Bullets, def.Ref, Bullet{
		def.Sites[0].Mod.ID, lua.LString(def.ID), v.Number("damage"), Ticks(v.Number("life")),
	})
	place(&s.Catalog.Bullets, def.Ref, scene.Bullet{
		ID: def.ID, Sprite: s.Ref("sprite", v.String("sprite")), Radius: v.Number("radius"), Rotate: v.Bool("rotate"),
		Hits: hits, Pierce: v.Bool("pierce"), Ghost: v.Bool("ghost"), Muzzle: s.Ref("effect", v.String("muzzle")),
	})
	return err
}

// Component is a component's fields, in the order of its columns.
type Component struct {
	*Def
	Type *schema.Type
}

var (
	anyHandle   = schema.Handle[any]("handle")
	finite      = schema.Range(-math.MaxFloat64, math.MaxFloat64)
	flagOrThing = schema.OneOf(schema.Boolean, anyHandle)
)

func (s *Set) addComponent(def *Def, _ schema.Values) error {
	const maxFields = 64
	var fields []schema.Field
	for name, value := range schema.Entries(def.Table) {
		t := map[lua.LValueType]*schema.Type{
			lua.LTNumber: finite, lua.LTString: schema.String, lua.LTTable: schema.Table, lua.LTBool: flagOrThing,
		}[value.Type()]
		if t == nil {
			return errors.New(name.String() + ": a default is a number, a string, a boolean or a table")
		}
		fields = append(fields, schema.Field{Name: name.String(), Type: t, Default: value})
	}
	if len(fields) > maxFields {
		return fmt.Errorf("a component has at most %d fields", maxFields)
	}
	component := Component{def, schema.Record(def.ID, fields...)}
	place(&s.Components, def.Ref, component)
	if problem := component.Type.Check(s, def.Table); problem != nil {
		return problem
	}
	return nil
}

// Entity is what spawn needs.
type Entity struct {
	*Def
	Kind       lua.LValue // its id
	Look       scene.Look
	Components []Start
	Touches    uint32 // the teams that OnTouch is for

	Run, OnHit, OnTouch, OnTerrain *lua.LFunction
}

// StartOf returns what the definition lists for a component, if it lists that.
func (e *Entity) StartOf(component scene.Ref) (start Start, listed bool) {
	for _, start := range e.Components {
		if start.Component == component {
			return start, true
		}
	}
	return Start{}, false
}

// Start is a component that an entity starts with, and the fields that it sets.
type Start struct {
	Component scene.Ref
	Fields    lua.LValue
}

func (s *Set) addEntity(def *Def, v schema.Values) (err error) {
	e := Entity{
		Def: def, Kind: lua.LString(def.ID), Look: scene.Look{Terrain: s.Ref("terrain", v.String("terrain"))},
		Run:       v.Function("run"),
		OnHit:     v.Function("on_hit"),
		OnTouch:   v.Function("on_touch"),
		OnTerrain: v.Function("on_terrain"),
	}
	for _, trait := range Traits {
		if err := trait.Assign(s, &e.Look, v.Get(trait.Name)); err != nil {
			return err
		}
	}
	if e.OnTouch != nil {
		e.Touches = math.MaxUint32
		if v.Has("touches") {
			e.Touches, err = s.teams.mask(v.Strings("touches"))
		}
	}
	if components, given := v.Get("components").(*lua.LTable); given {
		for id, fields := range schema.Entries(components) {
			ref := s.Ref("component", id.String())
			if problem := s.Components.At(ref).Type.Check(s, fields); problem != nil {
				return problem.Under(fmt.Sprintf("components[%q]", id.String()))
			}
			if problem := s.danglingID(s.Components.At(ref).Table, fields); problem != nil {
				return problem.Under(fmt.Sprintf("components[%q]", id.String()))
			}
			e.Components = append(e.Components, Start{ref, fields})
		}
	}
	place(&s.Entities, def.Ref, e)
	return err
}
