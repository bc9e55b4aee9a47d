package scene

import (
	"cmp"
	"math"
	"slices"
)

// maxUnacked is how many packets may wait to be acknowledged. Beyond that, the oldest counts as lost.
const maxUnacked = 64 * MaxBatch

// Feed turns a scene's changes into packets for one viewer, and tracks which of them the viewer has yet to get.
// Its work grows with the changes and with the bytes that it sends, but not with its backlog.
type Feed struct {
	scene    *Scene
	audience Audience
	viewer   urgencyRater
	sequence uint32 // of the last packet
	batch    uint32 // the first packet of the last batch

	changes map[key]*change
	unused  []*change
	peak    int // the most records that the scene has had

	// A change is in at most one of these.
	fresh, removed queue // since the last batch
	lanes          lanes
	repeats        queue // sent in the last batch, and due in the next

	unacked    []sentPacket // oldest first
	spareLists [][]sentChange
	sorted     []*change
	writer     packetWriter
}

type sentPacket struct {
	sequence uint32
	batch    uint32
	changes  []sentChange
}

type sentChange struct {
	*change
	sentKey key
	version int
}

// NewFeed starts to follow s for a seat, or for seat 0, which sees what is public.
// The viewer needs a keyframe first.
func NewFeed(s *Scene, seat int) *Feed {
	f := &Feed{scene: s, audience: Only(seat), changes: map[key]*change{}}
	f.viewer = urgencyRater{scene: s, team: -1, carriers: map[ID]bool{}}
	f.viewer.setSeats(f.audience)
	s.feeds = append(s.feeds, f)
	return f
}

// SetAudience changes whose screen the feed is for, as players come to share it and go.
func (f *Feed) SetAudience(audience Audience) {
	if audience == f.audience {
		return
	}
	for _, t := range f.scene.tables {
		for _, k := range t.appendKeys(nil, audience^f.audience) {
			switch was, is := t.shows(k.id, f.audience), t.shows(k.id, audience); {
			case is && !was:
				f.noteChange(k, true)
			case was && !is:
				f.noteRemoval(k)
			}
		}
	}
	f.audience = audience
	f.viewer.setSeats(audience)
}

// Close stops following the scene.
func (f *Feed) Close() {
	f.scene.feeds = slices.DeleteFunc(f.scene.feeds, func(other *Feed) bool { return other == f })
}

// noteChange notes that a record is about to be added or changed. isNew says that the viewer could not see it before.
func (f *Feed) noteChange(k key, isNew bool) {
	c := f.changeOf(k, isNew)
	// One that is waiting keeps its place, or a record that changes every tick would never be sent.
	isWaiting := c.sends == 0 && c.queue != nil && c.queue != &f.removed
	if !isWaiting {
		f.restart(c, &f.fresh)
	}
}

// noteRemoval notes that a record is about to be removed, or hidden from the viewer.
func (f *Feed) noteRemoval(k key) {
	urgency := f.viewer.rateRemoval(k)
	c := f.changeOf(k, false)
	if c.unknown {
		f.release(c)
		return
	}
	// A removal keeps the place of a change that was waiting, unless it is the more urgent.
	if !f.lanes.holdsUnsent(c) || c.urgency != urgency {
		c.urgency = urgency
		f.restart(c, &f.removed)
	}
}

// changeOf starts a new version of a record's change, so that acknowledgements of older copies are ignored.
func (f *Feed) changeOf(k key, isNew bool) *change {
	c := f.changes[k]
	if c == nil {
		if last := len(f.unused) - 1; last >= 0 {
			c, f.unused = f.unused[last], f.unused[:last]
		} else {
			c = &change{}
		}
		*c = change{key: k, version: c.version, unknown: isNew}
		f.changes[k] = c
	}
	c.version++
	c.copies = 0
	return c
}

func (f *Feed) restart(c *change, to *queue) {
	c.sends, c.since = 0, f.scene.tick
	to.push(c)
}

// forget drops the change of a record that has expired. It expires in the replica too, so no removal is sent.
func (f *Feed) forget(k key) {
	if c := f.changes[k]; c != nil {
		f.release(c)
	}
}

func (f *Feed) release(c *change) {
	c.leave()
	c.version++
	delete(f.changes, c.key)
	f.unused = append(f.unused, c)
}

// releaseAll forgets all that a keyframe supersedes. That includes the packets in flight: their changes are
// reused in the map's order, so the loss of one would move records ahead at random.
func (f *Feed) releaseAll() {
	for _, c := range f.changes {
		f.release(c)
	}
	f.unacked = nil
}

// sort moves the changes since the last batch into their lanes.
func (f *Feed) sort() {
	f.viewer.locate()
	f.peak = max(f.peak, f.scene.records())

	// In order of id, many removals are one entry.
	f.sorted = f.sorted[:0]
	for c := f.removed.first; c != nil; c = c.next {
		f.sorted = append(f.sorted, c)
	}
	slices.SortFunc(f.sorted, func(a, b *change) int {
		return cmp.Or(cmp.Compare(a.key.table, b.key.table), cmp.Compare(a.key.id, b.key.id))
	})
	for _, c := range f.sorted {
		f.lanes.add(c)
	}
	for c := f.fresh.first; c != nil; c = c.next {
		c.urgency = f.viewer.rate(c.key)
	}
	f.lanes.addInTurn(&f.fresh)
	for f.repeats.first != nil {
		f.lanes.add(f.repeats.first)
	}
}

func (f *Feed) visibleKeys() (keys []key) {
	for _, t := range f.scene.tables {
		keys = t.appendKeys(keys, f.audience)
	}
	return keys
}

// AppendKeyframe appends all that the viewer may see. It must reach them reliably,
// and before any later packet is applied.
func (f *Feed) AppendKeyframe(dst []byte) []byte {
	f.releaseAll()
	f.writer.begin(dst, f.sequence, f.scene.tick, 0)
	for _, k := range f.visibleKeys() {
		f.writer.add(f.scene, k, f.audience, math.MaxInt)
	}
	return f.writer.Bytes()
}

// AppendPartialKeyframe appends a keyframe of the most urgent records that fit in budget bytes.
// Packets bring the rest, so a viewer of a vast scene need not wait for all of it.
func (f *Feed) AppendPartialKeyframe(dst []byte, budget int) []byte {
	f.releaseAll()
	for _, k := range f.visibleKeys() {
		f.noteChange(k, true)
	}
	f.sort()
	f.writer.begin(dst, f.sequence, f.scene.tick, 0)
	f.fill(len(dst), budget, f.release)
	return f.writer.Bytes()
}

// AppendPacket starts a batch. It appends the changes that are due, the most urgent first,
// as far as they fit in budget bytes. The packet may be lost, repeated or overtaken.
func (f *Feed) AppendPacket(dst []byte, budget int) []byte {
	f.sort()
	f.batch = f.sequence + 1
	return f.AppendMore(dst, budget)
}

// HasMore tells whether changes are due that the batch has had no room for, and it may have another packet.
func (f *Feed) HasMore() bool { return f.sequence+1-f.batch < MaxBatch && f.lanes.next() != nil }

// AppendMore appends another packet of the batch, if HasMore. The scene must not have changed since its first.
func (f *Feed) AppendMore(dst []byte, budget int) []byte {
	if len(f.unacked) == maxUnacked {
		f.resolvePacket(f.unacked[0], false)
		f.unacked = slices.Delete(f.unacked, 0, 1)
	}
	f.sequence++
	sent := sentPacket{sequence: f.sequence, batch: f.batch}
	if last := len(f.spareLists) - 1; last >= 0 {
		sent.changes, f.spareLists = f.spareLists[last], f.spareLists[:last]
	}
	f.writer.begin(dst, f.sequence, f.scene.tick, int(f.sequence-f.batch))
	f.fill(len(dst), budget, func(c *change) {
		sent.changes = append(sent.changes, sentChange{c, c.key, c.version})
		f.noteSent(c)
	})
	f.unacked = append(f.unacked, sent)
	return f.writer.Bytes()
}

// Sequence returns the number of the last packet.
func (f *Feed) Sequence() uint32 { return f.sequence }

// fill writes changes as their lanes get a turn, and calls taken, which must take each out of its lane.
// The first that is not the viewer's own may pass the budget, or a large record could wait for ever.
func (f *Feed) fill(start, budget int, taken func(*change)) {
	limit := start + max(budget, MinPacket)
	for from := f.lanes.next(); from != nil; from = f.lanes.next() {
		for turnEnds := f.writer.size() + turnBytes; from.length > 0 && f.writer.size() < turnEnds; {
			c, before := from.first, f.writer.size()
			if !f.writer.add(f.scene, c.key, f.audience, limit) {
				return
			}
			if c.urgency != ownUrgency {
				limit = start + budget
			}
			f.lanes.charge(c, f.writer.size()-before)
			taken(c)
		}
	}
}

func (f *Feed) noteSent(c *change) {
	c.unknown = false
	c.copies++
	c.sends++
	if c.sends < urgencyRules[c.urgency].sends {
		f.repeats.push(c)
	} else {
		c.leave()
	}
}

// Acknowledge stops repeating what the viewer has, and sends again what they have lost.
// A forged Ack harms only its sender.
func (f *Feed) Acknowledge(ack Ack) {
	latest := slices.IndexFunc(f.unacked, func(p sentPacket) bool { return p.sequence == ack.Latest })
	kept := f.unacked[:0]
	var overtaking uint32 // the first packet of the latest batch that they have any of
	if latest >= 0 {
		overtaking = f.unacked[latest].batch
	}
	for _, sent := range f.unacked {
		switch {
		case ack.holds(sent.sequence):
			f.resolvePacket(sent, true)
		case latest >= 0 && after(overtaking, sent.sequence):
			f.resolvePacket(sent, false)
		default:
			kept = append(kept, sent)
		}
	}
	f.unacked = kept
}

// resolvePacket deals with a packet that has been applied, or never will be.
func (f *Feed) resolvePacket(sent sentPacket, applied bool) {
	for _, s := range slices.Backward(sent.changes) {
		c := s.change
		switch isSame := c.version == s.version; {
		case isSame && applied:
			f.release(c)
		case isSame:
			c.copies--
			if c.copies == 0 {
				c.sends = 0 // it starts over, with the urgency that it had
				f.lanes.addFirst(c, f.scene.tick)
			}
		case !applied && c.key == s.sentKey && f.lanes.holdsUnsent(c):
			f.lanes.addFirst(c, f.scene.tick) // it has changed again, and should not wait a whole round more
		}
	}
	f.spareLists = append(f.spareLists, sent.changes[:0])
}
