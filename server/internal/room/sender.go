package room

import (
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/transport"
)

const (
	// leastBatch keeps a game playable on a line whose congestion window has collapsed.
	leastBatch = 200
	// datagramOverhead is what QUIC adds to each.
	datagramOverhead = 35
)

// sender turns a feed into as many datagrams as a player's line has room for.
type sender struct {
	throttle  throttle
	datagrams [][]byte
}

// batch returns datagrams that are good until its next call. There is always one, as it keeps the player's time.
func (s *sender) batch(feed *scene.Feed, state protocol.State, line transport.Line, now time.Time) [][]byte {
	budget := max(leastBatch, min(int(s.throttle.limit), line.Allowance(stateInterval)))
	first, spent, count := feed.Sequence()+1, 0, 0
	for write := feed.AppendPacket; count == 0 || feed.HasMore() && budget-spent >= leastBatch; write = feed.AppendMore {
		if count == len(s.datagrams) {
			s.datagrams = append(s.datagrams, nil)
		}
		head := state.Append(s.datagrams[count][:0])
		state.Timed = false
		size := min(budget-spent-datagramOverhead, protocol.MaxDatagram)
		s.datagrams[count] = write(head, size-len(head))
		spent += len(s.datagrams[count]) + datagramOverhead
		count++
	}
	s.throttle.sent(first, feed.Sequence(), spent, now)
	return s.datagrams[:count]
}
