package sim

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/event"
	"github.com/perilune-engine/perilune/engine/internal/loader"
)

// onSwitchedOff follows at once when the quota has stopped a mod's scripts. The rest is left to removeSwitchedOff.
func (s *Sim) onSwitchedOff(m *loader.Mod, site defs.Site, reason string) {
	s.HUD.RemoveAll(m.ID)
	if !s.Config.ReloadsOnSwitchOff {
		s.Standing.Unrank("the mod " + m.ID + " was switched off")
	}
	s.Config.Report(site.Fault("the mod is switched off for this match: %s", reason))
	s.Notices.ShowSwitchedOff(m.ID, reason)
}

// removeSwitchedOff ends a tick. Removing one mod runs scripts, which may get another switched off.
func (s *Sim) removeSwitchedOff() {
	for {
		mods := s.Quota.TakeSwitchedOff()
		if len(mods) == 0 {
			return
		}
		s.removeMods(mods)
	}
}

// removeMods takes what some mods have put in the world out of it, and if the game can do
// without them, their definitions and patches too.
func (s *Sim) removeMods(mods []*loader.Mod) {
	s.Bullets.RemoveVolleys(func(v *bullet.Volley[entity.Shot]) bool {
		return slices.Contains(mods, v.Tag.Mod(s.Scripts))
	})
	s.Entities.DestroyAll(func(e *entity.Entity) bool { return slices.Contains(mods, e.Spawner) && e.Controller == nil })
	if s.Quota.EssentialModIsOff() {
		return
	}
	staying := s.Quota.Survivors()
	if len(staying) == len(s.Loaded.Mods) {
		return
	}
	if !s.Config.ReloadsOnSwitchOff {
		if done := s.keepOnly(staying); done {
			return
		}
	}
	if fault := s.Reload(loader.Sources(staying)); fault != nil {
		s.Config.Report(fault)
	}
}

// keepOnly removes all other mods without a reload, and emits mod_stopped. It returns false if those that stay
// cannot do without the others' definitions, or go on holding their functions. Only a reload can undo that.
func (s *Sim) keepOnly(staying []*loader.Mod) (done bool) {
	old, gone := s.Loader.KeepOnly(staying)
	s.Quota.AllowRunning(staying)
	if old == nil {
		return false
	}
	s.starts.endThoseOfRemovedMods()
	s.Loader.Unload(gone)
	changed := s.migrate(old.Set)
	old.Registry.Retire()
	for p := range s.Players.All {
		s.Players.Cues.RemoveStale(p, s.Loaded.Set)
	}
	for _, m := range gone {
		s.Tasks.Emit(event.ModStopped, lua.LString(m.ID))
	}
	s.Entities.RestartRuns(changed)
	return !s.Loader.HoldsCodeOf(gone)
}
