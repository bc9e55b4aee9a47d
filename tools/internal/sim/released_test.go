package sim

import (
	"os"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/server/storage"
)

type mapStore map[[2]string]string

func (s mapStore) Get(mod, key string) string { return s[[2]string{mod, key}] }

func (mapStore) Delayed() bool { return false }

func (mapStore) Expire(string, string, int) {}

func (s mapStore) Set(mod, key, value string) bool {
	s[[2]string{mod, key}] = value
	return true
}

func TestAReleasedDerelictRunIsResumed(t *testing.T) {
	folder, store := t.TempDir(), mapStore{}
	must(0, os.CopyFS(folder, os.DirFS("../../../testdata/v1/server")))
	db := must(storage.Open(folder))
	defer db.Close()
	for _, s := range must(db.Stores()) {
		store.Set(s.Mod, s.Key, s.Value)
	}

	var printed string
	match := must(engine.NewMatch(must(engine.OpenLibrary(scripts.Base, "../../../mods", nil)), engine.Setup{
		Game: "derelict:descent", Store: store,
		Print: func(_, line string) { printed = line }, Report: func(fault engine.Fault) { t.Error(fault) },
	}))
	defer match.Close()
	seat := must(match.Join("Ada", "24bbde35f67e5dc66785be6b"))
	expect := func(line, want string) {
		t.Helper()
		for range 30 {
			match.Step()
		}
		must(0, match.Eval(0, "derelict", line))
		match.Step()
		if printed != want {
			t.Errorf("%s is %q, want %q", line, printed, want)
		}
	}
	expect(`local run = state.run
		local facts = { run.turn, run.seed, run.hero.name, run.hero.health, #run.deck.monsters, #run.log }
		print(table.concat(facts, " "))`, "8 259852576 Noor Marsh 37 17 3")
	expect(`print(fog.explored("crew") == state.run.deck.explored)`, "true")
	match.Order(seat, scene.Request{Order: "derelict:wait"})
	expect(`print(state.run.turn)`, "9")
}
