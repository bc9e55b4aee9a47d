package loader

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// requireCost is the instructions billed for finding a module that has not been run yet.
const requireCost = 10_000

// Files runs each of a mod's files once, and remembers which required which.
type Files struct {
	vm      *sandbox.VM
	tasks   *task.Scheduler
	loaded  *Loaded
	phase   *Phase
	renewer *Renewer
}

// moduleOf returns the name by which a file is usually required.
func moduleOf(file string) string {
	return strings.ReplaceAll(strings.TrimSuffix(file, ".lua"), "/", ".")
}

// run runs a file as its own mod, with the name that it was required by, and returns what it returned.
func (f *Files) run(m *Mod, name, module string) (lua.LValue, *sandbox.Error) {
	file, err := m.File(name)
	if err != nil {
		return nil, &sandbox.Error{File: m.ID + ":" + name, Message: err.Error()}
	}
	chunk, failure := file.Chunk()
	if failure != nil {
		return nil, failure
	}
	script := task.Script{Fn: f.vm.Bind(chunk, m.Env), Payer: &m.Payer, Label: f.tasks.Label()}

	outer := *f.phase
	f.phase.module = m.ID + ":" + name
	if !f.phase.running {
		f.phase.defining = m
	}
	m.modules[name] = nil
	results, failure := f.tasks.Try(script, &f.tasks.Match, lua.LString(module))
	f.phase.defining, f.phase.module = outer.defining, outer.module
	roots := sandbox.TakeFileLocals(script.Fn)

	if failure != nil {
		delete(m.modules, name)
		return nil, failure
	}
	value := m.packages.valueOf(module, results)
	m.modules[name] = value
	roots = append(roots, sandbox.Root{Name: m.ID + ":" + name, Value: value})
	f.renewer.fileRan(m, name, roots, f.phase.running)
	return value, nil
}

// Require is Lua's require, called by a mod. An error within the module is raised, not returned.
func (f *Files) Require(caller *Mod, written string) (lua.LValue, error) {
	m, module, err := f.findMod(caller, written)
	if err != nil {
		return nil, err
	}
	underTest := f.loaded.tested != ""
	name, found := m.Module(module, underTest)
	if value := caller.packages.get(written); value != nil {
		if found {
			f.noteRequire(m.Mod, name)
		}
		return value, nil
	}
	if loader, isPreloaded := caller.packages.preload.RawGetString(written).(*sandbox.Function); isPreloaded {
		return f.runPreloaded(caller, written, loader), nil
	}
	wasForgotten := m == caller && caller.packages.listed[written]
	if wasForgotten && m.modules[name] != nil && m.modules[name] != lua.LFalse {
		delete(m.modules, name)
	}
	value, err := f.runOnce(caller, m, written, module)
	if err != nil {
		return nil, err
	}
	f.vm.Charge(listCost)
	caller.packages.set(written, value)
	return value, nil
}

// runPreloaded runs a function of package.preload, which is how a library of many files is shipped as one.
func (f *Files) runPreloaded(caller *Mod, module string, loader *sandbox.Function) lua.LValue {
	f.vm.Charge(requireCost + listCost)
	script := task.Script{Fn: loader, Payer: &caller.Payer, Label: f.tasks.Label()}
	results, failure := f.tasks.Try(script, &f.tasks.Match, lua.LString(module))
	if failure != nil {
		f.vm.Rethrow(failure)
	}
	value := caller.packages.valueOf(module, results)
	caller.packages.set(module, value)
	return value
}

// runOnce takes a module as the caller wrote it, and by its name within its mod.
func (f *Files) runOnce(caller, m *Mod, written, module string) (lua.LValue, error) {
	underTest := f.loaded.tested != ""
	name, found := m.Module(module, underTest)
	value, started := m.modules[name]
	if value != nil {
		f.noteRequire(m.Mod, name)
		return value, nil
	}
	if started {
		return nil, fmt.Errorf("%s requires itself, directly or through another file", name)
	}
	f.vm.ChargeTime(requireCost)
	if !found {
		if meant := f.findInDependency(caller, module); meant != "" {
			return nil, fmt.Errorf("there is no module %q; a dependency's is written as %q", module, meant)
		}
		if folder, file := f.findBesideCaller(m, module); folder != "" {
			return nil, misplacedLibrary(module, folder, file)
		}
		return nil, m.WhyNoModule(name, underTest, f.vm.Charge)
	}
	if _, err := m.File(name); err != nil {
		return nil, err
	}
	f.noteRequire(m.Mod, name)
	value, failure := f.run(m, name, written)
	if failure != nil {
		f.vm.Rethrow(failure)
	}
	return value, nil
}

// findMod returns the mod that a module is in, and the module's name within that.
func (f *Files) findMod(caller *Mod, module string) (*Mod, string, error) {
	m := caller
	if id, rest, foreign := strings.Cut(module, ":"); foreign {
		m, module = f.loaded.Mod(id), rest
		if m != caller && !caller.Uses(id) {
			return nil, "", fmt.Errorf("mod %s must list %q under [depends] in its mod.toml", caller.ID, id)
		}
		if m == nil {
			return nil, "", fmt.Errorf("the optional mod %q is not loaded: test mods[%[1]q] first", id)
		}
	}
	if f.loaded.Mod(m.ID) == nil || f.loaded.Mod(caller.ID) == nil {
		return nil, "", fmt.Errorf("mod %s has been removed", m.ID)
	}
	if strings.Contains(module, "..") {
		return nil, "", fmt.Errorf(
			`%q is outside the mod: write a module from the mod's own folder, such as "enemies.wasp"`, module)
	}
	return m, module, nil
}

// findInDependency returns the whole name of a dependency's module that was written without
// its colon or its folder, or "".
func (f *Files) findInDependency(caller *Mod, module string) string {
	last := module[strings.LastIndex(module, ".")+1:]
	for _, m := range f.loaded.Mods {
		for _, meant := range [...]string{strings.TrimPrefix(module, m.ID+"."), "lib." + last} {
			if _, found := m.Module(meant, false); found && caller.Uses(m.ID) {
				return m.ID + ":" + meant
			}
		}
	}
	return ""
}

// findBesideCaller returns the folder, of those that hold the calling file, in which a module would be found,
// and its file, or "" twice.
func (f *Files) findBesideCaller(m *Mod, module string) (folder, file string) {
	chunk, _ := f.vm.Caller()
	caller, isOwn := strings.CutPrefix(cmp.Or(chunk, f.phase.module), m.ID+":")
	for folder = path.Dir(caller); isOwn && folder != "."; folder = path.Dir(folder) {
		if name, found := m.Module(folder+"/"+module, false); found {
			return folder, name
		}
	}
	return "", ""
}

func misplacedLibrary(module, folder, file string) error {
	top, _, _ := strings.Cut(strings.TrimPrefix(file, folder+"/"), "/")
	return fmt.Errorf("there is no module %q, since names start at the mod's own folder: write %q, or if this is "+
		"a library that requires its own files, move %s/%s up beside mod.toml",
		module, moduleOf(folder)+"."+module, folder, top)
}

// NoteRead makes the calling file depend on a data file of some mod, as if it had required that.
func (f *Files) NoteRead(source *mod.Mod, name string) { f.noteRequire(source, mod.CleanPath(name)) }

// noteRequire keeps which file needs which, so that a reload can tell what an edit reaches.
func (f *Files) noteRequire(m *mod.Mod, name string) {
	requires := f.loaded.requires
	caller, _ := f.vm.Caller()
	caller = cmp.Or(caller, f.phase.module) // a tail call leaves no trace of its caller
	f.vm.Charge(len(requires[caller]))
	if required := m.ID + ":" + name; !slices.Contains(requires[caller], required) {
		requires[caller] = append(requires[caller], required)
	}
}

// keepRequires carries over what the files that were not edited had required before a reload:
// what a running task required is not required again by loading.
func (f *Files) keepRequires(old *Loaded, edited []string) {
	requires := f.loaded.requires
	for chunk, required := range old.requires {
		if slices.Contains(edited, chunk) {
			continue
		}
		for _, other := range required {
			if !slices.Contains(requires[chunk], other) {
				requires[chunk] = append(requires[chunk], other)
			}
		}
	}
}

// staleChunks returns some chunks that were edited, and those that require one of them, however indirectly.
func staleChunks(requires map[string][]string, edited []string) map[string]bool {
	users := map[string][]string{}
	for chunk, required := range requires {
		for _, other := range required {
			users[other] = append(users[other], chunk)
		}
	}
	stale := map[string]bool{}
	for queue := slices.Clone(edited); len(queue) > 0; queue = queue[1:] {
		if chunk := queue[0]; !stale[chunk] {
			stale[chunk] = true
			queue = append(queue, users[chunk]...)
		}
	}
	return stale
}
