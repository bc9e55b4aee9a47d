package bench

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/server/storage"
	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

const (
	resumeTicks  = 20 * 60 * motion.TickRate
	resumeWithin = 12 * time.Second
	// journalPartTicks is how often a server adds to a journal.
	journalPartTicks = motion.TickRate / 4
)

// resume times a server from its start until it has played again a journal of 20 minutes of the campaign.
func resume(s Setup) (met bool, _ error) {
	folder, err := os.MkdirTemp("", "perilune-bench")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(folder)
	noMods := filepath.Join(folder, "mods")
	if err := os.Mkdir(noMods, 0o755); err != nil {
		return false, err
	}
	log, err := campaignJournal()
	if err != nil {
		return false, err
	}
	if err := s.crashInMatch(folder, noMods); err != nil {
		return false, err
	}
	if err := replaceJournal(folder, log); err != nil {
		return false, err
	}

	began := time.Now()
	server, err := s.serve(folder, "--mods", noMods)
	if err != nil {
		return false, err
	}
	defer server.stop()
	var line string
	select {
	case line = <-server.resumed:
	case <-time.After(10 * resumeWithin):
	}
	took := time.Since(began)
	if !strings.HasSuffix(line, fmt.Sprint(" tick=", resumeTicks)) {
		return false, fmt.Errorf("the server did not resume the match at tick %d: %q", resumeTicks, line)
	}
	met = took <= resumeWithin
	fmt.Fprintf(s.Out, "resume: 20 minutes of the campaign, from a journal of %.0f kB, in %.1f s (target: within %v) %s\n",
		float64(len(log))/1000, took.Seconds(), resumeWithin, verdict(met))
	return met, nil
}

func campaignJournal() (log []byte, _ error) {
	run, err := endlessCampaign(true)
	if err != nil {
		return nil, err
	}
	match := run.Match
	defer match.Close()
	for match.Tick() < resumeTicks {
		for range journalPartTicks {
			run.Think()
			match.Step()
		}
		if match.Outcome() != "" {
			return nil, fmt.Errorf("the campaign ended at tick %d, in %s", match.Tick(), match.Outcome())
		}
		part, _ := match.TakeJournal() // only the first is whole
		log = append(log, part...)
	}
	return log, nil
}

// crashInMatch leaves a data folder with the journal of a room of four.
func (s Setup) crashInMatch(folder, mods string) error {
	const writtenWithin = 3 * time.Second
	server, err := s.serve(folder, "--mods", mods)
	if err != nil {
		return err
	}
	stopBots := startCrowd(crowd.Plan{Address: server.address, Count: 4})
	err = server.awaitMatches(1)
	time.Sleep(writtenWithin)
	server.stop()
	_, _ = stopBots() // they have lost their server
	return err
}

// replaceJournal gives the one room of a data folder another match.
func replaceJournal(folder string, log []byte) error {
	db, err := storage.Open(folder)
	if err != nil {
		return err
	}
	journals, err := db.Journals()
	if err == nil && len(journals) != 1 {
		err = fmt.Errorf("the server left %d journals of its one match", len(journals))
	}
	if err == nil {
		change := &storage.JournalChange{Part: log, IsWhole: true}
		_, err = db.Write(storage.Batch{Journals: map[string]*storage.JournalChange{journals[0].ID: change}})
	}
	return errors.Join(err, db.Close())
}
