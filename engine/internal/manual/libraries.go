package manual

import (
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/mod"
)

// Libraries returns the files in some mods' lib folders, as MOD/lib/NAME.lua.
func Libraries(mods []*mod.Mod) map[string][]byte {
	files := map[string][]byte{}
	for _, m := range mods {
		for _, name := range m.Scripts() {
			if file, err := m.File(name); err == nil && strings.HasPrefix(name, "lib/") {
				files[m.ID+"/"+name] = file.Data
			}
		}
	}
	return files
}
