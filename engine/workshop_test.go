package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
)

const walker = `
define.component("m:mood", { cross = false })
define.entity("m:walker", {
  components = { ["m:mood"] = {} },
  run = function(self)
    self:follow("m:stroll")
    wait(100)
  end,
})
on("m:step", function(entity, key) print(world.tick, key, entity.angle) end)
on("mod_started", function() state.walker = spawn("m:walker", { x = 100, y = 100, data = { name = "Al" } }) end)`

const stroll = "\uFEFFversion = 1\r\nloop = true\r\n" + `keys = [
  { time = 0, x = 0, y = 0 },
  { id = 7, time = 0.5, x = 60, y = 0, angle = 90, ease_in = true, scale = 2, tint = "#ff0000", event = "m:step" },
  { time = 1, x = 60, y = 60 },
]`

func walking(t *testing.T, path string) *testMatch {
	mods := oneMod(walker)
	mods["m/paths/stroll.toml"] = path
	return start(t, mods, engine.Setup{Record: true})
}

func TestAPathFileDefinesAPathWhoseKeysTurnRestyleAndEmit(t *testing.T) {
	r := walking(t, stroll).run(15)
	track := r.Catalog().Tracks[0]
	angle, style := track.At(0.25)
	got := r.Inspect(1).Pose
	wantPose := motion.Pose{Position: motion.Vec{X: 145, Y: 100}, Angle: 67.5}
	if got != wantPose || angle != 67.5 || style != (motion.Style{Scale: 1.75, Tint: 0xFF3F3FFF}) {
		t.Errorf("it is at %+v, in %+v", got, style)
	}
	if ids := [...]int{track.Keys[0].ID, track.Keys[1].ID, track.Keys[2].ID}; ids != [...]int{1, 7, 2} {
		t.Errorf("the keys have the ids %v", ids)
	}
	r.run(100).wantPrinted("30\t7\t90 90\t7\t90")
}

func TestABadPathFileIsNamed(t *testing.T) {
	for path, cause := range map[string]string{
		"keys = [\n{ time = }]":                             "paths/stroll.toml:2:",
		"version = 2":                                       "version 2…update Perilune",
		strings.Repeat("a = [", 1e5):                        "nest too deeply",
		`keys = [{ time = 0, angel = 1 }, { time = 1 }]`:    "paths/stroll.toml…angel…angle",
		`keys = [{ time = 0, x = nan }, { time = 1 }]`:      "keys[1].x",
		`keys = [{ time = 0, event = "\"]]) error('x')" }]`: "two or more",
	} {
		walking(t, path).wantFaults(cause)
	}
}

func TestInspectingShowsValuesAndWhereATaskWaits(t *testing.T) {
	got := walking(t, stroll).run(1).Inspect(1)
	want := []string{"m:walker", "m:mood", "  cross = false", `data = {name = "Al"}`, "m:init.lua:7"}
	if diff := cmp.Diff(want, slices.Concat([]string{got.Kind}, got.Values, got.Waits)); diff != "" {
		t.Error(diff)
	}
}

func TestALineOfTheConsoleRunsAsItsModAndIsInput(t *testing.T) {
	r := walking(t, stroll).run(1)
	for _, line := range []string{
		"state.walker.data, 1 + 1", "state.n = 5", "wait(0.05) return state.n", "error('no')", "me",
	} {
		must(t, r.Eval(0, "m", line))
	}
	r.run(5).wantPrinted(`{name = "Al"}, 2 error: no nil 5`)
	wantParts(t, r.Eval(0, "m", "end)) ("), "syntax error")
	wantParts(t, r.Eval(0, "other", "1"), "no mod")
	r.wantFaults()

	log, err := engine.DecodeLog(r.Log().Encode())
	must(t, err)
	replay, err := engine.NewReplay(r.library, log, engine.Setup{})
	for err == nil && !replay.Done() {
		err = replay.Step()
	}
	must(t, err)
	if replay.Match().Standing().Unranked != "the console was used" {
		t.Errorf("it stands as %+v", replay.Match().Standing())
	}
}
