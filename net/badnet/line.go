package badnet

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
)

// Tick is the time that one tick takes.
const Tick = time.Second / motion.TickRate

// Line carries deliveries in both directions under its Conditions, which may be changed at any time.
// It has no clock and no goroutine, so the same seed always gives the same run.
type Line struct {
	Conditions
	random *rand.Rand
	due    map[int][]func() // by tick
}

// NewLine returns a line with nothing on it.
func NewLine(conditions Conditions, seed uint64) *Line {
	return &Line{Conditions: conditions, random: rand.New(rand.NewPCG(seed, 0)), due: map[int][]func(){}}
}

// Send puts a packet on the line at a tick. Deliver will call arrive for each copy that gets through.
func (l *Line) Send(tick int, arrive func()) {
	for _, delay := range l.delays(l.random) {
		due := tick + max(0, int(math.Round(float64(delay)/float64(Tick))))
		l.due[due] = append(l.due[due], arrive)
	}
}

// Deliver makes the packets that are due at a tick arrive. Call it for every tick, after any Send with no delay.
func (l *Line) Deliver(tick int) {
	for i := 0; i < len(l.due[tick]); i++ { // an arrival may send another
		l.due[tick][i]()
	}
	delete(l.due, tick)
}
