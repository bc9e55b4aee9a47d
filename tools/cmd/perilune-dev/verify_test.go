package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/server/storage"
)

const luckScript = `define.game("luck:draw", { boards = {}, run = function()
  world.score = 1000 + math.random(8999)
  wait(11)
  world.finish("victory")
end })`

func TestVerifyConfirmsARunOrSaysWhyNot(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	must(os.CopyFS(folder, fstest.MapFS{
		"mods/luck/mod.toml":  {Data: []byte("id = 'luck'\nversion = '1.0.0'\nextends = []")},
		"mods/luck/init.lua":  {Data: []byte(luckScript)},
		"newer/luck/mod.toml": {Data: []byte("id = 'luck'\nversion = '1.1.0'\nextends = []")},
		"newer/luck/init.lua": {Data: []byte(luckScript)},
		"none/README":         {},
	}))
	library, err := engine.OpenLibrary(scripts.Base, filepath.Join(folder, "mods"), nil)
	must(err)
	match, err := engine.NewMatch(library, engine.Setup{Game: "luck:draw", Record: true})
	must(err)
	defer match.Close()
	for match.Outcome() == "" {
		match.Step()
	}
	db, err := storage.Open(filepath.Join(folder, "data"))
	must(err)
	for _, forge := range []func(*storage.Run, *engine.Log){
		func(*storage.Run, *engine.Log) {},
		func(r *storage.Run, _ *engine.Log) { r.Score++ },
		func(_ *storage.Run, l *engine.Log) { l.Seed++ },
		func(_ *storage.Run, l *engine.Log) { l.Unrepeatable = true },
		func(r *storage.Run, _ *engine.Log) { r.Unranked = "the game was slowed" },
		func(_ *storage.Run, l *engine.Log) { l.Seed, l.Engine = 1, "0.0.1" },
		func(r *storage.Run, _ *engine.Log) { r.Game = "base:campaign" },
	} {
		log := match.Log()
		run := storage.Run{Board: storage.Board{Game: "luck:draw"}, Score: int64(match.Standing().Score), Outcome: "victory"}
		forge(&run, log)
		added := storage.NewRun{Run: run, Credited: []storage.Player{{Name: "Ann"}}, InputLog: log.Encode()}
		_, err = db.Write(storage.Batch{Runs: []storage.NewRun{added}})
		must(err)
	}
	must(errors.Join(db.Close(), os.WriteFile(filepath.Join(folder, "run.plog"), match.Log().Encode(), 0o644)))

	for _, c := range []struct {
		args, want string
		status     int
	}{
		{"", "luck:draw   Ann", 0},
		{"1", "run 1 is confirmed", 0},
		{"run.plog", "run.plog is confirmed", 0},
		{"2", "but its inputs give", 1},
		{"3", "diverges from its log between ticks 0 and", 1},
		{"4", "cannot be played again", 1},
		{"5", "unranked, because the game was slowed", 0},
		{"6", "it was played on Perilune 0.0.1", 1},
		{"7", "its log is of luck:draw", 1},
		{"99", "there is no run 99", 1},
		{"1 --mods newer", "needs mod luck 1.0.0 with the hash", 1},
		{"1 --mods none", "needs mod luck 1.0.0", 1},
		{"1 --data none", "there is no scores.db in none", 1},
	} {
		// TestMain has put it on the path.
		cmd := exec.CommandContext(t.Context(), name, strings.Fields("verify --data data "+c.args)...)
		cmd.Dir = folder
		output, _ := cmd.CombinedOutput()
		if !strings.Contains(string(output), c.want) || cmd.ProcessState.ExitCode() != c.status {
			t.Errorf("verify %s: status %d and %q; want %d and %q",
				c.args, cmd.ProcessState.ExitCode(), output, c.status, c.want)
		}
	}
}

func TestALogIsPlayedWithTheModsThatItsServerKept(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	must(os.CopyFS(folder, fstest.MapFS{
		"old/luck/mod.toml": {Data: []byte("id = 'luck'\nversion = '1.0.0'\nextends = []")},
		"old/luck/init.lua": {Data: []byte(luckScript)},
		"data/logs/README":  {},
	}))
	library, err := engine.OpenLibrary(scripts.Base, filepath.Join(folder, "old"), nil)
	must(err)
	match, err := engine.NewMatch(library, engine.Setup{Game: "luck:draw", Record: true})
	must(err)
	defer match.Close()
	match.Step()
	for _, name := range []string{"data/logs/run.plog", "moved.plog"} {
		must(os.WriteFile(filepath.Join(folder, name), match.Log().Encode(), 0o644))
	}
	db, err := storage.Open(filepath.Join(folder, "data"))
	must(err)
	cache, err := storage.NewCache(db, 0, slog.New(slog.DiscardHandler))
	must(err)
	for _, m := range library.ListForGame("luck:draw").Mods {
		cache.KeepMod(m.Content, func() map[string][]byte { return library.Contents(m.ID) })
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	must(errors.Join(cache.Run(stopped), db.Close()))

	for args, want := range map[string]string{
		"verify data/logs/run.plog":        "is confirmed",
		"verify moved.plog --data data":    "is confirmed",
		"verify moved.plog":                "the log needs mod luck 1.0.0",
		"sim --log data/logs/run.plog":     match.StateHash(),
		"sim --log moved.plog --data data": match.StateHash(),
		"sim --log moved.plog --data old":  "there is no scores.db in old",
	} {
		cmd := exec.CommandContext(t.Context(), name, strings.Fields(args)...)
		cmd.Dir = folder
		if output, _ := cmd.CombinedOutput(); !strings.Contains(string(output), want) {
			t.Errorf("%s printed %q, want %q", args, output, want)
		}
	}
}

func TestVerifyPlaysAllThatLedToASave(t *testing.T) {
	const script = `define.game("luck:draw", { boards = {}, run = function()
  world.score = (world.saved() or 0) + math.random(8999)
  world.save(world.score, "Drawn")
  wait(1e6)
end })`
	folder := t.TempDir()
	files := modfile.Files{"mods/luck/mod.toml": []byte("id = 'luck'"), "mods/luck/init.lua": []byte(script)}
	if err := files.Write(folder); err != nil {
		t.Fatal(err)
	}
	library, _ := engine.OpenLibrary(scripts.Base, filepath.Join(folder, "mods"), nil)
	play := func(from engine.Save) engine.Save {
		match, err := engine.NewMatch(library, engine.Setup{Game: "luck:draw", From: from, Record: true})
		if err != nil {
			t.Fatal(err)
		}
		defer match.Close()
		match.Step()
		return engine.Save{Data: match.Standing().Save, History: match.Log().Encode()}
	}
	first := play(engine.Save{})
	forged := engine.Save{Data: `{"version":1,"caption":"Drawn","mods":{"luck":9999}}`, History: first.History}
	for want, from := range map[string]engine.Save{
		"ticks\n$":                        first,
		"give another save":               forged,
		"unranked, because what was play": {Data: first.Data},
	} {
		if err := os.WriteFile(filepath.Join(folder, "run.plog"), play(play(from)).History, 0o644); err != nil {
			t.Fatal(err)
		}
		cmd := exec.CommandContext(t.Context(), name, "verify", "run.plog")
		cmd.Dir = folder
		if output, _ := cmd.CombinedOutput(); !regexp.MustCompile(want).Match(output) {
			t.Errorf("it says %q, want %q", output, want)
		}
	}
}
