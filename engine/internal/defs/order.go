package defs

import (
	"cmp"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

var orderKind = Kind{
	Name: "order",
	Doc: "What a player asks for with arguments: by an action, or from a row of a panel. " +
		"The engine then emits `order(player, id, request)`.",
	Type: schema.Record("OrderDef",
		schema.Optional("title", schema.Text(64), "The order's name, shown at the pointer while it is being aimed."),
		schema.Optional("action", schema.ID("action"),
			"The action that gives the order. If the order is `aimed`, a mouse button does so at the pointer, "+
				"and any other button waits for a click."),
		schema.Optional("units", schema.Boolean,
			"The order is for the selected entities, and is dropped if none of them is the player's to order."),
		schema.Optional("aimed", schema.Boolean, "The order takes a point, and the entity there."),
		schema.Optional("run", schema.Callback("fun(player: Player, request: Request)"),
			"A task that starts each time the order is given."),
	),
}

func (s *Set) addOrder(def *Def, v schema.Values) error {
	setAt(&s.Catalog.Orders, def.Ref, scene.Order{
		ID:     def.ID,
		Title:  cmp.Or(v.String("title"), def.ID),
		Action: s.ActionNumber(v.String("action")),
		Units:  v.Bool("units"),
		Aimed:  v.Bool("aimed"),
	})
	return nil
}
