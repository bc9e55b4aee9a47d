package room

import (
	"log/slog"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/runner"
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

func emptyRoom() *Room {
	settings := &Settings{
		Log:       slog.New(slog.DiscardHandler),
		CountTick: func(time.Duration) {},
		OnEmpty:   func(*Room) {},
	}
	return New("CODE", Plan{Seats: 2}, nil, settings)
}

func TestPlayersWhomAStopSendsAwayStayInTheJournal(t *testing.T) {
	r := emptyRoom()
	ann, err := r.Admit(&access.Client{Name: "Ann"}, false)
	if err != nil {
		t.Fatal(err)
	}
	r.Suspend()
	ann.Leave()
	if members := r.save().Members; len(members) != 1 || members[0].Ticket != ann.ticket {
		t.Errorf("it would be saved with %+v", members)
	}
}

func TestLostWorkersCountUntilTheMatchHasGotPastWhereItWas(t *testing.T) {
	r := emptyRoom()
	r.failures.lost = 5
	p := newMatch(r, &journal{}).parent
	lostAfter := func(ticks int) int {
		for range ticks {
			p.Send(&runner.Ticked{Clock: 1})
		}
		return r.failures.lost
	}
	p.Send(&runner.Resuming{In: time.Second})
	lostAfter(2 * recoveredTicks)
	p.Send(&runner.Resuming{})
	if early, late := lostAfter(recoveredTicks-1), lostAfter(1); early != 5 || late != 0 {
		t.Errorf("%d are counted, and then %d", early, late)
	}
}
