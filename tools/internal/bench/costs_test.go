package bench

import (
	"strings"
	"sync"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/scripts"
)

var costsLibrary = sync.OnceValues(func() (*engine.Library, error) {
	return engine.OpenLibrary(scripts.Base, "../../bench/mods", nil)
})

func playCosts(t *testing.T, game string, limits engine.Limits, ticks int) *costRun {
	t.Helper()
	library, err := costsLibrary()
	if err != nil {
		t.Fatal(err)
	}
	r, err := startCostRun(library, game, limits)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	r.step(ticks)
	return r
}

func TestEveryWayToHoldMemoryThroughTheEngineMeetsTheLimit(t *testing.T) {
	const limitMB, mostMB = 12, 46 // with the definitions, and up to 15,000 living entities of nearly 2 kB
	for game := range strings.FieldsSeq("graveyard handles views parents guns options keys waits hitboxes rows lists") {
		t.Run(game, func(t *testing.T) {
			before := liveMB()
			r := playCosts(t, game, engine.Limits{MemoryMB: limitMB}, 30)
			if len(r.faults) == 0 || !strings.HasPrefix(r.faults[0].Message, "out of memory") {
				t.Errorf("the faults are %v", r.faults)
			}
			if held := liveMB() - before; held > mostMB {
				t.Errorf("the match really holds %.0f MB", held)
			}
		})
	}
}

func TestAModThatRunsNoScriptStillAnswersForWhatItSetGoing(t *testing.T) {
	for game, reason := range map[string]string{"needles": "pierced too many", "followers": "instructions a tick"} {
		if r := playCosts(t, game, engine.Limits{Bullets: 50_000}, 20); !strings.Contains(r.ending(), reason) {
			t.Errorf("%s: %s", game, r.ending())
		}
	}
}

func TestWhatHasEndedIsForgotten(t *testing.T) {
	const mostMB = 0.25
	for game := range strings.FieldsSeq("names chain branches relay sleepers timeouts") {
		t.Run(game, func(t *testing.T) {
			r := playCosts(t, game, engine.Limits{}, 30)
			before, billed := liveMB(), r.instructions()
			r.step(270)
			if grown := liveMB() - before; grown > mostMB || len(r.faults) > 0 {
				t.Errorf("it has grown by %.2f MB, and the faults are %v", grown, r.faults)
			}
			if r.instructions() > 11*billed {
				t.Errorf("30 ticks were billed %d, and 300 were %d", billed, r.instructions())
			}
		})
	}
}

func TestOnlySoManyFailingPlacesAreReported(t *testing.T) {
	faults := playCosts(t, "places", engine.Limits{}, 130).faults
	if len(faults) != 201 || !strings.Contains(faults[200].Message, "no more are reported") {
		t.Errorf("there are %d faults", len(faults))
	}
}

func TestATeamRemembersOnlySoManyOfTheDead(t *testing.T) {
	shown := playCosts(t, "ghosts", engine.Limits{}, 120).SceneFor(1).Bodies.Len()
	if shown < 20_000 || shown > 21_001 {
		t.Errorf("the team is shown %d entities", shown)
	}
}

func TestATickIsBilledForTheWorkThatItMakes(t *testing.T) {
	for game, want := range map[string]struct{ least, most int64 }{
		"quarry":    {3 * 31_250, 100_000},
		"functions": {2000, 50_000}, // among 15,000 entities
		"gaps":      {3 * 16_000, 100_000},
		"deleted":   {120_000, 140_000},
		"strings":   {2 * 62_000, 200_000},
		"hints":     {5 * 25_000, 200_000},
		"siblings":  {30 * 1800, 70_000},
		"slots":     {4 * 25_000, 110_000},
	} {
		r := playCosts(t, game, engine.Limits{}, 10)
		before := r.instructions()
		r.step(1)
		if billed := r.instructions() - before; billed < want.least || billed > want.most || len(r.faults) > 0 {
			t.Errorf("%s is billed %d a tick, want %v; the faults are %v", game, billed, want, r.faults)
		}
	}
}

func TestBodiesThatAreTooMuchWorkSwitchTheirModOff(t *testing.T) {
	for _, game := range []string{"giants", "heap"} {
		if r := playCosts(t, game, engine.Limits{}, 20); !strings.Contains(r.ending(), "too long to move and collide") {
			t.Errorf("%s: %s", game, r.ending())
		}
	}
}
