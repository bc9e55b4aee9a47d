package records

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/storage"
)

const testLimit = 1000

// rig is a Storage that writes only when a test says so.
type rig struct {
	*testing.T
	*Storage
	folder string
	told   []protocol.Message
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, folder string) *rig {
	book, err := storage.Open(folder)
	must(t, err)
	t.Cleanup(func() { book.Close() })
	opened, err := Open(book, testLimit, slog.New(slog.DiscardHandler))
	must(t, err)
	return &rig{T: t, Storage: opened, folder: folder}
}

func (r *rig) restart() *rig {
	must(r.T, r.finish())
	return open(r.T, r.folder)
}

func (r *rig) exec(statement string) {
	db, err := sql.Open("sqlite", filepath.Join(r.folder, storage.FileName))
	must(r.T, err)
	defer db.Close()
	_, err = db.Exec(statement)
	must(r.T, err)
}

// match is a session of a game with boards, for one player.
type match struct {
	*Session
	rig    *rig
	status Status
}

func (r *rig) match(player, unranked string) *match {
	status := Status{engine.Standing{Scored: true, Unranked: unranked}, []storage.Player{{Key: player, Name: player}}}
	m := &match{r.NewSession(), r, status}
	m.Commit(status)
	return m
}

// save stores a value in a tick of its own.
func (m *match) save(key, value string) bool {
	kept := m.Set("m", key, value)
	m.Commit(m.status)
	return kept
}

func (m *match) end(score float64) {
	m.status.Score = score
	m.Finish(Run{Status: m.status, Log: &engine.Log{}}, func(message protocol.Message) {
		m.rig.told = append(m.rig.told, message)
	})
}

func (m *match) expect(key, want string, unranked bool) {
	m.rig.Helper()
	if got := m.Get("m", key); got != want || m.ReadUnranked() != unranked {
		m.rig.Errorf("%s is %q, and unranks the run: %v; want %q and %v", key, got, m.ReadUnranked(), want, unranked)
	}
}

func TestEachModsStoreIsLimitedAndKept(t *testing.T) {
	r, large := open(t, t.TempDir()), strings.Repeat("x", 600)
	m := r.match("ann", "")
	if !m.Set("m", "one", large) || r.match("bo", "").Set("m", "two", large) || !m.Set("other", "two", large) {
		t.Error("the limit is not for each mod, or misses a tick that is not over")
	}
	if !m.save("one", large+"y") || m.save("one", large+large) {
		t.Error("a value is not counted in place of the old one")
	}
	r = r.restart()
	m = r.match("ann", "")
	m.expect("one", large+"y", false)
	if m.save("two", large) || !m.Set("m", "one", "") || !m.save("two", large) {
		t.Error("the limit did not last, or removing a key made no room")
	}
	r.restart().match("ann", "").expect("one", "", false)
}

func TestATickThatNeverEndsStoresNothing(t *testing.T) {
	r, large := open(t, t.TempDir()), strings.Repeat("x", 600)
	crashed := r.match("ann", "")
	crashed.Set("m", "one", large)
	crashed.Close()
	next := r.match("ann", "")
	next.expect("one", "", false)
	if !next.save("two", large) {
		t.Error("its room was not given back")
	}
}

func TestAnUnrankedSaveGoesOnUnrankedAndAFreshRunIsRanked(t *testing.T) {
	r := open(t, t.TempDir())
	first := r.match("ann", "")
	first.save("gold", "5")
	first.Set("m", "gold", "999")
	first.status.Unranked = "of a cheat later in that tick"
	first.save("level", "2")

	r = r.restart()
	r.match("stranger", "").expect("gold", "5", false)
	resumed := r.match("ann", "")
	resumed.expect("gold", "999", true)
	resumed.expect("level", "2", true)
	resumed.save("copy", "999")
	r.match("stranger", "").expect("copy", "", false)
	resumed.end(999)

	r = r.restart()
	r.match("ann", "of --dev").expect("gold", "999", true)
	fresh := r.match("ann", "")
	fresh.expect("gold", "5", false)
	fresh.expect("level", "", false)
	fresh.expect("copy", "", false)
	fresh.save("gold", "6")
	r.match("ann", "of --dev").expect("gold", "6", false)
}

func TestAnUnrankedDeathEndsTheRankedSaveToo(t *testing.T) {
	r := open(t, t.TempDir())
	r.match("ann", "").save("run", "alive")
	slowed := r.match("ann", "it was slowed")
	slowed.save("run", "hurt")
	slowed.Set("m", "run", "")
	slowed.end(1)
	r.match("ann", "").expect("run", "", false)
}

func TestAGameWithoutBoardsReadsAllAndLaundersNothing(t *testing.T) {
	r := open(t, t.TempDir())
	cheat := r.match("ann", "of the console")
	cheat.save("gold", "999")
	cheat.end(0)
	shop := r.match("ann", "")
	shop.status.Scored = false
	shop.Commit(shop.status)
	shop.expect("gold", "999", true)
	shop.save("gems", "999")
	shop.end(0)
	r.match("ann", "").expect("gems", "", false)
}

func TestAScoreAndTheLastWritesWaitTogetherForAFailingDisk(t *testing.T) {
	r := open(t, t.TempDir())
	m := r.match("ann", "")
	m.save("run", "alive")
	r.attend(0)
	r.exec("CREATE TRIGGER jam BEFORE INSERT ON run_players BEGIN SELECT raise(FAIL, 'full'); END")
	m.Set("m", "run", "")
	m.end(7)
	r.attend(0)
	r.attend(0)
	open(t, r.folder).match("ann", "").expect("run", "alive", false)
	r.match("ann", "").expect("run", "", false)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if r.Healthy() || !m.Delayed() || r.Storage.Run(stopped) == nil {
		t.Error("the failure is not reported")
	}

	r.exec("DROP TRIGGER jam")
	r.attend(0)
	open(t, r.folder).match("ann", "").expect("run", "", false)
	want := []protocol.Message{
		&protocol.Result{Score: 7, Unranked: "the server cannot write to its disk; it is ranked once that works"},
		&protocol.Chat{Text: "The score of 7 is now on the board, at rank 1."},
	}
	if diff := cmp.Diff(want, r.told); diff != "" || !r.Healthy() || m.Delayed() {
		t.Errorf("healthy: %v\n%s", r.Healthy(), diff)
	}
}

func TestOnlySoManyRunsWait(t *testing.T) {
	r := open(t, t.TempDir())
	for range maxQueuedBytes / runCost {
		r.match("ann", "").end(1)
	}
	if r.runs.bytes > maxQueuedBytes+2*runCost || len(r.told) == 0 {
		t.Errorf("%d bytes wait, and %d runs were refused", r.runs.bytes, len(r.told))
	}
}

func TestOldKeysExpireByPrefix(t *testing.T) {
	r := open(t, t.TempDir())
	m := r.match("ann", "")
	for _, key := range []string{"run:old", "run:played", "best:run:"} {
		m.save(key, "1")
	}
	m.Set("other", "run:old", "1")
	m.Commit(m.status)
	r.attend(0)
	r.exec("UPDATE store_entries SET day = day - 92")
	r.attend(0)
	m.Expire("m", "run:", 90)
	m.save("run:played", "1")
	r.attend(0)
	for _, m := range []*match{m, r.restart().match("ann", "")} {
		m.expect("run:old", "", false)
		m.expect("run:played", "1", false)
		m.expect("best:run:", "1", false)
		if m.Get("other", "run:old") != "1" {
			t.Error("another mod's key has expired")
		}
	}
}

func TestTwoLocalGamesNeverUndoADeath(t *testing.T) {
	for _, order := range []string{"db", "bd"} { // who writes first: where the hero died, or the one behind
		dying := open(t, t.TempDir())
		dying.match("ann", "").save("run", "turn 1")
		dying.attend(0)
		behind := open(t, dying.folder)
		dying.match("ann", "").save("run", "")
		behind.match("ann", "").save("run", "turn 2")
		behind.match("bo", "").save("other", "kept")
		for _, who := range order + order {
			map[rune]*rig{'d': dying, 'b': behind}[who].attend(0)
		}
		for _, r := range []*rig{dying, behind, open(t, dying.folder)} {
			r.match("ann", "").expect("run", "", false)
			r.match("bo", "").expect("other", "kept", false)
		}
	}
}

func TestLocalGamesEndUpAgreeingWithTheDatabase(t *testing.T) {
	random, folder := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	games := []*rig{open(t, folder), open(t, folder)}
	for round := range 12 {
		for range 12 {
			game, key := games[random.IntN(2)], fmt.Sprint(random.IntN(3))
			switch random.IntN(6) {
			case 0:
				game.attend(0)
			case 1:
				must(t, game.refresh())
			default:
				unranked := []string{"", "of a cheat"}[random.IntN(2)]
				game.match("ann", unranked).save(key, []string{"", "a", "b"}[random.IntN(3)])
			}
		}
		for _, game := range append(games, games...) {
			game.attend(0)
		}
		stored, err := games[0].ledger.Stores()
		must(t, err)
		want := newContents(stored)
		for _, game := range games {
			diff := cmp.Diff(want.entries, game.cache.entries)
			if diff != "" || game.cache.sizes["m"] != want.sizes["m"] || game.cache.reserved["m"] != 0 {
				t.Fatalf("round %d: %+v\n%s", round, game.cache, diff)
			}
		}
	}
}
