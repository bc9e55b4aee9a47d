package sim

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/scripts"
)

// The campaign's own scripts, with bots, stand for any that a modder may rewind.
func TestARewindWithUnchangedCodeGivesTheSameStateHash(t *testing.T) {
	library, err := engine.OpenLibrary(scripts.Base, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 0))
		setup := engine.Setup{
			Game:    "base:campaign",
			Seed:    seed,
			Record:  true,
			Options: map[string]string{"stage": fmt.Sprint("base:stage", 2+seed)},
		}
		match, err := engine.NewMatch(library, setup)
		if err != nil {
			t.Fatal(err)
		}
		hashes, logs := map[int]string{}, []*engine.Log{}
		for match.Tick() < 1500 {
			seat := 1 + random.IntN(4)
			switch random.IntN(120) {
			case 0, 1:
				_, _ = match.Join("Pilot", "") // it may be full
			case 2:
				match.Leave(seat)
			case 3:
				const script = `store.set("n", (store.get("n") or 0) + 1)
					spawn("base:drone", { x = 1500, y = 90 * store.get("n") })`
				_ = match.Eval(seat, "base", script) // the seat may be free
			default:
				match.Control(seat, motion.Controls{Held: random.Uint64()})
			}
			match.Step()
			if random.IntN(100) == 0 {
				hashes[match.Tick()], logs = match.StateHash(), append(logs, match.Log())
			}
		}
		rerun, err := engine.NewRerun(library, logs[0], engine.Setup{Profile: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, log := range logs {
			for rerun.Extend(log); rerun.Match().Tick() < log.Ticks; {
				rerun.Step()
			}
			if got := rerun.Match().StateHash(); got != hashes[log.Ticks] {
				t.Fatalf("seed %d, tick %d: the hash is %s, and was %s", seed, log.Ticks, got, hashes[log.Ticks])
			}
		}
	}
}
