package defs

// A definition from one load to the next: which files it comes from, whether a reload has changed it, and its Ref.

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

// Functions returns each function that was in a definition's table, however deep, when it was compiled.
func (d *Def) Functions() []*sandbox.Function { return d.functions }

func (r *Registry) findFunctions(d *Def) (functions []*sandbox.Function) {
	seen := map[lua.LValue]bool{d.Table: true}
	for queue := []*sandbox.Table{d.Table}; len(queue) > 0; queue = queue[1:] {
		r.Charge(schema.Span(queue[0]) / 2)
		for _, value := range schema.Walk(r, queue[0]) {
			if fn, is := value.(*sandbox.Function); is {
				functions = append(functions, fn)
			} else if table, is := value.(*sandbox.Table); is && !seen[table] {
				seen[table] = true
				queue = append(queue, table)
			}
		}
	}
	return functions
}

// sourceChunks works out the chunks that wrote and patched a definition, and that hold its functions.
// One that a kind built has those of the kind, and of what it was built from, too.
func (r *Registry) sourceChunks(d *Def) []string {
	if d.files != nil {
		return d.files
	}
	r.Checking = d
	d.functions = r.findFunctions(d)
	var files []string
	for _, site := range d.Sites {
		files = append(files, site.File, site.Module)
	}
	for _, fn := range d.functions {
		file, _ := sandbox.Where(fn)
		files = append(files, file)
	}
	if source := d.Sites[0].Source; source != nil {
		files = append(files, r.sourceChunks(source)...)
		if declared := source.Kind.Declared; declared != nil {
			files = append(files, r.sourceChunks(declared)...)
		}
	}
	r.Charge(4 * len(files))
	slices.Sort(files)
	d.files = slices.Clone(slices.Compact(files))
	return d.files
}

// ChangedSince returns the definitions that an earlier load lacked, had from other files,
// or had from files that are stale.
func (r *Registry) ChangedSince(earlier *Registry, stale map[string]bool) map[*Def]bool {
	changed := map[*Def]bool{}
	for _, kind := range r.Kinds {
		for _, def := range kind.Defs {
			old := earlier.Find(kind.Name, def.ID)
			edited := slices.ContainsFunc(def.files, func(file string) bool { return stale[file] })
			if old == nil || edited || !slices.Equal(def.files, old.files) {
				changed[def] = true
			}
		}
	}
	return changed
}

// Renumber gives each definition the Ref that it had in an earlier load, so that what
// refers to it stays true. A new one takes a place that was empty there.
func (r *Registry) Renumber(earlier *Registry) {
	for _, kind := range r.Kinds {
		taken := map[scene.Ref]bool{}
		free := scene.Ref(1)
		if old := earlier.Kind(kind.Name); old != nil {
			for _, def := range old.Defs {
				taken[def.Ref] = true
			}
		}
		for _, def := range kind.Defs {
			def.Ref = earlier.Ref(kind.Name, def.ID)
			if def.Ref != 0 {
				continue
			}
			for taken[free] {
				free++
			}
			def.Ref = free
			taken[free] = true
		}
	}
}

// Retire empties a registry that a reload has replaced. A task that goes on with old code
// would otherwise keep every old definition, through any one of them or their kinds.
func (r *Registry) Retire() {
	r.lastFound = nil
	for _, kind := range r.Kinds {
		kind.Defs, kind.byID = nil, nil
	}
}
