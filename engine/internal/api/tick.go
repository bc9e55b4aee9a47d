package api

import (
	"fmt"
	"maps"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/sight"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// maxTouches is the most calls of on_touch in a tick.
	maxTouches = 50_000
	// touchWork is what each counts as, in steps of colliding.
	touchWork = 400
)

// Choose ends the load phase, and sets up the world for a game, or for none if id is "".
func (r *Runtime) Choose(id string, settings map[string]string) (err error) {
	if r.Game, err = r.Set.Choose(id, settings); err != nil {
		return err
	}
	r.settings = maps.Clone(settings)
	r.World = world.New(r.Scene, r.Set.Catalog)
	r.Bullets = bullet.NewField[shot](r.Scene, r.Set.Catalog.Field)
	r.Bullets.Overworked = r.World.Overworked
	if r.Set.Catalog.Fog != nil {
		r.fog = sight.New(r.World, r.Scene, r.Set.Catalog, r.Game.Fog)
		r.veils[0] = r.fog.NewVeil(0)
	}
	r.migrateComponents(nil)
	r.open(nil)
	r.chooseBoard()
	return nil
}

// open begins an edition's run phase. A mod gets the state that it had, or else a new one.
func (r *Runtime) open(earlier map[*loaded]code) {
	for _, m := range r.mods {
		var state lua.LValue = r.lua.CreateTable(0, 0)
		if had, stays := earlier[m]; stays {
			state = had.env.RawGetString("state")
		}
		m.env.RawSetString("state", state)
		m.options = schema.Copy(r.lua, r.registry, r.Game.Options).(*lua.LTable)
	}
	r.running = true
	r.labelFunctions()
}

// Step runs one tick. It calls input at the point where players' input belongs.
func (r *Runtime) Step(input func()) {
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
		r.tasks.Start(script, &r.tasks.Match, r.modOf(script.Mod).options)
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
		for id := range r.components[system.With[0]-1].Entities {
			if r.hasAll(id, system.With[1:]) {
				list.Append((*r.entities.Get(id)).handle)
			}
		}
	}
	used := list.Len() > 0
	r.tasks.Call(script, &r.tasks.Match, list, system.Seconds)
	if key, _ := list.Next(lua.LNil); used || key != lua.LNil || list.Metatable != lua.LNil {
		r.idleList = nil
	}
}

// collide finds every hit and touch before any script hears of one, so that none
// depends on what another's handler did. Those whose party has died since are dropped.
func (r *Runtime) collide() {
	hits := r.Bullets.Sweep(&r.World.Space, &r.World.Ground, r.World.ID)
	touches := r.spareFromTouches(r.World.Touches(maxTouches))
	r.World.Settle()
	r.World.WorkLimit = max(1, r.World.WorkLimit-touchWork*len(touches))
	for i := range hits {
		hit := &hits[i]
		if stands := hit.Terrain && r.World.Alive(hit.Target) || r.World.Strikable(hit.Target); !stands {
			continue
		}
		if e := r.entityOf(hit.Target); !r.sparesFromVolley(e, hit.Tag.start) && (hit.Terrain || !r.isOwn(hit.Tag, e)) && r.Bullets.Land(hit) {
			r.tellStruck(e)
			r.strike(e, hit)
		}
	}
	for _, touch := range touches {
		if !r.World.Alive(touch.Entity) || !r.World.Alive(touch.Other) {
			continue
		}
		e, other := *r.entities.Get(touch.Entity), *r.entities.Get(touch.Other)
		handler := e.def.OnTouch
		if touch.Terrain {
			handler = e.def.OnTerrain
		}
		r.tasks.Call(r.scriptOf(e.def.Def, handler), &e.owner, e.handle, other.handle)
	}
}

func (r *Runtime) controlsOf(seat int) motion.Controls {
	if p := r.seats[seat]; p != nil {
		return p.controls
	}
	return motion.Controls{}
}

// CheckCommand returns an error if there is no such command.
func (r *Runtime) CheckCommand(id string) error {
	if !r.registry.Has("command", id) {
		return fmt.Errorf("there is no command %q%s", id, schema.HintID(id, r.registry.IDs("command")))
	}
	return nil
}

// Command starts a command for a seat, or for the host as seat 0.
func (r *Runtime) Command(seat int, id string, words []string) {
	def := r.registry.Find("command", id)
	if def == nil {
		return
	}
	if def.Values().Bool("cheat") {
		r.Unrank("the command " + id + " was used")
	}
	args := []lua.LValue{r.seats[seat].value()}
	for _, word := range words {
		args = append(args, lua.LString(word))
	}
	r.tasks.Start(r.script(def.Values().Function("run")), &r.tasks.Match, args...)
}
