package menus

import (
	"fmt"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
)

// boardsRow leads to the boards of the server that the session is on.
func boardsRow(ctx *screen.Context, current *session.Session) ui.Row {
	return ui.Row{Label: "High scores", Note: "The boards with the latest runs.", Do: func() {
		current.Remote().ListBoards()
		index := 0
		back := ctx.Screens.Bookmark()
		rows := func() []ui.Row { return boardRows(current.LobbyState().Boards, &index, back) }
		ctx.ShowList(&screen.List{Heading: "High scores", Rows: rows, Back: back})
	}}
}

// boardRows shows one board, under a row that cycles through them all.
func boardRows(answer *protocol.Boards, index *int, back func()) []ui.Row {
	switch {
	case answer == nil:
		return []ui.Row{{Label: "Asking the server…", Do: back}}
	case len(answer.Boards) == 0:
		return []ui.Row{{Label: "No ranked run has been finished yet.", Do: back}}
	}
	count := len(answer.Boards)
	*index %= count
	board := answer.Boards[*index]
	rows := []ui.Row{
		{
			Label:  fmt.Sprint("Board ", *index+1, " of ", count),
			Cells:  []string{board.Title},
			Note:   "Played with " + board.Mods + ".",
			Change: func(step int) { *index = (*index + step + count) % count },
		},
		ui.HeadingRow(strings.Join(board.Rules, " · ")),
	}
	for i, entry := range firstFew(board.Best, maxListed) {
		row := entryRow(i+1, entry)
		row.Note = fmt.Sprintf("%s\nRun %d, on %s: %s.",
			entry.Names, entry.Run, time.Unix(entry.Ended, 0).Format(time.DateOnly), entry.Outcome)
		rows = append(rows, row)
	}
	return rows
}

func entryRow(rank int, entry protocol.Entry) ui.Row {
	return ui.Row{Label: fmt.Sprint(rank, "  ", entry.Names), Cells: []string{fmt.Sprint(entry.Score)}, Note: entry.Names}
}
