package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/internal/release"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/server/storage"
)

// listedRuns is how many are shown when none is named.
const listedRuns = 20

type verifyCommand struct {
	Which string `arg:"" optional:"" name:"run" help:"A run's number, or an input log's file. With none, it lists runs."`

	Data string `placeholder:"DIR" help:"The server's data folder, instead of the user's."`
	Mods string `placeholder:"DIR" help:"Load mods from this folder, instead of ./mods."`

	Database string `placeholder:"URL" help:"A fleet's database, instead of a data folder."`
}

func (c *verifyCommand) Run() error {
	id, notNumber := strconv.ParseInt(c.Which, 10, 64)
	if c.Which != "" && notNumber != nil {
		data, err := os.ReadFile(c.Which)
		if err != nil {
			return fmt.Errorf("%q is not a run's number, nor a file that can be read: %w", c.Which, err)
		}
		kept, err := openKeptMods(c.Data, c.Which)
		if err != nil {
			return err
		}
		defer kept.close()
		return c.verify(c.Which, data, nil, kept)
	}
	db, err := c.openDB()
	if err != nil {
		return err
	}
	defer db.Close()
	if c.Which == "" {
		return listRuns(db)
	}
	run, data, err := db.Run(id)
	if err != nil {
		return err
	}
	return c.verify("run "+c.Which, data, &run, keptMods{db})
}

func (c *verifyCommand) openDB() (*storage.DB, error) {
	if c.Database != "" {
		return storage.ReadPostgres(c.Database)
	}
	return openDB(c.Data)
}

func openDB(dataFlag string) (*storage.DB, error) {
	dataDir, err := program.DataDir(dataFlag)
	if err != nil {
		return nil, err
	}
	db, err := storage.OpenForReading(dataDir)
	if errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("there is no %s in %s: name the server's data folder with --data", storage.FileName, dataDir)
	}
	return db, err
}

func listRuns(db *storage.DB) error {
	runs, err := db.LatestRuns(listedRuns)
	for _, r := range runs {
		fmt.Printf("%6d  %s  %9d  %s %s  %s\n",
			r.ID, time.Unix(r.Ended, 0).UTC().Format(time.DateTime), r.Score, r.Game, r.Options, r.Names)
	}
	if len(runs) == 0 && err == nil {
		fmt.Println("No run has been kept yet.")
	}
	return err
}

// verify plays a log again, and compares the result with what was stored with it, if anything was.
func (c *verifyCommand) verify(name string, data []byte, stored *storage.Run, kept keptMods) error {
	log, err := engine.DecodeLog(data)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	match, err := c.replay(log, kept)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	defer match.Close()
	unrankedBefore, err := c.verifyHistory(log, kept)
	if err != nil {
		return fmt.Errorf("%s, before it was saved: %w", name, err)
	}
	standing := match.Standing()
	standing.Unranked = cmp.Or(unrankedBefore, standing.Unranked)
	if stored != nil {
		if err := compareRun(name, match, standing, stored); err != nil {
			return err
		}
	}
	fmt.Printf("%s is confirmed: a score of %.0f, after %d ticks\n", name, standing.Score, match.Tick())
	if stored != nil {
		standing.Unranked = stored.Unranked // only the server knows of slow motion
	}
	if standing.Unranked != "" {
		fmt.Printf("It is unranked, because %s.\n", standing.Unranked)
	}
	return nil
}

// verifyHistory plays again the matches that led to a log's save. It returns why the run cannot be ranked, if so.
func (c *verifyCommand) verifyHistory(log *engine.Log, kept keptMods) (unranked string, _ error) {
	for log.Save != "" {
		earlier, gap := log.Earlier()
		if gap != nil {
			return gap.Error(), nil //nolint:nilerr // what there is of the run is still confirmed
		}
		match, err := c.replay(earlier, kept)
		if err != nil {
			return "", err
		}
		standing := match.Standing()
		match.Close()
		if standing.Save != log.Save {
			return "", errors.New("its inputs give another save than the one that was continued")
		}
		unranked = cmp.Or(standing.Unranked, unranked)
		log = earlier
	}
	return unranked, nil
}

// compareRun fails if a match that was played again has not ended as its stored run says.
func compareRun(name string, match *engine.Match, standing engine.Standing, stored *storage.Run) error {
	if game := match.Catalog().Game; game != stored.Game {
		return fmt.Errorf("%s is stored as one of %s, but its log is of %s", name, stored.Game, game)
	}
	if int64(standing.Score) != stored.Score || match.Outcome() != stored.Outcome || standing.Board != stored.Options {
		return fmt.Errorf("%s is stored as %d (%s, %s), but its inputs give %.0f (%s, %s)",
			name, stored.Score, stored.Outcome, stored.Options, standing.Score, match.Outcome(), standing.Board)
	}
	if stored.Unranked == "" && standing.Unranked != "" {
		return fmt.Errorf("%s is stored as ranked, but %s", name, standing.Unranked)
	}
	return nil
}

func (c *verifyCommand) replay(log *engine.Log, kept keptMods) (*engine.Match, error) {
	if log.Unrepeatable {
		return nil, fmt.Errorf("it cannot be played again: %w, or Perilune 1.0 reloaded its mods", engine.ErrUnrepeatable)
	}
	library, err := engine.OpenLibrary(scripts.Base, modFolder(c.Mods), nil)
	if err != nil {
		return nil, err
	}
	replay, err := engine.NewReplay(library, log, engine.Setup{KeptMods: kept.read})
	for err == nil && !replay.Done() {
		if err = replay.Step(); err != nil {
			replay.Match().Close()
		}
	}
	if err == nil {
		return replay.Match(), nil
	}
	if log.Engine != release.Version {
		err = fmt.Errorf("%w; it was played on Perilune %s, and this is %s", err, log.Engine, release.Version)
	}
	return nil, err
}
