package mod

// What require can reach. A match reaches no script that the hash leaves out, and cannot tell which there are.

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
)

// missCost is the instructions that it costs to hold a missing module against one that exists.
const missCost = 500

// testModule matches the start of a string such as "tests.rules" or "me:tests/rules", and require("tests").
var testModule = regexp.MustCompile(`(["']|\[=*\[)([\w-]+:)?tests[./\\]|require\W+([\w-]+:)?tests["'\]]`)

// namesATest tells whether the mod's own rules seem to require one of its tests. A wrong guess
// cannot let a change past the hash: where this is false, a match can require none.
func (m *Mod) namesATest() bool {
	for name, file := range m.files {
		if isScript(name) && !isTest(name) && bytes.Contains(file.Data, []byte("tests")) && testModule.Match(file.Data) {
			return true
		}
	}
	return false
}

// isModule tells whether a match may require a file of some name.
func (m *Mod) isModule(name string) bool { return isScript(name) && (m.requiresTests || !isTest(name)) }

// Module returns the path of a module such as "enemies.wasp", and whether it is there to be required.
// Under test, every script is.
func (m *Mod) Module(module string, underTest bool) (name string, found bool) {
	base := strings.ReplaceAll(module, ".", "/")
	file, folder := CleanPath(base+".lua"), CleanPath(base+"/init.lua")
	for _, name := range [...]string{file, folder} {
		if m.Has(name) && (underTest || m.isModule(name)) {
			return name, m.files[name] != nil // its letter case may differ
		}
	}
	return file, false
}

// WhyNoModule explains a path that Module did not find, and charges for the search.
func (m *Mod) WhyNoModule(name string, underTest bool, charge func(instructions int)) error {
	if !underTest && !m.isModule(name) {
		return fmt.Errorf("a match cannot require %q, since tests are outside the hash of mod %s: "+
			"move it out of that folder", name, m.ID)
	}
	modules := m.modules
	if underTest {
		modules = m.Scripts()
	}
	charge(missCost * len(modules))
	return m.whyNoFile(name, modules)
}

// listModules decides which scripts a match may require.
func (m *Mod) listModules() {
	m.requiresTests = m.namesATest()
	m.modules = m.namesWhere(m.isModule)
}
