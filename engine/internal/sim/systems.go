package sim

import (
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/scene"
)

// systems runs the mods' systems, each with a list of the entities that it asks for.
type systems struct {
	// emptyList serves again for as long as it stays empty, so that an idle system allocates nothing.
	emptyList *sandbox.Table

	vm       *sandbox.VM
	tasks    *task.Scheduler
	loaded   *loader.Loaded
	scripts  *loader.Scripts
	entities *entity.Store
}

// run runs those that are due in the tick that follows now.
func (s *systems) run(now int) {
	for i := range s.loaded.Set.Systems {
		if system := &s.loaded.Set.Systems[i]; (now+1)%system.Every == 0 {
			s.runOne(system)
		}
	}
}

func (s *systems) runOne(system *defs.System) {
	script := s.scripts.OfDef(system.Def, system.Run)
	if script.Payer.Off {
		return
	}
	if s.emptyList == nil {
		s.emptyList = s.vm.NewTable()
	}
	list := s.listEntities(system.With, script.Payer)
	filled := list.Len() > 0
	if filled {
		script.Payer.Account.Allocated(list.Len() * luavalue.ListItemBytes)
	}
	s.tasks.Call(script, &s.tasks.Match, list, system.Seconds)
	if keys, _ := list.Keys(); filled || list.Len()+keys > 0 || list.Metatable() != nil {
		s.emptyList = nil
	}
}

// listEntities returns the handles of those that have all of some components.
func (s *systems) listEntities(with []scene.Ref, payer *task.Payer) *sandbox.Table {
	list := s.emptyList
	if len(with) == 0 {
		return list
	}
	components := &s.entities.Components
	first := components.Table(with[0])
	// Go makes the list, so the mod pays by a lower ceiling.
	payer.Ceiling -= int64(first.Len() * len(with))
	if first.Len() > 0 && len(with) == 1 {
		list = s.vm.NewList(first.Len())
	}
	for id := range first.Entities {
		if components.HasAll(id, with[1:]) {
			list.Append(s.entities.Get(id).Handle())
		}
	}
	return list
}
