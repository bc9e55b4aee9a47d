package server_test

import (
	"crypto/ed25519"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

var deadLine = badnet.Conditions{Loss: 1}

// newKey returns a key, and what it is known as.
func newKey() (ed25519.PrivateKey, string) {
	public, key, _ := ed25519.GenerateKey(nil)
	return key, protocol.KeyID(public)
}

// joinAndDrop seats a player and cuts their line. It returns how they would ask to return.
func (s *simulation) joinAndDrop() remote.Options {
	options := remote.Options{Name: "Ann"}
	options.Key, _ = newKey()
	p, socket := s.connectOver(badnet.Conditions{}, options)
	s.hold(s.seat(p), right, 30)
	socket.Set(deadLine)
	options.Enter = protocol.Enter{Room: p.LobbyState().Room.ID, Ticket: p.LobbyState().Room.Ticket}
	return options
}

func TestAPlayerWhoDropsReturnsToTheirSeatAndLeavesNoShipBehind(t *testing.T) {
	for name, c := range map[string]struct {
		after  float64
		ticket bool
	}{"at once": {0, true}, "by ticket": {59, true}, "by key": {15, false}} {
		t.Run(name, func(t *testing.T) {
			simulateWith(t, lab(t), func(s *simulation) {
				bo := s.join("Bo")
				ann := s.joinAndDrop()
				for passed := 5.0; passed <= c.after; passed++ {
					if passed == 5 {
						s.run(5)
					} else {
						s.run(1)
					}
					if bo.scene().Bodies.Len() != 1 {
						s.Fatalf("after %v s, the ship is still there", passed)
					}
				}
				// A ticket is no use to another key.
				s.expectClosed(s.connect(remote.Options{Enter: ann.Enter}), "the room is full")
				if !c.ticket {
					ann.Enter = protocol.Enter{}
				}
				back := s.seat(s.connect(ann))
				s.run(35)
				s.run(35)
				isBack := back.Err() == nil && back.Seat() == 2 && s.logged("player returned") == 1
				if !isBack || !bo.sees(2)() || len(bo.LobbyState().Room.Members) != 2 {
					s.Fatalf("back in seat %d with %v, among %+v", back.Seat(), back.Err(), bo.LobbyState().Room.Members)
				}
				back.controls = right
				s.until("the ship to move", func() bool { _, path := bo.ship(2); return path.Origin.X > 700 })
			})
		})
	}
}

func TestASeatIsLostAfterAMinute(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		bo := s.join("Bo")
		s.joinAndDrop()
		s.until("the drop to be noticed", func() bool { return bo.LobbyState().Room.Members[1].Away })
		s.run(30)
		s.run(29)
		if len(bo.LobbyState().Room.Members) != 2 {
			s.Fatal("the seat was given up early")
		}
		s.run(2)
		if len(bo.LobbyState().Room.Members) != 1 || s.join("Cy").room() != bo.room() {
			s.Error("the seat is still kept")
		}
	})
}

func TestAMatchWaitsForItsOnlyPlayerAndThenCloses(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann := s.joinAndDrop()
		s.run(30)
		back, socket := s.connectOver(badnet.Conditions{}, ann)
		if tick := s.seat(back).scene().Tick(); tick > 300 {
			s.Errorf("the match ran on to tick %d", tick)
		}
		s.hold(back, right, 30)
		socket.Set(deadLine)
		s.run(36)
		s.run(36)
		s.expectClosed(s.connect(ann), "there is no room")
		if !strings.Contains(s.atTerminal("rooms"), "no rooms") || s.logged("outcome=abandoned") != 1 {
			s.Error("the room is still there")
		}
	})
}
