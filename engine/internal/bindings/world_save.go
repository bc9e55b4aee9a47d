package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
)

var saveFunctions = []Function{{
	Name: "save",
	Doc: "Sets this mod's part of the run's save: plain data, as for `store.set`. With a caption, the save is made " +
		"at the end of this tick, with every mod's latest part, and the room's host is offered Continue. " +
		"All the parts together may take 256 kB. See [Saves](modding.md#saves).",
	Params: Params(
		schema.Optional("value", schema.Any, ""),
		schema.Optional("caption", schema.Text(80), ""),
	),
	Run: save,
}, {
	Name:    "saved",
	Doc:     "Returns a copy of this mod's part of the save that the match goes on from, or nil.",
	Returns: "any",
	Run:     func(c Call) int { return c.Return(DecodeStored(c, c.Sim.Saves.From.Mods[c.Mod.ID])) },
}, {
	Name: "remove_save",
	Doc:  "Removes the run's save, as when the game has been won.",
	Run: func(c Call) int {
		c.Sim.Saves.Make("")
		return 0
	},
}}

func save(c Call) int {
	saves := &c.Sim.Saves
	part := EncodeStored(c, c.Arg(0))
	others := saves.BytesBeside(c.Mod.ID)
	if others+len(part) > maxStoredBytes {
		c.Fail("with the other mods' parts, the save is over %d kB", maxStoredBytes>>10)
	}
	if c.Arg(1) != lua.LNil && c.Text(1) == "" {
		c.Fail("the caption is empty; it tells the player where they have got to")
	}
	saves.SetPart(c.Mod.ID, part)
	if c.Arg(1) != lua.LNil {
		c.charge(others + len(part))
		saves.Make(c.Text(1))
	}
	return 0
}
