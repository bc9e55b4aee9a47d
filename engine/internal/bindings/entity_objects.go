package bindings

import (
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/datafile"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/engine/internal/tiled"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var spawnObjectsMethod = Function{
	Name: "spawn_objects",
	Doc: "Spawns [each object](maps.md#objects) of the entity's Tiled map whose class is an entity's id, with its " +
		"properties as `data`, unless it has done so already. They end with this entity, and follow the map when " +
		"it is saved. Returns those that are alive, as a list in which each that has a name is also under that.",
	Returns: "table<integer|string, Entity>",
	Run:     spawnObjects,
}

func spawnObjects(c Call) int {
	e := c.livingSelf()
	if terrain := c.defs().Terrains.At(e.Def.Look.Terrain); terrain == nil || terrain.Level == nil {
		c.Fail("%v has no terrain that comes from a file", e)
	}
	c.Mod = c.Sim.Scripts.Current()
	if e.Objects == nil {
		later := Call{Sim: c.Sim, Mod: c.Mod, fn: c.fn}
		update := sandbox.NewFunction(func(sandbox.Args) int {
			updateObjects(later, e)
			return 0
		})
		e.Objects = &entity.Objects{Update: task.Script{Fn: update, Payer: &c.Mod.Payer}}
	}
	objects := e.Objects
	updateObjects(c, e)
	list := c.newTable()
	for _, o := range objects.Spawned {
		if !o.Entity.Alive() {
			continue
		}
		list.Append(o.Entity.Handle())
		if name := c.longString(o.Name); name != "" && list.RawGet(name) == lua.LNil {
			list.RawSet(name, o.Entity.Handle())
		}
	}
	return c.Return(list)
}

// objectSpawner brings the entities of a terrain's objects into line with its map.
type objectSpawner struct {
	Call
	terrain *defs.Terrain
	corner  motion.Vec
	byID    map[int]entity.SpawnedObject // every object, with its entity if it has one

	earlier     *defs.Terrain // as of the last update, or nil
	earlierByID map[int]*defs.MapObject
}

// updateObjects runs no script until all are there, so that each can refer to any other.
func updateObjects(c Call, e *entity.Entity) {
	const objectCost = 40
	objects, terrain := e.Objects, c.defs().Terrains.At(e.Def.Look.Terrain)
	if terrain == nil {
		terrain = &defs.Terrain{}
	}
	c.charge(objectCost * (len(terrain.Objects) + len(objects.Spawned)))
	s := objectSpawner{Call: c, terrain: terrain, corner: c.Sim.Entities.Position(e), byID: map[int]entity.SpawnedObject{}}
	for i := range terrain.Objects {
		s.byID[terrain.Objects[i].ID] = entity.SpawnedObject{MapObject: &terrain.Objects[i]}
	}
	s.earlier, s.earlierByID = objects.Terrain, map[int]*defs.MapObject{}
	for i := 0; s.earlier != nil && i < len(s.earlier.Objects); i++ {
		s.earlierByID[s.earlier.Objects[i].ID] = &s.earlier.Objects[i]
	}
	s.keepUnchanged(objects)
	if !e.Alive() { // a script had attached it to one of them
		return
	}
	kept := len(objects.Spawned)
	for i := range terrain.Objects {
		if o := s.byID[terrain.Objects[i].ID]; o.MapObject.Entity != 0 && o.Entity == nil {
			o.Entity = s.spawn(o.MapObject)
			s.byID[o.ID] = o
			objects.Spawned = append(objects.Spawned, o)
		}
	}
	fresh := slices.Clone(objects.Spawned[kept:])
	for _, o := range objects.Spawned[:kept] {
		s.relink(o, fresh)
	}
	for _, o := range fresh {
		s.giveData(o)
	}
	for _, o := range fresh {
		if def := o.Entity.Def; def.Run != nil && o.Entity.Alive() {
			c.Sim.Entities.StartRun(o.Entity, admitTask(c, c.Sim.Scripts.OfDef(def.Def, def.Run)))
		}
	}
}

// keepUnchanged destroys the entities of the objects that have changed or gone. One that has died stays dead.
func (s *objectSpawner) keepUnchanged(objects *entity.Objects) {
	var kept, outdated []entity.SpawnedObject
	for _, was := range objects.Spawned {
		is := s.byID[was.ID]
		isSteered := was.Entity.Alive() && was.Entity.Controller != nil
		if is.MapObject == nil || !isSteered && !s.isSame(was.MapObject, is.MapObject) {
			outdated = append(outdated, was)
			continue
		}
		is.Entity = was.Entity
		s.byID[is.ID] = is
		kept = append(kept, is)
	}
	objects.Spawned, objects.Terrain = kept, s.terrain
	for _, o := range outdated {
		s.Sim.Entities.DestroyObject(o)
	}
}

// isSame compares an object of the earlier terrain with one of the present. Either may be nil.
func (s *objectSpawner) isSame(was, is *defs.MapObject) bool {
	if was == nil || is == nil {
		return was == is
	}
	if was.Entity != is.Entity || was.Path != is.Path || s.earlier.Scale != s.terrain.Scale {
		return false
	}
	s.chargeTime(4 * (len(is.Points) + len(is.Properties)))
	hasMoved := was.Position.Add(s.earlier.Origin()).Sub(is.Position.Add(s.terrain.Origin())).Len() > 1e-6
	return !hasMoved && was.Size == is.Size && was.Angle == is.Angle && was.Tile.Flips == is.Tile.Flips &&
		was.Shape == is.Shape && slices.Equal(was.Points, is.Points) && reflect.DeepEqual(was.Properties, is.Properties)
}

func (s *objectSpawner) inField(point motion.Vec) motion.Vec {
	return s.corner.Add(point.Scale(s.terrain.Scale))
}

func (s *objectSpawner) spawn(o *defs.MapObject) *entity.Entity {
	def, at := s.defs().Entities.At(o.Entity), o.Centre()
	if def.Look.Terrain != 0 && len(o.Points) == 0 {
		at = o.Place(motion.Vec{})
	}
	spec := admitEntity(s.Call, def, motion.Pose{Position: s.inField(at), Angle: o.Angle})
	look := &spec.Look
	look.FlipX = look.FlipX != (o.Tile.Flips&scene.FlipX != 0)
	look.FlipY = look.FlipY != (o.Tile.Flips&scene.FlipY != 0)
	if isBare := look.Sprite == 0 && look.Terrain == 0 && look.Hitbox == (motion.Hitbox{}); isBare {
		s.fitHitbox(look, o)
	}
	e := s.Sim.Entities.Spawn(&spec)
	if o.Shape == tiled.Polyline && o.Path != "" {
		follow := motion.Follow{Track: int(s.ref("path", o.Path)), Rate: 1}
		s.Must(s.Sim.World.Transforms.Move(e.Entity, motion.Path{Origin: spec.Pose.Position, Follow: follow}, ecs.None))
	}
	return e
}

// fitHitbox makes an entity a zone that bullets pass through, if its object has a size.
func (s *objectSpawner) fitHitbox(look *scene.Look, o *defs.MapObject) {
	const largest = 1 << 20
	size := motion.Rect{Max: motion.Vec{X: largest, Y: largest}}.Clamp(o.Size.Scale(s.terrain.Scale))
	if size.X == 0 || size.Y == 0 {
		return
	}
	hitbox := s.newTable()
	if o.Shape == tiled.Ellipse && size.X == size.Y {
		hitbox.RawSetNumber("circle", size.X/2)
	} else {
		hitbox.RawSetString("box", schema.FromVec(size))
		hitbox.RawSetString("turns", lua.LBool(o.Angle != 0))
	}
	s.Must(defs.PutHitbox(s.defs(), look, hitbox))
	look.Sensor = true
}

// refer returns what a property that refers to an object holds: its entity, its path, or else its place.
func (s *objectSpawner) refer(id tiled.ObjectID) lua.LValue {
	switch o := s.byID[int(id)]; {
	case o.MapObject == nil:
		return lua.LNil
	case o.Entity != nil:
		return o.Entity.Handle()
	case o.Path != "":
		return lua.LString(o.Path)
	default:
		return schema.FromVec(s.inField(o.Centre()))
	}
}

func (s *objectSpawner) giveData(o entity.SpawnedObject) {
	if len(o.Properties) == 0 && o.Path == "" {
		return
	}
	o.Entity.Data = s.toRecord(datafile.Record(o.Properties), s.refer)
	if o.Path != "" && !o.Entity.Data.Has("path") {
		o.Entity.Data.RawSetString("path", lua.LString(o.Path))
	}
}

// relink renews the references of an entity that stays, to the objects that are spawned again or have changed.
// A script may have put something else in any other.
func (s *objectSpawner) relink(o entity.SpawnedObject, fresh []entity.SpawnedObject) {
	s.chargeTime(len(o.Properties))
	for _, property := range o.Properties {
		id, isReference := property.Value.(tiled.ObjectID)
		if !isReference || o.Entity.Data == nil {
			continue
		}
		target := s.byID[int(id)]
		isFresh := target.Entity != nil && len(fresh) > 0 && target.Entity.ID >= fresh[0].Entity.ID
		if isFresh || target.Entity == nil && !s.isSame(s.earlierByID[int(id)], target.MapObject) {
			o.Entity.Data.RawSet(s.longString(property.Name), s.refer(id))
		}
	}
}
