package server

// A server holds some of its disk back, so that what waits for a full one can still be written when it stops.
// It gives that up no sooner, as whatever has filled the disk would take it too.

import (
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
)

const reserveFile = "reserve"

func (s *Server) reservePath() string { return filepath.Join(s.dataDir, reserveFile) }

// holdReserve only warns, as a server that has no room for it can still be played on.
func (s *Server) holdReserve() {
	info, err := os.Stat(s.reservePath())
	if s.settings.ReserveBytes == 0 || err == nil && info.Size() == s.settings.ReserveBytes {
		return
	}
	if err := writeNoise(s.reservePath(), s.settings.ReserveBytes); err != nil {
		_ = os.Remove(s.reservePath()) // there may be none
		s.log.Warn("cannot hold space back for a full disk", "error", err)
	}
}

// writeNoise makes a file that no file system can compress.
func writeNoise(path string, bytes int64) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = io.CopyN(file, rand.Reader, bytes)
	return errors.Join(err, file.Close())
}

// saveInReserve follows a last write that has failed, and returns what remains of that failure.
func (s *Server) saveInReserve(unsaved error) error {
	if s.settings.ReserveBytes == 0 || s.node != nil {
		return unsaved
	}
	_ = os.Remove(s.reservePath()) // if it cannot be, less may still fit
	if s.cache.Flush() == nil {
		return nil
	}
	s.cache.DropInputLogs(0)
	return s.cache.Flush()
}
