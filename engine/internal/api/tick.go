package api

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
)

// Step runs one tick. It calls input at the point where players' input belongs.
func (r *Runtime) Step(input func()) {
	const muchMemory = 8 << 20
	if r.Allocating != nil {
		r.vm.SetAlarm(muchMemory, r.Allocating)
		defer r.vm.ClearAlarm()
	}
	starting := r.World.Now() == 0
	r.referee.beginTick()
	if starting {
		r.announceStart()
	}
	input()
	scripted := r.scripted
	r.scripted = nil
	for _, act := range scripted {
		act()
	}
	if starting {
		r.start()
	}

	r.tasks.Wake()
	for i := range r.Set.Systems {
		r.runSystem(&r.Set.Systems[i])
	}
	r.World.Advance(r.controlsOf)
	r.tasks.SetTick(r.World.Now())
	r.passKeys()
	r.collide()
	r.tasks.Drain()
	r.referee.endTick()
	r.serveTestReload()
	r.World.Publish()
	r.drawVeils()
	r.weighScene()
}

// start runs the game to its first wait. That may generate a level, so only then does
// the budget drop from that for loading.
func (r *Runtime) start() {
	r.startGame()
	if r.test != nil {
		r.test.task = r.tasks.Start(r.script(r.test.Run), &r.tasks.Match)
	}
	r.allowRunning()
}

func (r *Runtime) startGame() {
	if r.Game.Run != nil {
		script := r.script(r.Game.Run)
		r.gameTask = r.tasks.Start(script, &r.tasks.Match, r.modOf(script.Mod).options)
	}
}

func (r *Runtime) runSystem(system *defs.System) {
	if (r.World.Now()+1)%system.Every != 0 {
		return
	}
	// A list that stays empty serves again, so that an idle system allocates nothing.
	if r.idleList == nil {
		r.idleList = r.lua.CreateTable(0, 0)
	}
	list, script := r.idleList, r.scriptOf(system.Def, system.Run)
	if script.Mod.Off {
		return
	}
	if len(system.With) > 0 {
		// Go makes the list, so the mod pays by a lower ceiling.
		script.Mod.Ceiling -= int64(r.components[system.With[0]-1].Len() * len(system.With))
		if count := r.components[system.With[0]-1].Len(); count > 0 && len(system.With) == 1 {
			list = r.lua.CreateTable(count, 0)
		}
		for id := range r.components[system.With[0]-1].Entities {
			if r.hasAll(id, system.With[1:]) {
				list.Append((*r.entities.Get(id)).handle)
			}
		}
	}
	used := list.Len() > 0
	if used {
		script.Mod.Account.Allocated(list.Len() * itemBytes)
	}
	r.tasks.Call(script, &r.tasks.Match, list, system.Seconds)
	if key, _ := list.Next(lua.LNil); used || key != lua.LNil || list.Metatable != lua.LNil {
		r.idleList = nil
	}
}
