package sim

import (
	"fmt"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/bot"
	"github.com/perilune-engine/perilune/net/scene"
)

// WithBots seats some bots in a match, and returns the run that they drive.
func WithBots(match *engine.Match, count int, seed uint64) (Run, error) {
	run := Run{Match: match, Step: func() error {
		match.Step()
		return nil
	}}
	if _, most := match.Players(); count > most {
		return run, fmt.Errorf("the game seats at most %d players, not %d", most, count)
	}
	var bots []*bot.Bot // the match is new, so they take the seats from 1
	for i := range count {
		seat, err := match.Join(fmt.Sprintf("Bot %d", i+1), fmt.Sprint("bot", i+1))
		if err != nil {
			return run, err
		}
		bots = append(bots, bot.New(seat, seed))
	}
	if count > 0 {
		view := &scene.View{Scene: match.Scene(), Catalog: match.Catalog()}
		run.Think = func() {
			view.SetCatalog(match.Catalog())
			for i, b := range bots {
				match.Control(i+1, b.Controls(view, match.Tick()))
			}
		}
	}
	return run, nil
}
