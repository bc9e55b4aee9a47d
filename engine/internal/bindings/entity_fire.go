package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	bulletSpeed   = schema.Range(-1e6, 1e6)
	volleyDegrees = schema.Range(-36_000, 36_000)
)

var volleyRecord = schema.Record("Volley",
	schema.Optional("count", schema.Integer(0, scene.MaxCount), "How many bullets the volley has.").Or(1),
	schema.Optional("spread", volleyDegrees,
		"The whole arc of the bullets, centred on their direction; 360 makes an even ring that starts at it.").Or(0),
	schema.Optional("angle", schema.Number, "The volley's direction, or with `aim`, what is added to that.").Or(0),
	schema.Optional("aim", aimTarget,
		"An entity to aim at, or a team: its nearest member, or if it has none, straight left."),
	schema.Optional("speed", bulletSpeed, "The bullets' speed at the start.").Or(300),
	schema.Optional("accel", bulletSpeed, "The bullets' acceleration along their flight, which it may reverse."),
	schema.Optional("turn", volleyDegrees, "Degrees a second by which each bullet turns."),
	schema.Optional("x", schema.Number, "How far to the right of the entity's centre the volley starts."),
	schema.Optional("y", schema.Number, "How far below the entity's centre the volley starts."),
	schema.At,
	schema.Optional("damage", schema.Number, "The damage of each hit, in place of that in the bullet's definition."),
	schema.Optional("life", bulletSeconds, "Seconds that the bullets last, in place of those in their definition."),
	bounceField,
	tintField,
	scaleField,
	outerSteps.field(),
)

var fireMethod = Function{
	Name: "fire",
	Doc: "Fires one volley of the entity's team. " +
		"Distances are rounded to 1/16 of a pixel, and angles to 1/128 of a degree. " +
		"All that it will split into counts against the limit of bullets at once.",
	Params:  Params(schema.Required("bullet", schema.ID("bullet"), ""), schema.Optional("volley", volleyRecord, "")),
	Returns: "FiredVolley",
	Borrows: true,
	Run:     fire,
}

func fire(c Call) int {
	s, e, options := c.Sim, c.livingSelf(), c.Record(1)
	ref := c.ref("bullet", c.Text(0))
	def := c.defs().Bullets.At(ref)
	origin := firingOf(e, c.Text(0), options)
	volley := bullet.Volley[entity.Shot]{
		Volley: scene.Volley{Bullet: ref, Team: s.World.Looks.Get(e.Entity).Team, Volley: readPattern(options, def)},
		Source: e.Entity,
		Tag:    origin.shot(def),
	}
	volley.Start = c.now()
	volley.Origin = s.Entities.Position(e).Add(volley.Origin)
	if options.Has("life") {
		volley.Life = defs.Ticks(options.Number("life"))
	}
	if options.Has("aim") {
		volley.Angle += aimAngle(c, e, volley.Origin, options.Get("aim"))
	}
	var fired *firedVolley
	var group *bullet.Group[entity.Shot]
	if !c.Args.DropsResults() {
		fired = newFiredVolley(c, origin, volley.Tag)
		group = &fired.group
	}
	kind := c.defs().Catalog.Bullets.At(ref)
	if hasPlan(options) {
		firePlanned(c, &volley, kind, readPlan(c, origin, options, &volley.Life), group)
	} else {
		firePlain(c, &volley, kind, group)
	}
	if fired == nil {
		return 0
	}
	return c.Return(&fired.handle)
}

func firePlain(c Call, volley *bullet.Volley[entity.Shot], kind *scene.Bullet, group *bullet.Group[entity.Shot]) {
	// Finding when a bullet that circles will leave the field takes a step for each tick or so.
	cost := bulletCost
	if volley.Turn != 0 {
		cost += volley.Life / 4
	}
	c.chargeTime(cost * (4 + volley.Count))
	admitBullets(c, volley.Tag, volley.Count)
	c.Sim.Bullets.Fire(*volley, kind, group)
}

func firePlanned(
	c Call, volley *bullet.Volley[entity.Shot], kind *scene.Bullet,
	plan bullet.Plan[entity.Shot], group *bullet.Group[entity.Shot],
) {
	plans, bullets := &c.Sim.Bullets.Plans, volley.Count*splitsInto(plan.Steps)
	c.charge(stepCost * (1 + len(plan.Steps)))
	admitBullets(c, volley.Tag, bullets)
	c.chargeTime(bulletCost * (4 + bullets))
	err := plans.Fire(*volley, kind, plan, group)
	c.chargeTime(plans.TakeWork())
	c.Must(err)
}

func admitBullets(c Call, shot entity.Shot, count int) {
	if err := c.Sim.WorldLimits.AdmitVolley(shot, count); err != nil {
		c.Sim.VM.Exhaust("%s: %v", c.fn.Name, err)
	}
	c.needRoom(c.Sim.Bullets.Volleys(), scene.MaxRecords, "volleys")
}

// readPattern reads the fields that real volleys share with those of cues. Its Origin is from the entity's centre.
func readPattern(v schema.Values, def *defs.Bullet) motion.Volley {
	return motion.Volley{
		Life:   def.Life,
		Origin: v.Vec("x", "y"),
		Angle:  v.Number("angle"),
		Spread: v.Number("spread"),
		Count:  v.Int("count"),
		Speed:  v.Number("speed"),
		Accel:  v.Number("accel"),
		Turn:   v.Number("turn"),
	}
}

// aimAngle returns the direction from a point to an entity, or to the nearest member of a team other than the shooter.
func aimAngle(c Call, shooter *entity.Entity, from motion.Vec, at lua.LValue) float64 {
	const left = 180
	s := c.Sim
	target := entity.FromLua(at)
	if team := s.Loader.Teams.Find(schema.ToString(at)); target == nil && team >= 0 {
		c.chargeTime(visitCost * s.World.Looks.Team(team).Len())
		target = s.Entities.Get(s.World.Looks.Nearest(team, from, shooter.Entity, false))
	}
	if target == nil {
		return left
	}
	return s.Entities.Position(target).Sub(from).Angle()
}
