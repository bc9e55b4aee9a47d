package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// shelf returns a folder with the same files as the packs "loose" and "tight.ZIP".
func shelf(t *testing.T, names ...string) string {
	files, dir := fstest.MapFS{}, t.TempDir()
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte(name)}
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if err := errors.Join(archive.AddFS(files), archive.Close(), os.CopyFS(filepath.Join(dir, "loose"), files),
		os.WriteFile(filepath.Join(dir, "tight.ZIP"), packed.Bytes(), 0o644), os.WriteFile(filepath.Join(dir, "notes.txt"), nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestFilesAreFoundByIDHoweverThePackWasSaved(t *testing.T) {
	dir := shelf(t, "neon-main/Base/Ship.PNG", "neon-main/base/ship.wav", "__MACOSX/base/ship.png", "neon-main/base/._ship.png")
	if got := List(dir); !slices.Equal(got, []string{"loose", "tight.ZIP"}) {
		t.Fatalf("the packs are %v", got)
	}
	for _, name := range List(dir) {
		var got []string
		p, err := Open(filepath.Join(dir, name), func(err error) { got = append(got, err.Error()) })
		if err != nil {
			t.Fatal(err)
		}
		take := func(data []byte) error { got = append(got, string(data)); return nil }
		p.Use(Picture, "base:ship", take)
		p.Use(Picture, "base:other", take)
		p.Use(Sound, "base:ship", func([]byte) error { return errors.New("damaged") })
		p.Use(Sound, "base:ship", take)
		if p.Close(); !slices.Equal(got, []string{"neon-main/Base/Ship.PNG", "neon-main/base/ship.wav in the resource pack " + name + " is left out: damaged"}) {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func TestAPackThatIsEmptyOrAmbiguousSaysSo(t *testing.T) {
	for cause, names := range map[string][]string{"replaces nothing": {"ship.png"}, "remove one": {"base/hit.wav", "base/hit.ogg"}} {
		if _, err := Open(filepath.Join(shelf(t, names...), "tight.ZIP"), nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v gives %v", names, err)
		}
	}
}
