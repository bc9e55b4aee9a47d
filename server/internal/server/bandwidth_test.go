package server_test

// Mods that are unlike the campaign, on simulated lines.

import (
	"math"
	"strconv"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/config"
)

var poorLine = badnet.Conditions{RoundTrip: 150 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.05}

// simulateBenchMod plays a game of the benchmarks' mod.
func simulateBenchMod(t *testing.T, game string, options map[string]config.Option, test func(*simulation)) {
	settings := lab(t)
	settings.Mods = "../../../tools/bench/mods"
	settings.Base = ""
	settings.Game = game
	settings.Options = options
	simulateWith(t, settings, test)
}

func TestEveryRowOfAFlockStaysLevelAndMoves(t *testing.T) {
	// Each flock is well within what its line carries.
	for birds, line := range map[int]badnet.Conditions{500: {}, 200: poorLine} {
		count := strconv.Itoa(birds)
		t.Run(count, func(t *testing.T) {
			simulateBenchMod(t, "lines:crowd", map[string]config.Option{"count": config.Option(count)}, func(s *simulation) {
				p, _ := s.joinOver(line)
				s.run(2)
				var frames, astray int
				s.run(5, func() {
					frames++
					lift := 150 * math.Sin(2*p.Tick()/motion.TickRate)
					for id := range scene.ID(birds) {
						if math.Abs(p.shownAt(id+1).Y-(200+70*float64(id/100)+lift)) > 40 {
							astray++
							break
						}
					}
				})
				// A run of losses can shrink the congestion window for a moment. A frozen bird is astray in most frames.
				isFlawless := astray == 0 && p.LobbyState().LagReport.BehindMS == 0
				if 5*astray > frames || line.Loss == 0 && !isFlawless {
					s.Errorf("a bird was astray in %d of %d frames, and the lag is %+v", astray, frames, p.LobbyState().LagReport)
				}
			})
		})
	}
}

func TestAGameThatOutrunsAThinLineIsNamedAndDoesNotClogIt(t *testing.T) {
	simulateBenchMod(t, "lines:crowd", map[string]config.Option{"count": "1000", "scatter": "true"}, func(s *simulation) {
		line := badnet.Conditions{RoundTrip: 60 * time.Millisecond, Rate: 40_000}
		p, socket := s.joinOver(line)
		s.run(4)
		received := p.Stats().Received
		var longest time.Duration
		s.run(5, func() { longest = max(longest, p.Stats().RoundTrip) })
		if rate := (p.Stats().Received - received) / 5; rate < 30_000 || longest > 300*time.Millisecond {
			s.Errorf("%d bytes a second came, and the round trip grew to %v", rate, longest)
		}
		lag := p.LobbyState().LagReport
		if lag.BehindMS < 100 || len(lag.Causes) != 1 || lag.Causes[0].Name != "entity lines:bird" {
			s.Errorf("the lag is %+v", lag)
		}
		for id, body := range p.scene().Bodies.All() {
			if p.scene().Tick()-body.Path.Start > 2*motion.TickRate {
				s.Fatalf("bird %d has starved since tick %d", id, body.Path.Start)
			}
		}

		line.Rate = 0
		socket.Set(line)
		s.until("the lag to be over", func() bool { return p.LobbyState().LagReport.BehindMS == 0 })
	})
}

func TestABombClearsTheScreenAndScoresBeforeItsSparksHaveCome(t *testing.T) {
	simulateBenchMod(t, "lines:burst", nil, func(s *simulation) {
		p, _ := s.joinOver(badnet.Conditions{RoundTrip: 150 * time.Millisecond})
		s.until("a bomb", func() bool { return p.scene().Widgets.Len() > 0 })
		bomb, err := strconv.Atoi(p.scene().Widgets.Get(1).Text)
		must(s.T, err)
		if late := p.scene().Tick() - bomb; late > 2 || p.scene().Volleys.Len() > 1 {
			s.Errorf("the score came %d ticks late, with %d volleys left", late, p.scene().Volleys.Len())
		}
		s.until("every spark", func() bool { return p.scene().Looks.Len() == 1+60*24 })
	})
}
