package server_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

func TestPlayersAndRoomsAreLimited(t *testing.T) {
	settings := lab(t)
	settings.Limits.Players, settings.Limits.Rooms = 2, 1
	simulateWith(t, settings, func(s *simulation) {
		ann := s.joinAlone("Ann")
		bo := s.browse(remote.Options{})
		s.expectClosed(s.connect(remote.Options{}), "the server is full (2 players)")
		bo.Enter(protocol.Enter{})
		s.expectRefused(bo, "another room (the limit is 1)")
		ann.Close()
		s.run(1)
		s.join("Cy")
	})
}

func TestAnAddressIsLimitedUnlessItIsLoopback(t *testing.T) {
	settings := lab(t)
	settings.Limits.PerAddress, settings.Limits.Handshakes = 2, 6
	simulateWith(t, settings, func(s *simulation) {
		for range 10 {
			s.browse(remote.Options{})
		}
		// An IPv6 household has a whole /64.
		for _, ips := range [][3]string{
			{"192.0.2.1", "192.0.2.1", "192.0.2.1"}, {"2001:db8::1", "2001:db8::2", "2001:db8::3"},
		} {
			s.browse(remote.Options{Dialer: s.from(ips[0])})
			s.browse(remote.Options{Dialer: s.from(ips[1])})
			for _, reason := range []string{"already has 2 connections", "already has 2 connections", "too often"} {
				s.expectClosed(s.connect(remote.Options{Dialer: s.from(ips[2])}), reason)
			}
			s.run(2)
		}
		for i := range 9 {
			s.connect(remote.Options{Browse: true, Dialer: s.from(fmt.Sprint("192.0.2.", 10+i))})
		}
		s.browse(remote.Options{})
		s.run(1)
		if s.logged("too many are connecting at once") != 3 {
			s.Errorf("%d of nine were refused", s.logged("too many are connecting at once"))
		}
	})
}

func TestRoomCodesCannotBeTriedInTurn(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		p := s.browse(remote.Options{})
		s.until("the end", func() bool {
			p.Enter(protocol.Enter{Room: "AAAAAA"})
			return p.Phase() == remote.Closed
		})
		s.expectClosed(p, "refused too often")
	})
}

func TestScriptMemoryIsLimitedOverAllRooms(t *testing.T) {
	settings := lab(t)
	settings.Limits.TotalMemoryMB = 4
	simulateWith(t, settings, func(s *simulation) {
		modest, greedy := s.joinAlone("Modest"), s.joinAlone("Greedy")
		greedy.Say("/lab:hoard")
		s.expectClosed(greedy, "out of memory for scripts")
		s.hold(modest, right, 240)
		s.joinAlone("Next")
	})
}

func TestRoomsThatOnlyWaitCountTowardsScriptMemory(t *testing.T) {
	settings := lab(t)
	settings.Limits.TotalMemoryMB = 4
	appendToLab(t, settings.Mods, `local s = string.rep("x", 750000); ballast = { s .. 1, s .. 2, s .. 3 }`)
	simulateWith(t, settings, func(s *simulation) {
		s.enterUnready("Ann", create(protocol.Plan{}))
		s.expectClosed(s.connect(remote.Options{Enter: create(protocol.Plan{})}), "no memory for another room")
	})
}

// appendToLab adds a line to the mod lab.
func appendToLab(t *testing.T, mods, line string) {
	path := filepath.Join(mods, "lab", "init.lua")
	script, err := os.ReadFile(path)
	must(t, errors.Join(err, os.WriteFile(path, fmt.Appendln(script, line), 0o644)))
}

// addLargeSprite gives the mod lab a sprite of so many bytes.
func addLargeSprite(t *testing.T, mods string, size int) []byte {
	sprite := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(sprite)
	copy(sprite, square(t, 4)) // a decoder stops at the picture's end
	must(t, os.WriteFile(filepath.Join(mods, "lab", "large.png"), sprite, 0o644))
	appendToLab(t, mods, `define.sprite("lab:large", { file = "large.png" })`)
	return sprite
}

func TestALargeModResumesAfterADropAndDisturbsNobody(t *testing.T) {
	const size, cutAt = 50_000_000, 30_000_000
	settings := lab(t)
	cache := t.TempDir()
	sprite := addLargeSprite(t, settings.Mods, size)
	simulateWith(t, settings, func(s *simulation) {
		ann, _ := s.joinOver(badnet.Conditions{})
		s.run(2)
		view := ann.View()
		var steps, last int
		// progress returns how much a player has, and holds the others' match to its pace meanwhile.
		progress := func(p *player) int {
			if lateness := ann.Stats().Lateness; lateness > 100*time.Millisecond || ann.View() != view {
				s.Fatalf("a player's scene is %v old", lateness)
			}
			must(s.T, p.Err())
			if p.Phase() >= remote.Downloading {
				if have, total := p.Progress(); total != size {
					s.Fatalf("the download is of %d bytes", total)
				} else if have != last {
					steps++
					last = have
				}
			}
			return last
		}
		options := remote.Options{Cache: &remote.FolderCache{Path: cache}, Dialer: s.from("192.0.2.1")}
		began := time.Now()
		first := s.connect(options)
		s.until("most of the download", func() bool { return progress(first) > cutAt })
		first.Close()
		second := s.connect(options)
		s.until("the rest", func() bool { return progress(second) == size })

		received := second.Stats().Received
		isWhole := bytes.Equal(s.seat(second).Asset(1), sprite)
		if received > (size-cutAt)*11/10 || !isWhole || steps < 100 {
			s.Errorf("%d bytes came after the drop, and progress showed in %d steps", received, steps)
		}
		if took := time.Since(began); took < 9*time.Second { // on the simulated clock
			s.Errorf("it took %v, which is over download_kb_per_second", took)
		}
	})
}
