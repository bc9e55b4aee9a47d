package engine_test

import (
	"fmt"
	"testing"

	"github.com/perilune-engine/perilune/engine"
)

type smallStore map[string]string

func (s smallStore) Get(mod, key string) string { return s[mod+"/"+key] }

func (s smallStore) Set(mod, key, value string) bool {
	if len(value) < 99 {
		s[mod+"/"+key] = value
	}
	return len(value) < 99
}

func TestTheStoreOutlivesAMatchAndItsAnswersAreInTheLog(t *testing.T) {
	mods, store := oneMod(`on("mod_started", function()
  local saved = store.get("saved") or { visits = 0, "first", [9] = { true } }
  saved.visits = saved.visits + 1
  state.saved, state.kept = saved, { store.set("saved", saved), store.set("big", ("x"):rep(200)) }
  print(saved.visits, saved[1], saved[9][1], state.kept[1], state.kept[2], (pcall(store.set, "bad", { print })), (pcall(store.set, "nan", 0 / 0)))
end)`), smallStore{}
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
	mods := oneMod(`define.game("m:g", { options = { level = "easy", lives = 3 }, boards = { "level" }, run = function() world.score = 70 end })
define.command("m:wave", { cheat = false, permission = "anyone", run = function() end })
define.command("m:win", { run = function() end })
define.command("m:practise", { cheat = false, run = function() world.unrank("it was practice") end })`)
	for want, spoil := range map[string]func(*rig){
		"":                           func(r *rig) { must(t, r.Command(0, "m:wave")) },
		"the command m:win was used": func(r *rig) { must(t, r.Command(0, "m:win")) },
		"it was practice":            func(r *rig) { must(t, r.Command(0, "m:practise")) },
		"the mods were reloaded":     func(r *rig) { must(t, r.Reload(r.library)) },
	} {
		r := start(t, mods, engine.Setup{Game: "m:g", Options: map[string]string{"level": "hard", "lives": "3"}}).run(1)
		spoil(r)
		if got := r.run(1).Standing(); got != (engine.Standing{Scored: true, Score: 70, Board: "level=hard", Unranked: want}) {
			t.Errorf("the standing is %+v, want %q", got, want)
		}
	}
	if got := start(t, mods, engine.Setup{Game: "m:g", Options: map[string]string{"lives": "9"}}).Standing(); got.Unranked != "the option lives was changed" {
		t.Errorf("with more lives, the standing is %+v", got)
	}
}
