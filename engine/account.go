package engine

// What a match has scored and what it has cost.

import (
	"time"

	"github.com/perilune-engine/perilune/net/scene"
)

// Standing is how a run stands for the boards.
type Standing struct {
	Scored bool // the game has boards
	Score  float64
	Board  string // the options that choose one, such as "difficulty=hard"
	// Unranked, if set, is why the run may go on none, in words that follow "because".
	Unranked string
}

// Standing returns how the run stands so far.
func (m *Match) Standing() Standing {
	if m.reloaded {
		m.runtime.Unrank("the mods were reloaded")
	}
	if m.runtime.Overran() {
		m.runtime.Unrank("a script was stopped by the clock")
	}
	if m.cutLog != nil {
		m.runtime.Unrank("its input log grew too large to keep")
	}
	return Standing(m.runtime.Standing)
}

// Usage is what a mod has used in a match so far.
type Usage struct {
	Mod          string
	Instructions int64
	Errors       int
	Memory       int // in bytes: what its scripts hold, and what the engine keeps for its entities
}

// Usage may measure the mods' memory, which takes a few milliseconds.
func (m *Match) Usage() (usage []Usage) {
	for _, used := range m.runtime.Usage() {
		usage = append(usage, Usage(used))
	}
	return usage
}

// Memory returns the sum of Usage's and the input log's, cheaply enough to ask after every tick.
// Where the mods hold many values, it is brought up to date less often.
func (m *Match) Memory() int { return m.runtime.Memory() + m.logSize.inMemory() }

// Died tells whether the game can no longer be played as it was meant: its run has ended in an error,
// or a mod that it needs has been switched off.
func (m *Match) Died() bool { return m.runtime.Died() }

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
	for _, cost := range m.runtime.Costs() {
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
func (m *Match) Blame(seat int, waiting []scene.Weight) (causes []Cause) {
	for _, cause := range m.runtime.Blame(seat, waiting) {
		causes = append(causes, Cause(cause))
	}
	return causes
}
