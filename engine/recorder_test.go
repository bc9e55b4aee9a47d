package engine_test

import (
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestAnInputLogStopsGrowingAndItsRunIsThenUnranked(t *testing.T) {
	const game = `define.order("m:say", { run = function() end }) define.game("m:game", { boards = {} })`
	r := start(t, oneMod(game), engine.Setup{Record: true})
	seat, err := r.Join("Ann", "key")
	must(t, err)
	request := scene.Request{
		Order: "m:say",
		Value: strings.Repeat("x", scene.MaxValue),
		Units: make([]scene.ID, scene.MaxUnits),
	}
	flood := func(ticks int) (file, memory int) {
		for range ticks {
			r.Order(seat, request)
			r.Step()
		}
		return len(r.Log().Encode()), r.Memory()
	}
	_, early := flood(10)
	if r.Standing().Unranked != "" || r.Log().Unrepeatable {
		t.Fatalf("it starts as %+v", r.Standing())
	}
	file, memory := flood(40_000)
	laterFile, laterMemory := flood(1000)
	if file > 33<<20 || laterFile != file || laterMemory != memory || memory < early+30<<20 {
		t.Errorf("the log has %d bytes and then %d; the memory is %d, %d and %d", file, laterFile, early, memory, laterMemory)
	}
	if !strings.Contains(r.Standing().Unranked, "input log") || !r.Log().Unrepeatable {
		t.Errorf("it ends as %+v", r.Standing())
	}
}
