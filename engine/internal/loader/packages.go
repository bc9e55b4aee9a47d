package loader

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// listCost is the instructions billed for a new key of package.loaded.
const listCost = 20

// packages is a mod's package.loaded: what require returns for each name that the mod has written.
type packages struct {
	table   *sandbox.Table
	preload *sandbox.Table  // functions that stand for files
	listed  map[string]bool // by require, as against by a script
}

// installPackages gives a mod the global package. A file of the mod hides the library of the same name.
func installPackages(vm *sandbox.VM, m *Mod) {
	m.packages = packages{table: vm.NewTable(), preload: vm.NewTable(), listed: map[string]bool{}}
	global := vm.NewTable()
	global.RawSetString("loaded", m.packages.table)
	global.RawSetString("preload", m.packages.preload)
	// Libraries read these as they load, and add to the paths. require does not look at them.
	global.RawSetString("config", lua.LString("/\n;\n?\n!\n-"))
	global.RawSetString("path", lua.LString("./?.lua;./?/init.lua"))
	global.RawSetString("cpath", lua.LString(""))
	m.Env.RawSetString("package", global)
	for _, name := range append(vm.LibraryNames(), "package", "_G") {
		if _, isFile := m.Module(name, false); !isFile {
			m.packages.table.RawSetString(name, m.Env.RawGetString(name))
		}
	}
}

// get returns nil if a module is not loaded.
func (p packages) get(module string) lua.LValue {
	if value := p.table.RawGetString(module); lua.LVAsBool(value) {
		return value
	}
	return nil
}

// valueOf returns what require gives for a module that has just returned some results.
func (p packages) valueOf(module string, results []lua.LValue) lua.LValue {
	if len(results) > 0 && results[0] != lua.LNil {
		return results[0]
	}
	return cmp.Or(p.get(module), lua.LValue(lua.LTrue))
}

func (p packages) set(module string, value lua.LValue) {
	p.table.RawSet(lua.LString(module), value)
	p.listed[module] = true
}

func (p packages) countMemory(census *sandbox.Census) {
	const nameBytes = 320
	census.Visit(p.table)
	census.Visit(p.preload)
	census.Add(nameBytes * len(p.listed))
}
