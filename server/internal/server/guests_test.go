package server_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

const couchGames = `
define.action("couch:jump", { keys = { "Space" } })
define.action("couch:defect", { keys = { "X" } })
define.terrain("couch:floor", { cell = 100, map = { ("#"):rep(19) }, tiles = { ["#"] = {} } })
define.entity("couch:floor", { terrain = "couch:floor" })
define.entity("couch:hero", { hitbox = { box = { 32, 48 } }, body = { gravity = 2400 } })
define.order("couch:wave", { run = function(player) hud.text("waved", { text = player.name }) end })
local function run() spawn("couch:floor", { x = 0, y = 900 }) wait(1e6) end
define.game("couch:open", { run = run, boards = {} })
define.game("couch:solo", { run = run, players = { max = 1 } })
define.game("couch:cards", { run = run, secrets = true })
define.game("couch:war", { run = run, fog = { cell = 64 }, camera = { pan = true } })
define.game("couch:cave", { run = run, fog = { cell = 64 } })
on("player_joined", function(player)
  player.team = "us"
  local hero = spawn("couch:hero", { x = 300 * player.id, y = 800, team = "us" })
  player:control(hero, { speed = 360, jump = { action = "couch:jump", height = 200 } })
  hud.text("key", { text = player.key, player = player })
end)
on("player_left", function(player) if player.entity then player.entity:destroy() end end)
on("action_pressed", function(player, action) if action == "couch:defect" then player.team = "them" end end)
`

func onACouch(t *testing.T, game string, test func(*simulation)) {
	settings := lab(t)
	settings.Game = game
	mod := modfile.Files{"couch/mod.toml": []byte("id = 'couch'"), "couch/init.lua": []byte(couchGames)}
	must(t, mod.Write(settings.Mods))
	simulateWith(t, settings, test)
}

func (s *simulation) joinWithGuest(name, guest string) *player {
	s.Helper()
	p := s.joinAs(name, protocol.Enter{Guests: protocol.GuestNames{guest}})
	s.until("the guest's seat", func() bool { return p.Seats()[1] != 0 && p.scene().Widgets.Len() == 2 })
	return p
}

func (s *simulation) expectRefusal(p *player, want string) {
	s.Helper()
	var refused []protocol.Guest
	s.until("a refusal", func() bool {
		refused = p.RefusedGuests()
		return len(refused) > 0
	})
	if !strings.Contains(refused[0].Refusal, want) {
		s.Errorf("the guest is told %q, want %q", refused[0].Refusal, want)
	}
}

// ownWidgets returns the text of each seat's.
func (p *player) ownWidgets() map[int]string {
	texts := map[int]string{}
	for _, widget := range p.scene().Widgets.All() {
		texts[widget.Seat] = widget.Text
	}
	return texts
}

func TestGuestsComeAndGoInMidMatchAndAreSentOnlyTheirOwn(t *testing.T) {
	onACouch(t, "couch:open", func(s *simulation) {
		ann := s.joinAs("Ann", protocol.Enter{})
		bo := s.joinAs("Bo", protocol.Enter{})
		view := ann.View()
		ann.SetGuest(2, "Cy\n")
		s.until("Cy's HUD", func() bool { return ann.scene().Widgets.Len() == 2 && bo.scene().Seats.Len() == 3 })
		key := ann.ownWidgets()[1]
		if diff := cmp.Diff(map[int]string{1: key, 3: key + "-3"}, ann.ownWidgets()); diff != "" {
			s.Error(diff)
		}
		if ann.View() != view || ann.Seats() != [4]int{1, 0, 3} || bo.scene().Widgets.Len() != 1 {
			s.Errorf("Ann's screen has seats %v, or a new keyframe, or Bo sees %v", ann.Seats(), bo.ownWidgets())
		}
		ann.OrderAs(2, scene.Request{Order: "couch:wave"})
		s.until("Cy's order", func() bool { return bo.ownWidgets()[0] == "Cy" })

		bo.SetGuest(1, "Di")
		bo.SetGuest(2, "Ed")
		s.expectRefusal(bo, "the room is full (4 of 4")
		ann.SetGuest(2, "")
		s.until("Cy to go", func() bool { return ann.Seats()[2] == 0 && ann.ownWidgets()[3] == "" })
		bo.Close()
		s.until("Di to go with Bo", func() bool { return ann.scene().Seats.Len() == 1 })
	})
}

func TestEachAtAScreenIsPredictedAndTheSceneComesOnce(t *testing.T) {
	onACouch(t, "couch:open", func(s *simulation) {
		enter := protocol.Enter{Guests: protocol.GuestNames{"Bo", "Cy"}}
		pair, _ := s.connectOver(badnet.Conditions{RoundTrip: 200 * time.Millisecond}, remote.Options{Enter: enter})
		s.seat(pair)
		lone, _ := s.joinOver(badnet.Conditions{RoundTrip: 200 * time.Millisecond})
		s.run(4)
		corrections, toPair, toLone := pair.Stats().Corrections, pair.Stats().Received, lone.Stats().Received
		bo, _ := pair.ship(pair.Seats()[1])
		cy, _ := pair.ship(pair.Seats()[2])
		boWas, cyWas := pair.shownAt(bo), pair.shownAt(cy)

		pair.guests[0].Held, pair.guests[1].Held = pair.bit("left"), pair.bit("couch:jump")
		s.run(0.05)
		if boIs, cyIs := pair.shownAt(bo).Sub(boWas), pair.shownAt(cy).Sub(cyWas); boIs.X >= 0 || boIs.Y != 0 ||
			cyIs.Y >= 0 || cyIs.X != 0 {
			s.Errorf("long before the server has heard, Bo has moved by %v and Cy by %v", boIs, cyIs)
		}
		s.run(1)
		pair.guests = [3]motion.Controls{}
		s.run(2)
		if more := pair.Stats().Corrections - corrections; more != 0 || lone.shownAt(bo) != pair.shownAt(bo) {
			s.Errorf("after %d corrections Bo is at %v, and for another at %v", more, pair.shownAt(bo), lone.shownAt(bo))
		}
		toPair, toLone = pair.Stats().Received-toPair, lone.Stats().Received-toLone
		if toPair > 2*toLone {
			s.Errorf("three at a screen are sent %d bytes, and one %d", toPair, toLone)
		}
	})
}

func TestAScreenThatHasTheMatchToItselfCanPause(t *testing.T) {
	onACouch(t, "couch:open", func(s *simulation) {
		p := s.joinWithGuest("Ann", "Bo")
		p.SetSpeed(0)
		s.until("the pause", func() bool { return p.Speed() == 0 })
		if room := p.LobbyState().Room; room.Players() != 2 || room.Screens() != 1 {
			s.Errorf("the room has %+v", room.Members)
		}
	})
}

func TestQuickPlayKeepsAScreenTogether(t *testing.T) {
	onACouch(t, "couch:open", func(s *simulation) {
		first := s.joinAs("Ann", protocol.Enter{Guests: protocol.GuestNames{"Bo", "Cy"}})
		if second := s.joinWithGuest("Di", "Ed"); second.LobbyState().Room.ID == first.LobbyState().Room.ID {
			s.Error("five are in a room for four")
		}
	})
}

func TestAGameThatCannotBeSharedSaysWhy(t *testing.T) {
	for game, want := range map[string]string{
		"couch:solo": "is for one player", "couch:cards": "hides things", "couch:war": "hides things",
	} {
		t.Run(game, func(t *testing.T) {
			onACouch(t, game, func(s *simulation) {
				p := s.joinAs("Ann", protocol.Enter{Guests: protocol.GuestNames{"Bo"}})
				s.expectRefusal(p, want)
				s.run(0.5)
				if p.scene().Seats.Len() != 1 || p.LobbyState().Room.Players() != 1 {
					s.Errorf("the game has %d seats, and the room %+v", p.scene().Seats.Len(), p.LobbyState().Room.Members)
				}
			})
		})
	}
}

func TestFogIsSharedOnlyWithinATeam(t *testing.T) {
	onACouch(t, "couch:cave", func(s *simulation) {
		p := s.joinWithGuest("Ann", "Bo")
		s.run(1)
		p.guests[0].Held = p.bit("couch:defect")
		s.expectRefusal(p, "hides things")
		s.until("Bo to go", func() bool { return p.Seats()[1] == 0 })
	})
}

func TestAGuestHasTheirSeatAfterARestart(t *testing.T) {
	onACouch(t, "couch:open", func(s *simulation) {
		p := s.joinWithGuest("Ann", "Bo")
		p.guests[0] = right
		s.run(0.5)
		p.guests[0] = motion.Controls{}
		s.run(0.5)
		hero, stood := p.ship(2)
		enter := p.LobbyState().Room.Place()
		enter.Guests[0] = "Bo"
		s.restart()

		p = s.joinAs("Ann", enter)
		s.until("play to go on", func() bool { return p.isPlayingOn() && p.Seats()[1] == 2 })
		if again, stands := p.ship(2); again != hero || stands.Origin != stood.Origin {
			s.Errorf("Bo was %d at %v, and is %d at %v", hero, stood.Origin, again, stands.Origin)
		}
		p.guests[0] = right
		s.until("Bo to move", func() bool {
			_, path := p.ship(2)
			return path.Origin.X > stood.Origin.X+50
		})
	})
}
