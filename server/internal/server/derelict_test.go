package server_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/config"
)

// derelict returns the settings for the roguelike, with a hero who dies only when a test says so.
func derelict(t *testing.T) config.Config {
	settings := lab(t)
	settings.Game = "derelict:descent"
	folder := filepath.Join(settings.Mods, "derelict")
	must(t, os.CopyFS(folder, os.DirFS("../../../mods/derelict")))
	source, err := os.ReadFile(filepath.Join(folder, "init.lua"))
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, "init.lua"), append(source, `
		on("mod_started", function() state.spare = true end)
		define.system("derelict:spare", { run = function()
			if state.run and state.spare then state.run.hero.health = 30 end
		end })
		define.order("derelict:sicken", { run = function()
			state.spare = nil
			state.run.hero.poison = 9
			state.run.hero.health = 1
			state.run.score = 77
		end })
	`...), 0o644))
	return settings
}

// shows tells whether a widget or a row starts with some text.
func (p *player) shows(text string) bool {
	return slices.ContainsFunc(p.texts(), func(shown string) bool { return strings.HasPrefix(shown, text) })
}

func (p *player) texts() (texts []string) {
	for _, widget := range p.scene().Widgets.All() {
		texts = append(texts, widget.Text)
	}
	for _, row := range p.scene().Rows.All() {
		texts = append(texts, row.Text)
	}
	return texts
}

// situation is the turn, the score, what is known of the map, and where each thing that is shown stands.
func (p *player) situation() (facts []string) {
	facts = slices.DeleteFunc(p.texts(), func(text string) bool {
		return !strings.HasPrefix(text, "Turn ") && !strings.HasPrefix(text, "Score ")
	})
	for _, edit := range p.scene().Tiles.All() {
		facts = append(facts, fmt.Sprintf("tile %d %x", edit.Cell, edit.Tiles))
	}
	for id, look := range p.scene().Looks.All() {
		facts = append(facts, fmt.Sprint("sprite ", look.Sprite, p.scene().Bodies.Get(id).Path.Origin))
	}
	slices.Sort(facts)
	return facts
}

func (s *simulation) order(p *player, order, value string, seconds float64) {
	p.Order(scene.Request{Order: "derelict:" + order, Value: value})
	s.run(seconds)
}

func TestARunOfDerelictResumesNeverForksAndEndsOnTheBoard(t *testing.T) {
	simulateWith(t, derelict(t), func(s *simulation) {
		key, _ := newKey()
		enter := func() *player {
			p := s.seat(s.connect(remote.Options{Name: "Ann", Key: key, SkipAssets: true, Enter: privateRoom(s)}))
			s.run(1)
			return p
		}
		p := enter()
		s.order(p, "enlist", "marine", 0.5)
		for _, interruption := range []func(){func() { s.run(1) }, s.restart} {
			s.order(p, "explore", "", 2)
			s.order(p, "wait", "", 0.5)
			before := p.situation()
			if p.shows("Turn 0") || !p.shows("Turn ") {
				s.Fatalf("no turn was taken: %q; the log is\n%s", p.texts(), &s.log)
			}
			p.Close()
			interruption()
			p = enter()
			if diff := cmp.Diff(before, p.situation()); diff != "" {
				s.Fatalf("-left +resumed:\n%s", diff)
			}
		}

		before := p.situation()
		second := enter()
		s.order(p, "wait", "", 0.5)
		if !p.shows("Your run has been opened in another match") {
			s.Errorf("the first match goes on: %q", p.texts())
		}
		second.Close()
		p = enter()
		if !slices.Equal(before, p.situation()) {
			s.Error("the first match took a turn after losing the run")
		}

		s.order(p, "sicken", "", 0.5)
		s.order(p, "wait", "", 0.5)
		s.until("the result", func() bool { return p.LobbyState().Result != nil })
		if result := p.LobbyState().Result; result.Rank != 1 || result.Score < 77 {
			s.Errorf("the result is %+v", result)
		}
		p.Close()
		s.restart()
		if !enter().shows("Marine") {
			s.Error("the dead have a run")
		}
	})
}
