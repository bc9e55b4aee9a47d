package loader

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

const (
	// lateValues bounds the search for code in a file that is required during play. requireCost pays for it.
	lateValues = 2000
	// renewCost is the instructions billed for each object that is looked at when such a file renews its classes.
	renewCost = 24
)

// Renewer gives the objects that outlast a reload the new classes and functions.
type Renewer struct {
	// Data renews the data that the rest of the match holds. If it is nil, nothing at all is renewed,
	// which is how the matches of version 1 input logs were played.
	Data func(*sandbox.Renewal)

	vm      *sandbox.VM
	loaded  *Loaded
	everRan map[string]bool // chunks, in any load
}

// fileRan takes what a file has made. During a load, that waits for loadEnded, since other files may add to it.
func (r *Renewer) fileRan(m *Mod, name string, roots []sandbox.Root, isLate bool) {
	chunk := m.ID + ":" + name
	hasOldCode := r.everRan[chunk] && !m.ran[name]
	r.everRan[chunk] = true
	m.ran[name] = true
	if !isLate {
		m.roots = append(m.roots, roots...)
		return
	}
	if hasOldCode {
		r.vm.ChargeTime(renewCost * r.renew(roots))
	}
	r.vm.NoteCode(roots, lateValues)
}

// loadEnded is called once the mods have their state.
func (r *Renewer) loadEnded(isReload bool) {
	var roots []sandbox.Root
	for _, m := range r.loaded.Mods {
		roots = append(roots, m.roots...)
		m.roots = nil
	}
	roots = slices.Concat(roots, r.globalRoots(), r.definitionRoots())
	if isReload {
		r.renew(roots)
	}
	r.vm.NoteCode(roots, math.MaxInt)
}

func (r *Renewer) renew(roots []sandbox.Root) (objects int) {
	if r.Data == nil {
		return 0
	}
	return r.vm.Renew(roots, func(renewal *sandbox.Renewal) {
		for _, m := range r.loaded.Mods {
			renewal.Data(m.State())
		}
		r.Data(renewal)
	})
}

func (r *Renewer) globalRoots() (roots []sandbox.Root) {
	for _, m := range r.loaded.Mods {
		for key, value := range m.Env.All {
			if name, isName := key.(lua.LString); isName && name != stateGlobal && name != "_G" {
				roots = append(roots, sandbox.Root{Name: m.ID + " " + string(name), Value: value})
			}
		}
	}
	return roots
}

func (r *Renewer) definitionRoots() (roots []sandbox.Root) {
	for _, kind := range r.loaded.Registry.Kinds {
		for _, def := range kind.Defs {
			if len(def.Functions()) > 0 {
				roots = append(roots, sandbox.Root{Name: "define." + kind.Name + " " + def.ID, Value: def.Table})
			}
		}
	}
	return roots
}
