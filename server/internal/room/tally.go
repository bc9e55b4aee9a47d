package room

// Whose run a match is, whether it is ranked, and how it ends.

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/ledger"
	"github.com/perilune-engine/perilune/internal/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/records"
)

// maxCredited is the most players whom one run names.
const maxCredited = 32

type tally struct {
	players    []ledger.Player
	mostSeated int
	slowed     bool
	told       bool // that the run is unranked
}

// credit counts those who are seated as players of the run.
func (m *Match) credit() {
	t := &m.tally
	t.mostSeated = max(t.mostSeated, m.players())
	for _, seat := range m.seats {
		player := ledger.Player{Key: seat.member.Key, Name: seat.member.Name}
		if seat.number != 0 && !slices.Contains(t.players, player) && len(t.players) < maxCredited {
			t.players = append(t.players, player)
		}
	}
}

func (m *Match) standing() engine.Standing {
	standing := m.game.Standing()
	if m.room.settings.Dev {
		standing.Unranked = "the server is in --dev"
	}
	if m.tally.slowed {
		standing.Unranked = cmp.Or(standing.Unranked, "the game was slowed")
	}
	return standing
}

func (m *Match) tellIfUnranked() {
	if standing := m.standing(); standing.Scored && standing.Unranked != "" && !m.tally.told && !m.room.settings.Dev {
		m.tally.told = true
		m.room.Tell(&protocol.Chat{Text: protocol.UnrankedNotice + standing.Unranked + "."})
	}
}

// end takes no outcome for a match that was abandoned. Only its first call counts.
func (m *Match) end(outcome string) {
	if m.ended {
		return
	}
	m.ended = true
	m.measure()
	m.finished.Store(outcome != "")
	m.room.setPlaying(false)
	m.callOff()
	m.room.log.Info("match ended", "outcome", cmp.Or(outcome, "abandoned"), "ticks", m.game.Tick())
	log := m.game.Log()
	m.room.settings.Save(log.Encode())
	if standing := m.standing(); standing.Scored && outcome != "" {
		run := records.Run{Standing: standing, Log: log, Outcome: outcome, Players: m.tally.players, MostSeated: m.tally.mostSeated}
		m.room.settings.Score(run, func(result *protocol.Result) { m.room.Tell(result) })
	}
}
