package api

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

const maxUnlocks = 256

// Games returns the ids of the games that the mods have defined.
func (r *Runtime) Games() []string { return r.registry.IDs("game") }

// Card describes one of Games. The load phase must not have been ended.
func (r *Runtime) Card(id string) (card scene.Card, _ *mod.Fault) {
	def := r.registry.Find("game", id)
	menu := def.Values().Get("menu")
	if fn, computed := menu.(*lua.LFunction); computed {
		script := r.script(fn)
		results, err := r.tasks.Try(script, &r.tasks.Match)
		if err != nil {
			return card, r.fault(r.modOf(script.Mod), err)
		}
		menu = append(results, lua.LNil)[0]
	}
	r.registry.Checking = def
	fault := r.guarded(func() *mod.Fault {
		var err error
		if card, err = r.Set.Card(def, menu); err != nil {
			return def.Fault("%v", err)
		}
		return nil
	})
	return card, fault
}

var unlockFunction = function{
	name: "unlock", doc: "Has the players' clients remember that they may choose a `locked` value of the game's menu.",
	params: params(schema.Need("option", schema.Text(128), ""), schema.Need("value", schema.OneOf(schema.Text(128), schema.Number, schema.Boolean), "")),
	call: func(c call) int {
		unlock, unlocks := scene.Unlock{Option: c.text(0), Value: cmp.Or(c.text(1), c.arg(1).String())}, &c.Scene.Unlocks
		c.vm.Charge(showCost + unlocks.Len())
		for _, earlier := range unlocks.All() {
			if *earlier == unlock {
				return 0
			}
		}
		if unlocks.Len() == maxUnlocks {
			c.fail("a match can unlock at most %d values", maxUnlocks)
		}
		unlocks.Set(scene.ID(unlocks.Len()+1), unlock)
		return 0
	},
}
