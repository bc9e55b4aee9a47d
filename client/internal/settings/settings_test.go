package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSettingsOutlastARun(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	if got, err := Load(dir); got != (Settings{}) || err != nil {
		t.Fatalf("with no file: %+v, %v", got, err)
	}
	want := Settings{Name: `Zoë "Z"`, Address: "[::1]:7460"}
	if err := want.Save(dir); err != nil {
		t.Fatal(err)
	}
	if got, err := Load(dir); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestADamagedFileIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), fileName)
	if err := os.WriteFile(path, []byte("name = "), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(filepath.Dir(path)); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
}
