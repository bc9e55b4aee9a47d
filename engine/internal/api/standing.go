package api

// A match's score, and whether it may go on a board.

import (
	"cmp"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// Standing is engine.Standing, which explains each field.
type Standing struct {
	Scored          bool
	Score           float64
	Board, Unranked string
}

var (
	scoreProperty = property{
		Field: schema.Need("score", schema.Integer(0, 1e15), "What the run is worth, for a game that has `boards`. The server keeps it when the match ends."),
		get:   func(c call, _ any) lua.LValue { return lua.LNumber(c.Standing.Score) },
		set: func(c call, _ any, value lua.LValue) {
			c.checkPhase("world.score", whileRunning)
			c.Standing.Score = schema.ToNumber(value)
		},
	}
	unrankFunction = function{
		name:   "unrank",
		doc:    "Keeps the run off the boards. The players are told the reason, which should read on from \"because\".",
		params: params(schema.Need("reason", schema.Text(200), "")),
		call: func(c call) int {
			c.Unrank(cmp.Or(c.text(0), "a script said so"))
			return 0
		},
	}
)

// Unrank keeps the first reason that it is given.
func (r *Runtime) Unrank(reason string) { r.Standing.Unranked = cmp.Or(r.Standing.Unranked, reason) }

// chooseBoard names the board by the options that make one. Any other that has been changed leaves the run unranked.
func (r *Runtime) chooseBoard() {
	def := r.registry.Find("game", r.Set.Catalog.Game)
	if def == nil || !def.Values().Has("boards") {
		return
	}
	r.Standing.Scored = true
	var words []string
	free := map[string]bool{}
	for _, name := range def.Values().Strings("boards") {
		free[name], words = true, append(words, fmt.Sprintf("%s=%s", name, r.Game.Options.RawGetString(name)))
	}
	r.Standing.Board = strings.Join(words, " ")
	for name, value := range schema.Entries(r.Game.Options) {
		if !free[name.String()] && value != def.Values().Get("options").(*lua.LTable).RawGet(name) {
			r.Unrank(fmt.Sprintf("the option %s was changed", name))
		}
	}
}
