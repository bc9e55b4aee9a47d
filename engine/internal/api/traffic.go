package api

// Which definition is behind a record of the scene, so that a modder can be told what fills a line.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/scene"
)

// tracer names the source of records.
type tracer struct {
	*Runtime
	shown  *scene.Scene
	entity func(scene.ID) *defs.Def // or nil, if that is not known
}

func labelOfID(kind, id string) task.Label {
	owner, _, _ := strings.Cut(id, ":")
	return task.Label{Mod: owner, Name: kind + " " + id}
}

// labelOf books what a kind has built to the definition that the modder wrote.
func labelOf(def *defs.Def) task.Label {
	for def.Sites[0].Source != nil {
		def = def.Sites[0].Source
	}
	return labelOfID(def.Kind.Name, def.ID)
}

var unowned = task.Label{Name: "removals, seats and the stage"}

func (t tracer) source(id scene.ID, record any) task.Label {
	switch record := record.(type) {
	case *scene.Body, *scene.Look:
		return t.ofEntity(id)
	case *scene.TileEdit:
		return t.ofEntity(record.Terrain)
	case *scene.Volley:
		return labelOfID("bullet", t.Set.Catalog.Bullets.At(record.Bullet).ID)
	case *scene.Spent:
		if volley := t.shown.Volleys.Get(id); volley != nil {
			return t.source(id, volley)
		}
	case *scene.Event:
		return t.ofEvent(record)
	case *scene.Widget:
		return t.ofWidget(id)
	case *scene.Panel, *scene.Row:
		return task.Label{Name: "panels"}
	case *scene.Shade:
		return task.Label{Name: "fog"}
	}
	return unowned
}

func (t tracer) ofEntity(id scene.ID) task.Label {
	if def := t.entity(id); def != nil {
		return labelOf(def)
	}
	return unowned
}

func (t tracer) ofEvent(event *scene.Event) task.Label {
	effect, sound := t.Set.Catalog.Effects.At(event.Ref), t.Set.Catalog.Sounds.At(event.Ref)
	switch {
	case event.Kind == scene.EffectEvent && effect != nil:
		return labelOfID("effect", effect.ID)
	case event.Kind == scene.SoundEvent && sound != nil:
		return labelOfID("sound", sound.ID)
	case event.Kind == scene.TextEvent:
		return task.Label{Name: "fx.text"}
	}
	return t.ofEntity(event.Entity)
}

func (t tracer) ofWidget(id scene.ID) task.Label {
	if t.shown == t.Scene { // under fog, a team has ids of its own
		for _, m := range t.mods {
			for _, widget := range m.widgets {
				if widget == id {
					return task.Label{Mod: m.ID, Name: "hud"}
				}
			}
		}
	}
	return task.Label{Name: "hud"}
}

// Cause is engine.Cause, which explains each field.
type Cause struct {
	Name  string
	Share float64
}

// Blame returns the definitions that some changes to a seat's scene belong to, the heaviest first.
func (r *Runtime) Blame(seat int, weights []scene.Weight) (causes []Cause) {
	byID := make(map[scene.ID]*defs.Def, r.World.Len())
	for _, e := range r.allEntities() {
		byID[e.id] = e.def.Def
	}
	t := tracer{r, r.SceneFor(seat), func(id scene.ID) *defs.Def { return byID[r.Original(seat, id)] }}
	bytes, total := map[task.Label]int{}, 0
	for _, weight := range weights {
		bytes[t.source(weight.ID, weight.Record)] += weight.Bytes
		total += weight.Bytes
	}
	for label, own := range bytes {
		name := label.Name
		if label.Mod != "" && !strings.Contains(name, ":") {
			name += " of " + label.Mod
		}
		causes = append(causes, Cause{name, float64(own) / float64(max(total, 1))})
	}
	slices.SortFunc(causes, func(a, b Cause) int {
		return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.Name, b.Name))
	})
	return causes
}
