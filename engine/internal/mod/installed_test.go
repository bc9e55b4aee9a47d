package mod

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/internal/zipfile"
)

const lfsPointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 100\n"

type files map[string]string

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f files) write(t *testing.T, folder string) string {
	for name, text := range f {
		path := filepath.Join(folder, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(text), 0o644))
	}
	return folder
}

// zip takes a name that ends in "@" for a link.
func (f files) zip(t testing.TB) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: strings.TrimSuffix(name, "@"), Method: zip.Deflate}
		if header.Name != name {
			header.SetMode(fs.ModeSymlink | 0o777)
		}
		file, err := archive.CreateHeader(header)
		must(t, err)
		_, err = file.Write([]byte(f[name]))
		must(t, err)
	}
	must(t, archive.Close())
	return out.String()
}

func laser(prefix string) files {
	return files{prefix + "mod.toml": "id = 'laser'\nversion = '1.0.0'", prefix + "init.lua": "return 1"}
}

func with(f files, more files) files {
	maps.Copy(f, more)
	return f
}

func readFolder(t *testing.T, folder string) *Installed {
	var installed Installed
	must(t, installed.AddFolder(&Reader{}, folder, ""))
	installed.ChooseVersions()
	return &installed
}

func wantError(t *testing.T, err error, parts string) {
	t.Helper()
	for part := range strings.SplitSeq(parts, "…") {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("the error is %v, which lacks %q", err, part)
		}
	}
}

func TestAModLoadsAsPeopleHaveIt(t *testing.T) {
	litter := files{"__MACOSX/laser/._mod.toml": "\x00", "__MACOSX/laser/mod.toml": "\x00", ".DS_Store": "\x00"}
	for name, folder := range map[string]files{
		"renamed":            laser("laser-master/"),
		"a second download":  laser("laser (1)/"),
		"one folder down":    laser("laser/laser-main/"),
		"with accents":       laser("mes lasers préférés/"),
		"a zip":              {"laser.zip": laser("").zip(t)},
		"a zip in capitals":  {"LASER.ZIP": laser("").zip(t)},
		"a zip from GitHub":  {"laser-master.zip": laser("laser-master/").zip(t)},
		"a zip from a Mac":   {"laser.zip": with(laser("laser/"), litter).zip(t)},
		"a zip from Windows": {"laser.zip": laser(`laser\`).zip(t)},
		"a zip of ./":        {"laser.zip": with(laser("./"), files{"./": ""}).zip(t)},
		"a zip in code page": {"laser.zip": with(laser("L\x84ser/"), files{"L\x84ser/Erkl\x84rung.txt": ""}).zip(t)},
		"with its own zip":   with(laser("laser/"), files{"laser/laser-1.0.0.zip": "", "laser/art/sources.7z": ""}),
		"among litter": with(with(laser("laser/"), litter), files{
			".git/mod.toml":  "(",
			"README.md":      "",
			"notes/todo.txt": "",
		}),
		"with backups": with(laser("laser/"), files{
			"laser/init.lua~":    "(",
			"laser/.#init.lua":   "(",
			"laser/mod.toml.bak": "(",
			"laser/.git/x.lua":   "(",
		}),
		"with a BOM and CRLF": {
			"laser/mod.toml": "\uFEFFid = 'laser'\r\n\r\n[depends]\r\n",
			"laser/init.lua": "\uFEFF-- é\r\nreturn 1\r\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			installed := readFolder(t, folder.write(t, filepath.Join(t.TempDir(), "Mes jeux à moi")))
			if len(installed.Faults) > 0 || !slices.Equal(installed.IDs(), []string{"laser"}) {
				t.Fatalf("the mods are %v, and the faults %v", installed.IDs(), installed.Faults)
			}
			file, err := installed.Get("laser").File("init.lua")
			must(t, err)
			if _, failure := file.Chunk(); failure != nil || len(installed.Get("laser").Scripts()) != 1 {
				t.Errorf("the scripts are %v: %v", installed.Get("laser").Scripts(), failure)
			}
		})
	}
}

func TestAModMayBeALinkButNoLinkLeadsOutOfOne(t *testing.T) {
	elsewhere := with(laser("laser/"), files{"secret.lua": "return 2"}).write(t, t.TempDir())
	folder := t.TempDir()
	for link, target := range map[string]string{
		filepath.Join(folder, "linked"):         filepath.Join(elsewhere, "laser"),
		filepath.Join(elsewhere, "laser/a.lua"): "../secret.lua",
		filepath.Join(elsewhere, "laser/b.lua"): filepath.Join(elsewhere, "secret.lua"),
		filepath.Join(elsewhere, "laser/up"):    "..",
		filepath.Join(elsewhere, "laser/c.lua"): "init.lua",
	} {
		must(t, os.Symlink(target, link))
	}
	m := readFolder(t, folder).Get("laser")
	for name, want := range map[string]string{
		"a.lua": "inside the mod", "b.lua": "inside the mod", "up/secret.lua": "there is no file",
		"../secret.lua": "outside the mod", `..\secret.lua`: "outside the mod", "/etc/secret.lua": "outside the mod",
		"Init.lua": `there is "init.lua": the letter case must match`,
	} {
		_, err := m.File(name)
		wantError(t, err, want)
	}
	_, err := m.File("c.lua")
	must(t, err)
}

func TestNoZipEntryLeadsOutOfAMod(t *testing.T) {
	packed := with(laser(""), files{"../out.lua": "return 2", "link.lua@": "../secret.lua"}).zip(t)
	folder := files{"mods/laser.zip": packed, "mods/secret.lua": "return 3"}.write(t, t.TempDir())
	m := readFolder(t, filepath.Join(folder, "mods")).Get("laser")
	for _, name := range []string{"../out.lua", "link.lua"} {
		if _, err := m.File(name); err == nil {
			t.Errorf("%s can be read", name)
		}
	}
}

func TestWhatCannotBeReadIsExplained(t *testing.T) {
	manifest := func(text string) files { return files{"m/mod.toml": text} }
	huge := strings.Repeat("\x00", 60<<20)
	for want, folder := range map[string]files{
		"mod m: mod.toml:2: it needs api 2…update Perilune":     manifest("id = 'm'\napi = 2\nnovelty = 1"),
		`mod.toml:2: depend is not a setting…"depends"`:         manifest("id = 'm'\n[depend]\nbase = '*'"),
		`mod.toml:3: base = "newest"…">= 1.0"`:                  manifest("id = 'm'\n[depends]\nbase = 'newest'"),
		"mod.toml:2: ":                                          manifest("id = 'm'\nname = Wasps"),
		"mod.toml:1: id must be":                                manifest("id = 'My Mod'"),
		"UTF-16":                                                manifest("\xff\xfei\x00d\x00"),
		`"Mod.toml"…letter case`:                                {"m/Mod.toml": "id = 'm'"},
		"mod m: mod.toml:2: depends must be a table":            manifest("id = 'm'\ndepends = ['x']"),
		"mod.toml:2: optional must be a table":                  manifest("id = 'm'\noptional = 'x'"),
		"mod.toml:2: …[depends], with single brackets":          manifest("id = 'm'\n[[depends]]\nbase = '*'"),
		"mod.toml:2: …write api = 1":                            manifest("id = 'm'\napi = '1'"),
		`mod.toml:2: …write version = "1.10"`:                   manifest("id = 'm'\nversion = 1.10"),
		`mod.toml:2: …write authors = ["Someone"]`:              manifest("id = 'm'\nauthors = 'Someone'"),
		"mod.toml:2: extends is wrong…list of games":            manifest("id = 'm'\nextends = [1]"),
		"mod.toml:3: name…below [depends]":                      manifest("id = 'm'\n[depends]\nname = 'Mine'"),
		"mod.toml:1: …curly quote":                              manifest("id = “m”"),
		"Git LFS pointer":                                       manifest(lfsPointer),
		"has scripts, but no mod.toml":                          {"m/init.lua": ""},
		"cannot read…m.zip…not a valid zip":                     {"m.zip": laser("").zip(t)[:99]},
		"two mods have the id…laser is used and…a copy is left": with(laser("a copy/"), laser("laser/")),

		"more than 4 MB of Lua": {"m.zip": with(laser(""), files{"big.lua": huge[:5<<20]}).zip(t)},
		"more than 256 MB": {"m.zip": files{
			"1.png": huge,
			"2.png": huge,
			"3.png": huge,
			"4.png": huge,
			"5.png": huge,
		}.zip(t)},
	} {
		faults := readFolder(t, folder.write(t, t.TempDir())).Faults
		if len(faults) != 1 {
			t.Fatalf("the faults are %v, want %q", faults, want)
		}
		wantError(t, faults[0], want)
	}
}

func TestAModIsLeftOutWithWhatDependsOnIt(t *testing.T) {
	folder := files{}
	for id, rest := range map[string]string{
		"fine": "extends = '*'\n[optional]\nabsent = '*'\nold = '*'", "old": "version = '0.9.0'",
		"picky": "[depends]\nold = '>= 1.0'", "user": "[depends]\npicky = '*'", "lonely": "[depends]\nodl = '*'",
		"hen": "[depends]\negg = '*'", "egg": "[depends]\nhen = '*'", "off": "", "fan": "[depends]\noff = '*'",
	} {
		folder[id+"/mod.toml"] = "id = '" + id + "'\n" + rest
	}
	installed := readFolder(t, folder.write(t, t.TempDir()))
	installed.Disable("off")
	order, faults := installed.Order(installed.IDs(), nil)
	if len(order) != 2 || order[0].ID != "old" || order[1].ID != "fine" || len(faults) != 6 {
		t.Fatalf("the order is %v, and the faults %v", order, faults)
	}
	for _, fault := range faults {
		wantError(t, fault, "mod.toml:3: …"+map[string]string{
			"picky": `"old" at version >=1.0, but 0.9.0`, "user": `"picky", which failed`, "lonely": `not installed…"old"`,
			"hen": "egg -> hen -> egg", "egg": `"hen", which failed`, "fan": "is disabled",
		}[fault.Mod])
	}
}

func FuzzManifest(f *testing.F) {
	f.Add("id = 'm'\nversion = '1.2.3-a'\napi = 1\nextends = ['*']\n[depends]\nbase = '>= 1, < 2'\n[optional]\n'x y' = ''")
	f.Fuzz(func(t *testing.T, text string) {
		m, fault := parseManifest([]byte(text))
		if fault == nil && (!validID.MatchString(m.ID) || m.Version == nil) || fault != nil && fault.Message == "" {
			t.Errorf("the manifest is %+v, with the fault %v", m, fault)
		}
	})
}

func FuzzZip(f *testing.F) {
	f.Add(with(laser("laser/"), files{"laser/a/b.png": "x", "../c.lua": "", "d.lua@": "/e"}).zip(f))
	f.Fuzz(func(t *testing.T, data string) {
		archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		zipfile.Prepare(archive)
		for _, m := range new(Reader).Read(archive, "m.zip").Mods {
			for _, name := range m.names() {
				if !fs.ValidPath(name) {
					t.Errorf("the mod has the file %q", name)
				}
			}
		}
	})
}

func TestReadingAgainMissesNoEdit(t *testing.T) {
	folder := laser("").write(t, t.TempDir())
	reader := &Reader{}
	path := filepath.Join(folder, "init.lua")
	longAgo, lately := time.Now().Add(-time.Hour), time.Now()
	// The third save keeps the second's size and time, as on a file system with a coarse clock.
	for i, saved := range []time.Time{longAgo, lately, lately, longAgo.Add(time.Second)} {
		text := fmt.Sprint("return ", i)
		must(t, errors.Join(os.WriteFile(path, []byte(text), 0o644), os.Chtimes(path, saved, saved)))
		reader = reader.Again()
		if file, err := reader.ReadPath(folder).Mods[0].File("init.lua"); err != nil || string(file.Data) != text {
			t.Errorf("save %d reads as %q, %v", i, file.Data, err)
		}
	}
}

func TestTwoFilesThatDifferOnlyInHowAccentsAreStoredAreRefused(t *testing.T) {
	packed := with(laser(""), files{"\u00e4.lua": "return 1", "a\u0308.lua": "return 2"}).zip(t)
	_, err := readFolder(t, files{"laser.zip": packed}.write(t, t.TempDir())).Get("laser").File("ä.lua")
	wantError(t, err, "two files are named")
}
