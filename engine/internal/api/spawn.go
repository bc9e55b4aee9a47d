package api

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// entity is what a handle holds. What systems read of every entity comes first, in one line of the cache.
type entity struct {
	ecs.Entity
	handle  *lua.LUserData
	remains *remains // set once it is dead
	views   []*view  // in order of their components' ids
	def     *defs.Entity
	data    *lua.LTable // made when first needed

	id         scene.ID
	components []scene.Ref // those that it has, in order
	owner      task.Owner
	run        *task.Owner // of its definition's run and all that this starts, which a reload can restart
	maker      *task.Owner // the run that spawned it, if one did
	spawner    *loaded
	player     *player
	follower   *follower
}

// remains is what stays readable of a dead entity.
type remains struct {
	pose   motion.Pose
	look   scene.Look
	parent *entity
}

func (e *entity) String() string { return fmt.Sprintf("entity %d (%s)", e.id, e.def.ID) }

// value returns the handle of an entity that may be nil.
func (e *entity) value() lua.LValue {
	if e == nil {
		return lua.LNil
	}
	return e.handle
}

var entityType = schema.Handle[*entity]("Entity")

var spawnSection = section{title: "Spawning", functions: []function{{
	name: "spawn", returns: "Entity",
	doc: "Creates an entity, runs its `run` to the first wait, and returns it. It lives until it is destroyed.",
	params: params(schema.Need("id", schema.ID("entity"), ""), schema.May("options", schema.Record("SpawnOptions",
		schema.May("x", schema.Number, "In the field."),
		schema.May("y", schema.Number, "Likewise."),
		schema.May("angle", schema.Number, "0 is right, and 90 is down."),
		schema.May("team", defs.TeamName, "Instead of its definition's."),
		schema.May("data", schema.Table, "Becomes its `data`. It holds no functions."),
	), "")),
	call: spawn, borrows: true,
}}}

func spawn(c call) int {
	def, options := c.Set.Entities.At(c.Set.Ref("entity", c.text(0))), c.record(1)
	c.vm.Charge(spawnCost * (1 + len(def.Components)))
	spawner := later(c.current(), c.mod)
	if c.World.Len() >= c.Limits.Entities {
		c.crowded(spawner, c.World.Len(), c.Limits.Entities, "entities", entitiesOnly)
	}
	c.needRoom(c.World.Len(), scene.MaxRecords, "entities")
	if def.Look.Terrain != 0 && c.World.Ground.Len() >= maxTerrains {
		c.vm.Exhaust("spawn: the match has reached the limit of %d terrains", maxTerrains)
	}
	e := &entity{def: def, spawner: spawner, maker: c.tasks.Owner().Root}
	data, _ := options.Get("data").(*lua.LTable)
	if data != nil {
		if problem := schema.Plain.Check(c.registry, data); problem != nil {
			c.fail("data: %v", problem)
		}
	}
	look := def.Look
	look.Since = c.World.Now()
	if options.Has("team") {
		look.Team = c.team(options.String("team"))
	}
	// All that can fail comes first, so that no entity is left half made.
	rows := make([][]lua.LValue, len(def.Components))
	for i, start := range def.Components {
		rows[i] = c.startingRow(start)
	}
	var run task.Script
	if def.Run != nil {
		run = c.admitScript(c.scriptOf(def.Def, def.Run))
	}

	e.Entity = c.World.Spawn(motion.Pose{Position: options.Vec("x", "y"), Angle: options.Number("angle")}, look)
	e.id, e.handle = c.World.ID(e.Entity), &lua.LUserData{Value: e, Metatable: c.entityClass}
	c.entities.Put(e.Entity, e)
	c.World.Listen(e.Entity, def.Touches, def.OnTerrain != nil)
	e.owner.PlaceLike(c.tasks.Owner())
	c.setData(e, data)
	e.components = make([]scene.Ref, 0, len(rows))
	for i, start := range def.Components {
		c.putComponent(e, start.Component, rows[i])
	}
	c.countSpawn(e)
	if def.Run != nil {
		c.startRun(e, run)
	}
	return c.give(e.handle)
}

func (r *Runtime) startRun(e *entity, run task.Script) {
	e.run = &task.Owner{}
	e.run.PlaceLike(&e.owner)
	e.run.Root = e.run
	r.tasks.Start(run, e.run, e.handle)
}

func (r *Runtime) endRun(e *entity) {
	if e.run != nil {
		r.tasks.End(e.run)
		e.run = nil
	}
}

func (c call) team(name string) int {
	number, err := c.teams.Number(name)
	c.must(err)
	return number
}

func (r *Runtime) entityOf(id ecs.Entity) *entity {
	if e := r.entities.Get(id); e != nil {
		return *e
	}
	return nil
}

// destroy runs no script, so nothing can interrupt it.
func (r *Runtime) destroy(e *entity) {
	if e.remains != nil {
		return
	}
	e.remains = &remains{
		motion.Pose{Position: r.World.Position(e.Entity), Angle: r.World.Angle(e.Entity)}, r.World.Look(e.Entity),
		r.parent(e),
	}
	for children := r.World.Children(e.Entity); len(children) > 0; children = r.World.Children(e.Entity) {
		r.destroy(r.entityOf(children[len(children)-1]))
	}
	for len(e.components) > 0 {
		r.removeComponent(e, e.components[len(e.components)-1])
	}
	r.releaseData(e)
	if p := e.player; p != nil && p.entity == e {
		p.entity = nil
		r.publishSeat(p)
	}
	r.World.Destroy(e.Entity)
	r.entities.Remove(e.Entity)
	r.tasks.End(&e.owner)
	r.endRun(e)
	r.countDeath(e)
}

// destroyAll destroys the entities that are accepted.
func (r *Runtime) destroyAll(accept func(*entity) bool) {
	for _, e := range slices.DeleteFunc(r.allEntities(), func(e *entity) bool { return !accept(e) }) {
		r.destroy(e)
	}
}

// allEntities returns every entity, in the order of spawning.
func (r *Runtime) allEntities() (all []*entity) {
	for id := range r.entities.Entities {
		all = append(all, r.entityOf(id))
	}
	return all
}
