package mod

import (
	"archive/zip"
	"io/fs"
	"time"
)

// settleSpan is longer than the coarsest clock of a file system, FAT's two seconds. A file
// that is younger could be saved again and keep its time.
const settleSpan = 3 * time.Second

// Reader reads mods. The zero Reader reads every file;
// one from Again reads only those whose size or time has changed.
type Reader struct {
	earlier map[stamp][]byte // what the reader before had settled
	settled map[stamp][]byte // the files that it has read, and that are older than settleSpan
}

type stamp struct {
	location, name string
	size, time     int64
}

// Again returns a reader for the same places, which remembers what this one has read.
func (r *Reader) Again() *Reader { return &Reader{earlier: r.settled} }

// readCached calls read only if the reader before did not have the file as it now is.
func (r *Reader) readCached(location, name string, info fs.FileInfo, read func() ([]byte, error)) ([]byte, error) {
	key := stamp{location, name, info.Size(), info.ModTime().UnixNano()}
	if entry, zipped := info.Sys().(*zip.FileHeader); zipped {
		key.time = int64(entry.CRC32) // the times in a zip say nothing of its contents
	}
	var err error
	data, known := r.earlier[key]
	if !known {
		data, err = read()
	}
	if err == nil && time.Since(info.ModTime()) > settleSpan {
		if r.settled == nil {
			r.settled = map[stamp][]byte{}
		}
		r.settled[key] = data
	}
	return data, err
}
