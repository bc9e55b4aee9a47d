package replay

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// Packets are deflated a second's worth at a time, since each change comes in three of them.
	// That is also the most that a killed client loses.
	blockTicks = motion.TickRate
	blockBytes = 64 << 10
	// blocksToKeyframe bounds the work of a seek.
	blocksToKeyframe = 5
	// tailTicks is how long a replay goes on after the outcome, when a server sends no more.
	tailTicks = 3 * motion.TickRate
)

// Recorder writes one match to a file. Its methods wait for the file, so a frame should leave
// them to another goroutine. After a failure they do nothing, and what was written still plays.
//
// Its time is the match's: a pause takes none, and a Start follows at once on what came before.
type Recorder struct {
	file    io.WriterAt
	size    int64
	err     error
	summary Summary

	// replica is the recorder's own, so a keyframe has nothing that a client has added to the one that it shows.
	replica *scene.Replica
	catalog *scene.Catalog
	seat    int
	now     int // ticks from the start

	block    []byte // packets that have yet to be written
	blockAt  int
	blocks   int // since the last keyframe
	deflater deflater
}

// NewRecorder starts an empty file.
func NewRecorder(file io.WriterAt, began time.Time) *Recorder {
	r := &Recorder{
		file:    file,
		summary: Summary{Protocol: protocol.Version, Began: began.Truncate(time.Second), Players: []string{}},
	}
	r.write(r.summary.message().append(appendHeader(nil)))
	return r
}

// Start records a keyframe of the server's, which replaces the scene.
func (r *Recorder) Start(catalog *scene.Catalog, start *protocol.Start) {
	replica, err := scene.NewReplica(start.Keyframe)
	r.fail(err)
	if r.err != nil {
		return
	}
	r.Flush()
	if r.replica != nil {
		r.now++
	}
	r.replica, r.seat = replica, start.Seat
	r.writeCatalog(catalog)
	r.writeKeyframe(startKind, start.Keyframe)
}

// Revise records the catalog that a reload has made. Before the first Start it does nothing.
func (r *Recorder) Revise(catalog *scene.Catalog) {
	if r.err == nil && r.replica != nil {
		r.Flush()
		r.writeCatalog(catalog)
		r.writeKeyframe(keyframeKind, r.replica.AppendKeyframe(nil))
	}
}

// Packet records the scene packet of a datagram, unless it changes nothing.
func (r *Recorder) Packet(packet []byte) {
	if r.err != nil || r.replica == nil {
		return
	}
	before := r.replica.Scene().Tick()
	// A keyframe may only come between two batches, since the packets of one arrive in any order.
	if r.blocks >= blocksToKeyframe && r.replica.StartsBatch(packet) {
		r.Flush()
		r.writeKeyframe(keyframeKind, r.replica.AppendKeyframe(nil))
	}
	applied, err := r.replica.Apply(packet)
	passed := r.replica.Scene().Tick() - before
	r.fail(err)
	if !applied || passed == 0 && isBare(packet) {
		return
	}
	r.now += passed
	if r.now > maxTicks-tailTicks || len(packet) > blockBytes {
		r.fail(errors.New("the match is too long for a replay"))
		return
	}
	if len(r.block) == 0 {
		r.blockAt = r.now
	}
	r.block = binary.AppendUvarint(r.block, uint64(r.now-r.blockAt))
	r.block = append(binary.AppendUvarint(r.block, uint64(len(packet))), packet...)
	if r.now-r.blockAt >= blockTicks-protocol.StateInterval || len(r.block) >= blockBytes {
		r.Flush()
	}
}

// isBare tells whether a valid packet has only its sequence number and its tick.
func isBare(packet []byte) bool {
	_, sequence := binary.Uvarint(packet)
	_, tick := binary.Uvarint(packet[sequence:])
	return sequence+tick == len(packet)
}

// Score records the run's score, as the server has reported it.
func (r *Recorder) Score(score int64) {
	r.summary.Score = &score
	r.Flush()
	r.writeSummary()
}

// Flush writes the packets that are waiting. While a match moves, that happens each second by itself.
func (r *Recorder) Flush() {
	if len(r.block) > 0 {
		r.writeDeflated(r.blockAt, packetsKind, r.block)
		r.block = r.block[:0]
		r.blocks++
	}
}

// Close ends the replay, leaves the file open, and returns Err.
func (r *Recorder) Close() error {
	r.Flush()
	if r.replica != nil && r.replica.Scene().Stage().Outcome != "" {
		r.now += tailTicks
	}
	r.write(message{at: r.now, kind: endKind}.append(nil))
	r.summary.Closed = true
	r.writeSummary()
	return r.err
}

// Err returns the failure that has stopped the recording, if any.
func (r *Recorder) Err() error { return r.err }

// Size returns the bytes that have been written.
func (r *Recorder) Size() int64 { return r.size }

func (r *Recorder) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *Recorder) write(data []byte) {
	if r.err == nil {
		_, r.err = r.file.WriteAt(data, r.size)
	}
	if r.err == nil {
		r.size += int64(len(data))
	}
}

func (r *Recorder) writeDeflated(at int, kind byte, body []byte) {
	r.write(message{at, kind, r.deflater.deflate(body)}.append(nil))
}

func (r *Recorder) writeCatalog(catalog *scene.Catalog) {
	if catalog == r.catalog {
		return
	}
	text, err := json.Marshal(catalog)
	r.fail(err)
	r.writeDeflated(r.now, catalogKind, text)
	r.catalog = catalog
	r.summary.Game = shortText(catalog.Game)
	r.summary.Title = shortText(catalog.Title)
	r.summary.Catalogs++
}

func (r *Recorder) writeKeyframe(kind byte, keyframe []byte) {
	r.writeDeflated(r.now, kind, append(binary.AppendUvarint(nil, uint64(r.seat)), keyframe...))
	r.blocks = 0
	r.writeSummary()
}

// writeSummary writes over the last one, so that even a killed client's file can be listed without being read.
func (r *Recorder) writeSummary() {
	if r.err != nil || r.replica == nil {
		return
	}
	s := r.replica.Scene()
	for seat := range scene.ID(scene.MaxSeats) {
		if player := s.Seats.Get(seat + 1); player != nil {
			r.summary.addPlayer(player.Name)
		}
	}
	r.summary.Milliseconds = millisecondsOf(r.now)
	r.summary.Outcome = shortText(s.Stage().Outcome)
	_, r.err = r.file.WriteAt(r.summary.message().append(nil), int64(headerSize))
}
