package scene

// A packet, and a keyframe, is
//
//	uint  sequence   packets count up, and wrap at 2³²; a keyframe has that of the packet before it
//	uint  tick
//	then, to its end, entries of
//	uint  2*table + 1 if the record is removed
//	int   id, relative to that of the entry before
//	      the whole record, unless it is removed
//
// Every entry is the record as it is at that tick, so a packet can be decoded alone
// and applied twice.

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/internal/wire"
)

const (
	// A change goes out in this many packets running. At 10% loss that makes one
	// record in a thousand late, where waiting for a time-out makes one in ten.
	eagerSends = 3
	// What cannot hurt goes in one fewer.
	harmlessSends = 2
	// After that it goes in every nth packet until it is acknowledged: each 200 ms, unless an answer takes longer.
	resendInterval = 6
	// rememberedPackets is how far back an acknowledgement still counts.
	rememberedPackets = 128
)

// MinPacket is the least size in which any one record fits. A packet for a smaller budget may be this large.
const MinPacket = MaxText + 192

// after tells whether one sequence number is later than another.
func after(a, b uint32) bool { return int32(a-b) > 0 }

// Ack tells a Feed which packets a Replica has applied.
type Ack struct {
	Latest  uint32 // a sequence number
	Earlier uint32 // bit n stands for packet Latest-1-n
}

// packets has bit n set for packet Latest-n.
func (a Ack) packets() uint64 { return uint64(a.Earlier)<<1 | 1 }

// Feed follows a scene on behalf of one viewer, and knows what they have yet to learn.
type Feed struct {
	// Patience is how many packets are sent in the time that an acknowledgement takes.
	Patience int

	scene    *Scene
	seat     int
	audience Audience
	sequence uint32 // of the last packet

	acknowledged Ack // the last to arrive

	pending []change
	index   map[key]int
	sent    [rememberedPackets]sentPacket
	due     []candidate
	coder   coder
}

type change struct {
	key   key
	first uint32 // the first packet that can hold the present value
	next  uint32 // the packet in which it is due
	sends int
}

type sentPacket struct {
	sequence uint32
	keys     []key
}

// NewFeed starts to follow s for a seat, or for seat 0, which sees what is public.
// The viewer needs a keyframe first.
func NewFeed(s *Scene, seat int) *Feed {
	f := &Feed{scene: s, seat: seat, audience: Only(seat), index: map[key]int{}}
	s.feeds = append(s.feeds, f)
	return f
}

// Close stops following the scene.
func (f *Feed) Close() {
	f.scene.feeds = slices.DeleteFunc(f.scene.feeds, func(other *Feed) bool { return other == f })
}

// Backlog returns how many records the viewer is not known to have.
func (f *Feed) Backlog() int { return len(f.pending) }

// Swamped tells whether the backlog is mostly of records that are gone, so that a keyframe would be the cheaper.
func (f *Feed) Swamped() bool {
	const slack = 4096
	records := 0
	for _, t := range f.scene.tables {
		records += t.Len()
	}
	return len(f.pending) > records+slack
}

func (f *Feed) touch(k key) {
	fresh := change{key: k, first: f.sequence + 1, next: f.sequence + 1}
	if at, found := f.index[k]; found {
		f.pending[at] = fresh
		return
	}
	f.index[k] = len(f.pending)
	f.pending = append(f.pending, fresh)
}

func (f *Feed) forget(k key) {
	if at, found := f.index[k]; found {
		f.forgetAt(at)
	}
}

func (f *Feed) forgetAt(at int) {
	k, last := f.pending[at].key, len(f.pending)-1
	f.pending[at] = f.pending[last]
	f.index[f.pending[at].key] = at
	delete(f.index, k)
	f.pending = f.pending[:last]
}

// Weigh reports what each change since its last call takes on the wire, once. It is for
// a feed that sends nothing. The record is a pointer to one, or nil if it was removed.
func (f *Feed) Weigh(report func(id ID, record any, bytes int)) {
	for _, c := range f.pending {
		f.coder = coder{wire.Writer(f.coder.Bytes()[:0]), f.scene.tick}
		f.writeEntry(c.key, c.key.id)
		report(c.key.id, f.scene.tables[c.key.table].record(c.key.id), len(f.coder.Bytes()))
	}
	f.pending = f.pending[:0]
	clear(f.index)
}

// AppendKeyframe appends all that the viewer may see. It must reach them reliably,
// and before any later packet is applied.
func (f *Feed) AppendKeyframe(dst []byte) []byte {
	f.pending = f.pending[:0]
	clear(f.index)
	var keys []key
	for _, t := range f.scene.tables {
		keys = t.appendKeys(keys, f.audience)
	}
	f.begin(dst)
	var previous ID
	for _, k := range keys {
		f.writeEntry(k, previous)
		previous = k.id
	}
	return f.coder.Bytes()
}

// AppendPacket appends the changes that are due, the most urgent first, as far as
// they fit in budget bytes. The packet may be lost, repeated or overtaken.
func (f *Feed) AppendPacket(dst []byte, budget int) []byte {
	f.sequence++
	sent := &f.sent[f.sequence%rememberedPackets]
	*sent = sentPacket{f.sequence, sent.keys[:0]}
	f.begin(dst)

	var previous ID
	for _, due := range f.rankDue() {
		before, limit := f.coder.Bytes(), len(dst)+budget
		if len(sent.keys) < 2 { // the first may be the viewer's own entity, every time
			limit = len(dst) + max(budget, MinPacket)
		}
		if f.writeEntry(due.key, previous); len(f.coder.Bytes()) > limit {
			f.coder.Coder = wire.Writer(before)
			break
		}
		previous = due.key.id
		sent.keys = append(sent.keys, due.key)
		c := &f.pending[f.index[due.key]]
		c.next = f.sequence + 1
		if c.sends++; c.sends >= eagerSends || due.harmless && c.sends >= harmlessSends {
			c.next = f.sequence + uint32(max(resendInterval, f.Patience))
		}
	}
	return f.coder.Bytes()
}

func (f *Feed) begin(dst []byte) {
	f.coder = coder{wire.Writer(dst), f.scene.tick}
	codeHeader(&f.coder, &f.sequence)
}

func codeHeader(c *coder, sequence *uint32) {
	wire.Uint(&c.Coder, sequence, math.MaxUint32)
	wire.Uint(&c.Coder, &c.now, maxTick)
}

func (f *Feed) writeEntry(k key, previous ID) {
	t := f.scene.tables[k.table]
	removed := !t.shows(k.id, f.audience)
	codeEntry(&f.coder, &k, &removed, previous, len(f.scene.tables))
	if !removed {
		t.write(&f.coder, k.id)
	}
}

func codeEntry(c *coder, k *key, removed *bool, previous ID, tables int) {
	tag := 2 * int(k.table)
	if *removed {
		tag++
	}
	wire.Uint(&c.Coder, &tag, 2*tables-1)
	k.table, *removed = uint32(tag/2), tag%2 == 1
	wire.Delta(&c.Coder, &k.id, previous, maxID)
}

// Acknowledge stops repeating what the viewer has. A false Ack harms only its sender.
func (f *Feed) Acknowledge(ack Ack) {
	applied := ack.packets()
	if ahead := ack.Latest - f.acknowledged.Latest; ahead > 0 {
		applied &^= f.acknowledged.packets() << ahead // an Ack mostly repeats the one before
	}
	f.acknowledged = ack
	for sequence := ack.Latest; applied != 0; sequence, applied = sequence-1, applied>>1 {
		sent := &f.sent[sequence%rememberedPackets]
		if applied&1 == 0 || sent.sequence != sequence {
			continue
		}
		for _, k := range sent.keys {
			if at, found := f.index[k]; found && !after(f.pending[at].first, sequence) {
				f.forgetAt(at)
			}
		}
		sent.keys = sent.keys[:0]
	}
}
