package bindings

import (
	"cmp"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxSteps is the most in one table of steps, with those of its splits.
const maxSteps = 16

var (
	bulletSeconds = schema.Range(0, scene.MaxLife/motion.TickRate)
	bulletScale   = schema.Range(0, scene.MaxBulletScale)
	aimTarget     = schema.OneOf(defs.TeamName, entity.Type)

	bounceField = schema.Optional("bounce", schema.Integer(0, motion.MaxBounces),
		"How many times each bullet bounces, off terrain and off the field's edge. A `ghost` bounces only off the edge.")
	tintField  = schema.Optional("tint", schema.Color, "Multiplies the colours of the bullets' sprite.")
	scaleField = schema.Optional("scale", bulletScale, "A factor on the size of the bullets' sprite, and on their radius.")

	outerSteps = newStepTypes(motion.MaxSplits)
)

// stepTypes is the records of one level of steps. Each level has its own, so that no table is checked without end.
type stepTypes struct {
	step, change, split *schema.Type
	inner               *stepTypes // of a split's steps
}

func newStepTypes(splitsLeft int) *stepTypes {
	t := &stepTypes{split: schema.Table.Refine("Split", func(lua.LValue) *schema.Problem {
		return schema.Problemf("the steps are too deep: a bullet can split at most %d times", motion.MaxSplits)
	})}
	if splitsLeft > 0 {
		t.inner = newStepTypes(splitsLeft - 1)
		t.split = splitRecord(t.inner)
	}
	fields := []schema.Field{
		schema.Optional("speed", bulletSpeed, "The bullets' new speed. It ends any `accel` that they had."),
		schema.Optional("over", bulletSeconds, "Seconds within which the bullets come evenly to their new `speed`."),
		schema.Optional("accel", bulletSpeed, "The bullets' new acceleration, which starts when `over` has passed."),
		schema.Optional("turn", volleyDegrees, "Degrees a second by which each bullet turns from now on."),
		schema.Optional("angle", schema.Number, "The new direction of every bullet, or with `aim`, what is added to that."),
		schema.Optional("aim", aimTarget, "Each bullet turns to where an entity then is, or the nearest member of a team. "+
			"With no such target, it flies on."),
		schema.Optional("bullet", schema.ID("bullet"), "The bullets become these, but keep their life and any `damage`."),
		tintField,
		scaleField,
		schema.Optional("split", t.split, "Each bullet is replaced by these, to which any later steps apply."),
	}
	at := schema.Required("at", bulletSeconds, "When the step is taken: seconds after firing, or after its split.")
	t.change = schema.Record("VolleyChange", fields...)
	t.step = schema.Record("Step", append([]schema.Field{at}, fields...)...)
	return t
}

func splitRecord(inner *stepTypes) *schema.Type {
	return schema.Record("Split",
		schema.Optional("bullet", schema.ID("bullet"), "What each bullet splits into; by default, the one that was fired."),
		schema.Optional("count", schema.Integer(1, motion.MaxOffspring-1), "How many each bullet splits into.").Or(1),
		schema.Optional("spread", volleyDegrees, "The whole arc of the new bullets; 360 makes an even ring.").Or(0),
		schema.Optional("angle", schema.Number, "What is added to the direction of the bullet that splits, or to `aim`."),
		schema.Optional("aim", aimTarget, "The new bullets are centred on an entity, or on the nearest member of a team."),
		schema.Optional("speed", bulletSpeed, "The new bullets' speed at the start.").Or(300),
		schema.Optional("accel", bulletSpeed, "The new bullets' acceleration along their flight."),
		schema.Optional("turn", volleyDegrees, "Degrees a second by which each new bullet turns."),
		schema.Optional("damage", schema.Number, "The new bullets' damage, in place of that in their definition."),
		schema.Optional("life", bulletSeconds, "Seconds that the new bullets last, in place of those in their definition."),
		bounceField,
		tintField,
		scaleField,
		inner.field(),
	)
}

func (t *stepTypes) field() schema.Field {
	return schema.Optional("steps", schema.List(t.step).AtMost(maxSteps),
		"What the bullets do in flight: at most 16 steps, with those of splits, and 3 splits.")
}

// stepReader turns tables of steps, and those of their splits, into one list.
type stepReader struct {
	Call
	origin firing
	steps  []bullet.Step[entity.Shot]
	given  int
}

// firing is what a volley's steps need to know of how it was fired.
type firing struct {
	source    *entity.Entity // nil for a cue
	bullet    string
	damage    float64
	hasDamage bool
}

func firingOf(source *entity.Entity, id string, options schema.Values) firing {
	return firing{source, id, options.Number("damage"), options.Has("damage")}
}

// hasPlan tells whether the options of a volley need more than one curve and its bullet's own look.
func hasPlan(options schema.Values) bool {
	return options.Has("steps") || options.Has("bounce") || options.Has("tint") || options.Has("scale")
}

// readPlan returns what is good until the next call. It may lengthen the volley's life by a tick.
func readPlan(c Call, origin firing, options schema.Values, life *int) bullet.Plan[entity.Shot] {
	r := stepReader{Call: c, origin: origin, steps: c.Sim.Bullets.Plans.Scratch[:0]}
	var first bullet.Step[entity.Shot]
	readStyle(&first.Step, options)
	if first.Parts != 0 {
		r.steps = append(r.steps, first)
	}
	r.readList(outerSteps, options.Get("steps"), 0, origin)
	c.Sim.Bullets.Plans.Scratch = r.steps
	return bullet.Plan[entity.Shot]{Bounces: options.Int("bounce"), Steps: r.finish(life)}
}

// finish puts the steps in order. Bullets whose life ends just as they should split still do.
func (r *stepReader) finish(life *int) []bullet.Step[entity.Shot] {
	slices.SortStableFunc(r.steps, func(a, b bullet.Step[entity.Shot]) int { return a.At - b.At })
	born := 0
	for i := range r.steps {
		step := &r.steps[i]
		step.Quantise()
		if !step.Has(motion.Splits) {
			continue
		}
		if step.At == born+*life {
			*life = min(*life+1, scene.MaxLife)
		}
		born, life = step.At, &step.Life
	}
	return r.steps
}

func (r *stepReader) readList(types *stepTypes, list lua.LValue, start int, from firing) {
	for item := range schema.Items(list) {
		r.given++
		if r.given > maxSteps {
			r.Fail("the steps are too long: a volley can have %d, with those of its splits", maxSteps)
		}
		given := types.step.Read(item)
		r.readStep(types, given, start+nearestTick(given.Number("at")), from)
	}
}

func (r *stepReader) readStep(types *stepTypes, given schema.Values, at int, from firing) {
	step := bullet.Step[entity.Shot]{Step: motion.Step{At: at}}
	r.readFlight(&step, given)
	readStyle(&step.Step, given)
	if given.Has("over") {
		if !step.Has(motion.SetsSpeed) {
			r.Fail("a step with an over needs a speed")
		}
		step.Over = nearestTick(given.Number("over"))
	}
	if given.Has("bullet") {
		r.setBullet(&step, given.String("bullet"), from)
	}
	splits := given.Has("split")
	if step.Parts != 0 || !splits {
		r.steps = append(r.steps, step)
	}
	if splits {
		r.readSplit(types.inner, given.Record("split"), at)
	}
}

func (r *stepReader) readSplit(types *stepTypes, given schema.Values, at int) {
	from := firingOf(r.origin.source, cmp.Or(given.String("bullet"), r.origin.bullet), given)
	step := bullet.Step[entity.Shot]{Step: motion.Step{
		At:      at,
		Parts:   motion.Splits | motion.SetsSpeed,
		Speed:   given.Number("speed"),
		Count:   given.Int("count"),
		Spread:  given.Number("spread"),
		Bounces: given.Int("bounce"),
	}}
	r.readFlight(&step, given)
	readStyle(&step.Step, given)
	r.setBullet(&step, from.bullet, from)
	step.Life = step.Tag.Def.Life
	if given.Has("life") {
		step.Life = defs.Ticks(given.Number("life"))
	}
	r.steps = append(r.steps, step)
	r.readList(types, given.Get("steps"), at, from)
}

func (r *stepReader) readFlight(step *bullet.Step[entity.Shot], given schema.Values) {
	read := func(name string, part motion.StepParts, field *float64) {
		if given.Has(name) {
			step.Parts |= part
			*field = given.Number(name)
		}
	}
	read("speed", motion.SetsSpeed, &step.Speed)
	read("accel", motion.SetsAccel, &step.Accel)
	read("turn", motion.SetsTurn, &step.Turn)
	read("angle", motion.SetsAngle, &step.Angle)
	if !given.Has("aim") {
		return
	}
	step.Parts |= motion.Aims
	if target := entity.FromLua(given.Get("aim")); target != nil {
		step.Target, step.Team = target.Entity, r.Sim.Entities.Look(target).Team
	} else {
		step.Team = r.team(given.String("aim"))
	}
}

func nearestTick(seconds float64) int { return int(math.Round(seconds * motion.TickRate)) }

func readStyle(step *motion.Step, given schema.Values) {
	if given.Has("tint") {
		step.Parts |= motion.SetsTint
		step.Tint = uint32(given.Color("tint"))
	}
	if given.Has("scale") {
		step.Parts |= motion.SetsScale
		step.Scale = given.Number("scale")
	}
}

func (r *stepReader) setBullet(step *bullet.Step[entity.Shot], id string, from firing) {
	ref := r.ref("bullet", id)
	if ref == 0 {
		r.Fail("the bullet %q, which the volley was fired as, is no longer defined", id)
	}
	def := r.defs().Bullets.At(ref)
	step.Parts |= motion.SetsBullet
	step.Bullet, step.Kind = int(ref), r.defs().Catalog.Bullets.At(ref)
	step.Tag = from.shot(def)
}

func (f firing) shot(def *defs.Bullet) entity.Shot {
	if f.hasDamage {
		return entity.Shot{Def: def, Damage: f.damage, Source: f.source}
	}
	return entity.Shot{Def: def, Damage: def.Damage, Source: f.source}
}

// splitsInto returns how many bullets each has become after some steps, or more than any volley may hold.
func splitsInto(steps []bullet.Step[entity.Shot]) int {
	each := 1
	for i := range steps {
		if steps[i].Has(motion.Splits) {
			each = min(each*steps[i].Count, motion.MaxOffspring)
		}
	}
	return each
}
