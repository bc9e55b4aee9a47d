package mod

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// writeMods takes mods written as "ID VERSION", or "ID VERSION DEPENDENCY RANGE".
func writeMods(t *testing.T, mods ...string) string {
	folder := files{}
	for _, m := range mods {
		words := strings.Fields(m)
		manifest := fmt.Sprintf("id = %q\nversion = %q\n", words[0], words[1])
		if len(words) > 2 {
			manifest += fmt.Sprintf("[depends]\n%s = %q", words[2], words[3])
		}
		folder[words[0]+"-"+words[1]+"/mod.toml"] = manifest
	}
	return folder.write(t, t.TempDir())
}

func playing(installed *Installed) string {
	var mods []string
	order, _ := installed.Order(installed.IDs(), nil)
	for _, m := range order {
		mods = append(mods, m.ID+" "+m.Version.Original())
	}
	return strings.Join(mods, ", ")
}

func TestTheNewestVersionThatSatisfiesItsDependentsPlays(t *testing.T) {
	for want, mods := range map[string][]string{
		"a 1.10":           {"a 1.9", "a 1.10", "a 1.2", "a 1.10.0-beta"},
		"a 1.5, z 1":       {"a 1.0", "a 1.5", "a 2.0", "z 1 a <2"},
		"a 1.0, y 1, z 1":  {"a 1.0", "a 1.5", "a 2.0", "z 1 a <2", "y 1 a <1.5"},
		"a 2, z 2":         {"a 1", "a 2", "z 1 a <2", "z 2 a >=2"},
		"a 1, m 1, z 1":    {"a 1", "a 2", "m 1 a <2", "m 2 a >=2", "z 1 m <2"},
		"a 1, x 1, y 1":    {"a 1", "a 2", "x 1 a <2", "y 1 a <2", "z 1 a >=2"},
		"a 3":              {"a 2", "a 3", "z 1 a >=9"},
		"unaffected 1.0.0": {"unaffected 1.0.0", "hen 1 egg *", "hen 2 egg *", "egg 1 hen *", "egg 2 hen *"},
	} {
		installed := readFolder(t, writeMods(t, mods...))
		listed := len(installed.mods) + len(installed.Superseded)
		if got := playing(installed); got != want || len(installed.Faults) > 0 || listed != len(mods) {
			t.Errorf("of %q, %q play, want %q; the faults are %v", mods, got, want, installed.Faults)
		}
	}
}

func TestAConflictOfVersionsIsNamed(t *testing.T) {
	installed := readFolder(t, writeMods(t, "a 1", "a 2", "y 1 a <2", "z 1 a >=2"))
	_, faults := installed.Order(installed.IDs(), nil)
	wantError(t, faults[0], "mod y…only one version can play, and other mods need 2.0.0")
}

func TestADisabledModHasNoSayAndANamedOneHasTheMost(t *testing.T) {
	folder := writeMods(t, "a 1", "a 2", "x 1 a >=2", "y 1 a >=2", "z 1 a <2", "z 2")
	var named Installed
	named.Add(new(Reader).ReadPath(filepath.Join(folder, "z-1")))
	must(t, named.AddFolder(&Reader{}, folder, filepath.Join(folder, "z-1")))
	named.ChooseVersions()

	var disabled Installed
	must(t, disabled.AddFolder(&Reader{}, writeMods(t, "a 1", "a 2", "z 1 a <2"), ""))
	disabled.Disable("z")
	disabled.ChooseVersions()
	if playing(&named) != "a 1, z 1" || playing(&disabled) != "a 2" {
		t.Errorf("%q and %q play", playing(&named), playing(&disabled))
	}
}

func TestAnOlderVersionIsFoundByItsHash(t *testing.T) {
	installed := readFolder(t, writeMods(t, "a 1", "a 2"))
	old := installed.Superseded[0]
	if installed.WithHash("a", old.Hash()) != old || installed.WithHash("a", "") != installed.Get("a") {
		t.Error("another was returned")
	}
}
