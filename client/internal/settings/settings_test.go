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
	dir := with(t, "progress.toml", text)
	p, reports := Open(dir)
	p.Progress.Unlock("a:b", scene.Unlock{})
	if err := p.Save(); err != nil || len(reports) != 1 || !strings.Contains(reports[0], "newer") || read(dir, "progress.toml") != text {
		t.Errorf("got %q, %v", reports, err)
	}
}
