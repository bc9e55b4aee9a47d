package server_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/server/internal/config"
)

const trekGame = `
define.game("trek:walk", { boards = {}, options = { pace = 1 }, menu = { { option = "pace", values = { 1, 2 } } },
  run = function()
    world.score = (world.saved() or { score = 0 }).score
    hud.text("start", { text = world.score })
    wait(1e6)
  end })
define.command("trek:camp", { permission = "anyone", cheat = false, run = function()
  world.score = world.score + 10
  world.save({ score = world.score }, "Camp " .. world.score)
end })
define.command("trek:arrive", { permission = "anyone", cheat = false,
  run = function() world.finish("victory") end })
define.command("trek:forget", { permission = "anyone", cheat = false,
  run = function() world.remove_save() end })
`

func writeTrek(t *testing.T, settings config.Config, script string) {
	mod := modfile.Files{"trek/mod.toml": []byte("id = 'trek'"), "trek/init.lua": []byte(script)}
	must(t, os.RemoveAll(filepath.Join(settings.Mods, "trek")))
	must(t, mod.Write(settings.Mods))
}

func onATrek(t *testing.T, test func(*simulation)) {
	settings := lab(t)
	settings.Game = "trek:walk"
	writeTrek(t, settings, trekGame)
	simulateWith(t, settings, test)
}

// camp saves, and returns what the room's host is told.
func (s *simulation) camp(host *player) protocol.Save {
	s.Helper()
	before := host.LobbyState().Saved
	host.Say("/trek:camp")
	s.until("the save", func() bool { return host.LobbyState().Saved != before })
	return *host.LobbyState().Saved
}

func (s *simulation) leave(p *player) {
	p.Close()
	s.run(1)
}

func (s *simulation) goOn(name string, save protocol.Save, wantScore string) *player {
	s.Helper()
	p := s.joinAs(name, protocol.Enter{Create: &protocol.Plan{Continue: save.Run, Private: true}})
	s.until("the HUD", func() bool { return p.scene().Widgets.Len() > 0 })
	if got := p.ownWidgets()[0]; got != wantScore {
		s.Errorf("it goes on from %s, want %s", got, wantScore)
	}
	return p
}

func (s *simulation) arrive(p *player) *protocol.Result {
	s.Helper()
	p.Say("/trek:arrive")
	s.until("the result", func() bool { return p.LobbyState().Result != nil })
	return p.LobbyState().Result
}

func (s *simulation) savesOf(name string) (captions []string) {
	p := s.connect(remote.Options{Key: keyOf(name), Browse: true})
	defer p.Close()
	s.until("the lobby", func() bool { return p.LobbyState().Lobby != nil })
	for _, save := range p.LobbyState().Lobby.Saves {
		captions = append(captions, save.Caption)
	}
	return captions
}

func TestARunGoesOnOverThreeDaysAndIsRankedOnce(t *testing.T) {
	onATrek(t, func(s *simulation) {
		ann := s.joinAs("Ann", protocol.Enter{})
		bo := s.joinAs("Bo", protocol.Enter{})
		save := s.camp(ann)
		s.leave(bo)
		s.leave(ann)
		s.restart()

		ann = s.goOn("Ann", save, "10")
		s.camp(ann)
		ann.Say("/trek:camp") // too soon to be written at once
		s.run(0.2)
		s.leave(ann)
		if own, others := s.savesOf("Ann"), s.savesOf("Bo"); !slices.Equal(own, []string{"Camp 30"}) || others != nil {
			s.Errorf("Ann has %q, and Bo %q", own, others)
		}

		ann = s.goOn("Ann", save, "30")
		result := s.arrive(ann)
		if result.Rank != 1 || result.Score != 30 || result.Best[0].Names != "Ann, Bo" {
			s.Errorf("the result is %+v", result)
		}
		ann.PlayAgain()
		s.until("a fresh start", func() bool { return ann.Phase() == remote.Playing && ann.ownWidgets()[0] == "0" })
		s.leave(ann)
		if again := s.arrive(s.goOn("Ann", save, "30")); !strings.Contains(again.Unranked, "played to its end before") {
			s.Errorf("a second end gives %+v", again)
		}
	})
}

func TestOfTwoMatchesFromOneSaveOnlyTheFirstToEndIsRanked(t *testing.T) {
	onATrek(t, func(s *simulation) {
		ann := s.joinAs("Ann", protocol.Enter{})
		save := s.camp(ann)
		s.leave(ann)
		first, second := s.goOn("Ann", save, "10"), s.goOn("Ann", save, "10")
		if one, other := s.arrive(first), s.arrive(second); one.Rank != 1 || other.Rank != 0 || other.Unranked == "" {
			s.Errorf("the results are %+v and %+v", one, other)
		}
	})
}

func TestASaveOutlivesAChangeOfModsButIsThenUnranked(t *testing.T) {
	for change, script := range map[string]string{
		"other mods":    trekGame + "-- edited",
		"other options": strings.NewReplacer("pace = 1", "gait = 1", `"pace"`, `"gait"`).Replace(trekGame),
	} {
		t.Run(change, func(t *testing.T) {
			onATrek(t, func(s *simulation) {
				plan := protocol.Plan{Game: "trek:walk", Private: true, Options: map[string]string{"pace": "1"}}
				ann := s.joinAs("Ann", protocol.Enter{Create: &plan})
				save := s.camp(ann)
				s.leave(ann)
				writeTrek(s.T, s.settings, script)
				s.restart()
				if result := s.arrive(s.goOn("Ann", save, "10")); !strings.Contains(result.Unranked, change) {
					s.Errorf("the result is %+v", result)
				}
			})
		})
	}
}

func TestAContinuedMatchOutlastsARestartWithItsRankAndItsSave(t *testing.T) {
	onATrek(t, func(s *simulation) {
		ann := s.joinAs("Ann", protocol.Enter{})
		save := s.camp(ann)
		s.leave(ann)
		ann = s.goOn("Ann", save, "10")
		s.run(1)
		s.restart()
		ann = s.seat(s.returnAs("Ann", ann))
		s.until("play to go on", ann.isPlayingOn)
		if next := s.camp(ann); next.Run != save.Run {
			s.Errorf("it is saved as another run, %+v", next)
		}
		if result := s.arrive(ann); result.Rank != 1 || result.Score != 20 {
			s.Errorf("the result is %+v", result)
		}
	})
}

func TestASaveIsOnlyItsOwnersAndAGameCanRemoveIt(t *testing.T) {
	onATrek(t, func(s *simulation) {
		ann := s.joinAs("Ann", protocol.Enter{})
		save := s.camp(ann)
		enter := protocol.Enter{Create: &protocol.Plan{Continue: save.Run}}
		thief := s.connect(remote.Options{Key: keyOf("Bo"), Enter: enter})
		s.expectClosed(thief, "no longer on this server")
		ann.Say("/trek:forget")
		s.until("the removal", func() bool { return ann.LobbyState().Saved.Caption == "" })
		if saves := s.savesOf("Ann"); saves != nil {
			s.Errorf("Ann still has %q", saves)
		}
	})
}

func TestALocalServerThatHasStoodByPlaysTheModsAsTheyNowAre(t *testing.T) {
	settings := lab(t)
	settings.Game, settings.Local = "trek:walk", true
	writeTrek(t, settings, trekGame)
	simulateWith(t, settings, func(s *simulation) {
		writeTrek(s.T, settings, strings.Replace(trekGame, "score = 0", "score = 7", 1))
		p := s.join("Ann")
		s.until("the edited game", func() bool { return p.ownWidgets()[0] == "7" })
	})
}
