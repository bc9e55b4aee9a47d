package scene

import (
	"errors"
	"fmt"
	"slices"
)

// MaxRecords is the most records that a server puts in one table.
const MaxRecords = 1 << 18

// maxHeld bounds a replica's table, so that a bad server cannot fill its memory.
// It is above MaxRecords, as new records may overtake removals.
const maxHeld = 3 * MaxRecords

var errTooManyRecords = errors.New("the scene has too many records")

// Replica is a viewer's copy of a scene.
type Replica struct {
	scene  *Scene
	ack    Ack
	batch  uint32 // the first packet of the latest batch
	reader packetReader
}

// NewReplica builds a scene from a keyframe.
func NewReplica(keyframe []byte) (*Replica, error) {
	r := &Replica{scene: New()}
	// Each record takes two bytes or more, so the size of a keyframe bounds what it can make.
	if err := errors.Join(r.reader.read(keyframe, r.scene, true), r.checkSize()); err != nil {
		return nil, fmt.Errorf("reading a keyframe: %w", err)
	}
	r.ack.Latest, r.batch = r.reader.sequence, r.reader.sequence+1
	return r, nil
}

// Scene returns the copy, which Apply changes in place.
func (r *Replica) Scene() *Scene { return r.scene }

// Ack returns what to tell the Feed.
func (r *Replica) Ack() Ack { return r.ack }

// AppendKeyframe appends what makes another replica that is like this one, and takes the batches that follow.
func (r *Replica) AppendKeyframe(dst []byte) []byte {
	feed := Feed{scene: r.scene, audience: Everyone, sequence: r.ack.Latest}
	return feed.AppendKeyframe(dst)
}

// Apply takes in a packet whole, or not at all. The packets of a batch may come in any order. One that a
// later batch has overtaken is ignored, as if it were lost: the feed repeats what still matters, and so no
// record needs a version and no removal a tombstone.
func (r *Replica) Apply(packet []byte) (applied bool, err error) {
	if err := errors.Join(r.reader.read(packet, r.scene, false), r.checkSize()); err != nil {
		return false, fmt.Errorf("reading a scene packet: %w", err)
	}
	sequence := r.reader.sequence
	if after(r.batch, sequence) || r.ack.holds(sequence) {
		return false, nil
	}
	if err := r.reader.read(packet, r.scene, true); err != nil {
		return false, err
	}
	r.ack.add(sequence)
	r.batch = sequence - uint32(r.reader.place)
	return true, nil
}

// StartsBatch tells whether a packet is of a later batch than any that has been applied.
func (r *Replica) StartsBatch(packet []byte) bool {
	if r.reader.read(packet, r.scene, false) != nil {
		return false
	}
	return after(r.reader.sequence-uint32(r.reader.place), r.ack.Latest)
}

func (r *Replica) checkSize() error {
	if slices.ContainsFunc(r.scene.tables, func(t table) bool { return t.Len() > maxHeld }) {
		return errTooManyRecords
	}
	return nil
}
