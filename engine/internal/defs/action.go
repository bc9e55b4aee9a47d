package defs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var actionKind = Kind{
	Name: "action",
	Doc:  "Something that a player can hold down. Every game also has `left`, `right`, `up` and `down`, which steer.",
	Type: schema.Record("ActionDef",
		schema.Optional("title", schema.Text(64), "The action's name for players."),
		schema.Optional("label", schema.Text(16),
			"A word or two for the action's button on a touch screen. By default it is the start of the title."),
		schema.Optional("keys", schema.List(schema.Enum(scene.KeyNames()...)),
			"The action's keys, by what a US keyboard prints on them."),
		schema.Optional("buttons", schema.List(schema.Enum(scene.ButtonNames()...)),
			"The action's gamepad buttons, by their place on an Xbox pad."),
		schema.Optional("mouse", schema.List(schema.Enum(scene.MouseNames()...)), "The action's mouse buttons."),
		schema.Optional("auto", schema.Boolean, "A player's auto-fire setting holds the action for them."),
		schema.Optional("yields_to", schema.ID("action"),
			"Another action: while the player holds it, their client lets this one go."),
		schema.Optional("bot", schema.Enum("tap", "hold", "charge", "throw"),
			"How bots use the action; by default they do not. `throw` sends off what the ship carries, and calls it back."),
	),
}

func steeringActions() []scene.Action {
	steer := func(name, letter string) scene.Action {
		return scene.Action{ID: strings.ToLower(name), Title: name, Keys: []string{name, letter}, Buttons: []string{name}}
	}
	return []scene.Action{
		motion.Left:  steer("Left", "A"),
		motion.Right: steer("Right", "D"),
		motion.Up:    steer("Up", "W"),
		motion.Down:  steer("Down", "S"),
	}
}

func (s *Set) addAction(def *Def, v schema.Values) error {
	bit := motion.Down + int(def.Ref)
	if bit >= motion.MaxActions {
		return fmt.Errorf("a match can have at most %d actions", motion.MaxActions)
	}
	s.Actions |= 1 << bit
	setAt(&s.Catalog.Actions, scene.Ref(bit+1), scene.Action{
		ID:       def.ID,
		Title:    cmp.Or(v.String("title"), def.ID),
		Label:    v.String("label"),
		Keys:     v.Strings("keys"),
		Buttons:  v.Strings("buttons"),
		Mouse:    v.Strings("mouse"),
		Bot:      v.String("bot"),
		Auto:     v.Bool("auto"),
		YieldsTo: v.String("yields_to"),
	})
	return nil
}

// ActionNumber returns an action's place in the catalog, from 1, or 0 for none.
func (s *Set) ActionNumber(id string) int {
	if id == "" {
		return 0
	}
	return 1 + slices.IndexFunc(s.Catalog.Actions, func(action scene.Action) bool { return action.ID == id })
}
