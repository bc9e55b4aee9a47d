// Package sim runs a match tick by tick: input, tasks, systems, motion, collisions. It puts the parts of a
// match together, and takes them through a tick, a reload, and the removal of a mod, each in its order.
//
// Start with Sim.Step, and then Sim.Reload. Package bindings gives scripts the parts that Sim holds.
package sim

import (
	"time"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/display"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/player"
	"github.com/perilune-engine/perilune/engine/internal/profile"
	"github.com/perilune-engine/perilune/engine/internal/quota"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Config is what a Sim needs beside its mods.
type Config struct {
	Limits      quota.Limits
	Seed        uint64
	Start       int64 // in seconds since 1970
	Watchdog    time.Duration
	Print       func(mod, line string)
	Report      func(*mod.Fault) // once for each place that fails
	NoticeTicks int              // for which players are shown each fault
	Profiled    bool
	Allocating  func()
	Store       Store
	// ReloadsOnSwitchOff is how the matches of version 1 input logs were played, which their hashes show.
	// Such a run also stayed ranked.
	ReloadsOnSwitchOff bool

	// Tested, if set, is the id of a mod under test, whose TestFiles are run after it has loaded.
	Tested    string
	TestFiles []string
}

// Store is engine.Store, which explains it.
type Store interface {
	Get(mod, key string) string
	Set(mod, key, value string) (kept bool)
	Delayed() bool
	Expire(mod, prefix string, days int)
}

// Mark is where a section of a match began.
type Mark struct {
	Name string
	Tick int
}

// Sim is the parts of one match. It is made by New, given the Lua API, and then taken
// through Loader.Load and ChooseGame before its first Step.
type Sim struct {
	Config Config

	VM      *sandbox.VM
	Tasks   *task.Scheduler
	Loader  *loader.Loader
	Loaded  *loader.Loaded  // the Loader's
	Scripts *loader.Scripts // the Loader's
	Quota   *quota.Enforcer
	// TaskMetatable is that of the handles of tasks.
	TaskMetatable *sandbox.Table
	// VolleyMetatable is that of what fire returns.
	VolleyMetatable *sandbox.Table

	Scene    *scene.Scene
	World    *world.World
	Entities *entity.Store
	Players  *player.Seats
	HUD      *display.HUD
	Events   *display.Events
	Notices  *display.Notices
	Fog      Fog
	Standing Standing
	Saves    Saves
	Mark     Mark
	Profile  *profile.Profile // nil unless Config.Profiled

	// These are nil until ChooseGame.
	Bullets     *entity.Bullets
	WorldLimits *quota.WorldLimits

	// AfterStart, if set, is called in the first tick, once the game has run to its first wait.
	AfterStart func()
	// BeforePublish, if set, is called in each tick once all scripts have run. It may Reload.
	BeforePublish func()

	systems    systems
	collisions collisions
	starts     startHandlers
	random     randomStreams
	gameTask   *task.Task
}

// New returns a Sim with no mods.
func New(config Config) *Sim {
	s := &Sim{Config: config, Scene: scene.New()}
	s.VM = sandbox.New(
		sandbox.Limits{MemoryBytes: config.Limits.MemoryMB << 20, Watchdog: config.Watchdog},
		sandbox.Host{Random: s.nextRandom, Print: s.print, Clock: s.clock},
	)
	s.Tasks = task.NewScheduler(s.VM)

	s.Loader = loader.New(s.VM, s.Tasks, loader.Config{
		Instructions: config.Limits.LoadInstructions,
		Tested:       config.Tested,
		TestFiles:    config.TestFiles,
	})
	s.Loader.Unloading = s.onUnloading
	s.Loader.CountMemory = s.countMemory
	s.Loader.Renewer.Data = s.renewData
	s.Loaded, s.Scripts = s.Loader.Loaded, &s.Loader.Scripts

	s.Quota = quota.NewEnforcer(config.Limits, s.Tasks, s.Loaded, s.Scripts)
	s.Quota.Report = s.ReportFault
	s.Quota.SwitchedOff = s.onSwitchedOff
	s.Tasks.Monitor = s.Quota

	s.World = world.New(s.Scene, nil)
	s.HUD = display.NewHUD(s.Scene)
	s.Events = display.NewEvents(s.Scene)
	s.Notices = display.NewNotices(s.Scene, config.NoticeTicks)
	s.Players = player.NewSeats(s.VM, s.Scene, s.World, s.Tasks, s.Loaded, s.HUD)
	s.Entities = entity.NewStore(s.VM, s.World, s.Tasks, s.Loaded, s.Scripts)
	s.Entities.Spawned = s.onSpawned
	s.Entities.Destroying = s.onDestroying

	s.Fog = Fog{whole: s.Scene, work: &s.World.Work, loaded: s.Loaded, players: s.Players}
	s.systems = systems{vm: s.VM, tasks: s.Tasks, loaded: s.Loaded, scripts: s.Scripts, entities: s.Entities}
	s.starts = startHandlers{tasks: s.Tasks, loaded: s.Loaded, scripts: s.Scripts, begun: map[*loader.Mod]bool{}}
	s.random = randomStreams{seed: config.Seed, byMod: map[*task.Payer]*splitMix64{}}

	if config.Profiled {
		s.Profile = profile.New(s.Scene, s.Tasks, s.Loaded, &s.Loader.Phase)
		s.Tasks.Switched = s.Profile.Switched
		s.Scripts.Label = s.Profile.Label
	}
	return s
}

// ChooseGame ends the load phase, and sets up the world for a game, or for none if id is "".
func (s *Sim) ChooseGame(id string, settings map[string]string) error {
	if err := s.Loader.ChooseGame(id, settings); err != nil {
		return err
	}
	catalog := s.Loaded.Set.Catalog
	s.World.SetCatalog(catalog)
	s.Entities.Components.Reset()
	s.Bullets = bullet.NewField[entity.Shot](s.Scene, catalog.Field)
	s.Bullets.OverBudget = s.World.Work.OverLimit
	s.WorldLimits = quota.NewWorldLimits(s.Quota, s.VM, &s.World.Work, s.Entities, s.Bullets)
	s.collisions = collisions{
		vm: s.VM, tasks: s.Tasks, scripts: s.Scripts,
		world: s.World, entities: s.Entities, bullets: s.Bullets, players: s.Players, events: s.Events,
		grazers: grazers{circles: &s.Bullets.Grazers, world: s.World},
	}
	s.Bullets.Plans.FindTargets = s.collisions.findTargets
	s.Fog.start(s.World)
	s.Standing.chooseBoard(s.Loaded)
	if s.Profile != nil {
		s.Profile.IndexFunctions()
	}
	return nil
}

// Close lets go of the scripts' memory.
func (s *Sim) Close() { s.VM.Close() }

// Died is engine.Match.Died, which explains it.
func (s *Sim) Died() bool {
	return s.gameTask != nil && s.gameTask.Failed() || s.Quota.EssentialModIsOff()
}

// ReportFault tells the host of a fault, and the players too if they are shown any.
func (s *Sim) ReportFault(fault *mod.Fault) {
	s.Config.Report(fault)
	s.Notices.ShowFault(fault)
}

// Blame returns the definitions that some changes to a seat's scene belong to, the heaviest first.
func (s *Sim) Blame(seat int, weights []scene.ChangeSize) []profile.Cause {
	byID := make(map[scene.ID]*defs.Def, s.Entities.Len())
	for e := range s.Entities.All {
		byID[e.ID] = e.Def.Def
	}
	tracer := profile.Tracer{
		Scene:     s.Fog.SceneFor(seat),
		Loaded:    s.Loaded,
		EntityDef: func(id scene.ID) *defs.Def { return byID[s.Fog.Original(seat, id)] },
	}
	if tracer.Scene == s.Scene {
		tracer.HUD = s.HUD
	}
	return tracer.Blame(weights)
}

func (s *Sim) onSpawned(e *entity.Entity) {
	s.collisions.grazers.update(e)
	if s.Profile != nil {
		s.Profile.CountSpawn(e.ID, e.Def.Def)
	}
}

func (s *Sim) onDestroying(e *entity.Entity) {
	s.Players.NoteDestroyed(e)
	s.collisions.grazers.remove(e)
	if s.Profile != nil {
		s.Profile.CountDeath(e.ID)
	}
}

// print is Lua's print.
func (s *Sim) print(account *sandbox.Account, line string) {
	const printCost = 200
	s.VM.Charge(printCost)
	m := s.Scripts.Known(account.Name())
	if shown, show := s.Quota.CountPrint(m, line, s.Scene.Tick()); show {
		s.Config.Print(m.ID, shown)
	}
}

// nextRandom is Lua's math.random.
func (s *Sim) nextRandom() float64 {
	s.Loader.Phase.CheckRunning("math.random")
	return s.random.of(s.Tasks.Payer()).float()
}

// clock is what Lua's os library reads.
func (s *Sim) clock() (start, elapsed float64) {
	return float64(s.Config.Start), float64(s.World.Now()) / motion.TickRate
}
