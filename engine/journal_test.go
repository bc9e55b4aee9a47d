package engine_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
)

// keptMods is the contents of every library that a match has had.
type keptMods map[string][]byte

func (k keptMods) keep(library *engine.Library) {
	for _, m := range library.Mods() {
		maps.Copy(k, library.Contents(m.ID))
	}
}

func (k keptMods) read(hash string) ([]byte, error) {
	if data, found := k[hash]; found {
		return data, nil
	}
	return nil, errors.New("it was not kept")
}

// countingStore counts the writes that reach it.
type countingStore struct {
	values map[string]string
	writes int
}

func (s *countingStore) Get(_, key string) string { return s.values[key] }

func (*countingStore) Delayed() bool { return false }

func (*countingStore) Expire(string, string, int) {}

func (s *countingStore) Set(_, key, value string) bool {
	s.values[key] = value
	s.writes++
	return true
}

func counter(step string) string {
	return `define.system("m:count", { every = 0.5, run = function()
  state.sum = (state.sum or 0) + math.random() * ` + step + `
  store.set("count", (store.get("count") or 0) + 1)
  print("counted") error("on purpose")
end })
on("action_pressed", function() state.presses = (state.presses or 0) + 1 end)`
}

// journaledMatch plays with reloads that work and that fail. It returns the hash at the end of each part, by tick.
func journaledMatch(t *testing.T) (journal []byte, hashes map[int]string, kept keptMods) {
	r := start(t, oneMod(counter("1")), engine.Setup{
		Record: true, Store: &countingStore{values: map[string]string{}}, Limits: engine.Limits{Failures: 1000},
	})
	r.join("Ann")
	hashes, kept = map[int]string{}, keptMods{}
	kept.keep(r.library)
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 50 {
		r.Control(1, motion.Controls{Held: random.Uint64N(32)})
		r.run(1 + random.IntN(40))
		switch round % 16 {
		case 5:
			r.edit(counter(string(rune('2' + round/16))))
		case 11:
			wantParts(t, r.save(files{"m/init.lua": "error('broken')"}), "broken")
		}
		kept.keep(r.library)
		part, isWhole := r.TakeJournal()
		if isWhole != (round == 0) {
			t.Fatalf("part %d is whole: %v", round, isWhole)
		}
		journal = append(journal, part...)
		hashes[r.Tick()] = r.StateHash()
	}
	if part, _ := r.TakeJournal(); part != nil {
		t.Errorf("with nothing new, there is a part of %d bytes", len(part))
	}
	return journal, hashes, kept
}

func resume(t *testing.T, journal []byte, setup engine.Setup) *engine.Replay {
	t.Helper()
	log, err := engine.DecodeJournal(journal)
	must(t, err)
	replay, err := engine.NewResumption(open(t, t.TempDir()), log, setup)
	must(t, err)
	t.Cleanup(replay.Match().Close)
	for !replay.Done() {
		must(t, replay.Step())
	}
	return replay
}

func TestAResumedMatchRepeatsNothingAndGoesOn(t *testing.T) {
	journal, hashes, kept := journaledMatch(t)
	store := &countingStore{values: map[string]string{}}
	printed, reported := 0, 0
	replay := resume(t, journal, engine.Setup{
		KeptMods: kept.read,
		Store:    store,
		Print:    func(string, string) { printed++ },
		Report:   func(engine.Fault) { reported++ },
	})
	match := replay.Match()
	if last := slices.Max(slices.Collect(maps.Keys(hashes))); match.Tick() != last || match.StateHash() != hashes[last] {
		t.Fatalf("it is at tick %d of %d, or has another hash", match.Tick(), last)
	}
	if store.writes+printed+reported > 0 {
		t.Errorf("it wrote %d times, printed %d and reported %d", store.writes, printed, reported)
	}

	replay.TakeOver()
	for range 30 {
		match.Step()
	}
	if store.writes != 1 || printed != 1 {
		t.Errorf("afterwards it wrote %d times, and printed %d", store.writes, printed)
	}
	again, isWhole := match.TakeJournal()
	if !isWhole || resume(t, again, engine.Setup{KeptMods: kept.read}).Match().StateHash() != match.StateHash() {
		t.Error("it cannot be resumed a second time")
	}
}

func TestAJournalThatIsCutOrDamagedResumesFromItsGoodPart(t *testing.T) {
	journal, hashes, kept := journaledMatch(t)
	random := rand.New(rand.NewPCG(5, 6))
	ticks := map[int]bool{}
	for range 20 {
		at := len(journal)/3 + random.IntN(len(journal)/2)
		flipped := slices.Clone(journal)
		flipped[at] ^= 0x10
		for _, spoilt := range [][]byte{journal[:at], flipped} {
			match := resume(t, spoilt, engine.Setup{KeptMods: kept.read}).Match()
			if match.StateHash() != hashes[match.Tick()] {
				t.Fatalf("spoilt at byte %d, it is not as it was at tick %d", at, match.Tick())
			}
			ticks[match.Tick()] = true
		}
	}
	if len(ticks) < 5 {
		t.Errorf("it resumed only at %v", ticks)
	}
	_, err := engine.DecodeJournal(journal[:20])
	wantParts(t, err, "damaged")
}

func TestAReplayNamesAModThatWasNotKept(t *testing.T) {
	journal, _, kept := journaledMatch(t)
	log, err := engine.DecodeJournal(journal)
	must(t, err)
	for hash := range kept {
		kept[hash] = append(kept[hash], ' ')
	}
	_, err = engine.NewReplay(open(t, t.TempDir()), log, engine.Setup{KeptMods: kept.read})
	wantParts(t, err, "needs mod m…not installed")
}

func TestALibraryIsMadeAgainFromItsListing(t *testing.T) {
	mods := oneMod(`print(require("base:lib.sums"), "loaded")`)
	mods["other/mod.toml"] = "id = 'other'\nextends = []"
	mods["needy/mod.toml"] = "id = 'needy'\n[depends]\nothre = '*'"
	mods["needy/init.lua"] = ""
	r := start(t, mods, engine.Setup{})
	listing := r.library.ListForGame("base:campaign")
	if ids := listing.IDs(); !slices.Equal(ids, []string{"base", "m", "needy"}) {
		t.Errorf("it lists %v", ids)
	}

	reads := 0
	read := func(hash string) ([]byte, error) {
		reads++
		data, _ := r.library.Content(hash)
		return data, nil
	}
	cache := engine.NewModCache()
	library, err := cache.Library(listing, read)
	must(t, err)
	var faults []engine.Fault
	match, err := engine.NewMatch(library, engine.Setup{
		Game: "base:campaign", Report: func(fault engine.Fault) { faults = append(faults, fault) },
	})
	must(t, err)
	defer match.Close()
	if !slices.Equal(faults, r.faults) || match.StateHash() != r.StateHash() {
		t.Errorf("its faults are %v, want %v", faults, r.faults)
	}

	reads = 0
	r.edit("print('edited')")
	if _, err := cache.Library(r.library.ListForGame("base:campaign"), read); err != nil || reads != 2 {
		t.Errorf("after an edit it read %d files, want the index and the script (%v)", reads, err)
	}
}

func FuzzDecodeJournal(f *testing.F) {
	library, _ := engine.OpenLibrary(tinyBase, "", nil)
	match, _ := engine.NewMatch(library, engine.Setup{Game: "base:campaign", Record: true})
	var journal []byte
	for range 3 {
		_, _ = match.Join("Ann", "key")
		match.Step()
		part, _ := match.TakeJournal()
		journal = append(journal, part...)
	}
	f.Add(journal)
	f.Fuzz(func(t *testing.T, data []byte) {
		if log, err := engine.DecodeJournal(data); err == nil && len(log.Encode()) == 0 {
			t.Error("its log is empty")
		}
	})
}
