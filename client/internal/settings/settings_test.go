package settings

import (
	"crypto/ed25519"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/internal/keyfile"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

func folderWith(t *testing.T, name, text string) (dir string) {
	dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return dir
}

func read(dir, name string) string {
	text, _ := os.ReadFile(filepath.Join(dir, name))
	return string(text)
}

func TestAProfileOutlastsARun(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	p, reports := Open(dir)
	p.Settings.Name = `Zoë "Z"`
	p.Settings.Music = 0
	p.Settings.VSync = false
	p.Settings.Bindings["base:fire"] = input.Binding{Keys: []string{"Z"}}
	p.Progress.Unlock("base:campaign", scene.Unlock{Option: "section", Value: "base:keel"})
	p.Servers.Keys["[::1]:7460"] = "abc"
	if err := p.Save(); err != nil || reports != nil {
		t.Fatal(err, reports)
	}
	next, reports := Open(dir)
	diff := cmp.Diff(
		[]any{p.Settings, p.Progress, p.Servers, p.Key},
		[]any{next.Settings, next.Progress, next.Servers, next.Key})
	if diff != "" || reports != nil {
		t.Error(diff, reports)
	}
}

func TestAFileAsPeopleSaveItIsReadAndLeftAsItIs(t *testing.T) {
	const text = "\uFEFF# mine\r\n\r\nPalette = 'Tritanopia'\r\n[bindings.up]\r\nkeys = ['pageup']\r\n"
	dir := folderWith(t, "settings.toml", text)
	p, reports := Open(dir)
	err := p.Save()
	normalized := p.Settings.Palette == "tritanopia" && p.Settings.Bindings["up"].Keys[0] == "PageUp"
	if err != nil || reports != nil || !normalized {
		t.Errorf("got %+v, %v, %v", p.Settings, reports, err)
	}
	if read(dir, "settings.toml") != text {
		t.Error("it was written over, though nothing had changed")
	}
}

func TestADamagedFileIsBackedUpAndReportedOnce(t *testing.T) {
	for text, cause := range map[string]string{
		"name = ":                  "line 1",
		"name = 'Ada'\nspeed = 5":  "speed must be from 50 to 100",
		"name = 'Ada'\nvolume = 3": "volume is not a setting",
		"name = 'Ada'\n[bindings.up]\nkeys = ['Spacebar']": `"Spacebar"`,
	} {
		dir := folderWith(t, "settings.toml", text)
		p, reports := Open(dir)
		if len(reports) != 1 || !strings.Contains(reports[0], cause) || read(dir, "settings.toml.damaged") != text {
			t.Errorf("%q gives %q", text, reports)
		}
		err := p.Save()
		if err != nil || p.Settings.Speed != 100 || (p.Settings.Name == "Ada") != strings.Contains(text, "Ada") {
			t.Errorf("%q gives %+v, %v", text, p.Settings, err)
		}
		_, reports = Open(dir)
		if reports != nil {
			t.Errorf("%q is reported again: %q", text, reports)
		}
	}
}

func TestADamagedKeyIsBackedUpAndReplaced(t *testing.T) {
	dir := folderWith(t, keyfile.PlayerName, "rubbish")
	p, reports := Open(dir)
	next, _ := Open(dir)
	if len(reports) != 1 || read(dir, keyfile.PlayerName+".damaged") != "rubbish" || !p.Key.Equal(next.Key) {
		t.Errorf("got %q", reports)
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	const text = "version = 2\nunlocked = 7"
	for _, name := range []string{"settings.toml", "progress.toml", "servers.toml"} {
		dir := folderWith(t, name, text)
		p, reports := Open(dir)
		p.Settings.Name = "Bo"
		p.Servers.Keys["a:1"] = "abc"
		p.Progress.Unlock("a:b", scene.Unlock{})
		err := p.Save()
		if err != nil || len(reports) != 1 || !strings.Contains(reports[0], "newer") || read(dir, name) != text {
			t.Errorf("%s gives %q, %v", name, reports, err)
		}
	}
}

func TestAReleasedProfileOpensWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../testdata/v1/client")); err != nil {
		t.Fatal(err)
	}
	p, reports := Open(dir)
	want := []any{
		Settings{
			Version:      1,
			Name:         "Ada",
			Address:      "play.example.org:7460",
			HostAt:       ":7461",
			AutoFire:     true,
			Speed:        80,
			Master:       90,
			Music:        40,
			Effects:      70,
			Fullscreen:   true,
			FrameCap:     144,
			HighContrast: true,
			Palette:      "tritanopia",
			LessFlash:    true,
			NoShake:      true,
			Pack:         "crisp",
			ReplaySpace:  250,
			DisabledMods: []string{"wasps"},
			Bindings: input.Bindings{"base:fire": {
				Keys:    []string{"Z", "Space"},
				Buttons: []string{"RT"},
				Mouse:   []string{"Left"},
			}},
			Options: map[string]map[string]string{"base:campaign": {"difficulty": "hard"}},
			Guests:  map[string]*Guest{},
		},
		Progress{1, map[string][]string{"base:campaign": {"section=base:harbourmaster", "section=base:gullet"}}, nil, nil},
		Servers{Version: 1, Keys: map[string]string{"play.example.org:7460": "0123456789abcdef01234567"}},
	}
	if diff := cmp.Diff(want, []any{p.Settings, p.Progress, p.Servers}); diff != "" || reports != nil {
		t.Error(diff, reports)
	}
}

func TestTheGuestsAndSavesOfAReleasedProfileOpenWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../testdata/v2/client")); err != nil {
		t.Fatal(err)
	}
	p, reports := Open(dir)
	want := []any{
		&Guest{Name: "Bo", Bindings: input.Bindings{"base:fire": {Keys: []string{"Q"}, Buttons: []string{"A"}}}},
		&Saved{"play.example.org:7460", "second", "Campaign: The Marrow"},
		[]Saved{{"", "first", "Campaign: Dead Harbour"}},
	}
	got := []any{p.Settings.Guests["2"], p.Progress.Saved, p.Progress.EarlierSaves}
	if diff := cmp.Diff(want, got); diff != "" || reports != nil {
		t.Error(diff, reports)
	}

	p.Progress.NoteSave("", protocol.Save{Run: "third", Caption: "Docks"})
	p.Settings.Guests["2"].Name = "Cy"
	if err := p.Save(); err != nil {
		t.Fatal(err)
	}
	again, reports := Open(dir)
	diff := cmp.Diff([]any{p.Settings, p.Progress}, []any{again.Settings, again.Progress})
	if diff != "" || reports != nil {
		t.Error(diff, reports)
	}
}

func TestTwoWindowsKeepEachOthersChanges(t *testing.T) {
	dir := folderWith(t, "settings.toml", "disabled_mods = ['a', 'b']\n[bindings.up]\nkeys = ['I']")
	one, _ := Open(dir)
	other, _ := Open(dir)
	one.Settings.Music = 10
	one.Settings.Name = "Ada"
	one.Settings.DisabledMods = []string{"b", "c"}
	one.Settings.Bindings["base:fire"] = input.Binding{Keys: []string{"Z"}}
	one.Settings.Options["a:b"] = map[string]string{"difficulty": "hard"}
	one.Progress.Unlock("a:b", scene.Unlock{Option: "stage", Value: "2"})
	one.Servers.Keys["one:1"] = "abc"
	other.Settings.VSync = false
	other.Settings.Name = "Bo"
	other.Settings.DisabledMods = []string{"a", "b", "d"}
	other.Settings.Bindings = input.Bindings{"base:fire": {Keys: []string{"X"}}}
	other.Settings.Options["a:b"] = map[string]string{"lives": "5"}
	other.Progress.Unlock("a:b", scene.Unlock{Option: "stage", Value: "3"})
	other.Servers.Keys["other:1"] = "def"
	err := errors.Join(one.Save(), other.Save())
	one.Settings.Effects = 20
	if err = errors.Join(err, one.Save()); err != nil {
		t.Fatal(err)
	}

	want := defaultSettings()
	want.Music = 10
	want.Effects = 20
	want.VSync = false
	want.Name = "Bo"
	want.DisabledMods = []string{"b", "c", "d"}
	want.Bindings["base:fire"] = input.Binding{Keys: []string{"X"}}
	want.Options["a:b"] = map[string]string{"difficulty": "hard", "lives": "5"}
	got, reports := Open(dir)
	diff := cmp.Diff(
		[]any{want, []string{"stage=2", "stage=3"}, map[string]string{"one:1": "abc", "other:1": "def"}},
		[]any{got.Settings, got.Progress.Unlocked["a:b"], got.Servers.Keys})
	if diff != "" || reports != nil {
		t.Error(diff, reports)
	}
}

func TestAFileThatANewerWindowHasWrittenMeanwhileIsLeftUntouched(t *testing.T) {
	dir := t.TempDir()
	p, _ := Open(dir)
	if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte("version = 2"), 0o644); err != nil {
		t.Fatal(err)
	}
	p.Settings.Name = "Ada"
	if err := p.Save(); err == nil || read(dir, "settings.toml") != "version = 2" {
		t.Errorf("got %v, and %q", err, read(dir, "settings.toml"))
	}
}

func TestWindowsThatStartTogetherHaveOneKey(t *testing.T) {
	dir, keys := t.TempDir(), make([]ed25519.PrivateKey, 4)
	var windows sync.WaitGroup
	for i := range keys {
		windows.Go(func() {
			p, _ := Open(dir)
			keys[i] = p.Key
		})
	}
	windows.Wait()
	if slices.ContainsFunc(keys, func(key ed25519.PrivateKey) bool { return !key.Equal(keys[0]) }) {
		t.Error("they have different keys")
	}
}

func BenchmarkSaveWithNoChange(b *testing.B) {
	p, _ := Open(b.TempDir())
	for b.Loop() {
		if err := p.Save(); err != nil {
			b.Fatal(err)
		}
	}
}
