package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/server/internal/config"
)

// crowdedLab has a game for four.
func crowdedLab(t *testing.T) config.Config {
	settings := lab(t)
	appendToLab(t, settings.Mods, `define.game("lab:party", { players = { min = 1, max = 4 } })`)
	settings.Game = "lab:party"
	return settings
}

func (s *simulation) expectAnswer(p *player, line, want string) {
	s.Helper()
	if got := s.inChat(p, line); !strings.Contains(got, want) {
		s.Errorf("%s: got %q, want %q in it", line, got, want)
	}
}

// runLong is run for longer than waitLimit.
func (s *simulation) runLong(seconds int) {
	for range seconds {
		s.run(1)
	}
}

// hears tells whether a line of one player's reaches another.
func (s *simulation) hears(listener, speaker *player) bool {
	line := fmt.Sprint("line ", time.Now().UnixMilli())
	speaker.Say(line)
	s.run(1)
	return listener.hasChat(line)
}

func (s *fixture) expectLogged(text string) {
	s.Helper()
	if s.logged(text) == 0 {
		s.stop()
		s.Fatalf("the log lacks %s:\n%s", text, &s.log)
	}
}

func TestAPlayerMutesAnotherForThemselvesAlone(t *testing.T) {
	simulateWith(t, crowdedLab(t), func(s *simulation) {
		ann, bo, pest := s.join("Ann"), s.join("Bo"), s.join("Le Pest")
		s.expectAnswer(ann, `mute "le pest"`, "no more from Le Pest")
		if s.hears(ann, pest) || !s.hears(bo, pest) || !s.hears(pest, ann) {
			s.Error("the mute does not hold, or holds for others too")
		}
		s.expectAnswer(ann, "unmute “Le Pest”", "what Le Pest says")
		if !s.hears(ann, pest) {
			s.Error("the mute has not been lifted")
		}
		s.expectLogged(`msg="player acted" act=mute by=Ann by_key=`)
	})
}

func TestAHostKicksForGood(t *testing.T) {
	simulateWith(t, crowdedLab(t), func(s *simulation) {
		host := s.enterUnready("Ann", protocol.Enter{Create: &protocol.Plan{Game: "lab:party", Private: true}})
		key, _ := newKey()
		options := remote.Options{Name: "Le Pest", Key: key, Enter: host.room(), Dialer: s.from("192.0.2.1")}
		pest := s.seat(s.connect(options))
		s.expectAnswer(pest, "kick Ann", "only an admin, or the host")
		s.expectAnswer(pest, "votekick Ann", "a private room does not vote")
		s.expectAnswer(host, `kick "Le Pest" go away`, "Le Pest has been kicked.")
		s.expectClosed(pest, "the room's host has kicked you: go away")
		s.expectClosed(s.connect(remote.Options{Key: key, Enter: host.room()}), "kicked from that room")
		s.expectClosed(s.connect(remote.Options{Dialer: options.Dialer, Enter: host.room()}), "kicked from that room")
		s.seat(s.connect(remote.Options{Key: key}))
		s.expectLogged(`act=kick by=Ann`)
	})
}

func TestAPublicRoomVotesAPlayerOut(t *testing.T) {
	simulateWith(t, crowdedLab(t), func(s *simulation) {
		key, _ := newKey()
		options := remote.Options{Name: "Pest", Key: key}
		ann, pest := s.join("Ann"), s.seat(s.connect(options))
		s.expectAnswer(ann, "votekick Pest", "takes two other players")
		bo, watcher := s.join("Bo"), s.seat(s.connect(remote.Options{Enter: protocol.Enter{Spectate: true}}))
		s.expectAnswer(watcher, "votekick Pest", "only players vote")
		for range 2 {
			s.expectAnswer(ann, "votekick Pest", "Ann votes to kick Pest (1 of 2)")
		}
		s.runLong(61)
		s.expectAnswer(bo, "votekick Pest", "(1 of 2)")
		s.expectAnswer(ann, "votekick pest", "Pest has been kicked.")
		s.expectClosed(pest, "voted to kick you")
		if back := s.seat(s.connect(options)); back.room() == ann.room() {
			s.Error("quick play has led them back")
		}
		s.expectLogged("votes=2 needed=2 kicked=true")
	})
}

func TestAnAdminMutesAndBansForATimeEvenWhoHasLeft(t *testing.T) {
	administer(t, func(s *simulation, expect func(line, answer string)) {
		key, id := newKey()
		options := remote.Options{Name: "Le Pest", Key: key, Dialer: s.from("192.0.2.1")}
		ann, pest := s.join("Le"), s.seat(s.connect(options))
		expect(`mute "Le" 10s Pest of a reason`, "Muted Le,")
		if s.hears(pest, ann) || !ann.hasChat("UTC: Pest of a reason") {
			s.Error("the mute does not hold, or its reason is not given")
		}
		s.run(11)
		if !s.hears(pest, ann) {
			s.Error("the mute has not lapsed")
		}

		pest.Close()
		s.run(1)
		expect("left", id+"  Le Pest")
		expect("ban Le Pest 1m spam", "for 1m")
		s.expectClosed(s.connect(remote.Options{Dialer: options.Dialer}), "banned from this server until")
		s.runLong(62)
		expect("unban", "Bans: 0")
		s.seat(s.connect(options))
		s.expectLogged(`name="Le Pest" key=` + id + " for=1m0s reason=spam")

		stranger, id := newKey()
		expect("ban "+id, "Banned (unknown)")
		s.expectClosed(s.connect(remote.Options{Key: stranger}), "banned")
	})
}

func TestABanTakesTheOneOfThatNameWhoIsConnectedAndKeepsWhoTheyWere(t *testing.T) {
	administer(t, func(s *simulation, expect func(line, answer string)) {
		key, id := newKey()
		options := remote.Options{Name: "Bot 1", Key: key, Dialer: s.from("192.0.2.1")}
		s.leave(s.join("Bot 1"))
		pest, namesake := s.seat(s.connect(options)), s.join("Bot 1")
		expect(`ban "Bot 1"`, id+" (connected), ")
		s.leave(namesake)
		expect(`ban "Bot 1"`, "Banned Bot 1, whose key is "+id)
		s.expectClosed(pest, "banned")

		s.restart()
		if answer := s.atTerminal("ban " + id + " 7d"); !strings.Contains(answer, "Banned Bot 1") {
			s.Errorf("a second ban says %q", answer)
		}
		s.expectClosed(s.connect(remote.Options{Dialer: options.Dialer}), "banned from this server until")
	})
}

func TestAKeptSeatKeepsItsPlaceOnAFullServer(t *testing.T) {
	settings := lab(t)
	settings.Limits.Players = 2
	for _, secondsAway := range []float64{0, 20} {
		t.Run(fmt.Sprint(secondsAway), func(t *testing.T) {
			simulateWith(t, settings, func(s *simulation) {
				s.join("Bo")
				ann := s.joinAndDrop()
				s.run(secondsAway)
				s.expectClosed(s.connect(remote.Options{Name: "Cy"}), "the server is full")
				elsewhere := remote.Options{Key: ann.Key, Enter: create(protocol.Plan{})}
				s.expectClosed(s.connect(elsewhere), "the server is full")
				if back := s.seat(s.connect(ann)); back.Seat() != 2 {
					s.Errorf("she has seat %d", back.Seat())
				}
			})
		})
	}
}
