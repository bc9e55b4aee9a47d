package storage

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const testLimit = 1000

// testCache is a Cache that writes only when a test says so.
type testCache struct {
	*testing.T
	*Cache
	folder  string
	plain   *DB
	node    *Node // nil on SQLite
	reports []RunReport
}

func openCache(t *testing.T, folder string) *testCache {
	r := &testCache{T: t, folder: folder, plain: open(t, folder)}
	var database Database = r.plain
	var err error
	if r.plain.isPostgres {
		r.node, err = r.plain.Join([]byte("{}"))
		must(t, err)
		database = r.node
	}
	r.Cache, err = NewCache(database, testLimit, slog.New(slog.DiscardHandler))
	must(t, err)
	return r
}

func (r *testCache) restart() *testCache {
	must(r.T, r.Flush())
	return openCache(r.T, r.folder)
}

func (r *testCache) exec(statement string) {
	must(r.T, open(r.T, r.folder).exec(statement))
	if r.node != nil {
		r.node.stale.revision.Add(1)
	}
}

// refuse makes every write to a table fail, until the function that it returns is called.
func (r *testCache) refuse(table string) (allow func()) {
	r.exec("ALTER TABLE " + table + " RENAME TO away")
	return func() { r.exec("ALTER TABLE away RENAME TO " + table) }
}

// match is a session of a game with boards, for one player.
type match struct {
	*Session
	owner  *testCache
	status MatchStatus
}

func (r *testCache) match(player, unranked string) *match {
	status := MatchStatus{Scored: true, Unranked: unranked, Players: []Player{{Key: player, Name: player}}}
	m := &match{r.NewSession(), r, status}
	m.Commit(status, JournalChange{})
	return m
}

// save stores a value in a tick of its own.
func (m *match) save(key, value string) bool {
	kept := m.Set("m", key, value)
	m.Commit(m.status, JournalChange{})
	return kept
}

func (m *match) end(score int64) {
	m.Finish(FinishedMatch{MatchStatus: m.status, Score: score, InputLog: make([]byte, 200)}, func(report RunReport) {
		m.owner.reports = append(m.owner.reports, report)
	})
}

func (m *match) expect(key, want string, unranked bool) {
	m.owner.Helper()
	if got := m.Get("m", key); got != want || m.ReadUnranked() != unranked {
		m.owner.Errorf("%s is %q, and unranks the run: %v; want %q and %v", key, got, m.ReadUnranked(), want, unranked)
	}
}

func TestEachModsStoreIsLimitedAndKept(t *testing.T) {
	r, large := openCache(t, t.TempDir()), strings.Repeat("x", 600)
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
	r, large := openCache(t, t.TempDir()), strings.Repeat("x", 600)
	crashed := r.match("ann", "")
	crashed.Set("m", "one", large)
	crashed.Abort()
	next := r.match("ann", "")
	next.expect("one", "", false)
	if !next.save("two", large) {
		t.Error("its room was not given back")
	}
}

func TestAnUnrankedSaveGoesOnUnrankedAndAFreshRunIsRanked(t *testing.T) {
	r := openCache(t, t.TempDir())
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

func TestAnUnrankedDeathEndsThePlayersOwnRankedSaveToo(t *testing.T) {
	r := openCache(t, t.TempDir())
	r.match("ann", "").save("run:ann", "alive")
	slowed := r.match("ann", "it was slowed")
	slowed.save("run:ann", "hurt")
	slowed.Set("m", "run:ann", "")
	slowed.end(1)
	r.match("ann", "").expect("run:ann", "", false)
}

func TestAnUnrankedMatchRemovesNoRankedValueOfAStrangers(t *testing.T) {
	r := openCache(t, t.TempDir())
	for _, key := range []string{"record", "run:bo", "old"} {
		r.match("bo", "").save(key, strings.Repeat("x", 260)) // the store is now as good as full
	}
	r.sync(0)
	r.exec("UPDATE store_entries SET day = day - 9")
	r.sync(0)
	cheat := r.match("ann", "of its lives")
	cheat.Expire("m", "old", 1)
	if !cheat.save("record", "") || !cheat.save("run:bo", "") {
		t.Error("a removal has failed")
	}

	r = r.restart()
	for _, key := range []string{"record", "run:bo", "old"} {
		r.match("bo", "").expect(key, strings.Repeat("x", 260), false)
	}
	resumed := r.match("ann", "")
	resumed.expect("record", "", true)
	resumed.end(0)
	r.match("ann", "").expect("record", strings.Repeat("x", 260), false)
}

func TestAStrangersPlayLeavesAnUnrankedRunToGoOn(t *testing.T) {
	r := openCache(t, t.TempDir())
	early := r.match("cy", "of its lives")
	early.save("gold", "50")
	r.match("ann", "of its lives").save("gold", "999")
	early.end(0)
	for _, gold := range []string{"5", "", "6"} {
		r.match("bo", "").save("gold", gold)
		r = r.restart()
		r.match("bo", "").expect("gold", gold, false)
		r.match("bo", "of --dev").expect("gold", gold, false)
		r.match("ann", "").expect("gold", "999", true)
	}
	resumed := r.match("ann", "")
	resumed.expect("gold", "999", true)
	resumed.end(0)
	r.match("ann", "of --dev").expect("gold", "6", false)
}

func TestAGameWithoutBoardsReadsAllAndWhatItWritesIsUnranked(t *testing.T) {
	r := openCache(t, t.TempDir())
	cheat := r.match("ann", "of the console")
	cheat.save("gold", "999")
	cheat.end(0)
	shop := r.match("ann", "")
	shop.status.Scored = false
	shop.Commit(shop.status, JournalChange{})
	shop.expect("gold", "999", true)
	shop.save("gems", "999")
	shop.end(0)
	r.match("ann", "").expect("gems", "", false)
}

func TestAScoreAndTheLastWritesWaitTogetherForAFailingDisk(t *testing.T) {
	r := openCache(t, t.TempDir())
	m := r.match("ann", "")
	m.save("run", "alive")
	r.sync(0)
	allow := r.refuse("run_players")
	m.Set("m", "run", "")
	m.end(7)
	r.sync(0)
	r.sync(0)
	openCache(t, r.folder).match("ann", "").expect("run", "alive", false)
	r.match("ann", "").expect("run", "", false)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if r.Healthy() || !r.Failing() || r.Cache.Run(stopped) == nil {
		t.Error("the failure is not reported")
	}

	allow()
	r.sync(0)
	openCache(t, r.folder).match("ann", "").expect("run", "", false)
	best, err := r.plain.LatestRuns(1)
	must(t, err)
	want := []RunReport{
		{State: RunDelayed, Score: 7},
		{State: RunWrittenLate, Score: 7, AddedRun: AddedRun{ID: best[0].ID, Rank: 1}, Best: best},
	}
	if diff := cmp.Diff(want, r.reports); diff != "" || !r.Healthy() || r.Failing() {
		t.Errorf("healthy: %v\n%s", r.Healthy(), diff)
	}
}

func TestTooManyWaitingRunsLoseTheirLogsAndKeepTheirScores(t *testing.T) {
	r := openCache(t, t.TempDir())
	log := make([]byte, maxQueuedBytes/4)
	for range 9 {
		r.NewSession().Finish(FinishedMatch{MatchStatus: MatchStatus{Scored: true}, InputLog: log}, func(RunReport) {})
	}
	r.match("ann", "").end(1)
	if r.runs.bytes > maxQueuedBytes {
		t.Errorf("%d bytes wait", r.runs.bytes)
	}
	r.DropInputLogs(1000)
	must(t, r.Flush())
	runs, err := r.plain.BestRuns(r.reports[0].Best[0].Board, 99)
	must(t, err)
	_, _, firstErr := r.plain.Run(1)
	_, _, lastErr := r.plain.Run(10)
	if len(runs) != 10 || firstErr == nil || lastErr != nil {
		t.Errorf("%d scores are kept; the first log has %v, and the last %v", len(runs), firstErr, lastErr)
	}
}

func TestOldKeysExpireByPrefix(t *testing.T) {
	r := openCache(t, t.TempDir())
	m := r.match("ann", "")
	for _, key := range []string{"run:old", "run:played", "best:run:"} {
		m.save(key, "1")
	}
	m.Set("other", "run:old", "1")
	m.Commit(m.status, JournalChange{})
	r.sync(0)
	r.exec("UPDATE store_entries SET day = day - 92")
	r.sync(0)
	m.Expire("m", "run:", 90)
	m.save("run:played", "1")
	r.sync(0)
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
	onlySQLite(t)
	for _, order := range []string{"db", "bd"} { // who writes first: where the hero died, or the one behind
		dying := openCache(t, t.TempDir())
		dying.match("ann", "").save("run", "turn 1")
		dying.sync(0)
		behind := openCache(t, dying.folder)
		dying.match("ann", "").save("run", "")
		behind.match("ann", "").save("run", "turn 2")
		behind.match("bo", "").save("other", "kept")
		for _, who := range order + order {
			map[rune]*testCache{'d': dying, 'b': behind}[who].sync(0)
		}
		for _, r := range []*testCache{dying, behind, openCache(t, dying.folder)} {
			r.match("ann", "").expect("run", "", false)
			r.match("bo", "").expect("other", "kept", false)
		}
	}
}

func TestLocalGamesEndUpAgreeingWithTheDatabase(t *testing.T) {
	onlySQLite(t)
	random, folder := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	games := []*testCache{openCache(t, folder), openCache(t, folder)}
	for round := range 12 {
		for range 12 {
			game, key := games[random.IntN(2)], fmt.Sprint(random.IntN(3))
			switch random.IntN(6) {
			case 0:
				game.sync(0)
			case 1:
				must(t, game.refresh())
			default:
				unranked := []string{"", "of a cheat"}[random.IntN(2)]
				game.match("ann", unranked).save(key, []string{"", "a", "b"}[random.IntN(3)])
			}
		}
		for _, game := range append(games, games...) {
			game.sync(0)
		}
		stored, err := games[0].db.Stores()
		must(t, err)
		want := newStoreContents(stored)
		for _, game := range games {
			diff := cmp.Diff(want.entries, game.stores.entries)
			if diff != "" || game.stores.sizes["m"] != want.sizes["m"] || game.stores.reserved["m"] != 0 {
				t.Fatalf("round %d: %+v\n%s", round, game.stores, diff)
			}
		}
	}
}
