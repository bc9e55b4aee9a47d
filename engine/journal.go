package engine

// A journal is an input log in parts, so that it can be appended to as its match runs. Each part is:
//
//	uint     the length of its body
//	4 bytes  the body's CRC-32, with the highest byte first
//	         the body
//
// The first body is a whole input log. Each further one is: uint the ticks before it, uint the ticks after it,
// flags unrepeatable, and then the four lists of an input log, with only their new items.

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"

	"github.com/perilune-engine/perilune/net/wire"
)

// journalMark is how much of a log has been put in its journal.
type journalMark struct {
	begun, unrepeatable                          bool
	ticks, inputs, checkpoints, answers, reloads int
}

func markOf(l *Log) journalMark {
	return journalMark{true, l.Unrepeatable, l.Ticks, len(l.inputs), len(l.checkpoints), len(l.answers), len(l.reloads)}
}

// TakeJournal returns what has happened since its last call, or nil if nothing has. That is to be appended to
// the earlier parts, unless isWhole says that it replaces them. It needs Setup.Record, and a first Step.
func (m *Match) TakeJournal() (part []byte, isWhole bool) {
	r := m.recorder
	log, from := r.current(), r.journaled
	if from.unrepeatable || from == markOf(&log) || log.Ticks == 0 {
		return nil, false
	}
	r.journaled = markOf(&log)
	if !from.begun {
		return framePart(log.Encode()), true
	}
	log.inputs = log.inputs[from.inputs:]
	log.checkpoints = log.checkpoints[from.checkpoints:]
	log.answers = log.answers[from.answers:]
	log.reloads = log.reloads[from.reloads:]
	c := wire.Writer(nil)
	log.codePart(&c, &from.ticks)
	return framePart(c.Bytes()), false
}

// Checkpoint adds the hash of this moment to the log, so that a Replay is checked up to here.
func (m *Match) Checkpoint() { m.recorder.addCheckpoint(&m.recorder.log) }

func (l *Log) codePart(c *wire.Coder, ticksBefore *int) {
	wire.Uint(c, ticksBefore, math.MaxInt32)
	wire.Uint(c, &l.Ticks, math.MaxInt32)
	c.Flags(&l.Unrepeatable)
	l.codeLists(c)
}

func framePart(body []byte) []byte {
	part := binary.AppendUvarint(nil, uint64(len(body)))
	part = binary.BigEndian.AppendUint32(part, crc32.ChecksumIEEE(body))
	return append(part, body...)
}

// cutPart returns false if the first part is cut short or damaged.
func cutPart(journal []byte) (body, rest []byte, ok bool) {
	length, size := binary.Uvarint(journal)
	if size <= 0 || len(journal) < size+crc32.Size || length > uint64(len(journal)-size-crc32.Size) {
		return nil, nil, false
	}
	sum, rest := binary.BigEndian.Uint32(journal[size:]), journal[size+crc32.Size:]
	return rest[:length], rest[length:], crc32.ChecksumIEEE(rest[:length]) == sum
}

// DecodeJournal returns the log of a journal, up to any part that is cut short, damaged or missing.
func DecodeJournal(journal []byte) (*Log, error) {
	body, rest, ok := cutPart(journal)
	if !ok {
		return nil, errors.New("the journal is damaged from its start")
	}
	log, err := DecodeLog(body)
	if err != nil {
		return nil, err
	}
	for body, rest, ok = cutPart(rest); ok && log.extend(body); {
		body, rest, ok = cutPart(rest)
	}
	return log, nil
}

// extend adds a part's body, if that goes on from the log's end.
func (l *Log) extend(body []byte) (ok bool) {
	part := Log{version: l.version}
	var ticksBefore int
	c := wire.Reader(body)
	part.codePart(&c, &ticksBefore)
	if c.Finish() != nil || ticksBefore != l.Ticks || part.Ticks < l.Ticks {
		return false
	}
	l.Ticks = part.Ticks
	l.Unrepeatable = part.Unrepeatable
	l.inputs = append(l.inputs, part.inputs...)
	l.checkpoints = append(l.checkpoints, part.checkpoints...)
	l.answers = append(l.answers, part.answers...)
	l.reloads = append(l.reloads, part.reloads...)
	return true
}
