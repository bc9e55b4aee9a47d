package replaystore

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/perilune-engine/perilune/net/replay"
)

func readFile[T any](path string, read func(io.Reader) (T, error)) (none T, _ error) {
	file, err := os.Open(path)
	if err != nil {
		return none, err
	}
	defer file.Close()
	return read(file)
}

// load reads a replay, and looks for its assets in the store, beside the file, and in the cache.
func (d *disk) load(path string) (_ *replay.Replay, missing int, _ error) {
	r, err := readFile(path, replay.Read)
	if failure, is := errors.AsType[*fs.PathError](err); is {
		err = failure.Err // the caller names the file
	}
	if err != nil {
		return nil, 0, err
	}
	in := func(folder string) func(string) []byte {
		return func(hash string) []byte {
			data, _ := os.ReadFile(filepath.Join(folder, hash)) // it is counted as missing
			return data
		}
	}
	besideFile := filepath.Join(filepath.Dir(path), "assets")
	cache := filepath.Join(d.dataDir, "cache")
	missing = r.FindAssets(in(d.assetFolder()), in(besideFile), in(cache))
	return r, missing, nil
}

// Open reads a replay from anywhere, with its assets, and calls back with how many of those are missing.
func (s *Store) Open(path string, then func(_ *replay.Replay, missing int, _ error)) {
	go func() { // it writes nothing, so it need neither wait for the worker nor be waited for
		r, missing, err := s.disk.load(path)
		if err != nil {
			err = fmt.Errorf("cannot play %s: %w", path, err)
		}
		s.callBack(func() { then(r, missing, err) })
	}()
}

// Export writes a copy that has its assets embedded, and calls back with where, unless that fails.
func (s *Store) Export(path string, then func(exported string, missing int)) {
	s.enqueue(func() error {
		name := "perilune-" + strings.TrimPrefix(filepath.Base(path), "perilune-")
		exported := filepath.Join(s.disk.dataDir, "exports", name)
		r, missing, err := s.disk.load(path)
		if err == nil {
			err = export(r, exported)
		}
		if err != nil {
			return fmt.Errorf("cannot export %s: %w", filepath.Base(path), err)
		}
		s.callBack(func() { then(exported, missing) })
		return nil
	})
}

// export writes the file whole, or not at all.
func export(r *replay.Replay, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.Create(path + ".part")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(r.Export(file), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
