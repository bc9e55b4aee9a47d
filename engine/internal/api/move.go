package api

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
)

var (
	period = schema.Number.Refine("number", func(value lua.LValue) *schema.Problem {
		if math.Abs(schema.ToNumber(value)) < 0.001 {
			return schema.Problemf("a period must be at least a thousandth of a second")
		}
		return nil
	})
	point = schema.Record("Point", schema.Need("x", schema.Number, "In the field."), schema.Need("y", schema.Number, "Likewise."))
	spin  = schema.May("spin", schema.Number, "Degrees a second by which its angle changes.")
	face  = schema.May("face", schema.Boolean, "Its angle is the way that it moves.")

	moveOptions = schema.Record("Motion",
		schema.May("vx", schema.Number, "Velocity."), schema.May("vy", schema.Number, "Likewise."),
		schema.May("ax", schema.Number, "Acceleration."), schema.May("ay", schema.Number, "Likewise."),
		schema.May("wave", schema.Record("Wave",
			schema.Need("amplitude", schema.Number, "It adds `amplitude * sin(360 * t / period + phase)` to y."),
			schema.May("period", period, "In seconds.").Or(1),
			schema.May("phase", schema.Number, "In degrees."),
		), "A swing up and down."),
		schema.May("to", schema.Record("Glide",
			schema.May("x", schema.Number, "By default, its present x."), schema.May("y", schema.Number, "Likewise."),
			schema.May("speed", schema.Range(0.001, schema.MaxNumber), "Its mean speed."),
			schema.May("time", schema.Size, "Or the seconds that it takes."),
			schema.May("ease", defs.Ease, "Whether it starts slowly, ends slowly, or both.").Or("linear"),
		), "It goes to a point, and stays."),
		schema.May("orbit", schema.Record("Orbit",
			schema.May("around", schema.OneOf(entityType, point), "By default its parent, or else where it is. If that dies, the spot stays."),
			schema.May("radius", schema.Size, "If left out, the orbit starts from where it is."),
			schema.May("period", period, "Seconds for a turn, clockwise; a negative one goes the other way.").Or(1),
			schema.May("phase", schema.Number, "The angle from the centre at which it starts."),
		), "It circles. Orbits nest."),
		schema.May("chase", schema.Record("Chase",
			schema.Need("target", schema.OneOf(entityType, defs.TeamName), "Of a team, the nearest that bullets can strike. With none, it flies straight."),
			schema.Need("speed", schema.Size, "Which it keeps throughout."),
			schema.May("turn", schema.Size, "The most degrees a second; by default, no limit."),
		), "It homes in, starting the way that it moves, or else points. This goes with no other term but `spin` or `face`."),
		spin, face,
	)
)

var moveMethods = []function{{
	name: "move", params: params(schema.May("motion", moveOptions, "")), call: move, borrows: true,
	doc: "Replaces its motion with the sum of some terms, with time counted from now. With none, it stops. " +
		"An attached entity moves relative to its parent.",
}, {
	name:    "follow",
	doc:     "Replaces its motion with a path's keyframes, from where it is. Returns the seconds that one run of it takes.",
	returns: "number",
	params: params(schema.Need("path", schema.ID("path"), ""), schema.May("options", schema.Record("FollowOptions",
		schema.May("mirror", schema.Boolean, "Upside down."),
		schema.May("speed", schema.Range(0.001, 1000), "A factor on the path's own pace.").Or(1),
		spin, face,
	), "")),
	call: func(c call) int {
		e, options, track := c.moving(c.self().(*entity)), c.record(1), c.Set.Ref("path", c.text(0))
		c.must(c.World.Move(e.Entity, motion.Path{
			Origin: c.World.Offset(e.Entity), Spin: options.Number("spin"), Face: options.Bool("face"),
			Follow: motion.Follow{Track: int(track), Rate: options.Number("speed"), Mirror: options.Bool("mirror")},
		}, ecs.None))
		c.watchKeys(e)
		c.chargeRelinking()
		return c.give(lua.LNumber(c.Set.Catalog.Tracks[track-1].Seconds() / options.Number("speed")))
	},
}, {
	name:    "attach",
	doc:     "Makes a child move and die with this entity. The child's own motion stops. Returns the child.",
	returns: "Entity",
	params: params(schema.Need("child", entityType, ""), schema.May("options", schema.Record("AttachOptions",
		schema.May("x", schema.Number, "From this entity's centre."), schema.May("y", schema.Number, "Likewise."),
		schema.May("rotate", schema.Boolean, "The offset and the child's angle turn with this entity."),
	), "")),
	call: func(c call) int {
		child, options := c.moving(unwrap[entity](c.arg(0))), c.record(1)
		c.must(c.World.Attach(c.livingSelf().Entity, child.Entity, options.Vec("x", "y"), options.Bool("rotate")))
		c.chargeRelinking()
		return c.give(child.handle)
	},
}, {
	name: "detach", doc: "Frees it from its parent, and leaves it standing where it is.",
	call: func(c call) int {
		c.World.Detach(c.moving(c.self().(*entity)).Entity)
		c.chargeRelinking()
		return 0
	},
}}

func move(c call) int {
	e, options := c.moving(c.self().(*entity)), c.record(0)
	path := motion.Path{
		Origin: c.World.Offset(e.Entity), Velocity: options.Vec("vx", "vy"), Accel: options.Vec("ax", "ay"),
		Spin: options.Number("spin"), Face: options.Bool("face"),
	}
	if options.Has("wave") {
		wave := options.Record("wave")
		path.Wave = motion.Cycle{Size: wave.Number("amplitude"), Period: wave.Number("period"), Phase: wave.Number("phase")}
	}
	if options.Has("to") {
		c.addGlide(&path, options.Record("to"))
	}
	var around ecs.Entity
	if options.Has("orbit") {
		around = c.addOrbit(e, &path, options.Record("orbit"))
	}
	if !options.Has("chase") {
		c.must(c.World.Move(e.Entity, path, around))
		c.chargeRelinking()
		return 0
	}
	if path != (motion.Path{Origin: path.Origin, Spin: path.Spin, Face: path.Face}) {
		c.fail("chase goes with no other term but spin or face")
	}
	c.must(c.World.Chase(e.Entity, c.readChase(options.Record("chase")), path))
	c.chargeRelinking()
	return 0
}

func (c call) addGlide(path *motion.Path, to schema.Values) {
	goal := path.Origin
	if to.Has("x") {
		goal.X = to.Number("x")
	}
	if to.Has("y") {
		goal.Y = to.Number("y")
	}
	path.Glide = motion.Glide{By: goal.Sub(path.Origin), Seconds: to.Number("time"), Ease: defs.ToEase(to.String("ease"))}
	if to.Has("speed") == to.Has("time") {
		c.fail("to needs either a speed or a time")
	} else if to.Has("speed") {
		path.Glide.Seconds = path.Glide.By.Len() / to.Number("speed")
	}
	if path.Glide.Seconds < 0.001 {
		path.Origin, path.Glide = goal, motion.Glide{}
	}
}

func (c call) addOrbit(e *entity, path *motion.Path, orbit schema.Values) (around ecs.Entity) {
	// offset is from the centre to the entity.
	offset, parent := path.Origin, c.parent(e)
	switch centre := orbit.Get("around"); {
	case centre.Type() == lua.LTUserData:
		other := c.living(unwrap[entity](centre))
		around, path.Origin = other.Entity, (motion.Vec{})
		if other != parent {
			offset = c.position(e).Sub(c.position(other))
		}
	case centre.Type() == lua.LTTable:
		path.Origin = point.Read(centre).Vec("x", "y")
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

func (c call) readChase(options schema.Values) world.Chase {
	chase := world.Chase{Speed: options.Number("speed"), Turn: -1}
	if options.Has("turn") {
		chase.Turn = options.Number("turn")
	}
	if target := unwrap[entity](options.Get("target")); target != nil {
		chase.Target = target.Entity
	} else {
		chase.Team = c.team(options.String("target"))
	}
	return chase
}
