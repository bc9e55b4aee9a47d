package server_test

// Phones that suspend a hidden page.

import (
	"net"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// hostAndSuspend opens a room, says each of some things about being hidden, and drops. It returns the way back.
func (s *simulation) hostAndSuspend(ip string, hidden ...bool) remote.Options {
	made := make(chan *badnet.Socket, 1)
	options := remote.Options{Enter: create(protocol.Plan{})}
	options.Key, _ = newKey()
	options.Dialer.Shim = func(unused net.PacketConn) net.PacketConn {
		line := badnet.Wrap(s.from(ip).Shim(unused), badnet.Conditions{}, 1)
		made <- line
		return line
	}
	host := s.connect(options)
	host.unready = true
	s.until("the room", func() bool { return host.Phase() == remote.Loaded })
	for _, is := range hidden {
		host.SetHidden(is)
	}
	s.run(0.1)
	(<-made).Set(deadLine)
	s.run(15)
	options.Enter, options.Dialer = host.LobbyState().Room.Place(), s.from(ip)
	return options
}

func (s *simulation) expectRoom(of remote.Options, want bool) {
	s.Helper()
	if rooms := s.atTerminal("rooms"); strings.Contains(rooms, of.Enter.Room) != want {
		s.Errorf("room %s should be open: %v, and there are\n%s", of.Enter.Room, want, rooms)
	}
}

func TestAHiddenHostsRoomIsKeptForTenMinutes(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		shownAgain := s.hostAndSuspend("192.0.2.1", true, false)
		returning := s.hostAndSuspend("192.0.2.1", true)
		gone := s.hostAndSuspend("192.0.2.1", true)
		time.Sleep(9 * time.Minute)
		s.expectRoom(shownAgain, false)
		s.expectRoom(gone, true)
		back := s.seat(s.connect(returning))
		if members := back.LobbyState().Room.Members; len(members) != 1 {
			s.Errorf("the room has %+v", members)
		}
		back.Close()
		time.Sleep(time.Minute)
		s.expectRoom(gone, false)
	})
}

func TestNobodyWaitsForAHiddenPlayerWhoHasDropped(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann := s.hostAndSuspend("192.0.2.1", true)
		bo := s.enterUnready("Bo", protocol.Enter{Room: ann.Enter.Room})
		bo.Ready()
		s.run(2)
		if !bo.LobbyState().Room.Playing {
			s.Errorf("the room is %+v", bo.LobbyState().Room)
		}
		s.seat(s.connect(ann))
	})
}

func TestAnAddressHoldsNoMoreByHidingThanByStayingConnected(t *testing.T) {
	settings := lab(t)
	settings.Limits.PerAddress = 2
	simulateWith(t, settings, func(s *simulation) {
		elsewhere := s.hostAndSuspend("192.0.2.2", true)
		first := s.hostAndSuspend("192.0.2.1", true)
		second := s.hostAndSuspend("192.0.2.1", true)
		s.seat(s.connect(first)).Close() // which costs the second nothing
		time.Sleep(2 * time.Minute)
		s.expectRoom(second, true)

		third := s.hostAndSuspend("192.0.2.1", true)
		s.browse(remote.Options{Dialer: s.from("192.0.2.1")})
		time.Sleep(2 * time.Minute)
		s.expectRoom(elsewhere, true)
		s.expectRoom(second, true)
		s.expectRoom(third, false)
	})
}
