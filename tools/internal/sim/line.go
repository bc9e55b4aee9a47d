package sim

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// PoorLineBytes is about what QUIC gets through in a second, at a round trip of 150 ms with 5% loss.
	PoorLineBytes = 30_000
	// answerBatches is how many go out on that line before the first is acknowledged.
	answerBatches = 5
	// noticeableTicks is the wait from which a line counts as outrun.
	noticeableTicks = motion.TickRate / 10
)

// LineReport is how the first player would fare on a poor line.
type LineReport struct {
	Bytes  float64 `json:"bytes_per_s"`
	Outrun float64 `json:"outrun_share"` // of the match, in which changes waited for over 100 ms
	// The longest wait, and the tick at which it ended.
	BehindMS int            `json:"behind_ms_peak"`
	PeakTick int            `json:"behind_peak_tick"`
	Causes   []engine.Cause `json:"causes"` // of what was waiting while it was outrun
}

// poorLine estimates a match's bandwidth with a real feed, whose packets are as large as that line's.
type poorLine struct {
	match  *engine.Match
	shown  *scene.Scene
	feed   *scene.Feed
	packet []byte

	batches, outrun, bytes int
	peak, peakTick         int
	shares                 map[string]float64
	samples                int
}

func (l *poorLine) follow() {
	if l.match.Tick()%protocol.StateInterval != 0 {
		return
	}
	if shown := l.match.SceneFor(1); shown != l.shown {
		if l.feed != nil {
			l.feed.Close()
		}
		l.shown, l.feed = shown, scene.NewFeed(shown, 1)
		l.feed.AppendKeyframe(nil)
	}
	const overhead = 45 // QUIC's, and the State's
	l.packet = l.feed.AppendPacket(l.packet[:0], PoorLineBytes*protocol.StateInterval/motion.TickRate-overhead)
	l.feed.Acknowledge(scene.Ack{Latest: l.feed.Sequence() - answerBatches, Earlier: ^uint64(0)})
	l.batches++
	l.bytes += len(l.packet) + overhead

	behind := l.feed.Behind()
	if behind > l.peak {
		l.peak, l.peakTick = behind, l.match.Tick()
	}
	if behind >= noticeableTicks {
		l.blame()
	}
}

func (l *poorLine) blame() {
	const every = 15
	if l.outrun%every == 0 {
		l.samples++
		for _, cause := range l.match.Blame(1, l.feed.Waiting()) {
			l.shares[cause.Name] += cause.Share
		}
	}
	l.outrun++
}

func (l *poorLine) report() *LineReport {
	batches := float64(max(l.batches, 1))
	r := &LineReport{
		Bytes:    float64(l.bytes) / batches * motion.TickRate / protocol.StateInterval,
		Outrun:   float64(l.outrun) / batches,
		BehindMS: int((time.Duration(l.peak) * time.Second / motion.TickRate).Milliseconds()),
		PeakTick: l.peakTick,
		Causes:   []engine.Cause{},
	}
	for _, name := range slices.Sorted(maps.Keys(l.shares)) {
		r.Causes = append(r.Causes, engine.Cause{Name: name, Share: l.shares[name] / float64(l.samples)})
	}
	slices.SortStableFunc(r.Causes, func(a, b engine.Cause) int { return cmp.Compare(b.Share, a.Share) })
	return r
}
