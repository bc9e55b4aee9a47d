package mod

import (
	"archive/zip"
	"io/fs"
	"time"
)

// settleSpan is longer than the coarsest clock of a file system, FAT's two seconds. A file
// that is younger could be saved again and keep its time.
const settleSpan = 3 * time.Second

// Reader reads mods. The zero Reader reads every file; one from Again reads only those whose size or time has changed.
type Reader struct {
	earlier, settled map[stamp][]byte
}

type stamp struct {
	location, name string
	size, time     int64
}

// Again returns a reader for the same places, which remembers what this one has read.
func (r *Reader) Again() *Reader { return &Reader{earlier: r.settled} }

func (r *Reader) remember(location, name string, info fs.FileInfo, read func() ([]byte, error)) (data []byte, err error) {
	key := stamp{location, name, info.Size(), info.ModTime().UnixNano()}
	if entry, zipped := info.Sys().(*zip.FileHeader); zipped {
		key.time = int64(entry.CRC32) // the times in a zip say nothing of its contents
	}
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
