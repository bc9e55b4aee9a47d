package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/server/control"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/storage"
)

func TestADrainStartsNoMatchAndEndsAfterTheLast(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann, waiting := s.join("Ann"), s.enterUnready("Bo", create(protocol.Plan{}))
		s.atTerminal("drain")
		if status := s.atTerminal("status"); !strings.Contains(status, "Draining: it stops after the last match, of 1 now") {
			s.Errorf("the status is %q", status)
		}
		waiting.unready = false
		s.expectClosed(s.connect(remote.Options{Enter: create(protocol.Plan{})}), "starts no more matches")
		s.runLong(60)
		if waiting.LobbyState().Room.Playing || !waiting.hasChat("about to stop") || ann.Err() != nil {
			s.Fatalf("a match has started, or one has been stopped: %v", ann.Err())
		}
		ann.Say("/lab:win 7")
		s.expectClosed(ann, "it is shutting down")
		if result := ann.LobbyState().Result; result == nil || result.Rank != 1 {
			s.Errorf("the last match ended with %+v", result)
		}
	})
}

func TestADrainsDeadlineSuspendsWhatIsLeft(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann := s.join("Ann")
		if answer := s.atTerminal("drain soon"); !strings.Contains(answer, "expected a time") {
			s.Errorf("the answer is %q", answer)
		}
		s.atTerminal("drain 20s")
		s.run(19)
		must(s.T, ann.Err())
		s.expectClosed(ann, "it is shutting down")
		s.restart()
		s.until("the match to be resumed", func() bool { return s.logged("match resumed") == 1 })
	})
}

func TestADrainWaitsForScoresThatHaveYetToBeWritten(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		idle := s.enterUnready("Bo", create(protocol.Plan{}))
		s.execSQL("ALTER TABLE run_players RENAME TO away")
		s.finish(s.joinAlone("Ann"), "/lab:win 7")
		s.atTerminal("drain")
		s.run(20)
		must(s.T, idle.Err())
		s.execSQL("ALTER TABLE away RENAME TO run_players")
		s.expectClosed(idle, "it is shutting down")
		s.expectLogged("score kept")
	})
}

func TestTheConfigIsReadAgain(t *testing.T) {
	settings := lab(t)
	key, id := newKey()
	simulateWith(t, settings, func(s *simulation) {
		ann := s.seat(s.connect(remote.Options{Name: "Ann", Key: key}))
		reconfigure := func(text, want string) {
			s.Helper()
			s.server.ReadConfig = func(string, *control.File) (config.Config, error) {
				return config.ReadText(s.settings, "config.toml", ".", []byte(text))
			}
			if answer := s.atTerminal("reconfigure"); !strings.Contains(answer, want) {
				s.Errorf("the answer is %q, want %q in it", answer, want)
			}
		}
		reconfigure("name = 'New'\npassword = 'pw'\nkeep_logs = 1\nadmins = ['"+id+"']\n[limits]\nrooms = 1",
			"Changed: name, password, admins, rooms.\nThese change only at a restart: keep_logs.")
		s.expectAnswer(ann, "status", "1 connected")
		s.expectClosed(s.connect(remote.Options{}), protocol.NeedsPassword)
		s.expectClosed(s.connect(remote.Options{Password: "pw", Enter: create(protocol.Plan{})}), "the limit is 1")
		reconfigure("password = ''\nport = 1", "nothing has changed: config.toml: line 2")
		if bo := s.seat(s.connect(remote.Options{Password: "pw"})); bo.LobbyState().Server != "New" {
			s.Errorf("the server is called %q", bo.LobbyState().Server)
		}
		s.expectAnswer(ann, "backup stolen.db", "is for the terminal")
		reconfigure("", "Changed: name")
		s.expectAnswer(ann, "status", "only an admin")
	})
}

func TestRoomsAndWholeBoardsCanBeReadByPeopleAndOtherSites(t *testing.T) {
	s := serve(t, withHTTP(lab(t)))
	s.finish(s.join("<b>Ann"), "/lab:win 5000")
	db, err := storage.Open(s.dataDir)
	must(t, err)
	defer db.Close()
	runs, err := db.LatestRuns(1)
	must(t, err)
	var batch storage.Batch
	for score := range int64(150) {
		run := storage.Run{Board: runs[0].Board, Score: score}
		batch.Runs = append(batch.Runs, storage.NewRun{Run: run, InputLog: []byte{1}})
	}
	_, err = db.Write(batch)
	must(t, err)
	bo := s.join("Bo")
	s.joinAlone("Hidden")
	expect := func(path string, wantStatus int, want string) {
		t.Helper()
		status, body := s.get(s.server.WebAddress(), path)
		if status != wantStatus || !strings.Contains(body, want) || strings.Contains(body, "Hidden") {
			t.Errorf("%s has status %d, and lacks %s:\n%s", path, status, want, body)
		}
	}
	expect("/", 200, `href="boards"`)
	expect("/boards", 200, `href="boards?id=1">All 151 runs`)
	expect("/boards?id=1", 200, "&lt;b&gt;Ann")
	expect("/boards?id=1", 200, `href="?id=1&amp;page=2"`)
	expect("/boards?id=1&page=2", 200, `<td class="number">151<td>`)
	expect("/boards.json?id=1&page=2", 200, `"runs":151,"first_rank":101}],"more":false`)
	expect("/boards.json?page=2", 200, `{"boards":[],`)
	expect("/boards?id=2", 404, "no such board")
	expect("/boards?page=-1", 400, "page must be")
	expect("/rooms", 200, "<bdi>Bo</bdi>")
	expect("/rooms.json", 200, `{"code":"`+bo.room().Room+`","game":"lab:run"`)

	if answer := s.atTerminal("unscore 1 forged"); !strings.Contains(answer, "5000 by <b>Ann") {
		t.Errorf("the answer is %q", answer)
	}
	expect("/boards.json", 200, `"best":[{"names":"","score":149,`)
	s.expectLogged("act=unscore by=terminal")
}

func TestAProxyThatNamesNobodyGetsNoExemptionAndNoBanByAddress(t *testing.T) {
	settings := withHTTP(lab(t))
	settings.Limits.PerAddress, settings.Limits.Requests = 2, 1
	s := serve(t, settings)
	pest := s.seat(s.connect(remote.Options{Name: "Pest", Address: s.socketURL()}))
	s.atTerminal("ban Pest")
	s.expectClosed(pest, "banned")
	s.until("its place to be free", func() bool { return s.logged("connection closed") == 1 })
	for range 2 {
		s.seat(s.connect(remote.Options{Address: s.socketURL()}))
	}
	s.expectRawClosed(s.openSocket("X-Forwarded-For", "127.0.0.1"), "your address")
	for tries := 0; ; tries++ {
		if status, _ := s.get(s.server.WebAddress(), "/style.css"); status == http.StatusTooManyRequests {
			break
		}
		if tries == 1000 {
			t.Fatal("requests have no limit")
		}
	}
	if s.openSocket("X-Forwarded-For", "192.0.2.1") == nil {
		t.Error("another address is refused too")
	}
}
