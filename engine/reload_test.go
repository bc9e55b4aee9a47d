package engine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
)

// save writes some files, and reloads.
func (r *testMatch) save(edits files) error {
	r.t.Helper()
	edits.write(r.t, r.folder)
	var err error
	r.library, _, err = r.library.Reread()
	must(r.t, err)
	return r.Reload(r.library)
}

// edit reloads with a new init.lua for the mod "m".
func (r *testMatch) edit(script string) *testMatch {
	r.t.Helper()
	must(r.t, r.save(files{"m/init.lua": script}))
	return r
}

func (r *testMatch) notices() (all string) {
	for _, notice := range r.Scene().Notices.All() {
		if notice.Alarm {
			all += notice.Text + "\n"
		}
	}
	return all
}

// onStart is a script that runs some statements as the match begins, and others after each reload.
func onStart(first, again string) string {
	return fmt.Sprintf("\non('mod_started', function(reloaded) if reloaded then %s else %s end end)", again, first)
}

func TestReloadKeepsTheWorldAndReplacesTheCode(t *testing.T) {
	script := func(word string) string {
		return `define.bullet("m:shot", {}) define.entity("m:box", {})
define.system("m:rule", { every = 1, run = function() print("` + word + ` system") emit("ping") end })
on("ping", function() print("` + word + ` handler") end)` +
			onStart(`state.box = spawn("m:box", { x = 5, data = { n = 7 } }) state.box:fire("m:shot", { speed = 0, count = 3 })`,
				`print(state.box.x, state.box.data.n, world.count_bullets(), world.players()[1].name)`)
	}
	r := start(t, oneMod(script("old")), engine.Setup{Record: true})
	r.join("Ann")
	r.run(60).wantPrinted("old system old handler")
	r.edit(script("new")).run(60).wantPrinted("5\t7\t3\tAnn new system new handler")
	if !strings.Contains(r.Standing().Unranked, "reloaded") {
		t.Error("the run is still ranked")
	}
}

func TestARunRestartsOnlyIfItsDefinitionChanged(t *testing.T) {
	mods := oneMod(`require("a") require("b")` + onStart(`spawn("m:a") spawn("m:b")`, ""))
	mods["m/a.lua"] = `local word = require("word") define.entity("m:a", { run = function() print(word) end })`
	mods["m/b.lua"] = `define.entity("m:b", { run = function() print("b") wait(1) require("late") wait(100) end })`
	mods["m/word.lua"] = `local word = require("deep") return word`
	mods["m/deep.lua"] = `return "a"`
	mods["m/late.lua"] = ""
	r := start(t, mods, engine.Setup{}).run(100)
	r.wantPrinted("a b")
	patcher := "id = 'p'\n[depends]\nm = '*'"
	for _, step := range []struct {
		edits files
		want  string
	}{
		{files{}, ""},
		{files{"m/deep.lua": `return "A"`}, "A"},
		{files{"m/init.lua": mods["m/init.lua"] + " -- they are only required from here"}, ""},
		{files{"m/late.lua": "-- it is required while running"}, "b"},
		{files{"p/mod.toml": patcher, "p/init.lua": `patch.entity("m:a", function(a) a.scale = 2 end)`}, "A"},
		{files{"p/init.lua": ""}, "A"},
	} {
		must(t, r.save(step.edits))
		r.run(1).wantPrinted(step.want)
	}
}

func TestARestartRemovesWhatTheRunMadeAndNothingElse(t *testing.T) {
	script := `define.entity("m:part", {})
define.entity("m:boss", { run = function(self)
  self:attach(spawn("m:part")) spawn("m:part")
  self:task(function() while true do wait(1) print("own") end end)
  on("ping", function() print("heard") end)
end })` + onStart(`state.boss = spawn("m:boss") state.gift = state.boss:attach(spawn("m:part"))
  state.boss:task(function()
    wait(1.5) print("given") print(#world.find{ kind = "m:part" }, state.gift.alive) emit("ping")
  end)`, "")
	start(t, oneMod(script), engine.Setup{}).run(1).edit(script + " ").run(100).wantPrinted("own given 4\ttrue heard")
}

func TestWhatModStartedStartsIsNeverDoubledNorLost(t *testing.T) {
	script := `local function tell(word) task(function() while true do wait(1) print(word) end end) end
on("mod_started", function(reloaded) if not reloaded then tell("first") emit("go") end end)
on("mod_started", function() tell("each") end)
on("go", function() tell("aside") end)`
	r := start(t, oneMod(script), engine.Setup{}).run(1)
	r.edit(script + " ").edit(script).run(61).wantPrinted("first aside each")
	r.edit("").run(60).wantPrinted("aside")
}

func TestEntitiesFollowTheirDefinitions(t *testing.T) {
	r := start(t, oneMod(`define.component("m:gone", { n = 1 })
define.component("m:c", { kept = 1, retyped = 1, lost = 1 })
define.path("m:way", { keys = { { time = 0 }, { time = 10, x = 600 } } }) define.bullet("m:shot", {})
define.entity("m:doomed", {})
define.entity("m:e", { scale = 1, hitbox = { circle = 5 }, components = { ["m:c"] = {}, ["m:gone"] = {} } })`+
		onStart(`state.doomed, state.e = spawn("m:doomed"), spawn("m:e")
state.e.tint, state.view, state.stale = "#ff0000", state.e:get("m:c"), state.e:get("m:gone")
state.view.kept = 9 state.e:follow("m:way") state.e:fire("m:shot", { speed = 0 })`, "")), engine.Setup{}).run(60)
	changed := `define.component("m:new", { n = 4 }) define.component("m:c", { gained = 2, retyped = "x", kept = 1 })
define.entity("m:e", { scale = 2, hitbox = { circle = 8 },
  components = { ["m:c"] = { gained = 3 }, ["m:new"] = {} } })` +
		onStart("", `local e, view = state.e, state.view
print(state.doomed.alive, e.scale, e.hitbox.circle, e.tint, e.x, world.count_bullets())
print(view.kept, view.retyped, view.gained, e:get("m:new").n, state.stale.n)`)
	want := "false\t2\t8\t#ff0000\t60\t0 9\tx\t3\t4\t1"
	r.edit(changed).run(60).wantPrinted(want)
	r.edit(`define.component("m:squatter", { n = 5 }) ` + changed).wantPrinted(want)
}

func TestTerrainKeepsItsEditsUnlessItsMapChanges(t *testing.T) {
	script := func(row string) string {
		return `define.terrain("m:t", { cell = 10, tiles = { ["#"] = {} }, map = { "` + row + `" } })
define.entity("m:t", { terrain = "m:t" })` +
			onStart(`spawn("m:t"):set_tile(5, 5, ".")`, `print((world.raycast(-5, 5, 100, 5)))`)
	}
	r := start(t, oneMod(script("#.#")), engine.Setup{}).run(1)
	r.edit(script("#.#") + " ").edit(script("###")).wantPrinted("20 0")
}

func TestADefinitionKeepsItsPlaceInTheCatalog(t *testing.T) {
	r := start(t, oneMod(`define.action("m:a", {}) define.action("m:b", {})`), engine.Setup{})
	seat := r.join("Ann")
	r.Control(seat, motion.Controls{Held: 0b11 << 5})
	before := r.run(1).Catalog()
	r.edit(`define.action("m:b", {}) define.action("m:a", {})`)
	if r.Catalog() != before {
		t.Error("a reload that shows nothing new made another catalog")
	}
	r.edit(`define.action("m:c", {}) define.action("m:b", {})
on("action_released", function(_, action) print(action) end)`)
	r.Control(seat, motion.Controls{})
	r.run(1).wantPrinted("m:b")
}

func TestABrokenSaveChangesNothingAndIsShownUntilAGoodOne(t *testing.T) {
	const good = `define.system("m:s", { run = function() print("old") emit("ping") end })`
	for want, edits := range map[string]files{
		"mod m: init.lua:2: ":       {"m/init.lua": "\nlocal = 1"},
		"init.lua:1: half":          {"m/init.lua": `on("ping", function() print("leaked") end) error("half")`},
		`unknown field "evry"`:      {"m/init.lua": `define.system("m:s", { evry = 1, run = print })`},
		"instructions":              {"m/init.lua": `while true do end`},
		"out of memory":             {"m/init.lua": `hoard = {} for i = 1, 999 do hoard[i] = ("x"):rep(99999) .. i end`},
		"mod.toml:1: id must be":    {"m/mod.toml": ""},
		`mod.toml:3: it needs mod `: {"m/mod.toml": "id = 'm'\n[depends]\nabsent = '*'"},
	} {
		t.Run(want, func(t *testing.T) {
			r := start(t, oneMod(good), engine.Setup{Limits: engine.Limits{LoadInstructions: 1e6, MemoryMB: 4}}).run(1)
			hash := r.StateHash()
			wantParts(t, r.save(edits), want)
			if r.StateHash() != hash {
				t.Error("the match has changed")
			}
			r.run(2).wantPrinted("old old old")
			if !strings.Contains(r.notices(), want) {
				t.Errorf("the players are shown %q", r.notices())
			}
			must(t, r.save(oneMod(good)))
			if r.notices() != "" {
				t.Errorf("after a good save, the players are shown %q", r.notices())
			}
			r.wantFaults()
		})
	}
}

func TestModsAreAddedAndRemoved(t *testing.T) {
	r := start(t, nil, engine.Setup{ShowFaults: time.Hour}).run(5)
	added := oneMod(`define.entity("m:e", {})
on("mod_started", function(reloaded)
  print(reloaded, state.n) state.n = 1 spawn("m:e") hud.text("t", { text = "hi" })
  world.task(function() while true do wait(1) print("tick") end end)
end)`)
	added["bad/mod.toml"] = "id = 'bad'"
	added["bad/init.lua"] = "error('new and broken')"
	must(t, r.save(added))
	r.run(61).wantPrinted("nil\tnil tick")
	r.wantFaults("new and broken")
	if !strings.Contains(r.notices(), "new and broken") {
		t.Errorf("the players are shown %q", r.notices())
	}

	must(t, os.RemoveAll(filepath.Join(r.folder, "m")))
	must(t, r.save(nil))
	r.run(61).wantPrinted("")
	if r.Entities() != 0 || r.Scene().Widgets.Len() != 0 {
		t.Errorf("%d entities and %d widgets are left", r.Entities(), r.Scene().Widgets.Len())
	}
	must(t, r.save(added))
	r.wantPrinted("nil\tnil")
}

func TestAThousandReloadsDoubleNoHandlerAndLeakNoMemory(t *testing.T) {
	script := func(i int) string {
		return fmt.Sprintf(`local ballast = ("x"):rep(50000) .. %d
define.bullet("m:shot%[1]d", {}) define.action("m:act%[1]d", {}) define.component("m:c%[1]d", {})
define.entity("m:e", { run = function(self)
  self:attach(spawn("base:ship")) on("ping", function() print("run") end) wait(#ballast)
end })
on("ping", function() print("load") end) on("event%[1]d", print)
on("mod_started", function(reloaded)
  if not reloaded then spawn("m:e") end
  on("ping", function() print("start", #ballast > 0) end)
end)
define.command("m:ping", { run = function() emit("ping") end })`, i)
	}
	r := start(t, oneMod(script(0)), engine.Setup{}).run(1)
	heapAfter := func(from, to int) int64 {
		for i := from; i <= to; i++ {
			r.edit(script(i)).run(1)
			wantParts(t, r.save(files{"m/init.lua": script(i) + " error('broken')"}), "broken")
		}
		return liveHeap()
	}
	if early, late := heapAfter(1, 300), heapAfter(301, 1000); late-early > 200_000 {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
	must(t, r.Command(0, "m:ping"))
	r.run(1).wantPrinted("load start\ttrue run")
	if r.Entities() != 2 || len(r.Catalog().Bullets) > 2 {
		t.Errorf("there are %d entities and %d bullets' definitions", r.Entities(), len(r.Catalog().Bullets))
	}
}

func TestATaskThatOutlivesAReloadKeepsNoOldDefinitions(t *testing.T) {
	script := func(i int) string {
		return fmt.Sprintf(`define.kind("m:note", {}) define.note("m:long", { text = ("x"):rep(500000) .. %d })
define.command("m:linger", { run = function() wait(1000) end })`, i)
	}
	r := start(t, oneMod(script(0)), engine.Setup{}).run(1)
	before := liveHeap()
	for i := 1; i <= 20; i++ {
		must(t, r.Command(0, "m:linger"))
		r.run(1).edit(script(i))
	}
	if grown := liveHeap() - before; grown > 2_000_000 {
		t.Errorf("the heap grew by %d bytes", grown)
	}
	r.run(1).wantFaults()
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // for the weak pointers
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
