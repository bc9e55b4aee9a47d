package api

// What the sandbox's own library needs from a match: math.random and print.

import (
	"hash/fnv"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
)

// random is a SplitMix64 generator. Each mod has its own, so that adding a mod does
// not change what the others draw.
type random uint64

func newRandom(seed uint64, mod string) random {
	name := fnv.New64a()
	name.Write([]byte(mod))
	r := random(seed)
	return random(r.next() ^ name.Sum64())
}

func (r *random) next() uint64 {
	*r += 0x9E3779B97F4A7C15
	bits := uint64(*r)
	bits = (bits ^ bits>>30) * 0xBF58476D1CE4E5B9
	bits = (bits ^ bits>>27) * 0x94D049BB133111EB
	return bits ^ bits>>31
}

func (r *Runtime) nextRandom() float64 {
	r.checkPhase("math.random", whileRunning)
	return float64(r.current().random.next()>>11) / (1 << 53)
}

// allowance counts uses within a period of ticks.
type allowance struct{ period, used int }

// take returns the number of this use within its period, from 1.
func (a *allowance) take(now, ticks int) int {
	if a.period != now/ticks {
		*a = allowance{period: now / ticks}
	}
	a.used++
	return a.used
}

func (r *Runtime) print(account *sandbox.Account, line string) {
	const linesASecond, longestLine = 200, 2000
	r.vm.Charge(printCost)
	m := r.known[account.Name()]
	switch number := m.printed.take(r.Scene.Tick(), motion.TickRate); {
	case number <= linesASecond:
		r.Print(m.ID, schema.Mend(line, longestLine))
	case number == linesASecond+1:
		r.Print(m.ID, "(it prints too much: the rest of this second's lines are left out)")
	}
}
