package profile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/display"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/scene"
)

// Tracer finds the definition behind a record of a scene, so that a modder can be told what fills a connection.
type Tracer struct {
	Scene  *scene.Scene
	Loaded *loader.Loaded
	// HUD is nil for a team's scene, whose widgets have ids of their own.
	HUD *display.HUD
	// EntityDef returns nil for an entity that is not known.
	EntityDef func(scene.ID) *defs.Def
}

// Cause is engine.Cause, which explains each field.
type Cause struct {
	Name  string
	Share float64
}

var unowned = task.Label{Name: "removals, seats and the stage"}

// Blame returns the definitions that some changes to the scene belong to, the heaviest first.
func (t Tracer) Blame(weights []scene.ChangeSize) (causes []Cause) {
	bytes := map[task.Label]int{}
	total := 0
	for _, weight := range weights {
		bytes[t.source(weight.ID, weight.Record)] += weight.Bytes
		total += weight.Bytes
	}
	for label, own := range bytes {
		name := label.Name
		if label.Mod != "" && !strings.Contains(name, ":") {
			name += " of " + label.Mod
		}
		causes = append(causes, Cause{Name: name, Share: float64(own) / float64(max(total, 1))})
	}
	slices.SortFunc(causes, func(a, b Cause) int {
		return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.Name, b.Name))
	})
	return causes
}

func (t Tracer) source(id scene.ID, record any) task.Label {
	switch record := record.(type) {
	case *scene.Body, *scene.Look:
		return t.ofEntity(id)
	case *scene.TileEdit:
		return t.ofEntity(record.Terrain)
	case *scene.Volley:
		return labelOfID("bullet", t.Loaded.Set.Catalog.Bullets.At(record.Bullet).ID)
	case *scene.Spent:
		if volley := t.Scene.Volleys.Get(id); volley != nil {
			return t.source(id, volley)
		}
	case *scene.Event:
		return t.ofEvent(record)
	case *scene.Widget:
		return t.ofWidget(id)
	case *scene.Panel, *scene.Row:
		return task.Label{Name: "panels"}
	case *scene.FogChunk:
		return task.Label{Name: "fog"}
	}
	return unowned
}

func (t Tracer) ofEntity(id scene.ID) task.Label {
	if def := t.EntityDef(id); def != nil {
		return labelOf(def)
	}
	return unowned
}

func (t Tracer) ofEvent(event *scene.Event) task.Label {
	catalog := t.Loaded.Set.Catalog
	effect, sound := catalog.Effects.At(event.Ref), catalog.Sounds.At(event.Ref)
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

func (t Tracer) ofWidget(id scene.ID) task.Label {
	for _, m := range t.Loaded.Mods {
		if t.HUD != nil && t.HUD.HasWidget(m.ID, id) {
			return task.Label{Mod: m.ID, Name: "hud"}
		}
	}
	return task.Label{Name: "hud"}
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
