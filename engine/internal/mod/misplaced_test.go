package mod

import (
	"maps"
	"testing"
)

func TestNothingThatLooksLikeAModIsPassedOver(t *testing.T) {
	zipped := laser("").zip(t)
	for want, stray := range map[string]files{
		"a.tar.gz is an archive, but no zip: unpack it": {"a.tar.gz": ""},
		"a.7Z is an archive":                            {"a.7Z": ""},
		"a.rar is an archive":                           {"downloads/a.rar": ""},
		"a.zip.001 is one part":                         {"a.zip.001": ""},
		"a.zip.crdownload is a download":                {"a.zip.crdownload": ""},
		"a.lnk is a Windows shortcut":                   {"a.lnk": ""},
		"a.zip.1 is a zip of a mod: rename":             {"a.zip.1": zipped},
		"a.zip lies too deep: move it":                  {"downloads/a.zip": zipped},
		"inner.zip lies too deep":                       {"outer.zip": files{"inner.zip": zipped}.zip(t)},
		"b.zip lies too deep":                           {"set/b.zip": zipped},
		"mod.toml lies too deep: move its folder":       laser("a/b/c/"),
		"c…mod.toml lies too deep":                      laser("set/b/c/"),
		"b has scripts, but no mod.toml":                {"set/b/init.lua": "", "set/b/lib/more.lua": ""},
		"mod.toml.txt must be named mod.toml":           {"a/mod.toml.txt": "", "a/init.lua": ""},
		"mod.toml lies in the mod folder…of its own":    laser(""),
		"wasp.lua lies in the mod folder":               {"wasp.lua": ""},
		"neon.zip has no mod.toml…resource pack":        {"neon.zip": files{"base/ship.png": ""}.zip(t)},
		"a.zip: it is a Git LFS pointer":                {"a.zip": lfsPointer},
	} {
		folder := files{"set/fine/mod.toml": "id = 'fine'", "README.md": "", "shots/one.png": ""}
		maps.Copy(folder, stray)
		installed := readFolder(t, folder.write(t, t.TempDir()))
		if len(installed.Faults) != 1 || len(installed.IDs()) != 1 {
			t.Fatalf("the mods are %v and the faults %v, want %q", installed.IDs(), installed.Faults, want)
		}
		wantError(t, installed.Faults[0], want)
	}
}
