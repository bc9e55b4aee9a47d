package api

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// shot is what a volley carries to its hits.
type shot struct {
	def    *defs.Bullet
	damage float64
	source *entity
	start  int
}

var (
	bulletSpeed = schema.Range(-1e6, 1e6)
	fireOptions = schema.Record("Volley",
		schema.May("count", schema.Integer(0, scene.MaxCount), "Bullets.").Or(1),
		schema.May("spread", schema.Range(-36_000, 36_000), "The whole arc, centred on the direction; 360 makes an even ring that starts at it.").Or(0),
		schema.May("angle", schema.Number, "The direction, or with `aim`, what is added to it.").Or(0),
		schema.May("aim", schema.OneOf(defs.TeamName, entityType), "An entity, or a team: its nearest member, or else straight left."),
		schema.May("speed", bulletSpeed, "At the start.").Or(300),
		schema.May("accel", bulletSpeed, "Along the flight, which it may reverse."),
		schema.May("turn", schema.Range(-36_000, 36_000), "Degrees a second."),
		schema.May("x", schema.Number, "Where it starts, from the entity's centre."), schema.May("y", schema.Number, "Likewise."),
		schema.May("damage", schema.Number, "Instead of the bullet's own."),
		schema.May("life", schema.Range(0, scene.MaxLife/motion.TickRate), "Likewise."),
	)
	// hitRecord documents what strike makes.
	hitRecord = schema.Record("Hit",
		schema.Need("bullet", schema.String, "Its definition's id."),
		schema.Need("damage", schema.Number, "The volley's, or else the bullet's."),
		schema.Need("source", entityType, "What fired it, which may have died since."),
		schema.Need("x", schema.Number, "Of the bullet, at contact."), schema.Need("y", schema.Number, "Likewise."),
	)
)

var fireMethods = []function{{
	name: "fire", call: fire, borrows: true,
	doc:    "Fires one volley of its team. Distances are rounded to 1/16 of a pixel, and angles to 1/128 of a degree.",
	params: params(schema.Need("bullet", schema.ID("bullet"), ""), schema.May("volley", fireOptions, "")),
}}

func fire(c call) int {
	e, ref, options := c.livingSelf(), c.Set.Ref("bullet", c.text(0)), c.record(1)
	def := c.Set.Bullets.At(ref)
	volley := bullet.Volley[shot]{Source: e.Entity, Tag: shot{def, def.Damage, e, c.World.Now()}}
	volley.Volley = scene.Volley{Bullet: ref, Team: c.World.Look(e.Entity).Team, Volley: motion.Volley{
		Start: c.World.Now(), Life: def.Life, Origin: c.World.Position(e.Entity).Add(options.Vec("x", "y")),
		Angle: options.Number("angle"), Spread: options.Number("spread"), Count: options.Int("count"),
		Speed: options.Number("speed"), Accel: options.Number("accel"), Turn: options.Number("turn"),
	}}
	if options.Has("damage") {
		volley.Tag.damage = options.Number("damage")
	}
	if options.Has("life") {
		volley.Life = defs.Ticks(options.Number("life"))
	}
	if options.Has("aim") {
		volley.Angle += c.aim(e, volley.Origin, options.Get("aim"))
	}
	// Finding when a bullet that circles will leave the field takes a step for each tick or so.
	cost := bulletCost
	if volley.Turn != 0 {
		cost += volley.Life / 4
	}
	c.vm.ChargeTime(cost * (4 + volley.Count))
	if count := max(c.Bullets.Count(everyTeam)+volley.Count-1, 4*c.Bullets.Volleys()); count >= c.Limits.Bullets {
		c.crowded(c.firer(volley.Tag), count, c.Limits.Bullets, "bullets, or a quarter as many volleys", bulletsOnly)
	}
	c.needRoom(c.Bullets.Volleys(), scene.MaxRecords, "volleys")
	c.Bullets.Fire(volley, c.Set.Catalog.Bullets.At(ref))
	return 0
}

// firer returns the mod that answers for a volley.
func (r *Runtime) firer(s shot) *loaded { return later(s.source.spawner, r.known[s.def.Mod]) }

func (c call) aim(e *entity, from motion.Vec, at lua.LValue) float64 {
	const left = 180
	target := unwrap[entity](at)
	if team := c.teams.Find(schema.ToString(at)); target == nil && team >= 0 {
		c.vm.ChargeTime(visitCost * c.World.Team(team).Len())
		if nearest := c.World.Nearest(team, from, e.Entity, false); nearest != ecs.None {
			target = c.entityOf(nearest)
		}
	}
	if target == nil {
		return left
	}
	return c.position(target).Sub(from).Angle()
}

// isOwn tells whether a volley's source and a target are attached to each other, however indirectly.
func (r *Runtime) isOwn(s shot, target *entity) bool {
	root := func(e *entity) *entity {
		for e.remains == nil && r.parent(e) != nil {
			e = r.parent(e)
		}
		return e
	}
	return root(s.source) == root(target)
}

func (r *Runtime) strike(e *entity, hit *bullet.Hit[shot]) {
	handler := e.def.OnHit
	if handler == nil {
		return
	}
	// The table costs more than the call, so it is made only for a handler that can see it.
	script, described := r.scriptOf(e.def.Def, handler), lua.LNil
	if handler.IsG || handler.Proto.NumParameters > 1 || handler.Proto.IsVarArg != 0 {
		table := r.lua.CreateTable(0, len(hitRecord.Fields))
		for i, value := range [...]lua.LValue{
			hit.Tag.def.ID, lua.LNumber(hit.Tag.damage), hit.Tag.source.handle,
			lua.LNumber(hit.Position.X), lua.LNumber(hit.Position.Y),
		} {
			table.RawSetString(hitRecord.Fields[i].Name, value)
		}
		described = table
		script.Mod.Account.Allocated(recordBytes)
	}
	r.tasks.Call(script, &e.owner, e.handle, described)
}
