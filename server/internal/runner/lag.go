package runner

import (
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// noticeableLag is in ticks.
	noticeableLag = motion.TickRate / 10
	// minShare is how much of what is waiting a definition must have, to be named as a cause.
	minShare = 0.15
)

// lagMeter tells a player that the game changes faster than their line can follow, and which definitions cause that.
type lagMeter struct {
	worst       protocol.LagReport // since the last report
	reportedLag bool               // the last report had some
	reportedAt  time.Time
}

// measure keeps the worst moment since the last report.
func (m *lagMeter) measure(game *engine.Match, seatNumber int, feed *scene.Feed) {
	behind := feed.Behind()
	if behind < noticeableLag {
		return
	}
	if m.worst.BehindMS == 0 { // once a report, as finding the causes visits every entity
		for _, cause := range game.Blame(seatNumber, feed.Waiting()) {
			if cause.Share >= minShare {
				m.worst.Causes = append(m.worst.Causes, protocol.Cause(cause))
			}
		}
	}
	wait := time.Duration(behind) * time.Second / motion.TickRate
	m.worst.BehindMS = max(m.worst.BehindMS, int(wait.Milliseconds()))
}

// takeReport returns the one that is due, or nil. There is one a second while there is lag, and one when it is over.
func (m *lagMeter) takeReport(now time.Time) *protocol.LagReport {
	hasReport := m.worst.BehindMS > 0 || m.reportedLag
	if !hasReport || now.Sub(m.reportedAt) < time.Second {
		return nil
	}
	report := m.worst
	*m = lagMeter{reportedLag: report.BehindMS > 0, reportedAt: now}
	return &report
}
