package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/perilune-engine/perilune/internal/textfile"
)

// packFolder returns a folder with the same files as the packs "loose" and "tight.ZIP".
func packFolder(t *testing.T, names ...string) string {
	files, dir := fstest.MapFS{}, t.TempDir()
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte(name)}
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := errors.Join(
		archive.AddFS(files),
		archive.Close(),
		os.CopyFS(filepath.Join(dir, "loose"), files),
		os.WriteFile(filepath.Join(dir, "tight.ZIP"), packed.Bytes(), 0o644),
		os.WriteFile(filepath.Join(dir, "notes.txt"), nil, 0o644),
	)
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestFilesAreFoundByIDHoweverThePackWasSaved(t *testing.T) {
	dir := packFolder(t,
		"neon-main/Base/Ship.PNG", "neon-main/base/ship.wav", "__MACOSX/base/ship.png", "neon-main/base/._ship.png")
	if got := List(dir); !slices.Equal(got, []string{"loose", "tight.ZIP"}) {
		t.Fatalf("the packs are %v", got)
	}
	for _, name := range List(dir) {
		var got []string
		p, err := Open(filepath.Join(dir, name), func(err error) { got = append(got, err.Error()) })
		if err != nil {
			t.Fatal(err)
		}
		collect := func(data []byte) error {
			got = append(got, string(data))
			return nil
		}
		p.Use(Picture, "base:ship", collect)
		p.Use(Picture, "base:other", collect)
		p.Use(Sound, "base:ship", func([]byte) error { return errors.New("damaged") })
		p.Use(Sound, "base:ship", collect)
		p.Close()
		warning := "neon-main/base/ship.wav in the resource pack " + name + " is left out: damaged"
		if !slices.Equal(got, []string{"neon-main/Base/Ship.PNG", warning}) {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func TestAPackThatIsEmptyOrAmbiguousSaysSo(t *testing.T) {
	for cause, names := range map[string][]string{
		"replaces nothing": {"ship.png"},
		"remove one":       {"base/hit.wav", "base/hit.ogg"},
	} {
		_, err := Open(filepath.Join(packFolder(t, names...), "tight.ZIP"), nil)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v gives %v", names, err)
		}
	}
}

func TestAccentsMatchHoweverTheyAreStored(t *testing.T) {
	names := map[string]string{"m:käfer": "m/Ka\u0308fer.mp3", "m:the\u0300me": "m/thème.flac"}
	dir := packFolder(t, slices.Collect(maps.Values(names))...)
	for _, name := range List(dir) {
		p, err := Open(filepath.Join(dir, name), nil)
		if err != nil {
			t.Fatal(err)
		}
		defer p.Close()
		for id, want := range names {
			var got string
			p.Use(Sound, id, func(data []byte) error {
				got = string(data)
				return nil
			})
			if got != want {
				t.Errorf("%s gives %q for %s", name, got, id)
			}
		}
	}
}

func TestAZipFromWindowsOpensAndAPointerIsNamed(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	entry, err := archive.Create(".\\m\\k\x84fer.png")
	if err == nil {
		_, err = entry.Write([]byte("version https://git-lfs.github.com/spec/v1\n"))
	}
	file := filepath.Join(t.TempDir(), "a.zip")
	if err := errors.Join(err, archive.Close(), os.WriteFile(file, packed.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	var reported error
	p, err := Open(file, func(err error) { reported = err })
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	p.Use(Picture, "m:käfer", func([]byte) error { return nil })
	if !errors.Is(reported, textfile.ErrLFSPointer) {
		t.Errorf("it reported %v", reported)
	}
}
