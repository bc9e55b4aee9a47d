package main

import (
	"os"
	"path/filepath"

	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/server/storage"
)

// keptMods is the mods that a server has kept for its input logs. Without a database, it has none.
type keptMods struct{ db *storage.DB }

// openKeptMods takes the --data flag. Without one, a log that lies in a data folder is read with that folder's mods.
func openKeptMods(dataFlag, logFile string) (keptMods, error) {
	if above := filepath.Join(filepath.Dir(logFile), ".."); dataFlag == "" && hasDatabase(above) {
		dataFlag = above
	}
	usual, _ := program.DataDir("") // a user with no home has none
	if dataFlag == "" && !hasDatabase(usual) {
		return keptMods{}, nil
	}
	db, err := openDB(dataFlag)
	return keptMods{db}, err
}

func hasDatabase(dataDir string) bool {
	_, err := os.Stat(filepath.Join(dataDir, storage.FileName))
	return err == nil
}

// read is an engine.Setup's KeptMods.
func (k keptMods) read(hash string) ([]byte, error) {
	if k.db == nil {
		return nil, storage.ErrNotKept
	}
	return k.db.KeptFile(hash)
}

func (k keptMods) close() {
	if k.db != nil {
		k.db.Close()
	}
}
