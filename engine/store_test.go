package engine_test

import (
	"fmt"
	"testing"

	"github.com/perilune-engine/perilune/engine"
)

type smallStore map[string]string

func (s smallStore) Get(mod, key string) string { return s[mod+"/"+key] }

func (smallStore) Delayed() bool { return false }

func (smallStore) Expire(string, string, int) {}

func (s smallStore) Set(mod, key, value string) bool {
	if len(value) < 99 {
		s[mod+"/"+key] = value
	}
	return len(value) < 99
}

func TestTheStoreOutlivesAMatchAndItsAnswersAreInTheLog(t *testing.T) {
	store := smallStore{}
	mods := oneMod(`on("mod_started", function()
  local saved = store.get("saved") or { visits = 0, "first", [9] = { true } }
  saved.visits = saved.visits + 1
  state.saved, state.kept = saved, { store.set("saved", saved), store.set("big", ("x"):rep(200)) }
  print(saved.visits, saved[1], saved[9][1], state.kept[1], state.kept[2],
    (pcall(store.set, "bad", { print })), (pcall(store.set, "nan", 0 / 0)))
end)`)
	for visit := 1; visit <= 2; visit++ {
		r := start(t, mods, engine.Setup{Store: store, Record: true}).run(2)
		r.wantPrinted(fmt.Sprint(visit, "\tfirst\ttrue\ttrue\tfalse\tfalse\tfalse"))
		log, err := engine.DecodeLog(r.Log().Encode())
		must(t, err)
		if hash, err := playAgain(r.library, log); err != nil || hash != r.StateHash() {
			t.Errorf("visit %d does not follow from its log: %v", visit, err)
		}
	}
}

func TestWhatLeavesARunUnranked(t *testing.T) {
	mods := oneMod(`define.game("m:g", { options = { level = "easy", lives = 3 }, boards = { "level" },
  run = function() world.score = 70 end })
define.command("m:wave", { cheat = false, permission = "anyone", run = function() end })
define.command("m:win", { run = function() end })
define.command("m:practise", { cheat = false, run = function() world.unrank("it was practice") end })`)
	for want, act := range map[string]func(*testMatch){
		"":                           func(r *testMatch) { must(t, r.Command(0, "m:wave")) },
		"the command m:win was used": func(r *testMatch) { must(t, r.Command(0, "m:win")) },
		"it was practice":            func(r *testMatch) { must(t, r.Command(0, "m:practise")) },
		"the mods were reloaded":     func(r *testMatch) { must(t, r.Reload(r.library)) },
	} {
		r := start(t, mods, engine.Setup{Game: "m:g", Options: map[string]string{"level": "hard", "lives": "3"}}).run(1)
		act(r)
		got := r.run(1).Standing()
		if got != (engine.Standing{Scored: true, Score: 70, Board: "level=hard", Unranked: want}) {
			t.Errorf("the standing is %+v, want %q", got, want)
		}
	}
	r := start(t, mods, engine.Setup{Game: "m:g", Options: map[string]string{"lives": "9"}})
	if got := r.Standing(); got.Unranked != "the option lives was changed" {
		t.Errorf("with more lives, the standing is %+v", got)
	}
}

// failingStore is one whose disk fails after its first write.
type failingStore struct {
	smallStore
	expired []string
}

func (s *failingStore) Delayed() bool { return len(s.smallStore) > 1 }

func (s *failingStore) Expire(mod, prefix string, days int) {
	s.expired = append(s.expired, fmt.Sprint(mod, " ", prefix, " ", days))
}

func TestAScriptIsToldOfADelayedWriteAndSoIsItsReplay(t *testing.T) {
	store := &failingStore{smallStore: smallStore{}}
	r := start(t, oneMod(`on("mod_started", function()
  state.first, state.second = { store.set("a", 1) }, { store.set("b", 2) }
  store.expire("run:", 30)
  print(#state.first, state.second[1], state.second[2], store.get("b"), (pcall(store.expire, "", 0)))
end)`), engine.Setup{Store: store, Record: true}).run(2)
	r.wantPrinted("1\ttrue\tdelayed\t2\tfalse")
	if got := fmt.Sprint(store.expired); got != "[m run: 30]" {
		t.Errorf("the store was asked to expire %s", got)
	}
	if hash, err := playAgain(r.library, r.Log()); err != nil || hash != r.StateHash() {
		t.Errorf("the match does not follow from its log: %v", err)
	}
}

func TestAStringThatIsCutWithinALetterIsStoredAsItIs(t *testing.T) {
	start(t, oneMod(`on("mod_started", function()
  local cut = ("é"):sub(1, 1)
  store.set("name", { [cut] = cut })
  print(store.get("name")[cut] == cut)
end)`), engine.Setup{}).run(1).wantPrinted("true")
}

func TestARunIsUnrankedOnceAModIsSwitchedOff(t *testing.T) {
	mods := oneMod(`define.game("m:g", { boards = {} })`)
	mods["hazard/mod.toml"] = "id = 'hazard'\nname = 'Hazard'\nversion = '1.0.0'\napi = 1\nextends = ['m:g']"
	mods["hazard/init.lua"] = `define.system("hazard:fail", { run = function() error("on purpose") end })`
	r := start(t, mods, engine.Setup{Game: "m:g"})
	if got := r.run(2).Standing().Unranked; got != "" {
		t.Errorf("after an error, the run is unranked because %s", got)
	}
	if got := r.run(120).Standing().Unranked; got != "the mod hazard was switched off" {
		t.Errorf("the run is unranked because %q", got)
	}
	r.wantFaults("on purpose", "switched off")
}

func TestALogIsPlayedByItsOwnVersionOfAMod(t *testing.T) {
	mods := files{
		"old/mod.toml": "id = 'm'\nname = 'M'\nversion = '1.0.0'\napi = 1",
		"old/init.lua": `define.game("m:g", { run = function() state.version = 1 end })`,
	}
	r := start(t, mods, engine.Setup{Game: "m:g", Record: true}).run(2)
	mods["new/mod.toml"] = "id = 'm'\nname = 'M'\nversion = '1.1.0'\napi = 1"
	mods["new/init.lua"] = `define.game("m:g", { run = function() state.version = 2 end })`
	if hash, err := playAgain(open(t, mods.write(t, t.TempDir())), r.Log()); err != nil || hash != r.StateHash() {
		t.Errorf("beside a newer version, the log does not play: %v", err)
	}
}
