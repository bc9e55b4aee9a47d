package sim

import (
	"fmt"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/scripts"
)

func TestTheTotalOfTheResultsIsTheScoreOnTheBoard(t *testing.T) {
	library := must(engine.OpenLibrary(scripts.Base, "../../../mods", nil))
	for _, game := range []string{"base:campaign", "base:endless", "boss-rush:rush"} {
		for outcome, bonus := range map[string]int{"defeat": 0, "victory": 16000} {
			setup := engine.Setup{Game: game, Report: func(fault engine.Fault) { t.Error(fault) }}
			match := must(engine.NewMatch(library, setup))
			run := func(line string, ticks int) {
				must(0, match.Eval(0, "base", line))
				for ; ticks > 0 && match.Outcome() == ""; ticks-- {
					match.Step()
				}
			}
			award := func(player, points int) string {
				return fmt.Sprintf(`require("lib.pilots").award(world.players()[%d], %d)`, player, points)
			}
			must(match.Join("Ann", "ann"))
			leaver := must(match.Join("Bo", "bo"))
			run(award(1, 150), 2)
			run(award(2, 2700), 2)
			match.Leave(leaver)
			run(fmt.Sprintf(`require("lib.game").finish(%q)`, outcome), 230)
			run(award(1, 9), 1) // too late
			run(`world.score = world.score + 1`, 600)

			var shown []string
			for _, widget := range match.Scene().Widgets.All() {
				shown = append(shown, widget.Text)
			}
			total := 2851 + bonus
			for _, want := range []string{fmt.Sprint("TOTAL  ", total), "Others 2701", fmt.Sprint(150 + bonus)} {
				if !slices.Contains(shown, want) {
					t.Errorf("%s, %s: there is no %q in %q", game, outcome, want, shown)
				}
			}
			if got := match.Standing().Score; got != float64(total) || match.Outcome() != outcome {
				t.Errorf("%s ends in %q with %v, want %s with %d", game, match.Outcome(), got, outcome, total)
			}
			match.Close()
		}
	}
}
