package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/engine/internal/api"
	"github.com/perilune-engine/perilune/engine/internal/mod"
)

// Limits bounds what mods can take. A field that is zero stands for its default.
type Limits struct {
	// Instructions is the most that a script may run without waiting, counting what it makes the engine do.
	Instructions int `toml:"instructions" json:"instructions"`
	// LoadInstructions is the same while a mod loads, and while a match starts, which may generate a level.
	LoadInstructions int `toml:"load_instructions" json:"load_instructions"`
	// MemoryMB is the most Lua memory that one mod may hold in one match.
	MemoryMB int `toml:"memory_mb" json:"memory_mb"`
	// Entities and Bullets are the most in one match.
	Entities int `toml:"entities" json:"entities"`
	Bullets  int `toml:"bullets" json:"bullets"`
	// Tasks is the most tasks and handlers of one mod in one match.
	Tasks int `toml:"tasks" json:"tasks"`
}

// DefaultLimits returns limits that are well above what real mods need.
func DefaultLimits() Limits {
	return Limits{Instructions: 5_000_000, LoadInstructions: 50_000_000, MemoryMB: 64, Entities: 20_000, Bullets: 500_000, Tasks: 20_000}
}

func (l Limits) orDefault() Limits {
	d := DefaultLimits()
	return Limits{
		cmp.Or(l.Instructions, d.Instructions), cmp.Or(l.LoadInstructions, d.LoadInstructions), cmp.Or(l.MemoryMB, d.MemoryMB),
		cmp.Or(l.Entities, d.Entities), cmp.Or(l.Bullets, d.Bullets), cmp.Or(l.Tasks, d.Tasks),
	}
}

// Setup describes a match.
type Setup struct {
	Game    string            // such as "base:campaign"
	Options map[string]string // the game's options, as a person would type them
	Seed    uint64
	Limits  Limits

	// Record makes the match keep its input, for Log.
	Record bool
	// Watchdog, if set, stops a script that runs so long despite its budget. Such a match cannot be repeated.
	Watchdog time.Duration
	// Print, if set, is given each line that a mod prints.
	Print func(mod, line string)
	// Report, if set, is told of each mod that is left out, and once of each place where a script fails.
	Report func(Fault)
}

func (s *Setup) config() api.Config {
	config := api.Config{
		Limits: api.Limits(s.Limits.orDefault()), Seed: s.Seed, Watchdog: s.Watchdog,
		Print: s.Print, Report: func(*mod.Fault) {},
	}
	if s.Print == nil {
		config.Print = func(string, string) {}
	}
	if report := s.Report; report != nil {
		config.Report = func(fault *mod.Fault) { report(Fault(*fault)) }
	}
	return config
}

// modOfGame returns the id of the installed mod that should define a game.
func (l *Library) modOfGame(game string) (string, error) {
	id, _, whole := strings.Cut(game, ":")
	if !whole {
		return "", fmt.Errorf("%q is not a game's id, which is written mod:name, such as base:campaign", game)
	}
	if l.shelf.Get(id) == nil {
		return "", fmt.Errorf("there is no game %q: mod %q %s", game, id, l.shelf.WhyAbsent(id))
	}
	return id, nil
}

// load loads some mods that are needed, and as many as it can of some that are not.
// Loading only defines, so after a mod has failed it can simply start again without it.
func (l *Library) load(needed, wanted []string, config api.Config) (*api.Runtime, []*mod.Mod, error) {
	failed, reasons := map[string]bool{}, map[string]*mod.Fault{}
	reject := func(fault *mod.Fault) {
		failed[fault.Mod], reasons[fault.Mod] = true, fault
		config.Report(fault)
	}
	for {
		mods, faults := l.shelf.Order(slices.Concat(needed, wanted), failed)
		for _, fault := range faults {
			reject(fault)
		}
		if i := slices.IndexFunc(needed, func(id string) bool { return failed[id] }); i >= 0 {
			return nil, nil, Fault(*reasons[needed[i]])
		}
		// What an attempt prints counts only if it is the last.
		var printed [][2]string
		attempt := config
		attempt.Print = func(mod, line string) { printed = append(printed, [2]string{mod, line}) }
		runtime, fault := api.Load(mods, attempt)
		for _, line := range printed {
			if fault == nil || fault.Mod == line[0] {
				config.Print(line[0], line[1])
			}
		}
		if fault == nil {
			runtime.Print = config.Print
			return runtime, mods, nil
		}
		reject(fault)
	}
}
