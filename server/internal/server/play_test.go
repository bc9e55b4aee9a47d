package server_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

var right = motion.Controls{Held: 1 << motion.Right}

func TestPlayersComeAndGo(t *testing.T) {
	s := serve(t, arena(t))
	ann := s.join("Ann")
	s.until("the match to be under way", func() bool { return ann.scene().Tick() > 30 })

	bo := s.join("\x1bBo\n")
	if bo.Seat() != 2 || bo.scene().Tick() < 30 || !bo.sees(2)() || bo.LobbyState().Server != "Perilune" {
		t.Fatalf("a latecomer has seat %d at tick %d", bo.Seat(), bo.scene().Tick())
	}
	s.until("Ann to see Bo", ann.sees(2))
	if name := ann.scene().Seats.Get(2).Name; name != "Bo" {
		t.Errorf("Bo is called %q", name)
	}
	bo.controls = right
	s.until("Ann to see Bo move", func() bool { _, path := ann.ship(2); return path.Origin.X > 400 })
	s.expectClosed(s.connect(remote.Options{Enter: bo.room()}), "the room is full (2 of 2 players)")

	ann.Close()
	s.until("Bo to see Ann go", bo.sees(1))
	if seat := s.join("Cy").Seat(); seat != 1 {
		t.Errorf("Ann's seat was free, but Cy has %d", seat)
	}
}

func TestPredictionIsWhereTheServerPutsTheShip(t *testing.T) {
	s := serve(t, arena(t))
	p := s.join("Ann")
	// A busy machine makes an input late now and then, and that is rightly a correction.
	// So this asks for one turn without any, not for all of them.
	for attempt := range 40 {
		s.hold(p, motion.Controls{Held: 1 << (attempt % 2)}, 10)
		p.controls = motion.Controls{StickX: int8(90 - attempt%2*180), StickY: int8(40 - attempt%2*80)}
		s.hold(p, p.controls, 1)
		id, _ := p.ship(1)
		predicted := map[int]motion.Mover{}
		for tick := int(p.Tick()) + 1; len(predicted) < 12; tick++ {
			predicted[tick], _ = p.View().Steered(id, float64(tick))
		}
		from := int(p.Tick()) + 4
		s.until("the server's word", func() bool { return p.scene().Tick() >= from })
		_, path := p.ship(1)
		got := motion.Mover{Position: path.Origin, Velocity: path.Velocity}
		if got == predicted[path.Start] && got.Velocity.Y != 0 {
			return
		}
	}
	t.Error("no turn was predicted exactly")
}

func TestAScriptErrorIsLoggedOnceAndPlayGoesOn(t *testing.T) {
	s := serve(t, arena(t))
	p := s.join("Ann")
	s.tap(p, "arena:fail")
	s.tap(p, "arena:fail")
	s.tap(p, "arena:speak")
	s.until("the mod's print", func() bool { return s.logged(`msg=print mod=arena text="hello from Ann"`) == 1 })
	if got := s.logged(`msg="mod failed" mod=arena file=init.lua line=7 error="broken on purpose" traceback="`); got != 1 {
		s.stop()
		t.Errorf("the error was logged %d times in\n%s", got, &s.log)
	}
}

func TestAnotherMatchFollowsAndEachLeavesItsLog(t *testing.T) {
	s := serve(t, arena(t))
	ann, bo := s.join("Ann"), s.join("Bo")
	s.tap(ann, "arena:win")
	for _, p := range []*player{ann, bo} {
		s.until("the outcome", func() bool { return p.scene().Stage().Outcome == "victory" })
	}
	endedAt := bo.scene().Tick()

	ann.PlayAgain()
	s.seat(ann)
	if ann.scene().Stage().Outcome != "" || !ann.sees(1)() {
		t.Fatal("Ann is not alone in a new match")
	}
	s.hold(ann, right, 10)
	if bo.Phase() != remote.Playing || bo.scene().Tick() != endedAt {
		t.Error("Bo was not left with the results")
	}
	bo.PlayAgain()
	s.seat(bo)
	s.until("both to be in the new match", ann.sees(2))

	s.stop()
	s.expectClosed(ann, protocol.Stopping)
	files, _ := filepath.Glob(filepath.Join(s.dataDir, "logs", "*.plog"))
	if len(files) != 2 {
		t.Fatalf("the logs are %v", files)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		must(t, err)
		if log, err := engine.DecodeLog(data); err != nil || log.Game != "arena:duel" {
			t.Errorf("%s holds %v, %v", file, log, err)
		}
	}
}

func TestAnAbandonedMatchIsDropped(t *testing.T) {
	s := serve(t, arena(t))
	first := s.join("Ann")
	waiting := s.connect(remote.Options{})
	waiting.unready = true
	s.until("the download", func() bool { return waiting.Phase() == remote.Loaded })
	offered := waiting.Catalog()
	first.Close()
	s.until("the match to be dropped", func() bool { return s.logged("outcome=abandoned") == 1 })

	waiting.unready = false
	s.seat(waiting)
	if waiting.Catalog() == offered || s.logged("match started") != 2 {
		t.Error("a player who was ready too late did not get a new match")
	}
}

func TestAssetsAreCached(t *testing.T) {
	settings := arena(t)
	cache := t.TempDir()
	s := serve(t, settings)
	sprite, err := os.ReadFile(filepath.Join(settings.Mods, "arena", "ship.png"))
	must(t, err)
	// visit returns the cached file, and whether it had to be fetched.
	visit := func() (path string, fetched bool) {
		p := s.connect(remote.Options{Cache: &remote.FolderCache{Path: cache}})
		p.unready = true
		s.until("the download", func() bool {
			fetched = fetched || p.Phase() == remote.Downloading
			return p.Phase() >= remote.Loaded
		})
		must(t, p.Err())
		if !bytes.Equal(p.Asset(1), sprite) {
			t.Error("the sprite arrived changed")
		}
		return filepath.Join(cache, p.Catalog().Assets[0].Hash), fetched
	}
	path, _ := visit()
	if _, fetched := visit(); fetched {
		t.Error("a cached asset was fetched")
	}
	must(t, os.WriteFile(path, make([]byte, len(sprite)), 0o644))
	if _, fetched := visit(); !fetched {
		t.Error("a damaged asset was not fetched")
	}
}
