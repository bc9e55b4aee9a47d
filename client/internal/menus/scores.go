package menus

import (
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// ShowScores shows the board of the match that has ended, over the current screen.
func (r *Room) ShowScores() {
	back := r.ctx.Screens.Bookmark()
	r.session.Remote().List() // for the words of the options
	r.ctx.ShowList(&screen.List{Heading: "High scores", Rows: func() []ui.Row { return r.scoreRows(back) }, Back: back})
}

func (r *Room) scoreRows(back func()) []ui.Row {
	state := r.session.LobbyState()
	result := state.Result
	if result == nil {
		return []ui.Row{{Label: "The server has kept no score for this match.", Do: back}}
	}
	rows := []ui.Row{
		{Label: "This run", Cells: []string{fmt.Sprint(result.Score)}, Note: r.session.DescribeResult(), Do: back},
		ui.HeadingRow(describeBoard(state)),
	}
	for i, entry := range firstFew(result.Best, maxListed) {
		rank := i + 1
		row := entryRow(rank, entry)
		if rank == result.Rank {
			row.Color = ui.Amber
		}
		rows = append(rows, row)
	}
	if result.Rank > len(result.Best) {
		own := entryRow(result.Rank, protocol.Entry{Names: "This run", Score: result.Score})
		own.Color = ui.Amber
		rows = append(rows, own)
	}
	return rows
}

// describeBoard heads the scores of the room's game.
func describeBoard(state remote.LobbyState) string {
	if state.Room == nil {
		return "The best"
	}
	return strings.TrimSpace(state.Room.Title + ": the best runs. " + describeOptions(state.Lobby, state.Room.Plan))
}
