package scene

// What a feed can report about the changes that its viewer does not have yet.

import "math"

// Backlog returns how many records the viewer is not known to have.
func (f *Feed) Backlog() int { return len(f.changes) }

// Overflowing tells whether the backlog is larger than the scene can explain, as when a viewer acknowledges nothing.
func (f *Feed) Overflowing() bool {
	const slack = 4096
	return len(f.changes) > f.peak+f.scene.records()+slack
}

// Behind returns the ticks for which the oldest change has found no room in a packet.
func (f *Feed) Behind() (ticks int) {
	for i := range f.lanes.all[0] {
		if c := f.lanes.all[0][i].first; c != nil {
			ticks = max(ticks, f.scene.tick-c.since)
		}
	}
	return ticks
}

// ChangeSize is the size of one change on the wire.
type ChangeSize struct {
	ID     ID
	Record any // a pointer to it, until the scene next changes; or nil if it was removed
	Bytes  int
}

// Waiting estimates the sizes of the changes that have found no room in a packet. It measures the first few
// of each lane, and scales their sizes up to the lane's length.
func (f *Feed) Waiting() (sizes []ChangeSize) {
	const sampled = 128
	f.writer.begin(nil, 0, f.scene.tick, 0)
	for i := range f.lanes.all[0] {
		waiting := &f.lanes.all[0][i]
		count := min(waiting.length, sampled)
		for c, left := waiting.first, count; left > 0; c, left = c.next, left-1 {
			size := f.measure(c.key)
			size.Bytes = size.Bytes * waiting.length / count
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// Measure reports what each change since its last call takes on the wire, once. It is for a feed that sends nothing.
func (f *Feed) Measure(report func(id ID, record any, bytes int)) {
	f.sort()
	f.writer.begin(f.writer.Bytes()[:0], 0, f.scene.tick, 0)
	for i := range f.lanes.all[0] {
		for waiting := &f.lanes.all[0][i]; waiting.first != nil; {
			size := f.measure(waiting.first.key)
			report(size.ID, size.Record, size.Bytes)
			f.release(waiting.first)
		}
	}
}

func (f *Feed) measure(k key) ChangeSize {
	before := f.writer.size()
	f.writer.add(f.scene, k, f.audience, math.MaxInt)
	size := ChangeSize{ID: k.id, Bytes: f.writer.size() - before}
	if t := f.scene.tables[k.table]; t.shows(k.id, f.audience) {
		size.Record = t.record(k.id)
	}
	return size
}
