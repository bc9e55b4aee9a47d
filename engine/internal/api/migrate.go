package api

// How what is in the world passes from one edition to the next.

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/scene"
)

// migrate runs no script. It returns the entities whose run it has ended, to be started again.
func (r *Runtime) migrate(old *edition) (restarting []*entity) {
	r.migrateComponents(old.Set)
	r.World.Revise(r.Set.Catalog)
	r.destroyAll(func(e *entity) bool { return !r.registry.Has("entity", e.def.ID) })
	ended := map[*task.Owner]bool{}
	for _, e := range r.allEntities() {
		r.migrateEntity(e, old.Set)
		if r.changed[e.def.Def] {
			ended[e.run], restarting = e.run != nil, append(restarting, e)
			r.endRun(e)
		}
	}
	r.destroyAll(func(e *entity) bool { return ended[e.maker] && r.parent(e) != nil })

	r.Bullets.Withdraw(func(v *bullet.Volley[shot]) bool { return !r.registry.Has("bullet", v.Tag.def.ID.String()) })
	for _, m := range r.mods {
		r.removeWidgets(m, func(key widgetKey) bool { return r.spriteIsGone(r.Scene.Widgets.Get(m.widgets[key]).Sprite) })
	}
	for _, p := range r.seats {
		if p != nil {
			p.controls.Held &= r.Set.Actions
		}
	}
	r.migrateStage()
	if r.fog != nil {
		r.fog.Revise(r.Set.Catalog, r.Game.Fog)
	}
	return restarting
}

func (r *Runtime) spriteIsGone(ref scene.Ref) bool {
	sprite := r.Set.Catalog.Sprites.At(ref)
	return ref != 0 && (sprite == nil || sprite.ID == "")
}

// migrateStage drops what is gone, whose place a later reload may give to something else.
func (r *Runtime) migrateStage() {
	stage := r.Scene.Stage()
	for _, ref := range [...]*scene.Ref{&stage.Background, &stage.Previous} {
		if background := r.Set.Catalog.Backgrounds.At(*ref); background == nil || background.ID == "" {
			*ref = 0
		}
	}
	if music := r.Set.Catalog.Music.At(stage.Music); music == nil || music.ID == "" {
		stage.Music = 0
	}
	r.Scene.SetStage(stage)
}

// migrateComponents makes the tables of the edition's components, with the rows of an earlier one's.
func (r *Runtime) migrateComponents(old *defs.Set) {
	earlier := r.components
	r.components = make([]componentTable, len(r.Set.Components))
	for i, component := range r.Set.Components {
		if component.Def == nil {
			r.components[i].Table = ecs.NewTable[lua.LValue](0)
			continue
		}
		r.components[i].Table = ecs.NewTable[lua.LValue](len(component.Type.Fields))
		r.components[i].author = r.known[component.Sites[0].Mod.ID]
	}
	for _, e := range r.allEntities() {
		e.components = e.components[:0]
	}
	for i, table := range earlier {
		ref := scene.Ref(i + 1)
		for id := range table.Entities {
			row, e := table.AppendRow(nil, id), r.entityOf(id)
			if r.registry.Has("component", old.Components[i].ID) {
				r.putComponent(e, ref, r.migrateRow(row, old.Components.At(ref), e))
			} else if v := e.findView(old.Components[i].ID); v != nil {
				v.last = row
			}
		}
	}
	for _, e := range r.allEntities() {
		for _, v := range e.views {
			v.orphaned = !r.registry.Has("component", v.component.ID)
		}
		e.views = slices.DeleteFunc(e.views, func(v *view) bool { return v.orphaned })
		for _, v := range e.views {
			if v.last != nil {
				v.last = r.migrateRow(v.last, v.component, e)
			}
			v.component = r.Set.Components.At(v.component.Ref)
		}
	}
}

// migrateRow keeps each value whose field is still there, with its type. The others are as a new entity's would be.
func (r *Runtime) migrateRow(old []lua.LValue, was *defs.Component, e *entity) []lua.LValue {
	start := defs.Start{Component: was.Ref, Fields: lua.LNil}
	if def := r.Set.Entities.At(r.Set.Ref("entity", e.def.ID)); def != nil {
		if i := slices.IndexFunc(def.Components, func(s defs.Start) bool { return s.Component == was.Ref }); i >= 0 {
			start = def.Components[i]
		}
	}
	row := r.startingRow(start)
	for i, field := range r.Set.Components.At(was.Ref).Type.Fields {
		if column, had := was.Type.Index(field.Name); had && field.Type.Check(r.registry, old[column]) == nil {
			row[i] = old[column]
		}
	}
	return row
}

// migrateEntity gives an entity what its definition has gained or changed. What scripts have set otherwise stays.
func (r *Runtime) migrateEntity(e *entity, old *defs.Set) {
	was, look := e.def, r.World.Look(e.Entity)
	e.def = r.Set.Entities.At(was.Ref)
	for _, trait := range defs.Traits {
		// Neither can fail: the value was assigned once already, when the definition was compiled.
		value, probe := e.def.Values().Get(trait.Name), was.Look
		_ = trait.Assign(r.Set, &probe, value)
		if probe != was.Look {
			_ = trait.Assign(r.Set, &look, value)
		}
	}
	if r.spriteIsGone(look.Sprite) {
		look.Sprite = e.def.Look.Sprite
	}
	r.World.SetLook(e.Entity, look)
	r.World.SetTerrain(e.Entity, e.def.Look.Terrain, old.Catalog.Terrains.At(was.Look.Terrain))
	r.World.Listen(e.Entity, e.def.Touches, e.def.OnTerrain != nil)
	for _, start := range e.def.Components {
		listed := slices.ContainsFunc(was.Components, func(s defs.Start) bool { return s.Component == start.Component })
		if column := r.components[start.Component-1]; !listed && !column.Has(e.Entity) {
			r.putComponent(e, start.Component, r.startingRow(start))
		}
	}
}
