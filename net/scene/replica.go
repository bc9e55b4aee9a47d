package scene

import (
	"errors"
	"fmt"

	"github.com/perilune-engine/perilune/internal/wire"
)

// maxRecords bounds a replica's table, so that a bad server cannot fill its memory.
const maxRecords = 1 << 19

var errTooManyRecords = errors.New("the scene has too many records")

// Replica is a viewer's copy of a scene.
type Replica struct {
	scene *Scene
	ack   Ack
}

// NewReplica builds a scene from a keyframe.
func NewReplica(keyframe []byte) (*Replica, error) {
	r := &Replica{scene: New()}
	sequence, err := r.read(keyframe, true)
	if err != nil {
		return nil, fmt.Errorf("reading a keyframe: %w", err)
	}
	r.ack.Latest = sequence
	return r, nil
}

// Scene returns the copy, which Apply changes in place.
func (r *Replica) Scene() *Scene { return r.scene }

// Ack returns what to tell the Feed.
func (r *Replica) Ack() Ack { return r.ack }

// AppendKeyframe appends what makes another replica that is like this one, and takes the same packets.
func (r *Replica) AppendKeyframe(dst []byte) []byte {
	feed := Feed{scene: r.scene, audience: Everyone, sequence: r.ack.Latest}
	return feed.AppendKeyframe(dst)
}

// Apply takes in a packet whole, or not at all. It ignores one that a later packet
// has overtaken, as if it were lost: the feed repeats what still matters, and so no
// record needs a version and no removal a tombstone.
func (r *Replica) Apply(packet []byte) (applied bool, err error) {
	sequence, err := r.read(packet, false)
	if err != nil {
		return false, fmt.Errorf("reading a scene packet: %w", err)
	}
	if !after(sequence, r.ack.Latest) {
		return false, nil
	}
	if _, err := r.read(packet, true); err != nil {
		return false, err
	}
	earlier := (uint64(r.ack.Earlier)<<1 | 1) << (sequence - r.ack.Latest - 1)
	r.ack = Ack{sequence, uint32(earlier)}
	return true, nil
}

func (r *Replica) read(data []byte, keep bool) (sequence uint32, err error) {
	c := &coder{Coder: wire.Reader(data)}
	if codeHeader(c, &sequence); keep {
		r.scene.Advance(c.now)
	}
	var k key
	for len(c.Bytes()) > 0 {
		var removed bool
		codeEntry(c, &k, &removed, k.id, len(r.scene.tables))
		switch t := r.scene.tables[k.table]; {
		case !removed && t.Len() >= maxRecords:
			return 0, errTooManyRecords
		case !removed:
			t.read(c, k.id, keep)
		case keep:
			t.Remove(k.id)
		}
	}
	return sequence, c.Err()
}
