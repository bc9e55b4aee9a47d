package defs

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var systemKind = Kind{
	Name: "system",
	Doc:  "A rule that runs over and over. Systems run in the order of defining, unless `after` says otherwise.",
	Type: schema.Record("SystemDef",
		schema.Optional("with", schema.List(schema.ID("component")),
			"Components: the system's `run` is given the entities that have all of them."),
		schema.Optional("every", schema.Size, "Seconds between runs of the system; by default, a tick."),
		schema.Optional("after", schema.OneOf(schema.ID("system"), schema.List(schema.ID("system"))),
			"The systems that must run before this one."),
		schema.Required("run", schema.Callback("fun(entities: Entity[], dt: number)"),
			"Called with the entities, and the seconds between runs. It cannot wait."),
	),
}

// System is a rule that runs every so many ticks.
type System struct {
	*Def
	With    []scene.Ref
	Every   int        // ticks
	Seconds lua.LValue // Every, as its dt
	Run     *sandbox.Function
}

func (s *Set) orderSystems() *mod.Fault {
	placed := map[*Def]bool{}
	var chain []string
	var add func(def *Def) *mod.Fault
	add = func(def *Def) *mod.Fault {
		if placed[def] {
			return nil
		}
		s.Charge(len(chain))
		if start := slices.Index(chain, def.ID); start >= 0 {
			return def.Fault("after: these form a cycle: %s", strings.Join(append(chain[start:], def.ID), " -> "))
		}
		v := def.Values()
		chain = append(chain, def.ID)
		for _, id := range append(v.Strings("after"), v.String("after")) {
			if earlier := s.Find("system", id); earlier != nil {
				if fault := add(earlier); fault != nil {
					return fault
				}
			}
		}
		chain = chain[:len(chain)-1]
		system := System{Def: def, Every: Ticks(v.Number("every")), Run: v.Function("run")}
		system.Seconds = lua.LNumber(float64(system.Every) / motion.TickRate)
		for _, id := range v.Strings("with") {
			system.With = append(system.With, s.Ref("component", id))
		}
		placed[def] = true
		s.Systems = append(s.Systems, system)
		return nil
	}
	for _, def := range s.Kind("system").Defs {
		if fault := add(def); fault != nil {
			return fault
		}
	}
	return nil
}
