package api

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/schema"
)

var loadSection = section{title: "Files", functions: []function{{
	name: "require", phase: always, returns: "any",
	doc: "Runs a file once, as its own mod, and returns what it returned. `\"enemies.wasp\"` is `enemies/wasp.lua`, or else " +
		"`enemies/wasp/init.lua`, of the mod whose source holds the call; `\"base:lib.damage\"` is a file of a dependency.",
	params: params(schema.Need("module", schema.Text(256), "")),
	call:   require,
}}}

func require(c call) int {
	m, module := c.mod, c.text(0)
	if id, rest, foreign := strings.Cut(module, ":"); foreign {
		m, module = c.byID[id], rest
		if m != c.mod && !c.mod.Uses(id) {
			c.fail("mod %s must list %q under [depends] in its mod.toml", c.mod.ID, id)
		} else if m == nil {
			c.fail("the optional mod %q is not loaded: test mods[%[1]q] first", id)
		}
	}
	if c.byID[m.ID] == nil {
		c.fail("mod %s has been removed", m.ID)
	}
	if strings.Contains(module, "..") {
		c.fail("%q is outside the mod: write a module from the mod's own folder, such as \"enemies.wasp\"", module)
	}
	name, found := m.Module(module, c.Tested != "")
	if value, started := m.modules[name]; value != nil {
		c.noteRequire(m, name)
		return c.give(value)
	} else if started {
		c.fail("%s requires itself, directly or through another file", name)
	}
	c.vm.Charge(10_000)
	if !found {
		c.suggestDependency(module)
		c.must(m.WhyNoModule(name, c.Tested != "", c.vm.Charge))
	}
	_, err := m.File(name)
	c.must(err)
	c.noteRequire(m, name)
	value, failure := c.runFile(m, name)
	if failure != nil {
		c.vm.Rethrow(failure)
	}
	return c.give(value)
}

// suggestDependency fails if a module is that of a dependency, written without its colon or its folder.
func (c call) suggestDependency(module string) {
	last := module[strings.LastIndex(module, ".")+1:]
	for _, m := range c.mods {
		for _, meant := range [...]string{strings.TrimPrefix(module, m.ID+"."), "lib." + last} {
			if _, found := m.Module(meant, false); found && c.mod.Uses(m.ID) {
				c.fail("there is no module %q; a dependency's is written as %q", module, m.ID+":"+meant)
			}
		}
	}
}

// noteRequire keeps which file needs which, so that a reload can tell what an edit reaches.
func (c call) noteRequire(m *loaded, name string) {
	caller, _ := c.vm.Caller(c.L)
	caller = cmp.Or(caller, c.module) // a tail call leaves no trace of its caller
	c.vm.Charge(len(c.requires[caller]))
	if required := m.ID + ":" + name; !slices.Contains(c.requires[caller], required) {
		c.requires[caller] = append(c.requires[caller], required)
	}
}
