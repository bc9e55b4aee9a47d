package boards

import (
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/storage"
)

// runsPerPage is those of one board.
const runsPerPage = 100

// Page is part of the list of boards, or of one board. It is shown to other sites, as JSON.
type Page struct {
	Boards  []Browsed `json:"boards"`
	HasMore bool      `json:"more"`
}

// Browsed is a board, with some of its runs as Best.
type Browsed struct {
	ID   int64  `json:"id"`
	Game string `json:"game"`
	protocol.Board
	Runs      int `json:"runs"`
	FirstRank int `json:"first_rank"` // of those in Best
}

// Browse returns a page, from 0, of all boards with their best runs; or with an id, of all the runs of that one.
func (r *Reader) Browse(lobby *protocol.Lobby, id int64, page int) (Page, error) {
	r.browsing.Lock()
	defer r.browsing.Unlock()
	if id != 0 {
		board, err := r.DB.ListedBoard(id)
		if err != nil {
			return Page{}, err
		}
		boards, err := r.withRuns([]storage.ListedBoard{board}, lobby, page*runsPerPage, runsPerPage)
		return Page{boards, board.Runs > (page+1)*runsPerPage}, err
	}
	listed, err := r.DB.ListBoards(page*shownBoards, shownBoards+1)
	if err != nil {
		return Page{}, err
	}
	boards, err := r.withRuns(listed[:min(len(listed), shownBoards)], lobby, 0, shownScores)
	return Page{boards, len(listed) > shownBoards}, err
}

func (r *Reader) withRuns(listed []storage.ListedBoard, lobby *protocol.Lobby, skip, count int) ([]Browsed, error) {
	var stored []storage.Board
	for _, board := range listed {
		stored = append(stored, board.Board)
	}
	browsed := []Browsed{} // JSON has no null for a list
	for i, described := range describeBoards(stored, lobby) {
		runs, err := r.DB.RunsOn(stored[i], skip, count)
		if err != nil {
			return nil, err
		}
		described.Best = append([]protocol.Entry{}, entriesOf(runs)...)
		browsed = append(browsed, Browsed{listed[i].ID, stored[i].Game, described, listed[i].Runs, skip + 1})
	}
	return browsed, nil
}
