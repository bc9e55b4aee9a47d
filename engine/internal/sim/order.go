package sim

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/event"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// RequestRecord is the table that an order's run, and the event order, are given.
var RequestRecord = schema.Record("Request",
	schema.Required("units", schema.List(entity.Type),
		"The selected entities that are alive, `selectable` and of the player's `team`."),
	schema.Optional("x", schema.Number, "The x of the point aimed at, within the field, if the order is `aimed`."),
	schema.Optional("y", schema.Number, "The y of the point aimed at, within the field, if the order is `aimed`."),
	schema.Optional("target", entity.Type, "The entity that was aimed at, if the player's team is shown it."),
	schema.Optional("value", schema.String,
		"The `value` of the panel row that was chosen. A client can send any, so check it."),
	schema.Required("queued", schema.Boolean, "Shift was held: the order should follow the player's earlier ones."),
)

// GiveOrder passes a request, whose ids are the match's own, to the mods.
// It leaves out what the player in the seat may not ask for.
func (s *Sim) GiveOrder(seat int, asked *scene.Request) {
	p, def := s.Players.At(seat), s.Loaded.Registry.Find("order", asked.Order)
	if p == nil || def == nil {
		return
	}
	catalog := s.Loaded.Set.Catalog
	order := catalog.Orders.At(def.Ref)
	request := s.VM.NewTable()
	if order.Aimed {
		request = luavalue.Point(s.VM, motion.Rect{Max: catalog.Field}.Clamp(asked.Point))
	}
	units := s.VM.NewTable()
	selected := slices.Sorted(slices.Values(asked.Units))
	for id, look := range s.World.Looks.All {
		e := s.Entities.Get(id)
		_, isSelected := slices.BinarySearch(selected, e.ID)
		if order.Units && isSelected && look.Selectable != 0 && look.Team == p.Team {
			units.Append(e.Handle())
		}
		if order.Aimed && e.ID == asked.Target && s.Fog.shows(seat, e.ID) {
			request.RawSetString("target", e.Handle())
		}
	}
	if order.Units && units.Len() == 0 {
		return
	}
	request.RawSetString("units", units)
	request.RawSetString("value", luavalue.StringOrNil(asked.Value))
	request.RawSetString("queued", lua.LBool(asked.Queued))
	for _, m := range s.Loaded.Mods { // any of them may hear of it
		m.Payer.Account.Allocated(luavalue.RecordBytes + units.Len()*luavalue.ListItemBytes)
	}
	if run := def.Values().Function("run"); run != nil {
		s.Tasks.Start(s.Scripts.OfDef(def, run), &s.Tasks.Match, p.Handle, request)
	}
	s.Tasks.Emit(event.Order, p.Handle, lua.LString(def.ID), request)
}
