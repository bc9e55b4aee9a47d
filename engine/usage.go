package engine

// What a match has cost.

import (
	"time"

	"github.com/perilune-engine/perilune/net/scene"
)

// Usage is what a mod has used in a match so far.
type Usage struct {
	Mod          string
	Instructions int64
	Errors       int
	Memory       int // in bytes: what its scripts hold, and what the engine keeps for its entities
}

// Usage may measure the mods' memory, which takes a few milliseconds.
func (m *Match) Usage() (usage []Usage) {
	for _, used := range m.sim.Usage() {
		usage = append(usage, Usage(used))
	}
	return usage
}

// Memory returns the sum of Usage's and the input log's, cheaply enough to ask after every tick.
// Where the mods hold many values, it is brought up to date less often.
func (m *Match) Memory() int {
	bytes := m.sim.Memory()
	if m.recorder != nil {
		bytes += m.recorder.size.inMemory()
	}
	return bytes
}

// Cost is what one definition, or one handler, has cost a match so far.
type Cost struct {
	Mod  string `json:"mod"`  // "" for what belongs to none
	Name string `json:"name"` // such as "enemy base:drone"
	// Time and Instructions are those of its scripts, with what they make the engine do at once.
	Time         time.Duration `json:"time_ns"`
	Instructions int64         `json:"instructions"`
	Spawned      int           `json:"spawned"`
	Peak         int           `json:"entities_peak"`
	// Bytes is the size of its changes to the scene, each counted once.
	Bytes int `json:"bytes"`
}

// Costs returns nil unless Setup.Profile was set.
func (m *Match) Costs() (costs []Cost) {
	if m.sim.Profile == nil {
		return nil
	}
	for _, cost := range m.sim.Profile.Costs() {
		costs = append(costs, Cost(cost))
	}
	return costs
}

// Cause is a definition's part in some changes to a scene.
type Cause struct {
	Name  string  `json:"name"` // such as "entity crowd:bird"
	Share float64 `json:"share"`
}

// Blame returns the definitions behind what a feed of SceneFor(seat) has Waiting, the heaviest first.
func (m *Match) Blame(seat int, waiting []scene.ChangeSize) (causes []Cause) {
	for _, cause := range m.sim.Blame(seat, waiting) {
		causes = append(causes, Cause(cause))
	}
	return causes
}
