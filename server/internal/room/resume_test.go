package room

import (
	"testing"

	"github.com/perilune-engine/perilune/server/internal/worker"
)

func TestHowOftenAMatchIsTriedAgain(t *testing.T) {
	wanted := map[worker.Blame]int{worker.AtFault: 0, worker.Suspected: 1, worker.Blameless: maxLostWorkers}
	for blame, want := range wanted {
		var f failures
		tries := 0
		for tries <= maxLostWorkers && f.add(&worker.Failure{Blame: blame}) == nil {
			tries++
		}
		if tries != want {
			t.Errorf("with blame %d it is tried again %d times, want %d", blame, tries, want)
		}
	}
}
