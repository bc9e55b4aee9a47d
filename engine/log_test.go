package engine_test

import (
	"math/rand/v2"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
)

var busyMod = oneMod(`
define.command("m:mark", { run = function(_, word) state.mark = word end })
on("player_joined", function(p) p:control(spawn("base:ship", { x = math.random(1900), y = 500 })) end)
on("action_pressed", function() state.sum = (state.sum or 0) + math.random() * world.options.lives end)`)

// playAtRandom gives a match every kind of input.
func playAtRandom(t *testing.T, seed uint64) *testMatch {
	r := start(t, busyMod, engine.Setup{Seed: seed, Record: true, Options: map[string]string{"lives": "7"}})
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		seat := random.IntN(5)
		switch random.IntN(40) {
		case 0:
			_, _ = r.Join("é", "key") // it may be full
		case 1:
			r.Leave(seat)
		case 2:
			must(t, r.Command(0, "m:mark", string(rune('a'+seat))))
		case 4:
			r.Suspend(seat)
		case 5, 6:
			r.Resume(seat)
		case 3:
			r.SetGrace(seat, random.IntN(99))
		default:
			r.Control(seat, motion.Controls{Held: random.Uint64()})
		}
		r.Step()
	}
	r.wantFaults()
	return r
}

func playAgain(library *engine.Library, log *engine.Log) (hash string, err error) {
	replay, err := engine.NewReplay(library, log, engine.Setup{})
	if err != nil {
		return "", err
	}
	defer replay.Match().Close()
	for err == nil && !replay.Done() {
		err = replay.Step()
	}
	return replay.Match().StateHash(), err
}

func TestAMatchFollowsFromItsLog(t *testing.T) {
	r := playAtRandom(t, 5)
	log, err := engine.DecodeLog(r.Log().Encode())
	must(t, err)
	if hash, err := playAgain(open(t, r.folder), log); err != nil || hash != r.StateHash() {
		t.Errorf("the replay ends in %s, %v; the match in %s", hash, err, r.StateHash())
	}
	if playAtRandom(t, 6).StateHash() == r.StateHash() {
		t.Error("another seed gives the same hash")
	}

	log.Seed++
	_, err = playAgain(open(t, r.folder), log)
	wantParts(t, err, "diverges…between ticks 0 and 600")

	_, err = playAgain(open(t, oneMod("-- another").write(t, t.TempDir())), log)
	wantParts(t, err, "needs mod m 0.0.0 with the hash")
	_, err = playAgain(open(t, ""), log)
	wantParts(t, err, "needs mod m…not installed")
}

func TestABadLogIsRefused(t *testing.T) {
	data := playAtRandom(t, 1).Log().Encode()
	for want, bad := range map[string][]byte{
		"not a Perilune input log": []byte("PK"),
		"cut short":                data[:len(data)-3],
		"version 99…update":        append([]byte("PERILUNE_LOG\x63"), data[13:]...),
	} {
		_, err := engine.DecodeLog(bad)
		wantParts(t, err, want)
	}
}

func FuzzDecodeLog(f *testing.F) {
	f.Add((&engine.Log{Game: "base:campaign"}).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if log, err := engine.DecodeLog(data); err == nil {
			_, err = engine.DecodeLog(log.Encode())
			must(t, err)
		}
	})
}
