package entity

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Store is the living entities of a match.
type Store struct {
	Components Components
	PathEvents PathEvents
	// Metatable is that of entities' handles. It must be set before Spawn.
	Metatable *sandbox.Table
	// Spawned is told of each entity before its run starts, and Destroying just before it leaves the world.
	Spawned, Destroying func(*Entity)

	living ecs.Set[*Entity]

	world   *world.World
	tasks   *task.Scheduler
	loaded  *loader.Loaded
	scripts *loader.Scripts
}

// NewStore returns one with no entities. Components.Reset must be called once the definitions are loaded.
func NewStore(
	vm *sandbox.VM, w *world.World, tasks *task.Scheduler, loaded *loader.Loaded, scripts *loader.Scripts,
) *Store {
	return &Store{
		Components: Components{vm: vm, loaded: loaded, scripts: scripts},
		PathEvents: PathEvents{vm: vm, world: w, tasks: tasks, loaded: loaded},
		world:      w,
		tasks:      tasks,
		loaded:     loaded,
		scripts:    scripts,
	}
}

// Spec describes an entity to spawn. All that can fail is done in making it, so that no entity is left half made.
type Spec struct {
	Def     *defs.Entity
	Spawner *loader.Mod
	Pose    motion.Pose
	Look    scene.Look
	Data    *sandbox.Table // or nil
	Rows    [][]lua.LValue // from Components.StartingRows
	Run     task.Script    // if Def has one, and it is to start at once
}

// Spawn creates an entity, and runs its run to the first wait.
func (s *Store) Spawn(spec *Spec) *Entity {
	def := spec.Def
	e := &Entity{Def: def, Data: spec.Data, Spawner: spec.Spawner, spawnedBy: s.tasks.Owner().Root}
	e.Entity = s.world.Spawn(spec.Pose, spec.Look)
	e.ID = s.world.ID(e.Entity)
	e.handle = lua.LUserData{Value: e, Metatable: s.Metatable}
	s.living.Put(e.Entity, e)
	s.world.Contacts.Listen(e.Entity, def.Touches, def.OnTerrain != nil)
	if def.Body != nil {
		s.SetBody(e, def.Body)
	}
	e.Owner.JoinScopeOf(s.tasks.Owner())
	e.components = make([]scene.Ref, 0, len(spec.Rows))
	for i, start := range def.Components {
		s.Components.put(e, start.Component, spec.Rows[i])
	}
	s.Spawned(e)
	if spec.Run.Fn != nil {
		s.StartRun(e, spec.Run)
	}
	return e
}

// StartRun starts the run of an entity whose Spec left it out.
func (s *Store) StartRun(e *Entity, run task.Script) {
	e.run = &task.Owner{}
	e.run.JoinScopeOf(&e.Owner)
	e.run.Root = e.run
	s.tasks.Start(run, e.run, e.Handle())
}

func (s *Store) endRun(e *Entity) {
	if e.run != nil {
		s.tasks.End(e.run)
		e.run = nil
	}
}

// Destroy ends an entity, its children and its tasks, unless it is dead. It runs no script, so nothing interrupts it.
func (s *Store) Destroy(e *Entity) {
	if !e.Alive() {
		return
	}
	e.final = &finalState{
		pose:   motion.Pose{Position: s.Position(e), Angle: s.Angle(e)},
		look:   s.Look(e),
		parent: s.Parent(e),
	}
	parents := &s.world.Parents
	for children := parents.Children(e.Entity); len(children) > 0; children = parents.Children(e.Entity) {
		s.Destroy(s.Get(children[len(children)-1]))
	}
	s.destroyObjects(e)
	for len(e.components) > 0 {
		s.Components.remove(e, e.components[len(e.components)-1])
	}
	s.Destroying(e)
	s.world.Destroy(e.Entity)
	s.living.Remove(e.Entity)
	s.tasks.End(&e.Owner)
	s.endRun(e)
}

// DestroyAll destroys the entities that are accepted. It asks about all before it destroys any.
func (s *Store) DestroyAll(accept func(*Entity) bool) {
	for _, e := range slices.DeleteFunc(slices.Collect(s.All), func(e *Entity) bool { return !accept(e) }) {
		s.Destroy(e)
	}
}

// Get returns a living entity, or nil.
func (s *Store) Get(id ecs.Entity) *Entity {
	if e := s.living.Get(id); e != nil {
		return *e
	}
	return nil
}

// Len returns how many entities are alive.
func (s *Store) Len() int { return s.living.Len() }

// IDs yields the living entities, as the world knows them, in the order of spawning.
func (s *Store) IDs(yield func(ecs.Entity) bool) { s.living.Entities(yield) }

// All yields the living entities, in the order of spawning.
func (s *Store) All(yield func(*Entity) bool) {
	for id := range s.living.Entities {
		if !yield(s.Get(id)) {
			return
		}
	}
}

// Parent returns what an entity is attached to, or was when it died; or nil.
func (s *Store) Parent(e *Entity) *Entity {
	if e.final != nil {
		return e.final.parent
	}
	return s.Get(s.world.Parents.Of(e.Entity))
}

// Root returns the top of the attachments that a living entity is part of. A dead one is its own.
func (s *Store) Root(e *Entity) *Entity {
	for e.Alive() && s.Parent(e) != nil {
		e = s.Parent(e)
	}
	return e
}

// Position returns where an entity is, or where it died.
func (s *Store) Position(e *Entity) motion.Vec {
	if e.final != nil {
		return e.final.pose.Position
	}
	return s.world.Transforms.Position(e.Entity)
}

// Angle returns how an entity is turned, or was when it died.
func (s *Store) Angle(e *Entity) float64 {
	if e.final != nil {
		return e.final.pose.Angle
	}
	return s.world.Transforms.Angle(e.Entity)
}

// Velocity returns how an entity moves, leaving out what carries it. A dead one does not.
func (s *Store) Velocity(e *Entity) motion.Vec {
	if e.final != nil {
		return motion.Vec{}
	}
	return s.world.Transforms.Velocity(e.Entity)
}

// Look returns how an entity looks, or did when it died.
func (s *Store) Look(e *Entity) scene.Look {
	if e.final != nil {
		return e.final.look
	}
	return s.world.Looks.Get(e.Entity)
}
