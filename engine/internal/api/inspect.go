package api

// What the workshop shows of a match. Looking changes nothing.

import (
	"fmt"
	"slices"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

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
		if v.Tag.source.id != id {
			continue
		}
		for i := range v.Size() {
			if flying>>i&1 != 0 && len(found.Shots) < mostShots {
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
	found.Kind, found.Look, found.Pose = e.def.ID, r.look(e), motion.Pose{
		Position: r.position(e),
		Angle:    r.World.Angle(e.Entity),
	}
	found.Values = r.spellValues(e)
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

func (r *Runtime) spellValues(e *entity) (lines []string) {
	const mostComponents = 64
	s := newSpeller()
	for _, ref := range e.components[:min(len(e.components), mostComponents)] {
		component := r.Set.Components.At(ref)
		lines = append(lines, component.ID)
		for field, value := range r.components[ref-1].AppendRow(nil, e.Entity) {
			name := schema.Mend(component.Type.Fields[field].Name, longestWord)
			lines = append(lines, "  "+name+" = "+s.spell(value, 1))
		}
	}
	if e.data != nil {
		lines = append(lines, "data = "+newSpeller().spell(e.data, 2))
	}
	return lines
}

// longestWord is the most bytes of a name that is worth showing or completing.
const longestWord = 100

// Words returns the ids of all definitions, and the names that the first mod's scripts can use.
func (r *Runtime) Words() (words []string) {
	for _, kind := range r.registry.Kinds {
		words = append(words, r.registry.IDs(kind.Name)...)
	}
	for _, s := range globalSections() {
		for _, p := range s.properties {
			words = append(words, s.name+"."+p.Name)
		}
	}
	words = appendGlobals(words, r.mods[0].env)
	slices.Sort(words)
	return slices.Compact(words)
}

// appendGlobals appends their names, and the fields of as many tables as a fixed amount of work allows.
func appendGlobals(words []string, env *lua.LTable) []string {
	isWord := func(key lua.LValue) bool {
		text := schema.ToString(key)
		return text != "" && len(text) <= longestWord && utf8.ValidString(text)
	}
	steps := 100_000
	for name, value := range schema.Entries(env) {
		if !isWord(name) {
			continue
		}
		words = append(words, name.String())
		table, is := value.(*lua.LTable)
		if !is || table == env || schema.Span(table) > steps {
			continue
		}
		steps -= schema.Span(table)
		for field := range schema.Entries(table) {
			if isWord(field) {
				words = append(words, name.String()+"."+field.String())
			}
		}
	}
	return words
}

// Source returns the chunk that defines something, and the line, or "".
func (r *Runtime) Source(kind, id string) (chunk string, line int) {
	if def := r.registry.Find(kind, id); def != nil {
		return def.Sites[0].File, def.Sites[0].Line
	}
	return "", 0
}
