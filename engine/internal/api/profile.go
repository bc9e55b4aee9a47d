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
	entities  map[scene.ID]*tally // the dead too, of which the scene may still tell
	feed      *scene.Feed

	running *tally
	since   time.Time
	spent   int64
}

func (r *Runtime) startProfile() {
	p := &profile{tallies: map[task.Label]*tally{}, entities: map[scene.ID]*tally{}, feed: scene.NewFeed(r.Scene, 1)}
	r.profile = p
	r.tasks.Switched = func(next *task.Label) {
		now, spent := time.Now(), r.spent()
		if p.running != nil && r.running {
			p.running.Time += now.Sub(p.since)
			p.running.Instructions += spent - p.spent
		}
		if p.running, p.since, p.spent = nil, now, spent; next != nil {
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

func (p *profile) tallyOfID(kind, id string) *tally {
	owner, _, _ := strings.Cut(id, ":")
	return p.tally(task.Label{Mod: owner, Name: kind + " " + id})
}

// tallyOf books what a kind has built to the definition that the modder wrote.
func (p *profile) tallyOf(def *defs.Def) *tally {
	for def.Sites[0].Source != nil {
		def = def.Sites[0].Source
	}
	return p.tallyOfID(def.Kind.Name, def.ID)
}

func (r *Runtime) labelFunctions() {
	if p := r.profile; p != nil {
		p.functions = map[*lua.LFunction]*defs.Def{}
		for _, kind := range r.registry.Kinds {
			for _, def := range kind.Defs {
				def.Functions(func(fn *lua.LFunction) { p.functions[fn] = def })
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
		return &p.tallyOf(def).label
	}
	id := script.Mod.Account.Name()
	if starter := r.tasks.Label(); starter != nil && r.running {
		return starter
	}
	file, line := sandbox.Where(script.Fn)
	return &p.tally(task.Label{Mod: id, Name: fmt.Sprintf("handler at %s:%d", strings.TrimPrefix(file, id+":"), line)}).label
}

func (r *Runtime) countSpawn(e *entity) {
	if p := r.profile; p != nil {
		t := p.tallyOf(e.def.Def)
		t.Spawned++
		t.alive++
		t.Peak, p.entities[e.id] = max(t.Peak, t.alive), t
	}
}

func (r *Runtime) countDeath(e *entity) {
	if p := r.profile; p != nil {
		p.entities[e.id].alive--
	}
}

// weighScene books the bytes of this tick's changes, as the first player is sent them.
func (r *Runtime) weighScene() {
	if p := r.profile; p != nil {
		p.feed.Weigh(func(id scene.ID, record any, bytes int) { r.tallyOfRecord(id, record).Bytes += bytes })
	}
}

func (r *Runtime) tallyOfRecord(id scene.ID, record any) *tally {
	p, catalog := r.profile, r.Set.Catalog
	switch record := record.(type) {
	case *scene.Body, *scene.Look:
		return p.entities[id]
	case *scene.TileEdit:
		return p.entities[record.Terrain]
	case *scene.Volley:
		return p.tallyOfID("bullet", catalog.Bullets.At(record.Bullet).ID)
	case *scene.Spent:
		if volley := r.Scene.Volleys.Get(id); volley != nil {
			return r.tallyOfRecord(id, volley)
		}
	case *scene.Event:
		if effect := catalog.Effects.At(record.Ref); record.Kind == scene.EffectEvent && effect != nil {
			return p.tallyOfID("effect", effect.ID)
		} else if sound := catalog.Sounds.At(record.Ref); record.Kind == scene.SoundEvent && sound != nil {
			return p.tallyOfID("sound", sound.ID)
		} else if record.Kind == scene.FlashEvent {
			return p.entities[record.Entity]
		}
	case *scene.Widget:
		for _, m := range r.mods {
			for _, widget := range m.widgets {
				if widget == id {
					return p.tally(task.Label{Mod: m.ID, Name: "hud"})
				}
			}
		}
	}
	return p.tally(task.Label{Name: "removals, seats and the stage"})
}
