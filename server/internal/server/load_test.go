package server_test

// What must stay bounded, or keep working, however many rooms and visitors there are.

import (
	"fmt"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// ballast is a line of Lua that holds 12 MB.
const ballast = `ballast = {} for i = 1, 120 do ballast[i] = string.rep("x", 100000) .. i end`

func TestRoomsThatOpenTogetherStayWithinTheMemoryOfAll(t *testing.T) {
	for when, line := range map[string]string{
		"loading": ballast,
		"starting": `on("player_joined", function() ` + ballast + `
			ballast[0] = {} for i = 1, 60 do ballast[0][i] = ballast[i] .. 1 end
		end)`,
	} {
		t.Run(when, func(t *testing.T) {
			const rooms, limitMB = 12, 40
			settings := lab(t)
			settings.Limits.TotalMemoryMB = limitMB
			appendToLab(t, settings.Mods, line)
			simulateWith(t, settings, func(s *simulation) {
				for range rooms {
					s.connect(remote.Options{Enter: create(protocol.Plan{Private: true})})
				}
				playing, refused := 0, 0
				s.until("each to play or be refused", func() bool {
					var heldMB int
					_, _ = fmt.Sscan(memoryInStatus.FindStringSubmatch(s.atTerminal("status"))[1], &heldMB)
					if heldMB > limitMB {
						s.Fatalf("scripts hold %d MB", heldMB)
					}
					playing, refused = 0, 0
					for _, p := range s.players {
						if strings.Contains(fmt.Sprint(p.Err(), p.LobbyState().Refusal), "memory") {
							refused++
						} else if p.Phase() == remote.Playing && p.Tick() > 30 {
							playing++
						}
					}
					return playing+refused == rooms
				})
				if playing < 2 || playing > 3 {
					s.Errorf("%d rooms play", playing)
				}
			})
		})
	}
}

var memoryInStatus = regexp.MustCompile(`(\d+) MB`)

func TestRoomsThatPrintWithoutEndShareOneQuota(t *testing.T) {
	settings := lab(t)
	appendToLab(t, settings.Mods, `on("player_joined", function() task(function()
		while true do print(("y"):rep(2000)) wait() end
	end) end)`)
	simulateWith(t, settings, func(s *simulation) {
		for range 4 {
			s.joinAlone("Loud")
		}
		s.run(20)
		if lines := s.logged("msg=print"); lines > 600 || s.logged("lines_left_out") == 0 {
			s.Errorf("%d of 4,800 lines were logged", lines)
		}
	})
}

func TestThePagesAnswerWhileEveryConnectionIsTaken(t *testing.T) {
	settings := withHTTP(lab(t))
	settings.Limits.Players, settings.Limits.Requests = 4, 1000 // all come from one address
	s := serve(t, settings)
	for range 300 {
		stalled, err := net.Dial("tcp", s.server.WebAddress())
		must(t, err)
		t.Cleanup(func() { stalled.Close() })
		_, err = fmt.Fprint(stalled, "GET /perilune.wasm HTTP/1.1\r\nHost: test\r\n\r\n")
		must(t, err)
	}
	// Sooner than an idle connection would have made room.
	client := http.Client{Timeout: 25 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get("http://" + s.server.WebAddress() + "/play")
	must(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Errorf("the page's status is %s", response.Status)
	}
}

func TestQuickPlayPassesOverARoomWhoseGameHasDied(t *testing.T) {
	settings := lab(t)
	settings.Game = "lab:brittle"
	appendToLab(t, settings.Mods, `open("lab:break", function() emit("broken") end)
		define.game("lab:brittle", { run = function() wait_for("broken") error("it broke") end })`)
	simulateWith(t, settings, func(s *simulation) {
		ann, bo := s.join("Ann"), s.join("Bo")
		ann.Say("/lab:break")
		s.until("the game to fail", func() bool { return s.logged("it broke") > 0 })
		s.run(0.1)
		cy := s.join("Cy")
		if bo.room() != ann.room() || cy.room() == ann.room() {
			s.Errorf("they are in %v, %v and %v", ann.room(), bo.room(), cy.room())
		}
	})
}

func TestAGameThatReadsItsFirstPlayerStartsWithoutAFault(t *testing.T) {
	settings := lab(t)
	settings.Game = "lab:first"
	appendToLab(t, settings.Mods, `define.game("lab:first", {
		run = function() print("hello " .. world.players()[1].name) end,
	})`)
	simulateWith(t, settings, func(s *simulation) {
		s.join("Ann")
		s.until("the game to run", func() bool { return s.logged("hello") > 0 })
		if s.logged("mod failed") != 0 || s.logged("hello") != s.logged("hello Ann") {
			s.Error("the trial at the start left lines in the log")
		}
	})
}
