package server_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

func (s *fixture) browse(options remote.Options) *player {
	s.Helper()
	options.Browse = true
	p := s.connect(options)
	s.until("the lobby", func() bool { return p.LobbyState().Lobby != nil || p.Err() != nil })
	must(s.T, p.Err())
	return p
}

// joinAlone seats a player in a private room.
func (s *fixture) joinAlone(name string) *player {
	s.Helper()
	return s.seat(s.connect(remote.Options{Name: name, Enter: create(protocol.Plan{Private: true})}))
}

func create(plan protocol.Plan) protocol.Enter {
	plan.Game = "lab:run"
	return protocol.Enter{Create: &plan}
}

// enterUnready leads a player into a room, where they are not ready.
func (s *fixture) enterUnready(name string, enter protocol.Enter) *player {
	s.Helper()
	p := s.connect(remote.Options{Name: name, Enter: enter})
	p.unready = true
	s.until("the room", func() bool { return p.Phase() >= remote.Loaded })
	must(s.T, p.Err())
	return p
}

func (p *player) room() protocol.Enter { return protocol.Enter{Room: p.LobbyState().Room.ID} }

func (s *fixture) expectRefused(p *player, reason string) {
	s.Helper()
	s.until("a refusal", func() bool { return p.LobbyState().Refusal != "" })
	if !strings.Contains(p.LobbyState().Refusal, reason) {
		s.Errorf("refused with %q, want %q in it", p.LobbyState().Refusal, reason)
	}
}

func (p *player) hasChat(text string) bool {
	return slices.ContainsFunc(p.LobbyState().Chat, func(c protocol.Chat) bool { return strings.Contains(c.Text, text) })
}

func (s *fixture) expectChat(p *player, text string) {
	s.Helper()
	s.until("a line with "+text, func() bool { return p.hasChat(text) })
}

func TestRoomsAreListedJoinedAndFilled(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		hidden, ann := s.joinAlone("Hidden"), s.join("Ann")
		bo := s.browse(remote.Options{Name: "Bo"})
		lobby := bo.LobbyState().Lobby
		rooms := lobby.Rooms
		if len(rooms) != 1 || rooms[0].ID != ann.room().Room || rooms[0].Ticket != "" || !rooms[0].Playing {
			s.Fatalf("the rooms are %+v", lobby.Rooms)
		}
		if lobby.Games[0].ID != "lab:run" || len(lobby.Mods) != 3 || lobby.ModFolder != "" {
			s.Errorf("the lobby is %+v", lobby)
		}
		for reason, enter := range map[string]protocol.Enter{
			"there is no room": {Room: "NOPE"},
			"has no game":      {Create: &protocol.Plan{Game: "lab:none"}},
			"does not offer":   create(protocol.Plan{Options: map[string]string{"secret": "1"}}),
		} {
			bo.Enter(enter)
			s.expectRefused(bo, reason)
		}
		bo.Enter(protocol.Enter{Room: " " + strings.ToLower(hidden.room().Room)})
		s.seat(bo)
		if bo.room() != hidden.room() {
			s.Error("a code did not lead to its private room")
		}
		cy, di := s.join("Cy"), s.join("Di")
		if cy.room() != ann.room() || di.room() == ann.room() {
			s.Error("quick play did not fill one room, and then open another")
		}
		bo.Close()
		hidden.Close()
		s.until("the empty room to close", func() bool { return !strings.Contains(s.atTerminal("rooms"), "private") })
	})
}

func TestAMatchWaitsUntilAllAreReadyButNotForEver(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		for _, late := range []bool{false, true} {
			ann := s.enterUnready("Ann", create(protocol.Plan{}))
			bo := s.enterUnready("Bo", ann.room())
			ann.unready = false
			s.run(25)
			members := bo.LobbyState().Room.Members
			if ann.Phase() != remote.Seating || !members[0].Ready || members[1].Ready {
				s.Fatalf("Ann is in phase %d, and the members are %+v", ann.Phase(), members)
			}
			bo.unready = late
			s.seat(ann)
			if ann.sees(2)() == late {
				s.Errorf("late %v: the match began with %d", late, ann.scene().Seats.Len())
			}
		}
	})
}

func TestOnlyTheHostChangesThePlanAndOnlyBetweenMatches(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann := s.enterUnready("Ann", create(protocol.Plan{}))
		bo := s.enterUnready("Bo", ann.room())
		bo.Replan(protocol.Plan{Game: "arena:duel"})
		s.expectRefused(bo, "only a room's host")

		bo.Ready()
		s.until("Bo to be ready", func() bool { return ann.LobbyState().Room.Members[1].Ready })
		ann.Replan(protocol.Plan{Game: "arena:duel"})
		s.until("the other game", func() bool {
			return bo.Phase() == remote.Loaded && !ann.LobbyState().Room.Members[1].Ready
		})
		ann.unready, bo.unready = false, false
		s.seat(bo)
		if bo.Catalog().Game != "arena:duel" || bo.LobbyState().Room.Game != "arena:duel" {
			s.Errorf("the room plays %s", bo.Catalog().Game)
		}
		ann.Replan(protocol.Plan{Game: "lab:run"})
		s.expectRefused(ann, "while a match is running")
	})
}

func TestChatIsTextThatStaysInItsRoom(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		other, ann, bo := s.joinAlone("Other"), s.join("安\x07娜\u202e"), s.join("Bo")
		ann.Say("مرحبا\n level=ERROR \x1b[2J\"")
		s.expectChat(bo, "مرحبا")
		if line := bo.LobbyState().Chat[0]; line != (protocol.Chat{From: "安娜", Text: "مرحبا level=ERROR [2J\""}) {
			s.Errorf("Bo read %q", line)
		}
		for range 12 {
			ann.Say(strings.Repeat("é", 500))
		}
		s.expectChat(ann, "too fast")
		s.run(1)
		if s.logged(`name=安娜 text="مرحبا level=ERROR [2J\""`+"\n") != 1 || other.LobbyState().Lines != 0 {
			s.Error("the line is not quoted in the log, or has left its room")
		}
		if bo.LobbyState().Lines > 9 || bo.LobbyState().Chat[1].Text != strings.Repeat("é", protocol.MaxChat) {
			s.Errorf("Bo read %q", bo.LobbyState().Chat)
		}
	})
}

func TestASpectatorSeesAndTalksButDoesNotPlay(t *testing.T) {
	settings := lab(t)
	settings.Limits.Spectators = 1
	simulateWith(t, settings, func(s *simulation) {
		s.expectClosed(s.connect(remote.Options{Enter: protocol.Enter{Spectate: true}}), "no match to watch")
		ann, bo := s.join("Ann"), s.join("Bo")
		watch := remote.Options{Enter: protocol.Enter{Room: ann.room().Room, Spectate: true}}
		cy := s.seat(s.connect(watch))
		s.expectClosed(s.connect(watch), "another spectator (the limit is 1)")

		cy.Say("/lab:win")
		s.expectChat(cy, "you may not use /lab:win")
		cy.Say("go on")
		s.expectChat(ann, "go on")
		cy.SetSpeed(0)
		bo.controls = right
		s.hold(cy, right, 60)
		_, still := cy.ship(1)
		_, moved := cy.ship(2)
		if cy.Seat() != 0 || !cy.sees(2)() || still.Origin.X != 300 || moved.Origin.X < 400 {
			s.Errorf("from seat %d, the ships are at %v and %v", cy.Seat(), still.Origin, moved.Origin)
		}
		ann.Close()
		bo.Close()
		s.until("the match to be dropped", func() bool {
			return s.logged("outcome=abandoned") == 1 && cy.Phase() == remote.Seating
		})
	})
}
