package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// stepCost is the instructions billed for each step that is read, and for each volley that a change concerns.
const stepCost = 60

// firedVolley is what fire returns.
type firedVolley struct {
	handle lua.LUserData
	group  bullet.Group[entity.Shot]
	origin firing
	shot   entity.Shot // which tells the mod that answers for it
}

var firedVolleyType = schema.Handle[*firedVolley]("FiredVolley")

var volleySection = Section{
	Title: "Fired volley",
	Name:  "FiredVolley",
	Doc: "What `Entity:fire` returns: its bullets, with all that they have split into. " +
		"It outlasts the entity, and does nothing once the bullets are gone.",
	Self: firedVolleyType,
	Properties: []Property{{
		Field: schema.Required("count", schema.Integer(0, schema.MaxNumber), "How many of its bullets are in flight."),
		Get: func(c Call, self any) lua.LValue {
			flying, _ := self.(*firedVolley).count(c)
			return lua.LNumber(flying)
		},
	}},
	Functions: []Function{{
		Name: "change",
		Doc: "Takes a step now. Those that are still to come are taken as planned. Until the news can have reached " +
			"a player, the bullets hurt them only where they would have been anyway. " +
			"A volley has room for about 80 changes.",
		Params:  Params(schema.Required("step", outerSteps.change, "")),
		Borrows: true,
		Run:     changeVolley,
	}, {
		Name:    "clear",
		Doc:     "Ends the volley's bullets, and returns how many.",
		Returns: "integer",
		Run: func(c Call) int {
			v := c.self().(*firedVolley)
			flying, _ := v.count(c)
			c.chargeTime(visitCost * flying)
			return c.Return(lua.LNumber(v.group.Clear(c.Sim.Bullets)))
		},
	}},
}

func newFiredVolley(c Call, origin firing, shot entity.Shot) *firedVolley {
	const handleCost = 30
	c.charge(handleCost)
	v := &firedVolley{origin: origin, shot: shot}
	v.handle = lua.LUserData{Value: v, Metatable: c.Sim.VolleyMetatable}
	return v
}

func (v *firedVolley) count(c Call) (flying, reserved int) {
	c.chargeTime(bulletCost * v.group.Len())
	flying, reserved = v.group.Count(c.Sim.Bullets)
	c.chargeTime(flying / 4)
	return flying, reserved
}

func changeVolley(c Call) int {
	v, bullets := c.self().(*firedVolley), c.Sim.Bullets
	r := stepReader{Call: c, origin: v.origin, given: 1}
	r.readStep(outerSteps, c.Record(0), 0, v.origin)
	unknownLife := -1
	steps := r.finish(&unknownLife)
	flying, reserved := v.count(c)
	each := splitsInto(steps)
	c.charge(stepCost * len(steps) * (1 + v.group.Len()))
	c.chargeTime(visitCost * flying * each)
	if each > 1 {
		admitBullets(c, v.shot, (flying+reserved)*(each-1))
	}
	err := v.group.Change(bullets, steps)
	c.chargeTime(bullets.Plans.TakeWork())
	c.Must(err)
	return 0
}

func (*firedVolley) String() string { return "a volley" }

// Payer implements sandbox.Holder.
func (*firedVolley) Payer() *sandbox.Account { return nil }

// CountMemory implements sandbox.Holder.
func (v *firedVolley) CountMemory(census *sandbox.Census) {
	const volleyBytes, memberBytes = 160, 32
	census.Add(volleyBytes + memberBytes*v.group.Len())
	census.Visit(v.origin.source.Handle())
}
