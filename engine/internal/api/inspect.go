package api

// What the workshop shows of a match. Looking changes nothing.

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Mark is where a section of a match began.
type Mark struct {
	Name string
	Tick int
}

var markFunction = function{
	name: "mark", doc: "Begins a section of the match. [The workshop](workshop.md)'s timeline spans the present one.",
	params: params(schema.Need("name", schema.Text(128), "")),
	call: func(c call) int {
		c.Mark = Mark{c.text(0), c.World.Now()}
		return 0
	},
}

// Inspection is engine.Inspection, which explains each field.
type Inspection struct {
	Kind   string
	Values []string
	Waits  []string
	Pose   motion.Pose
	Look   scene.Look
	Shots  []scene.PlacedBullet
}

// Inspect describes an entity. Of one that is gone, only its bullets may be left.
func (r *Runtime) Inspect(id scene.ID) (found Inspection) {
	const mostShots, mostWaits = 256, 8
	for v, flying := range r.Bullets.All {
		for i := range v.Size() {
			if v.Tag.source.id == id && flying>>i&1 != 0 && len(found.Shots) < mostShots {
				found.Shots = append(found.Shots, scene.PlacedBullet{
					Bullet: v.Bullet, Position: v.Origin.Add(v.Reach(float64(r.World.Now() - v.Start)).Turn(v.Heading(i))),
				})
			}
		}
	}
	all := r.allEntities()
	at := slices.IndexFunc(all, func(e *entity) bool { return e.id == id })
	if at < 0 {
		return found
	}
	e := all[at]
	found.Kind, found.Look, found.Pose = e.def.ID, r.look(e), motion.Pose{Position: r.position(e), Angle: r.World.Angle(e.Entity)}
	for i, column := range r.components {
		if component := r.Set.Components.At(scene.Ref(i + 1)); column.Has(e.Entity) {
			found.Values = append(found.Values, component.ID)
			for field, value := range column.AppendRow(nil, e.Entity) {
				found.Values = append(found.Values, "  "+component.Type.Fields[field].Name+" = "+spell(value, 1))
			}
		}
	}
	if e.data != nil {
		found.Values = append(found.Values, "data = "+spell(e.data, 2))
	}
	note := func(file string, line int) {
		if len(found.Waits) < mostWaits {
			found.Waits = append(found.Waits, fmt.Sprint(file, ":", line))
		}
	}
	if e.run != nil {
		e.run.Places(note)
	}
	e.owner.Places(note)
	return found
}

// spell writes a value much as Lua source would, to a depth of tables.
func spell(value lua.LValue, depth int) string {
	const mostItems, mostBytes = 24, 200
	switch v := value.(type) {
	case lua.LNumber:
		return sandbox.FormatNumber(float64(v))
	case lua.LString:
		return fmt.Sprintf("%.*q", mostBytes, string(v))
	case lua.LBool, *lua.LNilType:
		return v.String()
	case *lua.LTable:
		var items []string
		for key, item := range schema.Entries(v) {
			if depth == 0 || len(items) == mostItems {
				items = append(items, "…")
				break
			}
			if text := spell(item, depth-1); key == lua.LNumber(len(items)+1) {
				items = append(items, text)
			} else {
				items = append(items, strings.Trim(spell(key, 0), `"`)+" = "+text)
			}
		}
		return "{" + strings.Join(items, ", ") + "}"
	}
	return schema.Describe(value)
}

// Words returns the ids of all definitions, and the names that the first mod's scripts can use.
func (r *Runtime) Words() (words []string) {
	for _, kind := range r.registry.Kinds {
		words = append(words, r.registry.IDs(kind.Name)...)
	}
	for name, value := range schema.Entries(r.mods[0].env) {
		words = append(words, name.String())
		if table, is := value.(*lua.LTable); is && name.String() != "_G" {
			for field := range schema.Entries(table) {
				words = append(words, name.String()+"."+field.String())
			}
		}
	}
	for _, s := range globalSections() {
		for _, p := range s.properties {
			words = append(words, s.name+"."+p.Name)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// Source returns the chunk that defines something, and the line, or "".
func (r *Runtime) Source(kind, id string) (chunk string, line int) {
	if def := r.registry.Find(kind, id); def != nil {
		return def.Sites[0].File, def.Sites[0].Line
	}
	return "", 0
}
