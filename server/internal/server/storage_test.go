package server_test

import (
	"database/sql"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/server"
	"github.com/perilune-engine/perilune/server/storage"
)

// labWithStore returns the settings for the test mod, with commands that put a score in the store and take it out.
func labWithStore(t *testing.T) config.Config {
	settings := lab(t)
	appendToLab(t, settings.Mods, `
		open("lab:put", function(_, gold) print("put", store.set("gold", tonumber(gold))) end)
		open("lab:collect", function()
			world.score = store.get("gold") or 0
			world.finish("victory")
		end)`)
	return settings
}

func (s *fixture) execSQL(statement string) {
	s.Helper()
	db, err := sql.Open("sqlite", filepath.Join(s.dataDir, storage.FileName)+"?_pragma=busy_timeout(9000)")
	must(s.T, err)
	defer db.Close()
	_, err = db.Exec(statement)
	must(s.T, err)
}

func TestWhatWasStoredUnderDevMakesNoRankedScore(t *testing.T) {
	s := serve(t, labWithStore(t)) // on the real clock, which the watcher of --dev needs
	key, _ := newKey()
	ann := func() *player {
		return s.seat(s.connect(remote.Options{Name: "Ann", Key: key, Enter: create(protocol.Plan{Private: true})}))
	}
	puts := 0
	for _, dev := range []bool{false, true} {
		s.settings.Dev = dev
		s.restart()
		p := ann()
		p.Say(map[bool]string{false: "/lab:put 5", true: "/lab:put 999"}[dev])
		puts++
		s.until("the write", func() bool { return s.logged(`put\ttrue`) == puts })
		p.Close()
	}
	s.settings.Dev = false
	s.restart()
	if got := s.finish(s.joinAlone("Stranger"), "/lab:collect"); got.Score != 5 || got.Rank != 1 {
		s.Errorf("a stranger got %+v", got)
	}
	if got := s.finish(ann(), "/lab:collect"); got.Score != 999 || got.Rank != 0 || got.Unranked == "" {
		s.Errorf("the run that goes on got %+v", got)
	}
	if got := s.finish(ann(), "/lab:collect"); got.Score != 5 || got.Rank != 2 {
		s.Errorf("a fresh run got %+v", got)
	}
}

func TestAFailingDiskIsReportedToAllAndLosesNothing(t *testing.T) {
	settings := labWithStore(t)
	settings.HTTP, settings.Metrics = "127.0.0.1:0", "127.0.0.1:0"
	s := serve(t, settings)
	expectHealth := func(want int) {
		t.Helper()
		for _, address := range []string{s.server.WebAddress(), s.server.MetricsAddress()} {
			if status, body := s.get(address, "/healthz"); status != want {
				t.Errorf("/healthz says %q, want status %d", body, want)
			}
		}
	}
	ann := s.joinAlone("Ann")
	s.execSQL("CREATE TRIGGER refuse BEFORE INSERT ON store_entries BEGIN SELECT raise(FAIL, 'full'); END")
	ann.Say("/lab:put 1")
	s.expectChat(ann, "The server cannot write")
	expectHealth(http.StatusServiceUnavailable)
	ann.Say("/lab:put 7")
	s.until("the script to be told", func() bool { return s.logged(`put\ttrue\tdelayed`) == 1 })

	bo := s.joinAlone("Bo")
	s.expectChat(bo, "The server cannot write")
	got := s.finish(bo, "/lab:collect")
	if got.Score != 7 || got.Rank != 0 || !strings.Contains(got.Unranked, "cannot write") {
		t.Errorf("a score that is not written is confirmed as %+v", got)
	}

	s.execSQL("DROP TRIGGER refuse")
	s.expectChat(ann, "and has caught up")
	expectHealth(http.StatusOK)
	s.restart()
	if got := s.finish(s.joinAlone("Cy"), "/lab:collect"); got.Score != 7 || got.Rank != 2 {
		t.Errorf("the save or the score was lost: %+v", got)
	}
	s.joinAlone("Di")
	s.atTerminal("drain")
	if status, body := s.get(s.server.WebAddress(), "/healthz"); status != http.StatusOK || body != "draining\n" {
		t.Errorf("in a drain, /healthz says %q, with status %d", body, status)
	}
}

func TestASecondServerIsRefusedAndNamesTheFirst(t *testing.T) {
	s := serve(t, lab(t))
	_, err := server.Open(s.settings, s.dataDir, slog.New(slog.DiscardHandler))
	for _, want := range []string{s.dataDir, fmt.Sprint("process ", os.Getpid()), s.address} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
	s.finish(s.joinAlone("Ann"), "/lab:win 1")
	db, err := storage.OpenForReading(s.dataDir)
	must(t, err)
	defer db.Close()
	if _, _, err := db.Run(1); err != nil {
		t.Errorf("a folder that is in use cannot be read: %v", err)
	}
}

func TestTwoLocalGamesShareARunOfDerelictAndItsDeath(t *testing.T) {
	settings := derelict(t)
	settings.Local = true
	simulateWith(t, settings, func(s *simulation) {
		key, _ := newKey()
		one := s.address
		s.start()
		other := s.address
		enter := func(address string) *player {
			p := s.seat(s.connect(remote.Options{Address: address, Key: key, SkipAssets: true, Enter: privateRoom(s)}))
			s.run(1)
			return p
		}
		first := enter(one)
		s.order(first, "enlist", "marine", 0.5)
		s.order(first, "wait", "", 0.5)
		second := enter(other)
		if !second.shows("Turn 1") {
			s.Fatalf("the other game lacks the run: %q", second.texts())
		}
		s.order(second, "sicken", "", 0.5)
		s.order(second, "wait", "", 0.5)
		s.order(first, "wait", "", 0.5)
		if result := second.LobbyState().Result; result == nil || result.Rank != 1 {
			s.Errorf("the result is %+v", result)
		}
		if !first.shows("Your run has been opened in another match") || !enter(one).shows("Marine") {
			s.Error("the dead have a run")
		}
	})
}

func TestARunOfDerelictThatWasUnrankedIsKeptAndTheNextIsRanked(t *testing.T) {
	simulateWith(t, derelict(t), func(s *simulation) {
		key, _ := newKey()
		enter := func() *player {
			p := s.seat(s.connect(remote.Options{Key: key, SkipAssets: true, Enter: privateRoom(s)}))
			s.run(1)
			return p
		}
		die := func(p *player) (rank int) {
			s.order(p, "sicken", "", 0.5)
			s.order(p, "wait", "", 0.5)
			s.until("the result", func() bool { return p.LobbyState().Result != nil })
			p.Close()
			return p.LobbyState().Result.Rank
		}
		p := enter()
		s.order(p, "enlist", "marine", 0.5)
		s.atTerminal("reload")
		s.run(1)
		s.order(p, "wait", "", 0.5)
		p.Close()
		p = enter()
		if !p.shows("Turn 1") || die(p) != 0 {
			s.Errorf("the run was lost, or is ranked: %q", p.texts())
		}

		p = enter() // an unranked match that leaves only its claim
		s.atTerminal("reload")
		s.run(1)
		p.Close()
		p = enter()
		s.order(p, "enlist", "marine", 0.5)
		if rank := die(p); rank != 1 {
			s.Errorf("a fresh run has rank %d", rank)
		}
	})
}

func TestDerelictGivesUpOldRunsOnlyWhenItsStoreIsFull(t *testing.T) {
	settings := derelict(t)
	settings.Limits.StoreMB = 1
	simulateWith(t, settings, func(s *simulation) {
		keysAfterEnlisting := func(name string) (keys string) {
			p := s.seat(s.connect(remote.Options{Key: keyOf(name), SkipAssets: true, Enter: privateRoom(s)}))
			s.run(1)
			s.order(p, "enlist", "marine", 1.5)
			db, err := storage.OpenForReading(s.dataDir)
			must(s.T, err)
			defer db.Close()
			stored, err := db.Stores()
			must(s.T, err)
			for _, entry := range stored {
				keys += entry.Key + " "
			}
			return keys
		}
		s.execSQL(`INSERT INTO store_entries VALUES
			('derelict', 'run:old', 10857, '1', '', ''), ('derelict', 'claim:old', 10800, '1', '', ''),
			('derelict', 'run:recent', 10900, '1', '', '')`) // the simulated clock starts on day 10957
		if keys := keysAfterEnlisting("Ann"); strings.Count(keys, ":old") != 2 {
			s.Errorf("with room to spare, the store has %s", keys)
		}
		s.execSQL("UPDATE store_entries SET value = hex(zeroblob(1 << 19)) WHERE key = 'run:old'")
		keys := keysAfterEnlisting("Bo")
		if strings.Contains(keys, ":old") || !strings.Contains(keys, "run:recent") || strings.Count(keys, "run:") != 3 {
			s.Errorf("after it was full, the store has %s", keys)
		}
	})
}

func privateRoom(s *simulation) protocol.Enter {
	enter := create(protocol.Plan{Private: true})
	enter.Create.Game = s.settings.Game
	return enter
}
