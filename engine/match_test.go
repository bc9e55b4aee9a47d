package engine_test

import (
	"errors"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func (r *testMatch) join(name string) int {
	r.t.Helper()
	seat, err := r.Join(name, name)
	must(r.t, err)
	return seat
}

func TestATickRunsInputThenTasksThenSystemsThenCollisions(t *testing.T) {
	r := start(t, oneMod(`
define.bullet("m:shot", {})
define.entity("m:target", { team = "a", hitbox = { circle = 9 }, on_hit = function() print("hit") end })
define.system("m:rule", { run = function() print("system") end })
on("player_joined", function() print("joined") end)
on("action_pressed", function() print("pressed") end)
on("mod_started", function(reloaded)
  print(reloaded)
  task(function()
    wait()
    print("task")
    spawn("m:target")
    spawn("base:ship"):fire("m:shot")
  end)
end)`), engine.Setup{})
	seat := r.join("A")
	r.run(1).wantPrinted("nil joined system")
	r.Control(seat, motion.Controls{Held: 1})
	r.run(1).wantPrinted("pressed task system hit")
}

func TestAnErrorEndsOnlyItsTaskAndIsReportedOnce(t *testing.T) {
	r := start(t, oneMod(`local function fail() local t; return t.x end
on("mod_started", function()
  for _ = 1, 3 do task(function() wait() fail() print("unreached") end) end
  task(function() wait(0.1) print("alive") end)
end)`), engine.Setup{}).run(10)
	if r.faults[0].Traceback == "" {
		t.Error("the fault has no traceback")
	}
	r.wantFaults("mod m: init.lua:1: ")
	r.wantPrinted("alive")
}

func TestSeatsAreReusedAndRunOut(t *testing.T) {
	r := start(t, nil, engine.Setup{})
	for range 4 {
		r.join("A")
	}
	if _, err := r.Join("fifth", "key"); !errors.Is(err, engine.ErrFull) {
		t.Errorf("a fifth player got %v", err)
	}
	r.Leave(2)
	seat := r.join("B")
	r.run(1)
	if seat != 2 || r.Scene().Seats.Get(2).Name != "B" {
		t.Errorf("the newcomer got seat %d", seat)
	}
}

func TestWhatScriptsShowReachesTheScene(t *testing.T) {
	r := start(t, oneMod(`on("mod_started", function()
  hud.text("gone", { text = "soon" })
  hud.text("score", { text = 1 })
  hud.text("score", { text = 1234567.5, x = 40, color = "#ff8800" })
  hud.remove("gone")
  fx.text("+1")
  world.finish("won")
  world.finish("lost")
end)`), engine.Setup{}).run(1)
	shown := r.Scene()
	if shown.Widgets.Len() != 1 || shown.Events.Len() != 1 || r.Outcome() != "won" {
		t.Fatalf("%d widgets, %d events, outcome %q", shown.Widgets.Len(), shown.Events.Len(), r.Outcome())
	}
	for _, w := range shown.Widgets.All() {
		if w.Text != "1234567.5" || w.Position.X != 40 || w.Color != scene.Color(0xFF8800FF) {
			t.Errorf("the widget is %+v", *w)
		}
	}
}

func TestAProfileBooksCostsToDefinitionsAndChangesNothing(t *testing.T) {
	mods := oneMod(`define.kind("m:bug", { build = function(id, def) define.entity(id, { run = def.run }) end })
define.bullet("m:shot", {})
define.bug("m:busy", { run = function(self) task(function() for _ = 1, 10000 do end end) self:fire("m:shot") end })
on("mod_started", function() spawn("m:busy"):destroy() spawn("m:busy") spawn("m:busy") end)`)
	r := start(t, mods, engine.Setup{Profile: true}).run(2)
	if r.StateHash() != start(t, mods, engine.Setup{}).run(2).StateHash() {
		t.Error("profiling changes the match")
	}
	costs := map[string]engine.Cost{}
	for _, cost := range r.Costs() {
		costs[cost.Mod+" "+cost.Name] = cost
	}
	bug, handler := costs["m bug m:busy"], costs["m handler at init.lua:4"]
	bugIsBooked := bug.Instructions >= 30_000 && bug.Spawned == 3 && bug.Peak == 2 && bug.Bytes != 0
	handlerIsBooked := handler.Instructions != 0 && handler.Instructions <= 5000
	if !bugIsBooked || !handlerIsBooked || costs["m bullet m:shot"].Bytes == 0 {
		t.Errorf("the costs are %+v", costs)
	}
}
