// Package profile books what a match costs, in time, instructions, entities and bytes, to mods and their
// definitions. It changes nothing in the match.
package profile

import (
	"fmt"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/display"
	"github.com/perilune-engine/perilune/engine/internal/loader"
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

// tally is the cost of one label so far.
type tally struct {
	Cost
	label task.Label
	alive int // entities
}

// Profile is the costs of one match.
type Profile struct {
	tallies   map[task.Label]*tally
	order     []*tally
	functions map[*sandbox.Function]*defs.Def
	entities  map[scene.ID]*defs.Def // with those that died in this tick, of which the scene may still tell
	dead      []scene.ID
	feed      *scene.Feed

	// What is running, and the time and the instructions spent when it took over.
	running *tally
	since   time.Time
	spent   int64

	tasks  *task.Scheduler
	loaded *loader.Loaded
	phase  *loader.Phase
}

// New returns a profile that has booked nothing. It books bytes as the player in seat 1 is sent them from a scene.
func New(s *scene.Scene, tasks *task.Scheduler, loaded *loader.Loaded, phase *loader.Phase) *Profile {
	return &Profile{
		tallies:  map[task.Label]*tally{},
		entities: map[scene.ID]*defs.Def{},
		feed:     scene.NewFeed(s, 1),
		tasks:    tasks,
		loaded:   loaded,
		phase:    phase,
	}
}

// Costs returns what has been booked so far.
func (p *Profile) Costs() (costs []Cost) {
	for _, t := range p.order {
		if t.Cost != (Cost{Mod: t.Mod, Name: t.Name}) {
			costs = append(costs, t.Cost)
		}
	}
	return costs
}

func (p *Profile) tally(label task.Label) *tally {
	t := p.tallies[label]
	if t == nil {
		t = &tally{Cost: Cost{Mod: label.Mod, Name: label.Name}, label: label}
		p.tallies[label] = t
		p.order = append(p.order, t)
	}
	return t
}

// Switched is for task.Scheduler.Switched. It books the script that has just run, unless mods are loading.
func (p *Profile) Switched(next *task.Label) {
	now, spent := time.Now(), p.loaded.Spent()
	if p.running != nil && p.phase.Running() {
		p.running.Time += now.Sub(p.since)
		p.running.Instructions += spent - p.spent
	}
	p.since, p.spent = now, spent
	p.running = nil
	if next != nil {
		p.running = p.tally(*next)
	}
}

// IndexFunctions notes which definition holds each function. It must be called after each load.
func (p *Profile) IndexFunctions() {
	p.functions = map[*sandbox.Function]*defs.Def{}
	for _, kind := range p.loaded.Registry.Kinds {
		for _, def := range kind.Defs {
			for _, fn := range def.Functions() {
				p.functions[fn] = def
			}
		}
	}
}

// Label is for loader.Scripts.Label. It books a function that belongs to no definition to whatever
// starts it, or else to its place.
func (p *Profile) Label(def *defs.Def, script task.Script) *task.Label {
	if def == nil {
		def = p.functions[script.Fn]
	}
	if def != nil {
		return &p.tally(labelOf(def)).label
	}
	if starter := p.tasks.Label(); starter != nil && p.phase.Running() {
		return starter
	}
	id := script.Payer.Account.Name()
	file, line := sandbox.Where(script.Fn)
	name := fmt.Sprintf("handler at %s:%d", strings.TrimPrefix(file, id+":"), line)
	return &p.tally(task.Label{Mod: id, Name: name}).label
}

// CountSpawn books a new entity of a definition.
func (p *Profile) CountSpawn(id scene.ID, def *defs.Def) {
	t := p.tally(labelOf(def))
	t.Spawned++
	t.alive++
	t.Peak = max(t.Peak, t.alive)
	p.entities[id] = def
}

// CountDeath books the end of an entity.
func (p *Profile) CountDeath(id scene.ID) {
	p.tally(labelOf(p.entities[id])).alive--
	p.dead = append(p.dead, id)
}

// CountBytes books this tick's changes to the scene, whose widgets are those of a HUD.
func (p *Profile) CountBytes(s *scene.Scene, hud *display.HUD) {
	t := Tracer{Scene: s, Loaded: p.loaded, HUD: hud, EntityDef: func(id scene.ID) *defs.Def { return p.entities[id] }}
	p.feed.Measure(func(id scene.ID, record any, bytes int) { p.tally(t.source(id, record)).Bytes += bytes })
	for _, id := range p.dead {
		delete(p.entities, id)
	}
	p.dead = p.dead[:0]
}
