package zipfile

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type entry struct {
	zip.FileHeader
	text, packed string // packed is the text itself if empty
}

func named(name, text string) entry { return entry{FileHeader: zip.FileHeader{Name: name}, text: text} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func save(t *testing.T, data []byte) string {
	name := filepath.Join(t.TempDir(), "a.zip")
	must(t, os.WriteFile(name, data, 0o644))
	return name
}

// contents zips some entries, and returns each file's text or error as it is read back.
func contents(t *testing.T, entries ...entry) map[string]string {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, e := range entries {
		if e.packed == "" {
			e.packed = e.text
		}
		e.CRC32 = crc32.ChecksumIEEE([]byte(e.text))
		e.CompressedSize64, e.UncompressedSize64 = uint64(len(e.packed)), uint64(len(e.text))
		file, err := writer.CreateRaw(&e.FileHeader)
		must(t, err)
		_, err = file.Write([]byte(e.packed))
		must(t, err)
	}
	must(t, writer.Close())
	archive, err := Open(save(t, out.Bytes()))
	must(t, err)
	defer archive.Close()
	got := map[string]string{}
	must(t, fs.WalkDir(archive, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, failure := fs.ReadFile(archive, name)
		got[name] = string(data)
		if failure != nil {
			got[name] = failure.Error()
		}
		return nil
	}))
	return got
}

func TestNamesAsArchiversWriteThem(t *testing.T) {
	russian := named("\xa6\xe3\xaa.png", "g")
	russian.Extra = binary.LittleEndian.AppendUint32([]byte("up\x0f\x00\x01"), crc32.ChecksumIEEE([]byte(russian.Name)))
	russian.Extra = append(russian.Extra, "жук.png"...)
	got := contents(t, named("./", ""), named(".", ""), named("./a.lua", "a"), named(`dir\`, ""), named(`dir\b.lua`, "b"),
		named("K\x84fer/Erkl\x84rung.txt", "c"), named("é.lua", "d"), named("twice", "old"), named("twice", "new"),
		named("bare", ""), named("bare/e.lua", "e"), named("/rooted", "f"), russian)
	want := map[string]string{
		"a.lua": "a", "dir/b.lua": "b", "Käfer/Erklärung.txt": "c", "é.lua": "d", "twice": "new", "bare/e.lua": "e",
		"rooted": "f", "жук.png": "g",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestACompressionIsReadOrNamed(t *testing.T) {
	bzipped, _ := hex.DecodeString("425a68393141592653591931653d00000081000244a000219a68334d07338bb9229c28480c98b29e80")
	for want, header := range map[string]zip.FileHeader{
		"hello": {Method: methodBzip2}, "with LZMA": {Method: 14}, "with Deflate64": {Method: 9}, "method 77": {Method: 77},
		"by a password": {Method: zip.Deflate, Flags: encryptedFlag},
	} {
		header.Name = "a"
		got := contents(t, entry{header, "hello", string(bzipped)}, named("b", "plain"))
		if !strings.Contains(got["a"], want) || got["b"] != "plain" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatIsNoZipIsNamed(t *testing.T) {
	for data, want := range map[string]string{
		"PK\x03\x04": "download or copy it again", "Rar!": "another kind of archive", "": "not a valid zip",
		"version https://git-lfs.github.com/spec/v1\n": "Git LFS pointer",
	} {
		if _, err := Open(save(t, []byte(data))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", data, err, want)
		}
	}
}
