package server_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func (s *fixture) headings() string {
	_, page := s.get(s.server.WebAddress(), "/")
	headings := regexp.MustCompile(`<h3>.*</h3>`).FindAllString(strings.ReplaceAll(page, "<br>", " / "), -1)
	return regexp.MustCompile(`<.*?>`).ReplaceAllString(strings.Join(headings, "\n"), "")
}

func TestBoardsAreHeadedByWords(t *testing.T) {
	settings := withHTTP(lab(t))
	appendToLab(t, settings.Mods, `patch.game("lab:run", function(game)
		game.title = "The Lab"
		local values = { { value = "normal", label = "Some <risk>" } }
		game.menu = { { option = "difficulty", label = "Danger", values = values } }
	end)`)
	t.Parallel()
	s := startServer(t, settings)
	s.stop()
	s.dataDir = t.TempDir()
	must(t, os.CopyFS(s.dataDir, os.DirFS("../../../testdata/v1/server")))
	s.start()
	s.finish(s.joinAlone("Ann"), "/lab:win 1")
	appendToLab(t, settings.Mods, "-- an edit")
	s.restart()
	s.finish(s.joinAlone("Ann"), "/lab:win 2")
	want := `The Lab · Danger: Some &lt;risk&gt; · 1 player / Played with Lab 1.2.0
The Lab · Danger: Some &lt;risk&gt; · 1 player / Played with Lab 1.2.0, 1 revision earlier
Hunt · Wasps: 6 · 1 player / Played with Relic 1.0.0`
	if got := s.headings(); got != want {
		t.Errorf("the headings are\n%s", got)
	}

	s.finish(s.joinAlone("Bo"), "/lab:win 9")
	bo := s.joinAlone("Bo")
	bo.ListBoards()
	s.until("the boards", func() bool { return bo.LobbyState().Boards != nil })
	boards := bo.LobbyState().Boards.Boards
	if len(boards) != 3 || len(boards[0].Best) != 2 || boards[0].Best[0].Names != "Bo" {
		t.Errorf("a client is sent %+v", boards)
	}
}
