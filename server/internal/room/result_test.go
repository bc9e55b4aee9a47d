package room

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/storage"
)

func TestADelayedScoreIsToldAtOnceAndAgainWhenItIsRanked(t *testing.T) {
	got := []protocol.Message{
		runMessage(storage.RunReport{State: storage.RunDelayed, Score: 7}),
		runMessage(storage.RunReport{State: storage.RunWrittenLate, Score: 7, AddedRun: storage.AddedRun{Rank: 1}}),
		runMessage(storage.RunReport{State: storage.RunWrittenLate, Score: 7, Unranked: "of a cheat"}),
	}
	want := []protocol.Message{
		&protocol.Result{Score: 7, Unranked: "the server cannot write its database; it is ranked once that works"},
		&protocol.Chat{Text: "The score of 7 is now on the board, at rank 1."},
		nil,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
