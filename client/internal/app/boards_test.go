package app

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/net/protocol"
)

func TestTheBoardsCanBeReadFromGames(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Games")
	r.sendLobby()
	r.Wait(0.5)
	r.Choose("High scores", "Enter")
	r.expectRequests(protocol.List{Boards: true})
	r.remote.Heard.Boards = &protocol.Boards{Boards: []protocol.Board{
		{Title: "First"}, {Title: "Second", Best: []protocol.Entry{{Names: "Ann", Score: 70}}},
	}}
	r.Wait(0.5)
	r.Choose("Board 1 of 2", "Right")
	if rows := shown[*screen.List](r).Rows(); len(rows) != 3 || rows[2].Label != "1  Ann" || rows[2].Cells[0] != "70" {
		t.Errorf("the rows are %+v", rows)
	}
}
