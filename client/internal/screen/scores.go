package screen

import (
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

func describeResult(result *protocol.Result) string {
	switch {
	case result == nil:
		return ""
	case result.Unranked != "":
		return protocol.UnrankedNotice + result.Unranked + "."
	}
	return fmt.Sprintf("Rank %d on this server's board, as run %d", result.Rank, result.Run)
}

// describeBoard heads the scores of the room's game.
func describeBoard(news remote.News) string {
	if news.Room == nil {
		return "The best"
	}
	return strings.TrimSpace("The best of " + news.Room.Title + ". " + describeOptions(news.Lobby, news.Room.Plan))
}

func (a *App) showScores() {
	back := a.wayBack()
	a.visit.session.List() // for the words of the options
	a.showList("High scores", back, func() []ui.Row {
		result := a.visit.news.Result
		if result == nil {
			return []ui.Row{{Label: "The server has kept no score for this match.", Do: back}}
		}
		rows := []ui.Row{{
			Label: "This run",
			Cells: []string{fmt.Sprint(result.Score)},
			Note:  describeResult(result),
			Do:    back,
		}}
		rows = append(rows, headingRow(describeBoard(a.visit.news)))
		for i, entry := range result.Best[:min(len(result.Best), maxListed)] {
			row := ui.Row{Label: fmt.Sprint(i+1, "  ", entry.Names), Cells: []string{fmt.Sprint(entry.Score)}, Note: entry.Names}
			if i+1 == result.Rank {
				row.Color = ui.Amber
			}
			rows = append(rows, row)
		}
		return rows
	})
}
