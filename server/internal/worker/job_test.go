package worker

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker/link"
)

// deafJob returns one of the mod "own", whose worker reads nothing.
func deafJob(parent Parent) *Job {
	worker := &process{out: link.NewWriter(time.Now()), program: &program{kill: func() {}}}
	return &Job{process: worker, parent: parent, modIDs: []string{"own"}}
}

func TestAJobIsHeardOnlyAboutItsOwnMods(t *testing.T) {
	parent := &checkParent{}
	job := deafJob(parent)
	job.receive(&runner.Expire{Mod: "other"})
	job.receive(&runner.Expire{Mod: "own"})
	job.receive(&runner.ModsUsed{Usage: []engine.Usage{{Mod: "other"}, {Mod: "own"}}})
	want := []runner.Event{&runner.Expire{Mod: "own"}, &runner.ModsUsed{Usage: []engine.Usage{{Mod: "own"}}}}
	if diff := cmp.Diff(want, parent.events); diff != "" {
		t.Error(diff)
	}
}

type fullStore struct {
	checkParent
	value string
}

func (s *fullStore) ReadStore(_, _ string) runner.StoreValue {
	return runner.StoreValue{Value: s.value}
}

func TestAWorkerThatAsksAndDoesNotReadIsStopped(t *testing.T) {
	const valueBytes = maxUnreadBytes / 2
	job := deafJob(&fullStore{value: strings.Repeat("x", valueBytes)})
	for range 4 {
		job.receive(&link.Request{Kind: link.ReadStore, Mod: "own"})
	}
	if waiting := job.process.out.Waiting(); !job.process.stopped || waiting > maxUnreadBytes+valueBytes {
		t.Errorf("%d bytes wait, and stopped is %v", waiting, job.process.stopped)
	}
}
