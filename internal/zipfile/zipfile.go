// Package zipfile opens a zip as a file system, whatever made it.
package zipfile

import (
	"archive/zip"
	"compress/bzip2"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/perilune-engine/perilune/internal/textfile"
)

const (
	methodBzip2     = 12
	methodEncrypted = 99
	encryptedFlag   = 1
	unicodePathTag  = 0x7075
)

var methodNames = map[uint16]string{
	1: "Shrink", 6: "Implode", 9: "Deflate64", 14: "LZMA", 20: "Zstandard", 93: "Zstandard", 95: "XZ", 98: "PPMd",
}

// Open opens a zip, which must be closed.
func Open(file string) (*zip.ReadCloser, error) {
	archive, err := zip.OpenReader(file)
	if errors.Is(err, zip.ErrFormat) {
		return nil, whyNoZip(file)
	}
	if err != nil {
		return nil, err
	}
	Prepare(&archive.Reader)
	return archive, nil
}

func whyNoZip(name string) error {
	var head [64]byte
	if file, err := os.Open(name); err == nil {
		_, _ = file.Read(head[:]) // what cannot be read matches nothing below
		file.Close()
	}
	switch {
	case textfile.IsLFSPointer(head[:]):
		return textfile.ErrLFSPointer
	case string(head[:2]) == "PK":
		return errors.New("it is not a valid zip, but the start of one: download or copy it again")
	}
	return errors.New("it is not a valid zip: if it is another kind of archive, unpack it")
}

// Prepare makes an archive fit to be used as an fs.FS, which refuses a whole folder for one odd entry.
// Reading an entry that cannot be unpacked gives an error that says why.
func Prepare(archive *zip.Reader) {
	latest, folders := map[string]*zip.File{}, map[string]bool{}
	for _, file := range archive.File {
		name := strings.ReplaceAll(decodedName(file), `\`, "/") // as PowerShell writes them
		file.Name = strings.TrimPrefix(path.Clean("/"+name), "/")
		if file.Name == "" || strings.HasSuffix(name, "/") || file.Mode().IsDir() {
			continue // folders are implied by what they hold
		}
		latest[file.Name] = file // a zip that was added to may have a name twice
		folders[path.Dir(file.Name)] = true
		chooseDecompressor(archive, file)
	}
	archive.File = slices.DeleteFunc(archive.File, func(file *zip.File) bool {
		return latest[file.Name] != file || folders[file.Name]
	})
}

// decodedName reads a name that is not UTF-8 as code page 437, which the format lays down.
func decodedName(file *zip.File) string {
	if name := unicodePath(file); name != "" {
		return name
	}
	if utf8.ValidString(file.Name) {
		return file.Name
	}
	name, _ := charmap.CodePage437.NewDecoder().String(file.Name) // every byte has a character
	return name
}

// unicodePath returns the name that WinRAR and Info-ZIP store beside one in a code page, or "".
// An extra field is a tag u16 and a size u16. This one goes on with a version u8, the other name's CRC, and the name.
func unicodePath(file *zip.File) string {
	le := binary.LittleEndian
	for extra := file.Extra; len(extra) >= 4; {
		end := min(4+int(le.Uint16(extra[2:])), len(extra))
		body := extra[4:end]
		current := len(body) > 5 && le.Uint32(body[1:]) == crc32.ChecksumIEEE([]byte(file.Name))
		if le.Uint16(extra) == unicodePathTag && current && utf8.Valid(body[5:]) {
			return string(body[5:])
		}
		extra = extra[end:]
	}
	return ""
}

func chooseDecompressor(archive *zip.Reader, file *zip.File) {
	if file.Flags&encryptedFlag != 0 {
		file.Method = methodEncrypted
	}
	if method := file.Method; method != zip.Store && method != zip.Deflate {
		archive.RegisterDecompressor(method, func(packed io.Reader) io.ReadCloser {
			if method == methodBzip2 {
				return io.NopCloser(bzip2.NewReader(packed))
			}
			return io.NopCloser(unreadable(method))
		})
	}
}

// unreadable is an entry that is packed by a method which the program lacks.
type unreadable uint16

func (method unreadable) Read([]byte) (int, error) {
	if method == methodEncrypted {
		return 0, errors.New("it is protected by a password: unpack the zip, or zip it again without one")
	}
	name := methodNames[uint16(method)]
	if name == "" {
		name = fmt.Sprintf("method %d", method)
	}
	return 0, fmt.Errorf("it is compressed with %s, which Perilune cannot read: "+
		"unpack the zip, or zip it again with Deflate", name)
}
