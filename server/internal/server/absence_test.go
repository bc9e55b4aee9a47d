package server_test

// Clients that crash, reload or stop drawing.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

var jitteryLine = badnet.Conditions{RoundTrip: 150 * time.Millisecond, Jitter: 20 * time.Millisecond, Loss: 0.05}

// hide stops a player's frames, as in a hidden tab, until show is called.
func (s *fixture) hide(p *player) (show func()) {
	s.players = slices.DeleteFunc(s.players, func(other *player) bool { return other == p })
	return func() { s.players = append(s.players, p) }
}

func TestAClientThatCrashedGetsItsSeatBeforeItIsMissed(t *testing.T) {
	for _, way := range []string{"quick play", "code"} {
		t.Run(way, func(t *testing.T) {
			simulateWith(t, lab(t), func(s *simulation) {
				bo := s.join("Bo")
				ann := s.joinAndDrop()
				ann.Enter = protocol.Enter{}
				if way == "code" {
					ann.Enter = bo.room()
				}
				crashed := time.Now()
				back := s.seat(s.connect(ann))
				if took := time.Since(crashed); took > 2*time.Second { // on the simulated clock
					s.Errorf("it took %v", took)
				}
				s.run(35)
				s.run(35)
				if back.Err() != nil || back.room() != bo.room() || back.Seat() != 2 || !bo.sees(2)() {
					s.Errorf("back in seat %d with %v, among %+v", back.Seat(), back.Err(), bo.LobbyState().Room.Members)
				}
				if s.logged("player returned") != 1 || s.logged("player left") != 0 {
					s.Error("the game did not keep the player")
				}
			})
		})
	}
}

func TestTwoLiveWindowsWithOneKeyAreTwoPlayers(t *testing.T) {
	for _, state := range []string{"playing", "hidden", "waiting"} {
		t.Run(state, func(t *testing.T) {
			simulateWith(t, lab(t), func(s *simulation) {
				options := remote.Options{Enter: create(protocol.Plan{})}
				options.Key, _ = newKey()
				first, _ := s.connectOver(jitteryLine, options)
				first.unready = state == "waiting"
				s.run(5)
				options.Enter = first.room()
				if state == "hidden" {
					s.hide(first)
					s.run(5)
				}
				for range 20 {
					second := s.connect(options)
					s.until("the room", func() bool { return second.LobbyState().Room != nil || second.Err() != nil })
					must(s.T, second.Err())
					if room := second.LobbyState().Room; room.You != 1 {
						s.Fatalf("the second window is member %d of %+v", room.You, room.Members)
					}
					second.Close()
					s.run(1.3)
				}
			})
		})
	}
}

func TestAReturnAroundTheEndOfAMatchLeavesNoMatchBehind(t *testing.T) {
	for _, moment := range []string{"after the end", "after being missed", "just before the end"} {
		t.Run(moment, func(t *testing.T) {
			simulateWith(t, lab(t), func(s *simulation) {
				bo := s.join("Bo")
				ann := s.joinAndDrop()
				var back *player
				switch moment {
				case "after being missed":
					s.run(15)
				case "just before the end":
					back = s.connect(ann)
					back.unready = true
					s.until("the assets", func() bool { return back.Phase() == remote.Loaded })
				}
				bo.Say("/lab:win")
				s.until("the result", func() bool { return bo.LobbyState().Result != nil })
				if back == nil {
					back = s.connect(ann)
				}
				back.unready = false
				bo.PlayAgain()
				s.seat(back)
				s.until("the next match", func() bool { return bo.Phase() == remote.Playing && bo.sees(2)() })
				s.until("both to be out of the last", func() bool { return s.logged("player left") == 2 })
				s.stop() // which waits for every match
			})
		})
	}
}

func TestAWaitingRoomOutlastsItsHostsReload(t *testing.T) {
	s := serve(t, withHTTP(lab(t)))
	tab := newTCPRelay(t, s.server.WebAddress())
	ann := remote.Options{Address: "ws://" + tab.address, Enter: create(protocol.Plan{Private: true, WaitForReady: true})}
	ann.Key, _ = newKey()
	before := s.connect(ann)
	before.unready = true
	s.until("the room", func() bool { return before.Phase() == remote.Loaded })
	ann.Enter = before.room()
	tab.cut()
	s.until("the drop", func() bool { return s.logged("connection closed") == 1 })

	after := s.connect(ann)
	after.unready = true
	s.until("the room again", func() bool { return after.Phase() >= remote.Loaded })
	must(t, after.Err())
	room := after.LobbyState().Room
	if room.ID != ann.Enter.Room || !room.Private || len(room.Members) != 1 || room.Playing {
		t.Errorf("the room is %+v", room)
	}
}

func TestAWaitingPlayerWhoIsAwayIsWaitedForAndThenGivenUp(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann, line := s.connectOver(badnet.Conditions{}, remote.Options{Enter: create(protocol.Plan{})})
		ann.unready = true
		s.run(1)
		bo := s.enterUnready("Bo", ann.room())
		bo.Ready()
		line.Set(deadLine)
		s.run(15)
		if state := bo.LobbyState(); state.Room.Playing || state.Room.Host() != 1 || state.StartsAt.IsZero() {
			s.Fatalf("while its host is away, the room is %+v", state.Room)
		}
		s.seat(bo).Close()
		s.run(35)
		s.expectClosed(s.connect(remote.Options{Enter: ann.room()}), "there is no room")
	})
}

func TestTheRoomCountsDownToItsStart(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann := s.enterUnready("Ann", create(protocol.Plan{}))
		bo := s.enterUnready("Bo", ann.room())
		if !bo.LobbyState().StartsAt.IsZero() {
			s.Error("the timer runs before the host is ready")
		}
		ann.Ready()
		s.until("the timer", func() bool { return !bo.LobbyState().StartsAt.IsZero() })
		ann.Replan(protocol.Plan{Game: "lab:run"})
		s.until("the timer to stop", func() bool { return bo.LobbyState().StartsAt.IsZero() && ann.Phase() == remote.Loaded })

		show := s.hide(bo) // so that the Room message is old when Bo reads it
		ann.Ready()
		s.run(10)
		show()
		s.run(1)
		promised := bo.LobbyState().StartsAt
		s.until("the start", func() bool { return bo.LobbyState().Room.Playing })
		if off := time.Since(promised).Abs(); off > 100*time.Millisecond || !bo.LobbyState().StartsAt.IsZero() {
			s.Errorf("the start is %v off, and the timer says %v", off, bo.LobbyState().StartsAt)
		}
	})
}

func TestAClientWithoutFramesLogsInAndKeepsItsSeat(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		bo := s.join("Bo")
		ann := s.connect(remote.Options{Name: "Ann"})
		show := s.hide(ann)
		s.run(30)
		show()
		s.hold(s.seat(ann), right, 10)

		show = s.hide(ann)
		for range 5 {
			s.run(30)
		}
		show()
		ann.controls = motion.Controls{Held: 1 << motion.Left}
		s.until("the ship to fly again", func() bool {
			if !bo.sees(2)() || !ann.sees(2)() {
				return ann.Err() != nil
			}
			_, path := bo.ship(2)
			return path.Origin.X < 200
		})
		if ann.Err() != nil || ann.Seat() != 2 || s.logged("player left") != 0 {
			s.Errorf("in seat %d with %v", ann.Seat(), ann.Err())
		}
	})
}

func TestAHiddenTabLosesNoMessage(t *testing.T) {
	const lines, length = 1000, 150
	s := serve(t, withHTTP(lab(t)))
	bo := s.join("Bo")
	tab := s.seat(s.connect(remote.Options{Address: s.socketURL()}))
	show := s.hide(tab)
	before := tab.LobbyState().Lines
	received := tab.Stats().Received
	for line := range lines {
		s.atTerminal(fmt.Sprint("say line ", line, ".", strings.Repeat("x", length)))
		if line%100 == 99 {
			s.expectChat(bo, fmt.Sprint("line ", line, "."))
		}
	}
	s.atTerminal("say the end")
	// The server gives up on a connection that is read no further, so they must arrive without a frame.
	s.until("the lines to arrive", func() bool { return tab.Stats().Received > received+lines*length })
	show()
	s.expectChat(tab, "the end")
	if got := tab.LobbyState().Lines - before; got != lines+1 || tab.Err() != nil {
		t.Errorf("%d lines came, and %v", got, tab.Err())
	}
}

func TestAHiddenPlayerOutlastsManyChangesOfPlan(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann := s.enterUnready("Ann", create(protocol.Plan{}))
		bo := s.enterUnready("Bo", ann.room())
		show := s.hide(bo)
		for range 80 {
			ann.Replan(protocol.Plan{Game: "lab:run"})
			s.run(1.1)
		}
		show()
		ann.unready, bo.unready = false, false
		s.seat(bo)
	})
}

func TestEveryPlayerHearsOfAStopOnALossyLine(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		var players []*player
		var lines []*badnet.Socket
		for range 3 {
			p, line := s.joinOver(badnet.Conditions{})
			players = append(players, p)
			lines = append(lines, line)
		}
		for _, line := range lines {
			line.Set(deadLine)
			time.AfterFunc(50*time.Millisecond, func() { line.Set(badnet.Conditions{}) })
		}
		s.atTerminal("stop")
		for _, p := range players {
			s.expectClosed(p, `the server "Perilune" closed the connection: it is shutting down`)
			if !errors.Is(p.Err(), remote.ErrStopped) || errors.Is(p.Err(), transport.ErrLost) {
				s.Errorf("%v is not told apart as a stop", p.Err())
			}
		}
	})
}
