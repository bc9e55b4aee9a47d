package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/scene"
)

func with(t *testing.T, name, text string) (dir string) {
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
	p.Settings.Name, p.Settings.Music, p.Settings.VSync = `Zoë "Z"`, 0, false
	p.Settings.Bindings["base:fire"] = input.Binding{Keys: []string{"Z"}}
	p.Progress.Unlock("base:campaign", scene.Unlock{Option: "section", Value: "base:keel"})
	p.Servers.Keys["[::1]:7460"] = "abc"
	if err := p.Save(); err != nil || reports != nil {
		t.Fatal(err, reports)
	}
	next, reports := Open(dir)
	if diff := cmp.Diff([]any{p.Settings, p.Progress, p.Servers, p.Key}, []any{next.Settings, next.Progress, next.Servers, next.Key}); diff != "" || reports != nil {
		t.Error(diff, reports)
	}
}

func TestAFileAsPeopleSaveItIsReadAndLeftAsItIs(t *testing.T) {
	const text = "\uFEFF# mine\r\n\r\nPalette = 'Tritanopia'\r\n[bindings.up]\r\nkeys = ['pageup']\r\n"
	dir := with(t, "settings.toml", text)
	p, reports := Open(dir)
	if err := p.Save(); err != nil || reports != nil || p.Settings.Palette != "tritanopia" || p.Settings.Bindings["up"].Keys[0] != "PageUp" {
		t.Errorf("got %+v, %v, %v", p.Settings, reports, err)
	}
	if read(dir, "settings.toml") != text {
		t.Error("it was written over, though nothing had changed")
	}
}

func TestADamagedFileIsKeptAsideAndReportedOnce(t *testing.T) {
	for text, cause := range map[string]string{
		"name = ": "line 1", "name = 'Ada'\nspeed = 5": "speed must be from 50 to 100", "name = 'Ada'\nvolume = 3": "volume is not a setting",
		"name = 'Ada'\n[bindings.up]\nkeys = ['Spacebar']": `"Spacebar"`,
	} {
		dir := with(t, "settings.toml", text)
		p, reports := Open(dir)
		if len(reports) != 1 || !strings.Contains(reports[0], cause) || read(dir, "settings.toml.damaged") != text {
			t.Errorf("%q gives %q", text, reports)
		}
		if err := p.Save(); err != nil || p.Settings.Speed != 100 || (p.Settings.Name == "Ada") != strings.Contains(text, "Ada") {
			t.Errorf("%q gives %+v, %v", text, p.Settings, err)
		}
		if _, reports = Open(dir); reports != nil {
			t.Errorf("%q is reported again: %q", text, reports)
		}
	}
}

func TestADamagedKeyIsKeptAsideAndReplaced(t *testing.T) {
	dir := with(t, keyName, "rubbish")
	p, reports := Open(dir)
	if next, _ := Open(dir); len(reports) != 1 || read(dir, keyName+".damaged") != "rubbish" || !p.Key.Equal(next.Key) {
		t.Errorf("got %q", reports)
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	const text = "version = 2\nunlocked = 7"
	for _, name := range []string{"settings.toml", "progress.toml", "servers.toml"} {
		dir := with(t, name, text)
		p, reports := Open(dir)
		p.Settings.Name, p.Servers.Keys["a:1"] = "Bo", "abc"
		p.Progress.Unlock("a:b", scene.Unlock{})
		if err := p.Save(); err != nil || len(reports) != 1 || !strings.Contains(reports[0], "newer") || read(dir, name) != text {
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
			Version: 1, Name: "Ada", Address: "play.example.org:7460", HostAt: ":7461", AutoFire: true, Speed: 80, Master: 90, Music: 40, Effects: 70,
			Fullscreen: true, FrameCap: 144, HighContrast: true, Palette: "tritanopia", LessFlash: true, NoShake: true, Pack: "crisp",
			ReplaySpace: 250, DisabledMods: []string{"wasps"},
			Bindings: input.Bindings{"base:fire": {Keys: []string{"Z", "Space"}, Buttons: []string{"RT"}, Mouse: []string{"Left"}}},
			Options:  map[string]map[string]string{"base:campaign": {"difficulty": "hard"}},
		},
		Progress{1, map[string][]string{"base:campaign": {"section=base:harbourmaster", "section=base:gullet"}}},
		Servers{1, map[string]string{"play.example.org:7460": "0123456789abcdef01234567"}},
	}
	if diff := cmp.Diff(want, []any{p.Settings, p.Progress, p.Servers}); diff != "" || reports != nil {
		t.Error(diff, reports)
	}
}
