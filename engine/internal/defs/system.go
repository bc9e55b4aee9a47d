package defs

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var systemKind = Kind{Name: "system", Doc: "A rule that runs over and over. Systems run in the order of defining, unless `after` says otherwise.",
	Type: schema.Record("SystemDef",
		schema.May("with", schema.List(schema.ID("component")), "It is given the entities that have all of these."),
		schema.May("every", schema.Size, "Seconds between runs; by default, a tick."),
		schema.May("after", schema.OneOf(schema.ID("system"), schema.List(schema.ID("system"))), "What must run before it."),
		schema.Need("run", schema.Callback("fun(entities: Entity[], dt: number)"), "It cannot wait."),
	)}

// System is a rule that runs every so many ticks.
type System struct {
	*Def
	With    []scene.Ref
	Every   int
	Seconds lua.LValue // the same, as its dt
	Run     *lua.LFunction
}

func (s *Set) orderSystems() *mod.Fault {
	placed := map[*Def]bool{}
	var trail []string
	var add func(def *Def) *mod.Fault
	add = func(def *Def) *mod.Fault {
		if placed[def] {
			return nil
		}
		s.Charge(len(trail))
		if start := slices.Index(trail, def.ID); start >= 0 {
			return def.Fault("after: these form a cycle: %s", strings.Join(append(trail[start:], def.ID), " -> "))
		}
		v := def.Values()
		trail = append(trail, def.ID)
		for _, id := range append(v.Strings("after"), v.String("after")) {
			if earlier := s.Find("system", id); earlier != nil {
				if fault := add(earlier); fault != nil {
					return fault
				}
			}
		}
		trail = trail[:len(trail)-1]
		system := System{Def: def, Every: Ticks(v.Number("every")), Run: v.Function("run")}
		system.Seconds = lua.LNumber(float64(system.Every) / motion.TickRate)
		for _, id := range v.Strings("with") {
			system.With = append(system.With, s.Ref("component", id))
		}
		placed[def], s.Systems = true, append(s.Systems, system)
		return nil
	}
	for _, def := range s.Kind("system").Defs {
		if fault := add(def); fault != nil {
			return fault
		}
	}
	return nil
}
