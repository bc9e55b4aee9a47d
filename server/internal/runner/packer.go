package runner

import (
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// minBatch, in bytes, keeps a game playable on a line whose congestion window has collapsed.
	minBatch = 200
	// datagramOverhead is what QUIC adds to each.
	datagramOverhead = 35
)

// packer turns a feed into as many datagrams as a player's line has room for.
type packer struct {
	throttle throttle
	buffers  [][]byte
}

// pack returns datagrams that are good until its next call. There is always one, since
// the player's clock is set by it.
func (p *packer) pack(feed *scene.Feed, state protocol.State, allowance int, now time.Time) [][]byte {
	budget := max(minBatch, min(int(p.throttle.limit), allowance))
	firstSequence := feed.Sequence() + 1
	var spent, count int
	for count == 0 || feed.HasMore() && budget-spent >= minBatch {
		if count == len(p.buffers) {
			p.buffers = append(p.buffers, nil)
		}
		datagram := state.Append(p.buffers[count][:0])
		state.Timed = false
		space := min(budget-spent-datagramOverhead, protocol.MaxDatagram) - len(datagram)
		if count == 0 {
			datagram = feed.AppendPacket(datagram, space)
		} else {
			datagram = feed.AppendMore(datagram, space)
		}
		p.buffers[count] = datagram
		spent += len(datagram) + datagramOverhead
		count++
	}
	p.throttle.sent(firstSequence, feed.Sequence(), spent, now)
	return p.buffers[:count]
}
