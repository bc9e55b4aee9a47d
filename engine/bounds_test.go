package engine_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
)

// pages returns a match whose state is so many slots of one long string, and then a string of its own.
func pages(t *testing.T, slots int, last string) *testMatch {
	t.Helper()
	return start(t, oneMod(onStart(fmt.Sprintf(`local page = ("x"):rep(1000000)
state.pages = {}
for i = 1, %d do state.pages[i] = page end
local last = page:sub(2) .. %q
state.last = { last, last }`, slots, last), "")), engine.Setup{}).run(1)
}

func TestAStringInManySlotsIsHashedAsReleasedUntilThatWouldTakeTooLong(t *testing.T) {
	const released = "df8b5f1be836726f"
	if got := pages(t, 20, "a").StateHash(); got != released {
		t.Errorf("the hash is %s, want %s", got, released)
	}
	hash := pages(t, 65_000, "a").StateHash()
	if hash != pages(t, 65_000, "a").StateHash() || hash == pages(t, 65_000, "b").StateHash() {
		t.Error("the hash does not follow the state")
	}
}

func TestAStateThatSharesItsPartsIsPrintedAndInspectedInBoundedSpace(t *testing.T) {
	for _, leaf := range []string{`("x"):rep(1000000)`, `{ [65000] = true }`, `{ [("x"):rep(1000000)] = true }`, `1`} {
		r := start(t, oneMod(onStart(`local level = `+leaf+`
for _ = 1, 5 do
  local next = {}
  for i = 1, 500 do next[i] = level end
  level = next
end
state.levels, state.after = level, { "whole" }
spawn("base:ship", { data = level })`, "")), engine.Setup{}).run(1)
		text, err := json.Marshal(r.State())
		must(t, err)
		if len(text) > 20<<20 || !strings.Contains(string(text), `"after":["whole"]`) {
			t.Errorf("%s: the state takes %d bytes, and starts %.40s", leaf, len(text), text)
		}
		if values := r.Inspect(1).Values; len(values) != 1 || len(values[0]) > 1<<20 {
			t.Errorf("%s: the inspection has %d lines, or long ones", leaf, len(values))
		}
		must(t, r.Eval(0, "m", "state.levels"))
		r.run(1)
		if len(r.printed) != 1 || len(r.printed[0]) > 2000 {
			t.Errorf("%s: the console answered %d times, or at length", leaf, len(r.printed))
		}
	}
}

func TestDefinitionsThatShareTheirPartsMeetTheBudgetForLoading(t *testing.T) {
	const many = `local function many(value) local list = {} for i = 1, 60000 do list[i] = value end return list end `
	for _, script := range []string{
		`local page = ("x"):rep(1e6) define.game("m:g", { options = { a = page }, boards = many("a") })`,
		`local page = ("x"):rep(1e6) define.game("m:g", { options = { a = page }, choices = { a = many(page) } })`,
		`local list = many(1) define.kind("m:k", {})
for i = 1, 5000 do define.k("m:" .. i, {}) patch.k("m:" .. i, function(def) def.list = list end) end`,
	} {
		start(t, oneMod(many+script), engine.Setup{}).wantFaults("mod m: …more than 15000000 instructions")
	}
}

func TestAHostIsToldOfMemoryAsItIsTaken(t *testing.T) {
	alarms := 0
	r := start(t, oneMod(onStart(`task(function()
  wait()
  for i = 1, 30 do state[i] = ("x"):rep(1000000) end
end)`, "")), engine.Setup{Allocating: func() { alarms++ }})
	r.run(1)
	if alarms != 0 || r.Memory() > 1e6 {
		t.Errorf("at first there were %d alarms, and %d bytes", alarms, r.Memory())
	}
	r.run(3)
	if alarms != 1 || r.Memory() < 30e6 || r.Memory() > 31e6 {
		t.Errorf("then there were %d alarms, and %d bytes", alarms, r.Memory())
	}
	if allocations := testing.AllocsPerRun(10, func() { r.Memory() }); allocations > 0 {
		t.Errorf("asking allocates %v times", allocations)
	}
}
