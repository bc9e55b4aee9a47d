package sim

import (
	"hash/fnv"

	"github.com/perilune-engine/perilune/engine/internal/task"
)

// randomStreams gives each mod random numbers of its own, so that adding a mod does not change what the others draw.
type randomStreams struct {
	seed  uint64
	byMod map[*task.Payer]*splitMix64
}

func (r *randomStreams) of(payer *task.Payer) *splitMix64 {
	stream := r.byMod[payer]
	if stream == nil {
		name := fnv.New64a()
		name.Write([]byte(payer.Account.Name()))
		seeder := splitMix64(r.seed)
		stream = new(splitMix64(seeder.next() ^ name.Sum64()))
		r.byMod[payer] = stream
	}
	return stream
}

// splitMix64 is the state of a SplitMix64 generator.
type splitMix64 uint64

func (s *splitMix64) next() uint64 {
	*s += 0x9E3779B97F4A7C15
	bits := uint64(*s)
	bits = (bits ^ bits>>30) * 0xBF58476D1CE4E5B9
	bits = (bits ^ bits>>27) * 0x94D049BB133111EB
	return bits ^ bits>>31
}

// float returns a uniform number in [0, 1).
func (s *splitMix64) float() float64 { return float64(s.next()>>11) / (1 << 53) }
