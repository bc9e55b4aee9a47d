package server

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/perilune-engine/perilune/server/storage"
)

// keptUnresumed is how many journals that could not be resumed are kept, whatever keep_logs says.
const keptUnresumed = 1000

func (s *Server) openStorage() (err error) {
	if !s.settings.Local {
		s.lock, err = lockFolder(s.dataDir)
		if err != nil {
			return err
		}
	}
	s.logs = &storage.LogFolder{Path: filepath.Join(s.dataDir, "logs"), Keep: s.settings.KeepLogs, Log: s.log}
	s.errorLogs = &storage.LogFolder{
		Path:    filepath.Join(s.dataDir, "errors"),
		Keep:    s.settings.KeepLogs,
		Log:     s.log,
		Message: "to reproduce that error, run: perilune-dev sim --log FILE",
	}
	s.unresumedLogs = &storage.LogFolder{
		Path:    filepath.Join(s.dataDir, "unresumed"),
		Keep:    keptUnresumed,
		Log:     s.log,
		Message: "kept the journal of a match that could not go on",
	}
	open := s.openOwnDatabase
	if s.settings.Database != "" {
		open = s.openSharedDatabase
	}
	database, err := open()
	if err != nil {
		return err
	}
	s.cache, err = storage.NewCache(database, s.settings.Limits.StoreMB<<20, s.log)
	return err
}

func (s *Server) openOwnDatabase() (_ storage.Database, err error) {
	if s.db, err = storage.Open(s.dataDir); err != nil {
		return nil, err
	}
	if !s.settings.Local { // whose database may be that of a server which is running
		if s.journals, err = s.db.Journals(); err != nil {
			return nil, fmt.Errorf("cannot read the journals: %w", err)
		}
	}
	s.holdReserve()
	return s.db, nil
}

func (s *Server) openSharedDatabase() (_ storage.Database, err error) {
	if s.db, err = storage.OpenPostgres(s.settings.Database); err != nil {
		return nil, err
	}
	if s.node, err = s.db.Join([]byte("{}")); err != nil {
		return nil, fmt.Errorf("cannot join the fleet: %w", err)
	}
	return s.node, nil
}

// closeStorage closes as much as openStorage has opened.
func (s *Server) closeStorage() (err error) {
	if s.node != nil {
		_ = s.node.Leave() // otherwise, the others take its rooms once it has been silent
	}
	if s.db != nil {
		err = s.db.Close()
	}
	return errors.Join(err, s.lock.release())
}

// Backup copies the database, with the server's key, to a new file.
func (s *Server) Backup(path string) error { return s.db.Backup(path, s.key) }
