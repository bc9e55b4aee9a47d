package bindings

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
)

var (
	periodType = schema.Number.Refine("number", func(value lua.LValue) *schema.Problem {
		if math.Abs(schema.ToNumber(value)) < 0.001 {
			return schema.Problemf("a period must be at least a thousandth of a second")
		}
		return nil
	})
	spinField = schema.Optional("spin", schema.Number, "Degrees a second by which the entity's angle changes.")
	faceField = schema.Optional("face", schema.Boolean, "The entity's angle is the way that it moves.")
)

var motionRecord = schema.Record("Motion",
	schema.Optional("vx", schema.Number, "Velocity to the right, in pixels a second."),
	schema.Optional("vy", schema.Number, "Velocity downward, in pixels a second."),
	schema.VecFor("velocity", "vx", "vy"),
	schema.Optional("ax", schema.Number, "Acceleration to the right, in pixels a second squared."),
	schema.Optional("ay", schema.Number, "Acceleration downward, in pixels a second squared."),
	schema.VecFor("acceleration", "ax", "ay"),
	schema.Optional("wave", schema.Record("Wave",
		schema.Required("amplitude", schema.Number, "The wave adds `amplitude * sin(360 * t / period + phase)` to y."),
		schema.Optional("period", periodType, "Seconds for one whole swing.").Or(1),
		schema.Optional("phase", schema.Number, "Where in its swing the wave starts, in degrees."),
	), "A swing up and down."),
	schema.Optional("to", schema.Record("Glide",
		schema.Optional("x", schema.Number, "The x to go to; by default, the entity's present x."),
		schema.Optional("y", schema.Number, "The y to go to; by default, the entity's present y."),
		schema.At,
		schema.Optional("speed", schema.Range(0.001, schema.MaxNumber), "The glide's mean speed. Give this or `time`."),
		schema.Optional("time", schema.Size, "Seconds that the glide takes. Give this or `speed`."),
		schema.Optional("ease", defs.Ease, "Whether the glide starts slowly, ends slowly, or both.").Or("linear"),
	), "The entity goes to a point, and stays."),
	schema.Optional("orbit", schema.Record("Orbit",
		schema.Optional("around", schema.OneOf(entity.Type, pointType),
			"The orbit's centre; by default the entity's parent, or else where it is. If a centre dies, the spot stays."),
		schema.Optional("radius", schema.Size, "The orbit's radius. If left out, the orbit starts from where the entity is."),
		schema.Optional("period", periodType, "Seconds for a turn, clockwise; a negative one goes the other way.").Or(1),
		schema.Optional("phase", schema.Number, "The angle from the centre at which the orbit starts."),
	), "The entity circles a point or another entity. Orbits nest."),
	schema.Optional("chase", schema.Record("Chase",
		schema.Required("target", schema.OneOf(entity.Type, defs.TeamName),
			"An entity to chase, or a team: its nearest member that bullets can strike. "+
				"With no target, the chaser flies straight."),
		schema.Required("speed", schema.Size, "The speed that the chaser keeps throughout."),
		schema.Optional("turn", schema.Size, "The most degrees a second that the chaser turns; by default, no limit."),
	), "The entity homes in, starting the way that it moves, or else points. "+
		"This goes with no other term but `spin` or `face`."),
	spinField,
	faceField,
)

var followOptions = schema.Record("FollowOptions",
	schema.Optional("mirror", schema.Boolean, "The path is followed upside down."),
	schema.Optional("speed", schema.Range(0.001, 1000), "A factor on the path's own pace.").Or(1),
	spinField,
	faceField,
)

var attachOptions = schema.Record("AttachOptions",
	schema.Optional("x", schema.Number, "How far to the right of the parent's centre the child is."),
	schema.Optional("y", schema.Number, "How far below the parent's centre the child is."),
	schema.At,
	schema.Optional("rotate", schema.Boolean, "The child's offset and angle turn with the parent."),
).OrVec()

var motionMethods = []Function{{
	Name: "move",
	Doc: "Replaces the entity's motion with the sum of some terms, with time counted from now. With none, it stops. " +
		"An attached entity moves relative to its parent. A body with gravity keeps falling, unless `vy` is given.",
	Params:  Params(schema.Optional("motion", motionRecord, "")),
	Borrows: true,
	Run:     move,
}, {
	Name: "follow",
	Doc: "Replaces the entity's motion with a path's keyframes, from where it is. " +
		"Returns the seconds that one run of the path takes.",
	Params:  Params(schema.Required("path", schema.ID("path"), ""), schema.Optional("options", followOptions, "")),
	Returns: "number",
	Run:     follow,
}, {
	Name:    "attach",
	Doc:     "Makes a child move and die with this entity. The child's own motion stops. Returns the child.",
	Params:  Params(schema.Required("child", entity.Type, ""), schema.Optional("options", attachOptions, "")),
	Returns: "Entity",
	Run:     attach,
}, {
	Name: "detach",
	Doc:  "Frees the entity from its parent, and leaves it standing where it is.",
	Run: func(c Call) int {
		c.Sim.World.Transforms.Detach(c.movable(c.self().(*entity.Entity)).Entity)
		c.chargeUnlinking()
		return 0
	},
}}

func move(c Call) int {
	w := c.Sim.World
	e, options := c.movable(c.self().(*entity.Entity)), c.Record(0)
	path := motion.Path{
		Origin:   w.Transforms.Offset(e.Entity),
		Velocity: options.Vec("vx", "vy"),
		Accel:    options.Vec("ax", "ay"),
		Spin:     options.Number("spin"),
		Face:     options.Bool("face"),
	}
	keepFalling(c, e, options, &path)
	if options.Has("wave") {
		wave := options.Record("wave")
		path.Wave = motion.Cycle{Size: wave.Number("amplitude"), Period: wave.Number("period"), Phase: wave.Number("phase")}
	}
	if options.Has("to") {
		addGlide(c, &path, options.Record("to"))
	}
	var around ecs.Entity
	if options.Has("orbit") {
		around = addOrbit(c, e, &path, options.Record("orbit"))
	}
	switch {
	case !options.Has("chase"):
		c.Must(w.Transforms.Move(e.Entity, path, around))
	case path != motion.Path{Origin: path.Origin, Spin: path.Spin, Face: path.Face}:
		c.Fail("chase goes with no other term but spin or face")
	default:
		c.Must(w.Steering.Chase(e.Entity, readChase(c, options.Record("chase")), path))
	}
	c.chargeUnlinking()
	return 0
}

func addGlide(c Call, path *motion.Path, to schema.Values) {
	if to.Has("speed") == to.Has("time") {
		c.Fail("to needs either a speed or a time")
	}
	goal := path.Origin
	if to.Has("x") {
		goal.X = to.Number("x")
	}
	if to.Has("y") {
		goal.Y = to.Number("y")
	}
	glide := motion.Glide{By: goal.Sub(path.Origin), Seconds: to.Number("time"), Ease: defs.ToEase(to.String("ease"))}
	if to.Has("speed") {
		glide.Seconds = glide.By.Len() / to.Number("speed")
	}
	if glide.Seconds < 0.001 {
		path.Origin = goal
	} else {
		path.Glide = glide
	}
}

// addOrbit returns the entity that the path is then relative to, or None.
func addOrbit(c Call, e *entity.Entity, path *motion.Path, orbit schema.Values) (around ecs.Entity) {
	entities := c.Sim.Entities
	parent := entities.Parent(e)
	offset := path.Origin // from the centre to the entity
	switch centre := orbit.Get("around"); {
	case entity.FromLua(centre) != nil:
		other := c.living(entity.FromLua(centre))
		around = other.Entity
		path.Origin = motion.Vec{}
		if other != parent {
			offset = entities.Position(e).Sub(entities.Position(other))
		}
	case centre != lua.LNil:
		path.Origin = pointType.Read(centre).Vec("x", "y")
		offset = offset.Sub(path.Origin)
	case parent != nil:
		path.Origin = motion.Vec{}
	default:
		offset = motion.Vec{}
	}
	path.Orbit = motion.Cycle{Size: orbit.Number("radius"), Period: orbit.Number("period"), Phase: orbit.Number("phase")}
	if !orbit.Has("radius") {
		path.Orbit.Size = offset.Len()
		if !orbit.Has("phase") {
			path.Orbit.Phase = offset.Angle()
		}
	}
	return around
}

func readChase(c Call, options schema.Values) world.Chase {
	chase := world.Chase{Speed: options.Number("speed"), Turn: -1}
	if options.Has("turn") {
		chase.Turn = options.Number("turn")
	}
	if target := entity.FromLua(options.Get("target")); target != nil {
		chase.Target = target.Entity
	} else {
		chase.Team = c.team(options.String("target"))
	}
	return chase
}

func follow(c Call) int {
	transforms := &c.Sim.World.Transforms
	e, options := c.movable(c.self().(*entity.Entity)), c.Record(1)
	track, rate := c.ref("path", c.Text(0)), options.Number("speed")
	path := motion.Path{
		Origin: transforms.Offset(e.Entity),
		Spin:   options.Number("spin"),
		Face:   options.Bool("face"),
		Follow: motion.Follow{Track: int(track), Rate: rate, Mirror: options.Bool("mirror")},
	}
	c.Must(transforms.Move(e.Entity, path, ecs.None))
	c.Sim.Entities.PathEvents.Watch(e)
	c.chargeUnlinking()
	return c.Return(lua.LNumber(c.defs().Catalog.Tracks[track-1].Seconds() / rate))
}

func attach(c Call) int {
	child, options := c.movable(entity.FromLua(c.Arg(0))), c.Record(1)
	parent := c.livingSelf()
	c.Must(c.Sim.World.Transforms.Attach(parent.Entity, child.Entity, options.Vec("x", "y"), options.Bool("rotate")))
	c.chargeUnlinking()
	return c.Return(child.Handle())
}
