package engine

import (
	"cmp"
	"time"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/quota"
	"github.com/perilune-engine/perilune/engine/internal/sim"
	"github.com/perilune-engine/perilune/net/motion"
)

// Limits bounds what mods can take. A field that is zero stands for its default.
type Limits struct {
	// Instructions is the most that a script may run without waiting, counting what it makes the engine do.
	Instructions int `toml:"instructions" json:"instructions"`
	// LoadInstructions is the same while a mod loads, and while a match starts, which may generate a level.
	LoadInstructions int `toml:"load_instructions" json:"load_instructions"`
	// TickInstructions is the most that one mod may run in each tick, over time. It bounds moving and colliding too.
	TickInstructions int `toml:"tick_instructions" json:"tick_instructions"`
	// MemoryMB is the most Lua memory that one mod may hold in one match.
	MemoryMB int `toml:"memory_mb" json:"memory_mb"`
	// Entities and Bullets are the most in one match.
	Entities int `toml:"entities" json:"entities"`
	Bullets  int `toml:"bullets" json:"bullets"`
	// Tasks is the most tasks and handlers of one mod in one match.
	Tasks int `toml:"tasks" json:"tasks"`
	// Failures is how many ticks with an error, in quick succession, switch a mod off.
	Failures int `toml:"failures" json:"failures"`
}

// DefaultLimits returns limits that are well above what real mods need.
func DefaultLimits() Limits {
	return Limits{
		Instructions:     5_000_000,
		LoadInstructions: 15_000_000,
		TickInstructions: 2_500_000,
		MemoryMB:         64,
		Entities:         20_000,
		Bullets:          500_000,
		Tasks:            20_000,
		Failures:         50,
	}
}

func (l Limits) orDefault() Limits {
	d := DefaultLimits()
	return Limits{
		Instructions:     cmp.Or(l.Instructions, d.Instructions),
		LoadInstructions: cmp.Or(l.LoadInstructions, d.LoadInstructions),
		TickInstructions: cmp.Or(l.TickInstructions, d.TickInstructions),
		MemoryMB:         cmp.Or(l.MemoryMB, d.MemoryMB),
		Entities:         cmp.Or(l.Entities, d.Entities),
		Bullets:          cmp.Or(l.Bullets, d.Bullets),
		Tasks:            cmp.Or(l.Tasks, d.Tasks),
		Failures:         cmp.Or(l.Failures, d.Failures),
	}
}

// Setup describes a match.
type Setup struct {
	Game    string            // such as "base:campaign"
	Options map[string]string // the game's options, as a person would type them
	Seed    uint64
	Start   int64 // when os.time says that it began, in seconds since 1970
	Limits  Limits
	From    Save // that the match goes on from; the zero one is none

	// Record makes the match keep its input, for Log.
	Record bool
	// Watchdog, if set, stops a script that runs so long despite its budget. Such a match cannot be repeated.
	Watchdog time.Duration
	// Print, if set, is given each line that a mod prints.
	Print func(mod, line string)
	// Report, if set, is told of each mod that is left out, and once of each place where a script fails.
	Report func(Fault)
	// ShowFaults is for how long the players are shown each of those too.
	// They are always told of a mod that is switched off.
	ShowFaults time.Duration
	// Store is where mods keep what outlives the match. Without one, nothing does.
	Store Store
	// KeptMods, if set, returns the bytes that have a hash. A Replay makes of them the mods that are not installed.
	KeptMods func(hash string) ([]byte, error)
	// Profile makes the match keep its Costs, which slows it.
	Profile bool
	// Allocating, if set, is called within a Step, once its scripts have allocated 8 MB. It may block, which
	// the watchdog does not count, but must not use the match.
	Allocating func()
}

// copyFrom makes it the setup of the match in a log.
func (s *Setup) copyFrom(log *Log) {
	s.Game = log.Game
	s.Options = log.Options
	s.Seed = log.Seed
	s.Start = log.Start
	s.Limits = log.Limits
	s.From = Save{Data: log.Save, History: log.history}
}

func (s *Setup) config() sim.Config {
	config := sim.Config{
		Limits:      quota.Limits(s.Limits.orDefault()),
		Seed:        s.Seed,
		Start:       s.Start,
		Watchdog:    s.Watchdog,
		Print:       s.Print,
		Report:      func(*mod.Fault) {},
		NoticeTicks: int(s.ShowFaults.Seconds() * motion.TickRate),
		Profiled:    s.Profile,
		Allocating:  s.Allocating,
		Store:       s.Store,
	}
	if s.Store == nil {
		config.Store = memoryStore{}
	}
	if s.Print == nil {
		config.Print = func(string, string) {}
	}
	if report := s.Report; report != nil {
		config.Report = func(fault *mod.Fault) { report(Fault(*fault)) }
	}
	return config
}
