package server_test

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/server"
)

// say opens a bare connection, and sends messages without waiting for answers.
func (s *fixture) say(messages ...protocol.Message) transport.Conn {
	conn, err := s.dialer.Dial(s.Context(), s.address)
	must(s.T, err)
	s.Cleanup(func() { conn.Close("") })
	s.send(conn, messages...)
	return conn
}

// enter logs in on a bare connection, asks for quick play, and sends more.
func (s *fixture) enter(messages ...protocol.Message) transport.Conn {
	public, key, _ := ed25519.GenerateKey(nil)
	conn := s.say(&protocol.Hello{Protocol: protocol.Version, Key: public})
	claim := protocol.Claim(conn.Binding(), s.hear(conn).(*protocol.Challenge).Nonce)
	s.send(conn, &protocol.Proof{Signature: ed25519.Sign(key, claim)}, &protocol.Enter{})
	s.send(conn, messages...)
	return conn
}

func (s *fixture) hear(conn transport.Conn) protocol.Message {
	data, err := conn.Receive(protocol.MaxServerMessage)
	must(s.T, err)
	message, err := protocol.Decode(data)
	must(s.T, err)
	return message
}

func (s *fixture) send(conn transport.Conn, messages ...protocol.Message) {
	for _, message := range messages {
		data, err := protocol.Encode(message)
		must(s.T, err)
		must(s.T, conn.Send(data))
	}
}

func (s *fixture) expectRefusal(conn transport.Conn, reason string) {
	s.Helper()
	var err error
	for err == nil {
		_, err = conn.Receive(protocol.MaxServerMessage)
	}
	if closed, is := errors.AsType[*transport.ClosedError](err); !is || !strings.Contains(closed.Reason, reason) {
		s.Errorf("the connection ended with %q, want %q", err, reason)
	}
}

func TestABadClientIsToldWhyAndDisturbsNobody(t *testing.T) {
	s := serve(t, arena(t))
	p := s.join("Ann")
	s.expectRefusal(s.say(&protocol.Hello{Protocol: 0}), fmt.Sprintf("version %d and your game version 0: update your game", protocol.Version))
	s.expectRefusal(s.say(&protocol.Hello{Protocol: 999}), "version 999: update the server")
	s.expectRefusal(s.say(&protocol.Ready{}), "expected *protocol.Hello")

	garbled := s.enter()
	must(t, garbled.Send([]byte("W{")))
	s.expectRefusal(garbled, "cannot read the client's message")
	garbled = s.enter()
	must(t, garbled.SendDatagram([]byte{0xFF}))
	s.expectRefusal(garbled, "cannot read the client's input")

	large := s.say()
	must(t, large.Send(make([]byte, protocol.MaxClientMessage+1)))
	s.expectRefusal(large, "over the limit")
	flood := s.enter()
	for i := 0; i < 500_000 && flood.SendDatagram(new(protocol.Input).Append(nil)) == nil; {
		i++
	}
	s.expectRefusal(flood, "far too much")
	chatty := s.enter()
	s.send(chatty, slices.Repeat([]protocol.Message{&protocol.Speed{}}, 70)...)
	s.expectRefusal(chatty, "far too much")

	p.controls = right
	s.until("the ship to move", func() bool { _, path := p.ship(1); return path.Origin.X > 400 })
}

func TestAClientIsNeverSentLua(t *testing.T) {
	settings := arena(t)
	s := serve(t, settings)
	source, err := os.ReadFile(filepath.Join(settings.Mods, "arena", "init.lua"))
	must(t, err)
	s.expectRefusal(s.enter(&protocol.Want{Offer: 1, From: map[string]int{fmt.Sprintf("%x", sha256.Sum256(source)): 0}}), "not offered")

	conn := s.enter()
	for {
		data, err := conn.Receive(protocol.MaxServerMessage)
		must(t, err)
		if bytes.Contains(data, []byte("SERVER-ONLY")) || bytes.Contains(data, []byte("broken on purpose")) {
			t.Fatalf("a message holds source: %q", data)
		}
		switch message, _ := protocol.Decode(data); m := message.(type) {
		case *protocol.Offer:
			everything := protocol.Want{Offer: m.Number, From: map[string]int{}}
			for _, asset := range m.Catalog.Assets {
				everything.From[asset.Hash] = 0
			}
			s.send(conn, &everything, &protocol.Ready{Offer: m.Number})
		case *protocol.Start:
			return
		}
	}
}

func TestALostServerIsNoticed(t *testing.T) {
	simulate(t, "arena:duel", func(s *simulation) {
		p, socket := s.joinOver(badnet.Conditions{})
		socket.Set(dead)
		unheard, _ := s.connectOver(dead, remote.Options{})
		s.expectClosed(unheard, "no answer from "+s.address)
		s.expectClosed(p, "lost the server at "+s.address+": no answer for 10s")
		s.until("the server to notice", func() bool { return s.logged("connection closed") == 1 })
	})
}

func TestARunawayScriptOrAPanicStaysInItsRoom(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		calm, wild := s.alone("Calm"), s.alone("Wild")
		wild.Say("/lab:spin")
		s.until("the script to be stopped", func() bool { return s.logged(`msg="mod failed" mod=lab`) == 1 })

		s.setPanic("name=Bomb seat=")
		s.expectClosed(s.connect(remote.Options{Name: "Bomb", Enter: protocol.Enter{Room: wild.News().Room.ID}}), "the match has crashed")
		s.expectClosed(wild, "the match has crashed")
		s.setPanic("text=fuse")
		talker := s.alone("Talker")
		talker.Say("fuse")
		s.expectClosed(talker, "the server has met a fault")

		s.hold(calm, right, 60)
		must(s.T, calm.Err())
		if s.logged("crashed\"") != 2 || strings.Count(s.atTerminal("rooms"), "\n") != 1 {
			s.Errorf("the rooms are\n%s", s.atTerminal("rooms"))
		}
	})
}

func (s *fixture) setPanic(on string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.panicOn = on
}

func TestAServerThatCannotStartSaysWhy(t *testing.T) {
	s := serve(t, arena(t))
	for cause, spoil := range map[string]func(*config.Config){
		"cannot listen on " + s.address: func(c *config.Config) { c.Listen = config.Address(s.address) },
		`no game "arena:dual"`:          func(c *config.Config) { c.Game = "arena:dual" },
		"colour":                        func(c *config.Config) { c.Options["colour"] = "red" },
		`no "base:dokcs"`: func(c *config.Config) {
			c.Game, c.Options["section"] = "base:campaign", "base:dokcs"
		},
		"disabled": func(c *config.Config) { c.DisabledMods = []string{"arena"} },
		"nowhere":  func(c *config.Config) { c.Mods = filepath.Join(c.Mods, "nowhere") },
		"init.lua:2": func(c *config.Config) {
			must(t, os.WriteFile(filepath.Join(c.Mods, "arena", "init.lua"), []byte("\nerror('no')"), 0o644))
		},
	} {
		settings := arena(t)
		spoil(&settings)
		if _, err := server.Open(settings, t.TempDir(), slog.New(slog.DiscardHandler)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q in it", err, cause)
		}
	}
}

func TestAMisspeltDisabledModIsPointedOut(t *testing.T) {
	settings := lab(t)
	settings.DisabledMods = []string{"arena", "arean"}
	s := serve(t, settings)
	s.stop()
	if log := s.log.String(); strings.Count(log, "check its spelling") != 1 || !strings.Contains(log, "mod=arean") {
		t.Errorf("the log is:\n%s", log)
	}
}
