package room

import (
	"cmp"
	"fmt"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/storage"
)

// announceRun tells the members what has become of their score.
func (r *Room) announceRun(report storage.RunReport) {
	if message := runMessage(report); message != nil {
		r.Broadcast(message)
	}
}

// runMessage returns nil if there is nothing to tell.
func runMessage(report storage.RunReport) protocol.Message {
	result := &protocol.Result{Score: report.Score, Unranked: report.Unranked, Run: report.ID, Rank: report.Rank}
	switch report.State {
	case storage.RunWritten:
		for _, other := range report.Best {
			result.Best = append(result.Best, protocol.Entry{Names: other.Names, Score: other.Score})
		}
	case storage.RunDelayed:
		result.Unranked = cmp.Or(report.Unranked, "the server cannot write its database; it is ranked once that works")
	case storage.RunWrittenLate:
		if report.Rank == 0 {
			return nil
		}
		// This goes in the chat, as the room may be in another match by now.
		text := fmt.Sprintf("The score of %d is now on the board, at rank %d.", report.Score, report.Rank)
		return &protocol.Chat{Text: text}
	}
	return result
}
