// Package entity is the entities as scripts know them: handles, definitions, components, data and tasks.
// Where they are and how they look is kept by package world.
//
// Start with Store, which spawns and destroys them.
package entity

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Entity is what a script's handle holds. What systems read of every entity comes first, for the CPU's cache.
type Entity struct {
	ecs.Entity
	handle lua.LUserData
	final  *finalState // set once it is dead
	views  []*View     // in order of their components' ids
	Def    *defs.Entity
	Data   *sandbox.Table // the scripts' own; nil until one needs it

	ID         scene.ID
	components []scene.Ref // those that it has, in order
	Owner      task.Owner  // of the tasks and handlers that end with it
	run        *task.Owner // of its definition's run and all that this starts, which a reload can restart
	spawnedBy  *task.Owner // the run that spawned it, if one did
	Spawner    *loader.Mod
	// Controller is the handle of the player who controls it, or did when it died; or nil.
	Controller *lua.LUserData
	follower   *follower
	Objects    *Objects // nil until it spawns those of its map
}

// finalState is what stays readable of a dead entity.
type finalState struct {
	pose   motion.Pose
	look   scene.Look
	parent *Entity
}

// Type is that of the handles of entities.
var Type = schema.Handle[*Entity]("Entity")

// FromLua returns the entity that a value is the handle of, or nil.
func FromLua(value lua.LValue) *Entity { return luavalue.Unwrap[Entity](value) }

func (e *Entity) String() string { return fmt.Sprintf("entity %d (%s)", e.ID, e.Def.ID) }

// Handle returns what scripts know it by.
func (e *Entity) Handle() *lua.LUserData { return &e.handle }

// Value returns the handle of an entity that may be nil.
func (e *Entity) Value() lua.LValue {
	if e == nil {
		return lua.LNil
	}
	return &e.handle
}

// Alive tells whether it has not been destroyed.
func (e *Entity) Alive() bool { return e.final == nil }

// Components returns those that it has, in order, for reading.
func (e *Entity) Components() []scene.Ref { return e.components }

// TaskOwner returns the owner for a task that is started on it by a script of another owner. That is its run
// if the script is part of that, so that restarting the run ends the task too.
func (e *Entity) TaskOwner(starter *task.Owner) *task.Owner {
	if e.run != nil && starter.Root == e.run {
		return e.run
	}
	return &e.Owner
}

// TaskPlaces yields where each of its tasks is asleep.
func (e *Entity) TaskPlaces(yield func(file string, line int)) {
	if e.run != nil {
		e.run.Places(yield)
	}
	e.Owner.Places(yield)
}
