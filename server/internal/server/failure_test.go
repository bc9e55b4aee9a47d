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

// dialRaw opens a bare connection, and sends messages without waiting for answers.
func (s *fixture) dialRaw(messages ...protocol.Message) transport.Conn {
	conn, err := s.dialer.Dial(s.Context(), s.address)
	must(s.T, err)
	s.Cleanup(func() { conn.Close("") })
	s.send(conn, messages...)
	return conn
}

// enterRaw logs in on a bare connection, asks for quick play, and sends more.
func (s *fixture) enterRaw(messages ...protocol.Message) transport.Conn {
	public, key, _ := ed25519.GenerateKey(nil)
	conn := s.dialRaw(&protocol.Hello{Protocol: protocol.Version, Key: public})
	claim := protocol.Claim(conn.Binding(), s.receive(conn).(*protocol.Challenge).Nonce)
	s.send(conn, &protocol.Proof{Signature: ed25519.Sign(key, claim)}, &protocol.Enter{})
	s.send(conn, messages...)
	return conn
}

func (s *fixture) receive(conn transport.Conn) protocol.Message {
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

func (s *fixture) expectRawClosed(conn transport.Conn, reason string) {
	s.Helper()
	var err error
	for err == nil {
		_, err = conn.Receive(protocol.MaxServerMessage)
	}
	if closed, ok := errors.AsType[*transport.ClosedError](err); !ok || !strings.Contains(closed.Reason, reason) {
		s.Errorf("the connection ended with %q, want %q", err, reason)
	}
}

func TestABadClientIsToldWhyAndDisturbsNobody(t *testing.T) {
	s := serve(t, arena(t))
	p := s.join("Ann")
	tooOld := fmt.Sprintf("version %d and your game version 0: update your game", protocol.Version)
	s.expectRawClosed(s.dialRaw(&protocol.Hello{Protocol: 0}), tooOld)
	s.expectRawClosed(s.dialRaw(&protocol.Hello{Protocol: 999}), "version 999: update the server")
	s.expectRawClosed(s.dialRaw(&protocol.Ready{}), "expected *protocol.Hello")

	garbled := s.enterRaw()
	must(t, garbled.Send([]byte("W{")))
	s.expectRawClosed(garbled, "cannot read the client's message")
	garbled = s.enterRaw()
	must(t, garbled.SendDatagram([]byte{0xFF}))
	s.expectRawClosed(garbled, "cannot read the client's input")

	large := s.dialRaw()
	_ = large.Send(make([]byte, protocol.MaxClientMessage+1)) // the server may have hung up before the last of it
	s.expectRawClosed(large, "over the limit")
	flood := s.enterRaw()
	for range 500_000 {
		if err := flood.SendDatagram(new(protocol.Input).Append(nil)); err != nil {
			break
		}
	}
	s.expectRawClosed(flood, "far too much")
	chatty := s.enterRaw()
	s.send(chatty, slices.Repeat([]protocol.Message{&protocol.Speed{}}, 70)...)
	s.expectRawClosed(chatty, "far too much")

	p.controls = right
	s.until("the ship to move", func() bool { _, path := p.ship(1); return path.Origin.X > 400 })
}

func TestAClientIsNeverSentLua(t *testing.T) {
	settings := arena(t)
	s := serve(t, settings)
	source, err := os.ReadFile(filepath.Join(settings.Mods, "arena", "init.lua"))
	must(t, err)
	hash := fmt.Sprintf("%x", sha256.Sum256(source))
	s.expectRawClosed(s.enterRaw(&protocol.Want{Offer: 1, From: map[string]int{hash: 0}}), "not offered")

	conn := s.enterRaw()
	for {
		data, err := conn.Receive(protocol.MaxServerMessage)
		must(t, err)
		if bytes.Contains(data, []byte("SERVER-ONLY")) || bytes.Contains(data, []byte("broken on purpose")) {
			t.Fatalf("a message holds source: %q", data)
		}
		message, _ := protocol.Decode(data)
		switch m := message.(type) {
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
		socket.Set(deadLine)
		unheard, _ := s.connectOver(deadLine, remote.Options{})
		s.expectClosed(unheard, "no answer from "+s.address)
		s.expectClosed(p, "lost the server at "+s.address+": no answer for 10s")
		s.until("the server to notice", func() bool { return s.logged("connection closed") == 1 })
	})
}

func TestARunawayScriptOrAPanicStaysInItsRoom(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		calm, wild := s.joinAlone("Calm"), s.joinAlone("Wild")
		wild.Say("/lab:spin")
		s.until("the script to be stopped", func() bool { return s.logged(`msg="mod failed" mod=lab`) == 1 })

		s.setPanic("name=Bomb seat=")
		s.expectClosed(s.connect(remote.Options{Name: "Bomb", Enter: wild.room()}), "the match has crashed")
		s.expectClosed(wild, "the match has crashed")
		s.setPanic("text=fuse")
		talker := s.joinAlone("Talker")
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
	for cause, change := range map[string]func(*config.Config){
		"cannot listen on " + s.address: func(c *config.Config) { c.Listen = config.Address(s.address) },
		`no game "arena:dual"`:          func(c *config.Config) { c.Game = "arena:dual" },
		"colour":                        func(c *config.Config) { c.Options["colour"] = "red" },
		`no "base:dokcs"`: func(c *config.Config) {
			c.Game = "base:campaign"
			c.Options["section"] = "base:dokcs"
		},
		"disabled": func(c *config.Config) { c.DisabledMods = []string{"arena"} },
		"nowhere":  func(c *config.Config) { c.Mods = filepath.Join(c.Mods, "nowhere") },
		"init.lua:2": func(c *config.Config) {
			must(t, os.WriteFile(filepath.Join(c.Mods, "arena", "init.lua"), []byte("\nerror('no')"), 0o644))
		},
	} {
		settings := arena(t)
		change(&settings)
		_, err := server.Open(settings, t.TempDir(), slog.New(slog.DiscardHandler))
		if err == nil || !strings.Contains(err.Error(), cause) {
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
