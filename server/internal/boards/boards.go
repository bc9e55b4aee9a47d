// Package boards reads the boards of high scores, and gives them headings.
package boards

import (
	"fmt"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/storage"
)

const (
	shownBoards, shownScores = 24, 10
	// freshFor bounds the work that asking again and again can cause.
	freshFor = 2 * time.Second
)

// Reader has the boards as they were last read. Any goroutine may use it.
type Reader struct {
	Storage *storage.Cache
	Log     *slog.Logger
	DB      *storage.DB // for browsing, or nil

	browsing sync.Mutex // one at a time, so that scores do not queue behind a crowd of readers

	mutex       sync.Mutex
	boards      []protocol.Board
	readAt      time.Time
	runsWritten int64 // by then
}

// Read returns the boards with the most recent runs, or after an error, those that it could read. It may wait.
func (r *Reader) Read(lobby *protocol.Lobby) []protocol.Board {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if time.Since(r.readAt) < freshFor && r.Storage.RunsWritten() == r.runsWritten {
		return r.boards
	}
	r.readAt, r.runsWritten = time.Now(), r.Storage.RunsWritten()
	stored, best, err := r.Storage.Boards(shownBoards, shownScores)
	if err != nil {
		r.Log.Error("cannot read the scores", "error", err)
	}
	if stored == nil && err != nil {
		return r.boards
	}
	r.boards = describeBoards(stored, lobby)
	for i, runs := range best {
		r.boards[i].Best = entriesOf(runs)
	}
	return r.boards
}

func entriesOf(runs []storage.Run) (entries []protocol.Entry) {
	for _, run := range runs {
		entry := protocol.Entry{Names: run.Names, Score: run.Score, Run: run.ID, Ended: run.Ended, Outcome: run.Outcome}
		entries = append(entries, entry)
	}
	return entries
}

// describeBoards gives boards their headings. The database holds only ids, so the words are those of the games and
// mods that the server has now, and for any that are gone, they are made from the ids.
func describeBoards(stored []storage.Board, lobby *protocol.Lobby) (boards []protocol.Board) {
	revisions := map[string][]string{} // the ModSets that have the same names and versions, the latest first
	for _, b := range stored {
		_, name, _ := strings.Cut(b.Game, ":")
		info := scene.GameInfo{Title: protocol.IDLabel(name)}
		if i := slices.IndexFunc(lobby.Games, func(info scene.GameInfo) bool { return info.ID == b.Game }); i >= 0 {
			info = lobby.Games[i]
		}
		if !slices.Contains(revisions[b.Mods], b.ModSet) {
			revisions[b.Mods] = append(revisions[b.Mods], b.ModSet)
		}
		mods := modsLabel(b.Mods, lobby.Mods)
		if age := slices.Index(revisions[b.Mods], b.ModSet); age > 0 {
			mods += ", " + plural(age, "revision") + " earlier"
		}
		rules := append(optionLabels(b.Options, info.Menu), plural(b.Players, "player"))
		boards = append(boards, protocol.Board{Title: info.Title, Rules: rules, Mods: mods})
	}
	return boards
}

// optionName is the start of each option in "difficulty=hard ship=red one". A value may hold spaces.
var optionName = regexp.MustCompile(`(?:^| )([^ =]+)=`)

func optionLabels(options string, menu []scene.Option) (labels []string) {
	values := optionName.Split(options, -1)
	for i, name := range optionName.FindAllStringSubmatch(options, -1) {
		labels = append(labels, protocol.OptionLabel(name[1], values[i+1], menu))
	}
	return labels
}

// modsLabel takes such as "base 1.0.0, wasps 0.2.0".
func modsLabel(stored string, mods []protocol.Mod) string {
	var labels []string
	for entry := range strings.SplitSeq(stored, ", ") {
		id, version, _ := strings.Cut(entry, " ")
		name := protocol.IDLabel(id)
		if i := slices.IndexFunc(mods, func(mod protocol.Mod) bool { return mod.ID == id }); i >= 0 {
			name = mods[i].Name
		}
		labels = append(labels, strings.TrimSpace(name+" "+version))
	}
	return strings.Join(labels, ", ")
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}
