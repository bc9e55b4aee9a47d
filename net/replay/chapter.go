package replay

import (
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/wire"
)

const (
	// These are well above what a Recorder writes, and bound what a file can make one seek cost.
	maxBlocks     = 16
	maxBlockBytes = 4 * blockBytes
)

// chapter is a keyframe, and the packets up to the next. All of it is still deflated.
type chapter struct {
	at       int
	cut      bool // its scene does not follow from the chapter before
	catalog  int
	keyframe []byte
	blocks   []message
}

type packet struct {
	at   int
	data []byte
}

func (c *chapter) open() (_ *scene.Replica, seat int, _ error) {
	body, err := inflate(c.keyframe, maxInflated)
	if err != nil {
		return nil, 0, err
	}
	coder := wire.Reader(body)
	wire.Uint(&coder, &seat, scene.MaxSeats) // a failure leaves no keyframe
	replica, err := scene.NewReplica(coder.Bytes())
	return replica, seat, err
}

// packets returns those that come before the first fault.
func (c *chapter) packets() (packets []packet, _ error) {
	for _, block := range c.blocks {
		rest, err := inflate(block.body, maxBlockBytes)
		if err != nil {
			return packets, err
		}
		for len(rest) > 0 {
			var after, size int
			coder := wire.Reader(rest)
			wire.Uint(&coder, &after, maxTicks-block.at)
			wire.Uint(&coder, &size, blockBytes)
			rest = coder.Bytes()
			if coder.Err() != nil || size > len(rest) {
				return packets, wire.ErrMalformed
			}
			packets, rest = append(packets, packet{block.at + after, rest[:size]}), rest[size:]
		}
	}
	return packets, nil
}
