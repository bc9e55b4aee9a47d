package sim

import (
	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/net/scene"
)

// Reload replaces the mods between two ticks and keeps the world, or returns a fault and changes nothing.
// Chunks that are named count as edited even if they are not.
func (s *Sim) Reload(sources []*mod.Mod, edited ...string) *mod.Fault {
	gameMod := s.Loaded.GameMod()
	gameWasStopped := gameMod != nil && gameMod.Payer.Off

	old, fault := s.Loader.Reload(sources, edited)
	if fault != nil {
		s.Quota.AllowRunning(s.Loaded.Mods)
		return fault
	}
	s.Quota.ForgetFailures()
	changed := s.migrate(old.Set)
	for p := range s.Players.All {
		s.Players.Cues.RemoveAll(p)
	}
	if begun := s.World.Now() > 0; begun {
		s.starts.emit(true)
		s.Quota.AllowRunning(s.Loaded.Mods)
		s.Entities.RestartRuns(changed)
		s.Entities.UpdateObjects()
	}
	old.Registry.Retire()
	if gameWasStopped {
		s.startGame()
	}
	return nil
}

// migrate takes all that is in the match from an old set of definitions to those that are loaded.
// It runs no script. It returns the entities whose definition has changed.
func (s *Sim) migrate(old *defs.Set) (changed []*entity.Entity) {
	set := s.Loaded.Set
	if s.Profile != nil {
		s.Profile.IndexFunctions()
	}
	changed = s.Entities.Migrate(old)
	for e := range s.Entities.All {
		s.collisions.grazers.update(e)
	}
	s.Bullets.RemoveVolleys(func(v *bullet.Volley[entity.Shot]) bool { return !set.Has("bullet", v.Tag.Def.ID.String()) })
	for _, m := range s.Loaded.Mods {
		s.HUD.RemoveWidgetsBySprite(m.ID, set.SpriteIsGone)
	}
	for p := range s.Players.All {
		p.Controls.Held &= set.Actions
	}
	s.Scene.SetStage(migrateStage(s.Scene.Stage(), set.Catalog))
	s.Fog.migrate()
	return changed
}

// migrateStage drops what is gone from a catalog, whose place a later reload may give to something else.
func migrateStage(stage scene.Stage, catalog *scene.Catalog) scene.Stage {
	for _, ref := range [...]*scene.Ref{&stage.Background, &stage.Previous} {
		if background := catalog.Backgrounds.At(*ref); background == nil || background.ID == "" {
			*ref = 0
		}
	}
	if music := catalog.Music.At(stage.Music); music == nil || music.ID == "" {
		stage.Music = 0
	}
	return stage
}

func (s *Sim) onUnloading(m *loader.Mod) {
	s.HUD.RemoveAll(m.ID)
	s.starts.forget(m)
}

// renewData gives the data of players and entities the functions of the newest load.
func (s *Sim) renewData(renewal *sandbox.Renewal) {
	for p := range s.Players.All {
		renewal.Data(p.Data)
	}
	s.Entities.RenewData(renewal)
}
