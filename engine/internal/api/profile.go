package api

// A profile books what a match costs to mods and their definitions. It changes nothing in the match.

import (
	"fmt"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/scene"
)

// Cost is engine.Cost, which explains each field.
type Cost struct {
	Mod, Name            string
	Time                 time.Duration
	Instructions         int64
	Spawned, Peak, Bytes int
}

type tally struct {
	Cost
	label task.Label
	alive int
}

type profile struct {
	tallies   map[task.Label]*tally
	order     []*tally
	functions map[*lua.LFunction]*defs.Def
	entities  map[scene.ID]*defs.Def // with those that died in this tick, of which the scene may still tell
	dead      []scene.ID
	feed      *scene.Feed

	running *tally
	since   time.Time
	spent   int64
}

func (r *Runtime) startProfile() {
	p := &profile{tallies: map[task.Label]*tally{}, entities: map[scene.ID]*defs.Def{}, feed: scene.NewFeed(r.Scene, 1)}
	r.profile = p
	r.tasks.Switched = func(next *task.Label) {
		now, spent := time.Now(), r.spent()
		if p.running != nil && r.running {
			p.running.Time += now.Sub(p.since)
			p.running.Instructions += spent - p.spent
		}
		p.running, p.since, p.spent = nil, now, spent
		if next != nil {
			p.running = p.tally(*next)
		}
	}
}

// Costs returns what has been booked so far.
func (r *Runtime) Costs() (costs []Cost) {
	if r.profile == nil {
		return nil
	}
	for _, t := range r.profile.order {
		if t.Cost != (Cost{Mod: t.Mod, Name: t.Name}) {
			costs = append(costs, t.Cost)
		}
	}
	return costs
}

func (p *profile) tally(label task.Label) *tally {
	t := p.tallies[label]
	if t == nil {
		t = &tally{Cost: Cost{Mod: label.Mod, Name: label.Name}, label: label}
		p.tallies[label], p.order = t, append(p.order, t)
	}
	return t
}

func (r *Runtime) labelFunctions() {
	if p := r.profile; p != nil {
		p.functions = map[*lua.LFunction]*defs.Def{}
		for _, kind := range r.registry.Kinds {
			for _, def := range kind.Defs {
				for _, fn := range def.Functions() {
					p.functions[fn] = def
				}
			}
		}
	}
}

// labelFor books a function that belongs to no definition to whatever starts it, or else to its place.
func (r *Runtime) labelFor(def *defs.Def, script task.Script) *task.Label {
	p := r.profile
	if def == nil {
		def = p.functions[script.Fn]
	}
	if def != nil {
		return &p.tally(labelOf(def)).label
	}
	id := script.Mod.Account.Name()
	if starter := r.tasks.Label(); starter != nil && r.running {
		return starter
	}
	file, line := sandbox.Where(script.Fn)
	return &p.tally(task.Label{
		Mod:  id,
		Name: fmt.Sprintf("handler at %s:%d", strings.TrimPrefix(file, id+":"), line),
	}).label
}

func (r *Runtime) countSpawn(e *entity) {
	if p := r.profile; p != nil {
		t := p.tally(labelOf(e.def.Def))
		t.Spawned++
		t.alive++
		t.Peak, p.entities[e.id] = max(t.Peak, t.alive), e.def.Def
	}
}

func (r *Runtime) countDeath(e *entity) {
	if p := r.profile; p != nil {
		p.tally(labelOf(p.entities[e.id])).alive--
		p.dead = append(p.dead, e.id)
	}
}

// weighScene books the bytes of this tick's changes, as the first player is sent them.
func (r *Runtime) weighScene() {
	p := r.profile
	if p == nil {
		return
	}
	t := tracer{r, r.Scene, func(id scene.ID) *defs.Def { return p.entities[id] }}
	p.feed.Weigh(func(id scene.ID, record any, bytes int) { p.tally(t.source(id, record)).Bytes += bytes })
	for _, id := range p.dead {
		delete(p.entities, id)
	}
	p.dead = p.dead[:0]
}
