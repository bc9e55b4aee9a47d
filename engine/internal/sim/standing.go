package sim

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// Standing is engine.Standing, which explains each field.
type Standing struct {
	Scored          bool
	Score           float64
	Board, Unranked string
	Save            string
}

// Unrank keeps the run off the boards. Only the first reason that it is given is kept.
func (s *Standing) Unrank(reason string) { s.Unranked = cmp.Or(s.Unranked, reason) }

// chooseBoard names the board by the options that make one. Any other that has been changed leaves the run unranked.
func (s *Standing) chooseBoard(loaded *loader.Loaded) {
	def := loaded.Registry.Find("game", loaded.Set.Catalog.Game)
	if def == nil || !def.Values().Has("boards") {
		return
	}
	s.Scored = true
	options, boardOptions := loaded.Game.Options, def.Values().Strings("boards")
	var words []string
	makesBoard := map[string]bool{}
	for _, name := range boardOptions {
		makesBoard[name] = true
		words = append(words, fmt.Sprintf("%s=%s", name, options.RawGetString(name)))
	}
	s.Board = strings.Join(words, " ")
	for name, value := range options.All {
		defaults := def.Values().Get("options").(*sandbox.Table)
		if !makesBoard[name.String()] && value != defaults.RawGet(name) {
			s.Unrank(fmt.Sprintf("the option %s was changed", name))
		}
	}
}
