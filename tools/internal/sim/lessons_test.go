package sim

import (
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/scripts"
)

// A mod's own tests cannot see the HUD.
func TestOnePlayersLessonEndsAndTheOthersStays(t *testing.T) {
	library := must(engine.OpenLibrary(scripts.Base, "", nil))
	match := must(engine.NewMatch(library, engine.Setup{Game: "base:campaign"}))
	defer match.Close()
	keen, idle := must(match.Join("Keen", "")), must(match.Join("Idle", ""))
	for tick := range 5 * 60 {
		if tick == 60 {
			match.Control(keen, motion.Controls{Held: 1})
		}
		match.Step()
	}
	shown := map[int]string{}
	for _, widget := range match.Scene().Widgets.All() {
		shown[widget.Seat] += widget.Text
	}
	if !strings.Contains(shown[keen], "to fire") || !strings.Contains(shown[idle], "Fly with") {
		t.Errorf("the seats are shown %v", shown)
	}
}
