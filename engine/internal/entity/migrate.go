package entity

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// Migrate takes the entities, and the world under them, from an old set of definitions to those that are loaded.
// It runs no script. It returns the entities whose definition has changed, for RestartRuns.
func (s *Store) Migrate(old *defs.Set) (changed []*Entity) {
	s.migrateComponents(old)
	s.world.SetCatalog(s.loaded.Set.Catalog)
	s.DestroyAll(func(e *Entity) bool { return !s.loaded.Registry.Has("entity", e.Def.ID) })
	endedRuns := map[*task.Owner]bool{}
	for e := range s.All {
		s.migrateEntity(e, old)
		if !s.loaded.Changed[e.Def.Def] {
			continue
		}
		changed = append(changed, e)
		if e.run != nil {
			endedRuns[e.run] = true
			s.endRun(e)
		}
	}
	// A run that starts again will spawn and attach its parts again.
	s.DestroyAll(func(e *Entity) bool { return endedRuns[e.spawnedBy] && s.Parent(e) != nil })
	return changed
}

// RenewData gives the entities' data and components the functions of the newest load.
func (s *Store) RenewData(renewal *sandbox.Renewal) {
	for e := range s.All {
		renewal.Data(e.Data)
		for _, ref := range e.components {
			table := s.Components.Table(ref)
			for field := range table.Fields() {
				cell := table.Cell(e.Entity, field)
				*cell = renewal.Data(*cell)
			}
		}
	}
}

// RestartRuns starts the runs that Migrate ended, with their new code.
func (s *Store) RestartRuns(entities []*Entity) {
	for _, e := range entities {
		if e.Alive() && e.Def.Run != nil {
			s.StartRun(e, s.scripts.OfDef(e.Def.Def, e.Def.Run))
		}
	}
}

// migrateEntity gives an entity what its definition has gained or changed. What scripts have set otherwise stays.
func (s *Store) migrateEntity(e *Entity, old *defs.Set) {
	set, was := s.loaded.Set, e.Def
	e.Def = set.Entities.At(was.Ref)
	look := s.Look(e)
	for _, trait := range defs.Traits {
		if trait.Name == "animation" { // which depends on the sprite
			continue
		}
		// Neither can fail: the value was assigned once already, when the definition was compiled.
		value := e.Def.Values().Get(trait.Name)
		probe := was.Look
		_ = trait.Assign(set, &probe, value)
		if probe != was.Look {
			_ = trait.Assign(set, &look, value)
		}
	}
	if e.Def.Look.Animation != was.Look.Animation {
		look.Animation = e.Def.Look.Animation
	}
	if e.Def.Look.Gaits != was.Look.Gaits {
		look.Gaits = e.Def.Look.Gaits
	}
	if set.SpriteIsGone(look.Sprite) {
		look.Sprite = e.Def.Look.Sprite
	}
	s.world.Looks.Set(e.Entity, look)
	if e.Def.Look.Terrain != 0 {
		s.world.SetBody(e.Entity, nil)
	}
	s.migrateTerrain(e, old, was)
	s.migrateBody(e, was)
	s.world.Contacts.Listen(e.Entity, e.Def.Touches, e.Def.OnTerrain != nil)
	for _, start := range e.Def.Components {
		_, listedBefore := was.FindStarting(start.Component)
		if !listedBefore && !s.Components.Table(start.Component).Has(e.Entity) {
			s.Components.put(e, start.Component, s.Components.startingRow(start))
		}
	}
}

// migrateComponents makes the tables of the components that are loaded, with the rows of the old ones.
func (s *Store) migrateComponents(old *defs.Set) {
	c := &s.Components
	oldTables := c.tables
	c.Reset()
	for e := range s.All {
		e.components = e.components[:0]
	}
	for i, table := range oldTables {
		was := &old.Components[i]
		for id := range table.Entities {
			e, row := s.Get(id), table.AppendRow(nil, id)
			if s.loaded.Registry.Has("component", was.ID) {
				c.put(e, was.Ref, c.migrateRow(e, was, row))
			} else if v := e.findView(was.ID); v != nil {
				v.last = row
			}
		}
	}
	for e := range s.All {
		c.migrateViews(e)
	}
}

func (c *Components) migrateViews(e *Entity) {
	for _, v := range e.views {
		v.orphaned = !c.loaded.Registry.Has("component", v.component.ID)
	}
	e.views = slices.DeleteFunc(e.views, func(v *View) bool { return v.orphaned })
	for _, v := range e.views {
		if v.last != nil {
			v.last = c.migrateRow(e, v.component, v.last)
		}
		v.component = c.loaded.Set.Components.At(v.component.Ref)
	}
}

// migrateRow keeps each value whose field is still there, with its type. The others are as a new entity's would be.
func (c *Components) migrateRow(e *Entity, was *defs.Component, old []lua.LValue) []lua.LValue {
	set := c.loaded.Set
	start := defs.StartingComponent{Component: was.Ref, Fields: lua.LNil}
	if def := set.Entities.At(set.Ref("entity", e.Def.ID)); def != nil {
		if listed, found := def.FindStarting(was.Ref); found {
			start = listed
		}
	}
	row := c.startingRow(start)
	for i, field := range set.Components.At(was.Ref).Type.Fields {
		if column, had := was.Type.Index(field.Name); had && field.Type.Check(c.loaded.Registry, old[column]) == nil {
			row[i] = old[column]
		}
	}
	return row
}
