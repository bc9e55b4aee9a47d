// Package defs holds what mods define. While they load, a Registry keeps their tables
// as written. Then it checks them, and compiles them into a Set that a match plays by.
//
// Start with Registry.Compile. Each of the engine's kinds is declared, with its fields and their documentation,
// beside the method that compiles it. To add one, list it in EngineKinds and in Compile.
package defs

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/internal/suggest"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxDefs leaves room for all to be replaced in one reload.
const maxDefs = scene.MaxRef / 2

var validName = regexp.MustCompile(`^[A-Za-z0-9_./-]{1,100}$`)

// Site is the call that wrote or changed a definition.
type Site struct {
	Mod    *mod.Mod
	File   string // a chunk's name
	Line   int
	Module string // the chunk whose top level was running, which may be another
	Source *Def   // that a kind's build was at work on, if any
}

// Fault returns a fault at the site.
func (s Site) Fault(format string, args ...any) *mod.Fault {
	message := strings.ToValidUTF8(fmt.Sprintf(format, args...), "\uFFFD")
	return &mod.Fault{Mod: s.Mod.ID, File: strings.TrimPrefix(s.File, s.Mod.ID+":"), Line: s.Line, Message: message}
}

// Kind is a sort of definition.
type Kind struct {
	Name string
	Doc  string
	Type *schema.Type
	Defs []*Def // in the order of defining

	// Those that a mod declares have these.
	Declared *Def
	Build    *sandbox.Function

	byID map[string]*Def
}

// Def is a definition.
type Def struct {
	ID    string
	Kind  *Kind
	Table *sandbox.Table
	Ref   scene.Ref // its place in its kind's list of the Set, from 1
	Sites []Site    // of its define, and then of each patch

	// Built says that its kind's build has run for it, and LookedUp is the kinds that this looked up.
	Built    bool
	LookedUp []string

	unpatched []lua.LValue        // a copy from before each patch
	edits     []*sandbox.Function // of each patch
	functions []*sandbox.Function // in its table, however deep
	files     []string            // the chunks that it comes from
}

// Values reads a definition that has been checked.
func (d *Def) Values() schema.Values { return d.Kind.Type.Read(d.Table) }

// Registry is the definitions of one load.
type Registry struct {
	Kinds     []*Kind
	lastFound *Def
	vm        *sandbox.VM
	charge    func(int)
	declared  map[string]*Kind // those of Kinds that mods have added
	// Checking is the definition last worked on, which is to blame if the budget runs out.
	Checking *Def
}

// NewRegistry returns a registry with the engine's kinds, which bills its work to charge.
func NewRegistry(vm *sandbox.VM, charge func(int)) *Registry {
	return &Registry{Kinds: EngineKinds(), vm: vm, charge: charge, declared: map[string]*Kind{}}
}

// Charge implements schema.Scope.
func (r *Registry) Charge(instructions int) { r.charge(instructions) }

// Kind returns a kind, or nil.
func (r *Registry) Kind(name string) *Kind {
	for _, kind := range r.Kinds[:len(r.Kinds)-len(r.declared)] {
		if kind.Name == name {
			return kind
		}
	}
	return r.declared[name]
}

// UnknownKind explains why Kind finds none.
func (r *Registry) UnknownKind(name string) error {
	var names []string
	for _, kind := range r.Kinds {
		names = append(names, kind.Name)
	}
	schema.ChargeHint(r, name, names)
	if slices.ContainsFunc(r.Kinds, func(kind *Kind) bool { return kind.Declared != nil }) {
		return fmt.Errorf("there is no kind %.60q%s", name, suggest.Hint(name, names))
	}
	return fmt.Errorf("there is no kind %.60q%s (a kind of another mod, such as base, needs that mod under "+
		"[depends] in mod.toml)", name, suggest.Hint(name, names))
}

// Find returns a definition, or nil.
func (r *Registry) Find(kind, id string) *Def {
	// A call from Lua checks an id, and then uses it; and a system makes the same call for every entity.
	if last := r.lastFound; last != nil && last.ID == id && last.Kind.Name == kind {
		return last
	}
	k := r.Kind(kind)
	if k == nil {
		return nil
	}
	r.lastFound = k.byID[id]
	return r.lastFound
}

// Has implements schema.Scope.
func (r *Registry) Has(kind, id string) bool { return r.Find(kind, id) != nil }

// IDs returns the ids of a kind, in the order of defining.
func (r *Registry) IDs(kind string) (ids []string) {
	if k := r.Kind(kind); k != nil {
		for _, def := range k.Defs {
			ids = append(ids, def.ID)
		}
	}
	return ids
}

// Define adds a definition in the namespace of the site's mod. It keeps a copy of
// the table, so that a patch to one definition never reaches another through a table
// that they shared.
func (r *Registry) Define(kind *Kind, id string, table *sandbox.Table, site Site) error {
	namespace, name, whole := strings.Cut(id, ":")
	switch earlier := kind.byID[id]; {
	case !whole:
		return fmt.Errorf("ids are written whole: %q, not %.100q", site.Mod.ID+":"+id[:min(len(id), 100)], id)
	case namespace != site.Mod.ID:
		return fmt.Errorf("mod %s can define only ids that start with %q, not %.100q; to change another mod's, use patch.%s",
			site.Mod.ID, site.Mod.ID+":", id, kind.Name)
	case !validName.MatchString(name):
		return fmt.Errorf("the name in %.100q must be 1 to 100 letters, digits, or any of _ . / -", id)
	case earlier != nil:
		return fmt.Errorf("%s %q is already defined, at %s:%d", kind.Name, id, earlier.Sites[0].File, earlier.Sites[0].Line)
	case len(kind.Defs) >= maxDefs:
		return fmt.Errorf("there can be at most %d definitions of one kind", maxDefs)
	}
	def := &Def{
		ID:    id,
		Kind:  kind,
		Table: schema.Copy(r.vm, r, table).(*sandbox.Table),
		Ref:   scene.Ref(len(kind.Defs) + 1),
		Sites: []Site{site},
	}
	if kind.Name == "kind" {
		if err := r.declare(name, def); err != nil {
			return err
		}
	}
	if kind.byID == nil {
		kind.byID = map[string]*Def{}
	}
	kind.byID[id] = def
	kind.Defs = append(kind.Defs, def)
	return nil
}

// Patch returns a definition for a site to call its edit on.
func (r *Registry) Patch(kind *Kind, id string, site Site, edit *sandbox.Function) (*Def, error) {
	def := kind.byID[id]
	if def == nil {
		r.Charge(len(r.Kinds) * (2 + len(id)/64))
		for _, other := range r.Kinds {
			if other.Declared != nil && other.byID[id] != nil {
				return nil, fmt.Errorf("there is no %s %q; to change the %s, use patch.%[3]s", kind.Name, id, other.Name)
			}
		}
		known := r.IDs(kind.Name)
		schema.ChargeHint(r, id, known)
		return nil, fmt.Errorf("there is no %s %.100q%s", kind.Name, id, schema.HintID(id, known))
	}
	def.unpatched = append(def.unpatched, schema.Copy(r.vm, r, def.Table))
	def.Sites = append(def.Sites, site)
	def.edits = append(def.edits, edit)
	return def, nil
}

// Visit visits the tables that a mod has defined.
func (r *Registry) Visit(m *mod.Mod, visit func(lua.LValue)) {
	for _, kind := range r.Kinds {
		for _, def := range kind.Defs {
			if def.Sites[0].Mod == m {
				visit(def.Table)
			}
			for i, earlier := range def.unpatched {
				if def.Sites[i+1].Mod == m {
					visit(earlier)
					visit(def.edits[i])
				}
			}
		}
	}
}

// Ref returns a definition's place in its kind, or 0 if there is no such definition.
func (r *Registry) Ref(kind, id string) scene.Ref {
	if def := r.Find(kind, id); def != nil {
		return def.Ref
	}
	return 0
}
