package room

// Whose run a match is, whether it is ranked, and how it ends.

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/storage"
)

// maxCredited is the most players whom one run names.
const maxCredited = 32

const (
	diskFailing = "The server cannot write to its disk. It keeps trying, but a stop would lose saves and scores."
	diskWorking = "The server can write to its disk again, and has caught up."
)

type tally struct {
	players    []storage.Player
	mostSeated int
	slowed     bool
	told       bool      // that the run is unranked
	warned     []*Member // that the disk is failing
}

// credit counts those who are seated as players of the run.
func (m *Match) credit() {
	t := &m.tally
	t.mostSeated = max(t.mostSeated, m.players())
	for _, seat := range m.seats {
		player := storage.Player{Key: seat.member.Key, Name: seat.member.Name}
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
	if m.saves.ReadUnranked() {
		standing.Unranked = cmp.Or(standing.Unranked, "it goes on from what an unranked run saved")
	}
	return standing
}

func (m *Match) status() storage.MatchStatus {
	standing := m.standing()
	return storage.MatchStatus{Scored: standing.Scored, Unranked: standing.Unranked, Players: m.tally.players}
}

// commit hands over what the scripts have stored. It comes after they have run, since any of them may unrank the run.
func (m *Match) commit() { m.saves.Commit(m.status()) }

// tellOfDisk warns each member once, those who come later too, and tells the same ones when the trouble is over.
func (m *Match) tellOfDisk() {
	failing := m.room.settings.Storage.Failing()
	var warned []*Member
	for _, seat := range m.seats {
		knows := slices.Contains(m.tally.warned, seat.member)
		switch {
		case failing && !knows:
			seat.member.Tell(&protocol.Chat{Text: diskFailing})
		case !failing && knows:
			seat.member.Tell(&protocol.Chat{Text: diskWorking})
		}
		if failing {
			warned = append(warned, seat.member)
		}
	}
	m.tally.warned = warned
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
	if outcome == "" {
		m.commit()
	} else {
		standing := m.standing()
		match := storage.FinishedMatch{
			MatchStatus: m.status(), Game: log.Game, Options: standing.Board, MostSeated: m.tally.mostSeated,
			Score: int64(standing.Score), Outcome: outcome, Ticks: log.Ticks, InputLog: log.Encode(),
		}
		for _, mod := range log.Mods {
			match.Mods = append(match.Mods, storage.Mod(mod))
		}
		m.saves.Finish(match, m.room.announceRun)
	}
	m.room.settings.Save(log.Encode())
}

type durableStore struct {
	*storage.Session
	cache *storage.Cache
}

func (s durableStore) Delayed() bool { return s.cache.Failing() }
