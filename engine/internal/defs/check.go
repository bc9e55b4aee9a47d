package defs

// Checking definitions against their kinds, and finding whom to blame.

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// anyID is a scope in which every id exists: until kinds are expanded, not all do.
type anyID struct{ *Registry }

func (anyID) Has(string, string) bool { return true }

// CheckShape checks all of a definition but the ids in it.
func (r *Registry) CheckShape(def *Def) *mod.Fault { return r.check(def, anyID{r}) }

// check blames a problem on the define or the patch that brought it in.
func (r *Registry) check(d *Def, scope schema.Scope) *mod.Fault {
	r.Checking = d
	problem := d.Kind.Type.Check(scope, d.Table)
	if problem == nil {
		return nil
	}
	culprit := slices.IndexFunc(d.unpatched, func(earlier lua.LValue) bool {
		then := d.Kind.Type.Check(scope, earlier)
		return then != nil && *then == *problem
	})
	if culprit < 0 {
		culprit = len(d.Sites) - 1
	}
	return d.Sites[culprit].Fault("%s %q: %v", d.Kind.Name, d.ID, problem)
}

// Fault blames the last site that changed a definition.
func (d *Def) Fault(format string, args ...any) *mod.Fault {
	return d.Sites[len(d.Sites)-1].Fault("%s %q: %s", d.Kind.Name, d.ID, fmt.Sprintf(format, args...))
}

// danglingID checks the fields of a table whose defaults are ids: each must be an id too, or "".
func (r *Registry) danglingID(defaults, given lua.LValue) *schema.Problem {
	known, _ := defaults.(*sandbox.Table)
	fields, _ := given.(*sandbox.Table)
	if known == nil || fields == nil {
		return nil
	}
	kindOf := func(id lua.LValue) int {
		r.Charge(len(r.Kinds) * (1 + len(schema.ToString(id))/64))
		return slices.IndexFunc(r.Kinds, func(kind *Kind) bool { return kind.byID[schema.ToString(id)] != nil })
	}
	for name, value := range fields.All {
		if kind := kindOf(known.RawGet(name)); kind >= 0 && schema.ToString(value) != "" && kindOf(value) < 0 {
			return schema.ID(r.Kinds[kind].Name).Check(r, value).Under(name.String())
		}
	}
	return nil
}
