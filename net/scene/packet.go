package scene

// A packet, and a keyframe, is
//
//	uint  sequence   packets count up, and wrap at 2³²; a keyframe has that of the packet before it
//	uint  tick
//	then, to its end, entries that open with a uint tag:
//
//	2*table       int id, and the whole record
//	2*table + 1   int id: the record is removed
//	30            uint place: the packet is that many after the first of its batch
//	31            uint table, int id, uint more: that record is removed, and those of the next so many ids
//	32 + table    int id, and the record as it differs from that table's last; see delta.go
//	64 + flags    a scripted body; see forecast.go
//
// An id is relative to the last one before it. Every entry is the record as it is at the
// packet's tick, so a packet can be decoded alone. Replays hold packets, so a tag keeps its meaning for good.

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/net/wire"
)

const (
	tableCount = 15

	placeTag    = 2 * tableCount
	removalsTag = placeTag + 1
	alikeTag    = 32
	forecastTag = 64
	maxTag      = forecastTag + 1<<forecastFlagCount - 1

	// maxRemovals bounds the work that one entry can ask for.
	maxRemovals = 256
)

// MinPacket is the least size in which any one record fits. A packet for a smaller budget may be this large.
const MinPacket = MaxText + 192

// MaxBatch is the most packets in one batch: those that a feed makes of one state of its scene.
const MaxBatch = 24

// after tells whether one sequence number is later than another.
func after(a, b uint32) bool { return int32(a-b) > 0 }

// Ack tells a Feed which packets a Replica has applied.
type Ack struct {
	Latest  uint32 // a sequence number
	Earlier uint64 // bit n stands for packet Latest-1-n
}

func (a Ack) holds(sequence uint32) bool {
	return sequence == a.Latest || a.Earlier>>(a.Latest-1-sequence)&1 == 1
}

func (a *Ack) add(sequence uint32) {
	if !after(sequence, a.Latest) {
		a.Earlier |= 1 << (a.Latest - 1 - sequence)
		return
	}
	a.Earlier = (a.Earlier<<1 | 1) << (sequence - a.Latest - 1)
	a.Latest = sequence
}

// entries is what the writer and the reader of a packet both know of its entries so far.
type entries struct {
	coder
	lastID   ID
	records  [tableCount][]byte // the last of each table, in its whole form
	forecast Body               // the last scripted body
	spare    coder              // for a record on its way to or from its whole form
}

func (e *entries) begin(c wire.Coder) {
	const usualRecord = 64 // so that a steady match allocates nothing
	e.Coder, e.lastID, e.forecast = c, 0, Body{}
	for i := range e.records {
		e.records[i] = slices.Grow(e.records[i][:0], usualRecord)
	}
}

func (e *entries) header(sequence *uint32) {
	wire.Uint(&e.Coder, sequence, math.MaxUint32)
	wire.Uint(&e.Coder, &e.now, maxTick)
}

func (e *entries) tag(tag int) int {
	wire.Uint(&e.Coder, &tag, maxTag)
	return tag
}

func (e *entries) nextID(id ID) ID {
	wire.Delta(&e.Coder, &id, e.lastID, maxID)
	e.lastID = id
	return id
}

// packetWriter writes one packet after another.
type packetWriter struct {
	entries
	removals removals
}

// removals is the last entry, if that removes anything.
type removals struct {
	first  key
	count  int
	offset int // of the entry
	baseID ID  // of the entry before it
}

func (w *packetWriter) begin(dst []byte, sequence uint32, tick, place int) {
	w.entries.begin(wire.Writer(dst))
	w.now, w.removals = tick, removals{}
	w.header(&sequence)
	if place > 0 {
		w.tag(placeTag)
		wire.Uint(&w.Coder, &place, MaxBatch-1)
	}
}

func (w *packetWriter) size() int { return len(w.Bytes()) }

func (w *packetWriter) cut(size int) { w.Coder = wire.Writer(w.Bytes()[:size]) }

// add appends a record, or its removal if the audience may not see it. If the bytes would
// then pass a limit, it leaves them as they were and returns false, and the packet is finished.
func (w *packetWriter) add(s *Scene, k key, audience Audience, limit int) bool {
	const longestRemovals = 10
	before, t := w.size(), s.tables[k.table]
	if !t.shows(k.id, audience) {
		if before+longestRemovals > limit {
			return false
		}
		w.remove(k)
		return true
	}
	w.removals.count = 0
	if body := s.scriptedBody(k); body != nil {
		w.writeForecast(k.id, body)
	} else {
		w.writeRecord(t, k)
	}
	if w.size() > limit {
		w.cut(before)
		return false
	}
	return true
}

func (w *packetWriter) writeRecord(t table, k key) {
	w.spare = coder{wire.Writer(w.spare.Bytes()[:0]), w.now}
	t.write(&w.spare, k.id)
	record, last := w.spare.Bytes(), &w.records[k.table]

	var room [128]byte
	form, shorter := appendDifference(room[:0], *last, record)
	if shorter {
		w.tag(alikeTag + int(k.table))
	} else {
		form = record
		w.tag(2 * int(k.table))
	}
	w.nextID(k.id)
	wire.Put(&w.Coder, form)
	*last = append((*last)[:0], record...)
}

// remove joins a removal to the entry before it, where it can.
func (w *packetWriter) remove(k key) {
	r := &w.removals
	follows := r.count > 0 && r.count < maxRemovals && k == key{r.first.table, r.first.id + ID(r.count)}
	if !follows {
		*r = removals{first: k, count: 1, offset: w.size(), baseID: w.lastID}
		w.tag(2*int(k.table) + 1)
		w.nextID(k.id)
		return
	}
	w.cut(r.offset)
	w.lastID = r.baseID
	w.tag(removalsTag)
	w.codeRemovals(&r.first, &r.count)
	r.count++
}

func (e *entries) codeRemovals(first *key, more *int) {
	wire.Uint(&e.Coder, &first.table, tableCount-1)
	first.id = e.nextID(first.id)
	wire.Uint(&e.Coder, more, maxRemovals-1)
	e.lastID += ID(*more)
}

// packetReader reads one packet after another.
type packetReader struct {
	entries
	sequence uint32
	place    int
	rebuilt  []byte
}

// read checks a packet, and with keep, also applies it to a scene.
func (r *packetReader) read(packet []byte, s *Scene, keep bool) error {
	r.begin(wire.Reader(packet))
	r.place = 0
	r.header(&r.sequence)
	if keep {
		s.Advance(r.now)
	}
	for len(r.Bytes()) > 0 {
		r.readEntry(s, keep)
	}
	return r.Err()
}

func (r *packetReader) readEntry(s *Scene, keep bool) {
	switch tag := r.tag(0); {
	case tag >= forecastTag:
		id, body := r.readForecast(tag - forecastTag)
		if keep {
			s.Bodies.Set(id, body)
		}
	case tag >= alikeTag+tableCount:
		r.Fail()
	case tag >= alikeTag:
		r.readAlike(s, tag-alikeTag, keep)
	case tag == removalsTag:
		var first key
		var more int
		r.codeRemovals(&first, &more)
		for i := 0; keep && i <= more; i++ {
			s.tables[first.table].Remove(first.id + ID(i))
		}
	case tag == placeTag:
		wire.Uint(&r.Coder, &r.place, MaxBatch-1)
	case tag%2 == 1:
		id := r.nextID(0)
		if keep {
			s.tables[tag/2].Remove(id)
		}
	default:
		r.readWhole(s, tag/2, keep)
	}
}

func (r *packetReader) readWhole(s *Scene, table int, keep bool) {
	id := r.nextID(0)
	rest := r.Bytes()
	s.tables[table].read(&r.coder, id, keep)
	r.records[table] = append(r.records[table][:0], rest[:len(rest)-len(r.Bytes())]...)
}

func (r *packetReader) readAlike(s *Scene, table int, keep bool) {
	id := r.nextID(0)
	last := &r.records[table]
	r.rebuilt = readDifference(&r.Coder, r.rebuilt[:0], *last)
	*last = append((*last)[:0], r.rebuilt...)
	r.spare = coder{wire.Reader(r.rebuilt), r.now}
	s.tables[table].read(&r.spare, id, keep)
	if r.spare.Finish() != nil {
		r.Fail()
	}
}
