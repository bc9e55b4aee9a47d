package api

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// requestRecord documents what Order makes.
var requestRecord = schema.Record("Request",
	schema.Need("units", schema.List(entityType), "Those of the selection that are alive, `selectable` and of the player's `team`."),
	schema.May("x", schema.Number, "If the order is `aimed`: within the field."), schema.May("y", schema.Number, "Likewise."),
	schema.May("target", entityType, "What was aimed at, if the player's team is shown it."),
	schema.May("value", schema.String, "That of the row that was chosen. A client can send any, so check it."),
	schema.Need("queued", schema.Boolean, "Shift was held: it should follow their earlier orders."),
)

// Order gives a request, whose ids are the match's own, to the mods. It leaves out what the player may not ask for.
func (r *Runtime) Order(seat int, asked *scene.Request) {
	p, def := r.seats[seat], r.registry.Find("order", asked.Order)
	if p == nil || def == nil {
		return
	}
	order, request, units := r.Set.Catalog.Orders.At(def.Ref), r.lua.CreateTable(0, 6), r.list()
	if order.Aimed {
		request = r.point(motion.Rect{Max: r.Set.Catalog.Field}.Clamp(asked.Point))
	}
	wanted, veil := slices.Sorted(slices.Values(asked.Units)), r.veilFor(seat)
	for id, look := range r.World.All {
		e := r.entityOf(id)
		if _, listed := slices.BinarySearch(wanted, e.id); listed && order.Units && look.Selectable != 0 && look.Team == p.team {
			units.Append(e.handle)
		}
		if e.id == asked.Target && order.Aimed && (veil == nil || veil.Holds(e.id)) {
			request.RawSetString("target", e.handle)
		}
	}
	if order.Units && units.Len() == 0 {
		return
	}
	request.RawSetString("units", units)
	request.RawSetString("value", orNil(asked.Value))
	request.RawSetString("queued", lua.LBool(asked.Queued))
	for _, m := range r.mods { // any of them may hear of it
		m.payer.Account.Allocated(recordBytes + units.Len()*itemBytes)
	}
	if run := def.Values().Function("run"); run != nil {
		r.tasks.Start(r.scriptOf(def, run), &r.tasks.Match, p.handle, request)
	}
	r.tasks.Emit(orderGiven, p.handle, lua.LString(def.ID), request)
}

var testOrder = function{
	name: "order", doc: "Gives an order as a player's client would, so it is checked in the same way.",
	params: params(playerParam, schema.Need("order", schema.ID("order"), ""), schema.May("request", schema.Record("TestRequest",
		schema.May("units", schema.List(entityType).AtMost(scene.MaxUnits), ""), atX, atY, schema.May("target", entityType, ""),
		schema.May("value", schema.Text(scene.MaxValue), ""), schema.May("queued", schema.Boolean, ""),
	), "")),
	call: func(c call) int {
		given := c.record(2)
		request := &scene.Request{
			Order:  c.text(1),
			Point:  given.Vec("x", "y"),
			Value:  given.String("value"),
			Queued: given.Bool("queued"),
		}
		for unit := range schema.Items(given.Get("units")) {
			request.Units = append(request.Units, unwrap[entity](unit).id)
		}
		if target := unwrap[entity](given.Get("target")); target != nil {
			request.Target = target.id
		}
		return c.scriptPlayer(func(p *player) { c.Order(p.seat, request) })
	},
}

var (
	teamProperty = property{
		Field: schema.May("team", defs.TeamName, "Whose entities they can select and order, and whose knowledge they are sent."),
		get:   func(c call, self any) lua.LValue { return orNil(c.teams.Name(self.(*player).team)) },
		set: func(c call, self any, value lua.LValue) {
			self.(*player).team = c.team(schema.ToString(value))
			c.publishSeat(self.(*player))
		},
	}
	lookMethod = function{
		name: "look", doc: "Centres their camera on a point, or has it follow an entity, until they move it.",
		params: params(schema.Need("at", schema.OneOf(entityType, point), "")),
		call: func(c call) int {
			p := c.self().(*player)
			p.focus = (scene.Focus{Count: p.focus.Count%math.MaxUint16 + 1})
			if c.arg(0).Type() == lua.LTTable {
				p.focus.At = point.Read(c.arg(0)).Vec("x", "y")
			} else {
				p.focus.Follow = unwrap[entity](c.arg(0)).id
			}
			c.publishSeat(p)
			return 0
		},
	}
)
