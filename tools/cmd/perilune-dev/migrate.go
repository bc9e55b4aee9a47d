package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/server/control"
	"github.com/perilune-engine/perilune/server/storage"
)

type migrateCommand struct {
	Data     string `placeholder:"DIR" help:"The server's data folder, instead of the user's. It is left as it is."`
	Database string `required:"" placeholder:"URL" help:"Such as postgres://USER:PASSWORD@HOST/NAME."`
}

func (c *migrateCommand) Run() error {
	dataDir, err := program.DataDir(c.Data)
	if err != nil {
		return err
	}
	if _, err := control.Send(dataDir, control.Request{}); !errors.Is(err, control.ErrNoServer) {
		return cmp.Or(err, errors.New("a server is running with that data folder: stop it first"))
	}
	source, err := openDB(c.Data)
	if err != nil {
		return err
	}
	defer source.Close()
	key, err := os.ReadFile(filepath.Join(dataDir, storage.ServerKey))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	target, err := storage.OpenPostgres(c.Database)
	if err != nil {
		return err
	}
	defer target.Close()
	rows, err := target.Import(source, key)
	if err != nil {
		return fmt.Errorf("nothing has been copied: %w", err)
	}
	say("Copied %s, %s, %s, %s and %s. Start each server with --database.",
		counted(rows["runs"], "run"), counted(rows["store_entries"], "stored value"), counted(rows["saves"], "save"),
		counted(rows["bans"], "ban"), counted(rows["journals"], "journal"))
	return nil
}
