package scene

import (
	"iter"
	"slices"
)

// Table is the records of one type. It keeps them in an order that depends only on
// the calls made, and tells the scene's feeds of every change.
type Table[T comparable] struct {
	scene   *Scene
	number  uint32
	code    func(*coder, *T)
	endTick func(*T) int // nil if records last until removed

	rows    []row[T]
	ends    []int // each row's endTick, so that expiry need not read a row that has left the CPU's cache
	index   rowIndex
	version int
	wrapped bool
	reading T // a local would be allocated for each record
	// beforeChange, if set, is called just before a record is added, changed or removed.
	beforeChange func(ID)
}

type row[T any] struct {
	id       ID
	audience Audience
	record   T
}

// table is what replication needs of a Table, whatever its type.
type table interface {
	expire(id ID, tick int) (gone bool)
	shows(id ID, to Audience) bool
	appendKeys(keys []key, to Audience) []key
	record(id ID) any
	write(c *coder, id ID)
	read(c *coder, id ID, keep bool)
	Remove(id ID)
	Len() int
	Version() int
}

func (t *Table[T]) init(s *Scene, code func(*coder, *T), endTick func(*T) int) {
	*t = Table[T]{scene: s, number: uint32(len(s.tables)), code: code, endTick: endTick, index: newRowIndex()}
	s.tables = append(s.tables, t)
}

// Len returns the number of records.
func (t *Table[T]) Len() int { return len(t.rows) }

// Version grows with each change.
func (t *Table[T]) Version() int { return t.version }

// Audience returns who may be sent a record.
func (t *Table[T]) Audience(id ID) Audience {
	if at, found := t.index.find(id); found {
		return t.rows[at].audience
	}
	return 0
}

// Get returns a record, or nil. It is for reading, until the table next changes.
func (t *Table[T]) Get(id ID) *T {
	if at, found := t.index.find(id); found {
		return &t.rows[at].record
	}
	return nil
}

// All yields every record, for reading. The table must not change meanwhile.
func (t *Table[T]) All() iter.Seq2[ID, *T] {
	return func(yield func(ID, *T) bool) {
		for i := range t.rows {
			if !yield(t.rows[i].id, &t.rows[i].record) {
				return
			}
		}
	}
}

// NextID moves a counter on to an id that is not in use, and returns it. After two billion, ids wrap.
func (t *Table[T]) NextID(last *ID) ID {
	for {
		*last++
		if *last >= FirstLocalID {
			*last, t.wrapped = 1, true
		}
		if !t.wrapped || t.Get(*last) == nil {
			return *last
		}
	}
}

// Set adds or replaces a record that everyone sees.
func (t *Table[T]) Set(id ID, record T) { t.SetFor(Everyone, id, record) }

// SetFor adds or replaces a record that leaves the server only for an audience.
func (t *Table[T]) SetFor(audience Audience, id ID, record T) {
	next := row[T]{id, audience, record}
	if at, found := t.index.find(id); found {
		if old := &t.rows[at]; *old != next {
			t.notifyFeeds(id, old.audience, audience)
			*old = next
			if t.endTick != nil {
				t.ends[at] = t.endTick(&old.record)
			}
		}
		return
	}
	t.notifyFeeds(id, 0, audience)
	t.index.fit(len(t.rows) + 1)
	t.index.add(id, int32(len(t.rows)))
	t.rows = append(t.rows, next)
	if t.endTick != nil {
		t.scheduleExpiry(&t.rows[len(t.rows)-1])
	}
}

func (t *Table[T]) scheduleExpiry(r *row[T]) {
	s, end := t.scene, t.endTick(&r.record)
	t.ends = append(t.ends, end)
	due := max(end, s.tick+1)
	slot := &s.expiring[due%len(s.expiring)]
	*slot = append(*slot, key{t.number, r.id})
	if t.number == s.Volleys.number {
		*slot = slices.Grow(*slot, len(*slot)) // for the Spent that each may come to have
	}
}

// Reserve makes room for a number of records, so that adding them allocates nothing.
func (t *Table[T]) Reserve(records int) {
	if records > cap(t.rows) {
		t.rows = slices.Grow(t.rows, 2*records-len(t.rows))
		t.ends = slices.Grow(t.ends, cap(t.rows)-len(t.ends))
		t.index.reserve(cap(t.rows))
	}
}

// Remove deletes a record, if there is one.
func (t *Table[T]) Remove(id ID) {
	if at, found := t.index.find(id); found {
		t.notifyFeeds(id, t.rows[at].audience, 0)
		t.drop(id, at)
	}
}

// notifyFeeds is called before a record changes, with its audience before and after. One that is absent has none.
func (t *Table[T]) notifyFeeds(id ID, was, is Audience) {
	t.version++
	if t.beforeChange != nil {
		t.beforeChange(id)
	}
	for _, feed := range t.scene.feeds {
		if feed.audience&is != 0 {
			feed.noteChange(key{t.number, id}, feed.audience&was == 0)
		} else if feed.audience&was != 0 {
			feed.noteRemoval(key{t.number, id})
		}
	}
}

func (t *Table[T]) drop(id ID, at int32) {
	last := len(t.rows) - 1
	t.index.move(t.rows[last].id, at)
	t.index.remove(id)
	t.rows[at] = t.rows[last]
	t.rows = t.rows[:last]
	if t.endTick != nil {
		t.ends[at] = t.ends[last]
		t.ends = t.ends[:last]
	}
}

func (t *Table[T]) expire(id ID, tick int) bool {
	at, found := t.index.find(id)
	if !found {
		return true
	}
	if t.ends[at] > tick {
		return false
	}
	t.drop(id, at)
	for _, feed := range t.scene.feeds {
		feed.forget(key{t.number, id})
	}
	return true
}

func (t *Table[T]) shows(id ID, to Audience) bool {
	at, found := t.index.find(id)
	return found && t.rows[at].audience&to != 0
}

func (t *Table[T]) appendKeys(keys []key, to Audience) []key {
	for i := range t.rows {
		if t.rows[i].audience&to != 0 {
			keys = append(keys, key{t.number, t.rows[i].id})
		}
	}
	return keys
}

func (t *Table[T]) record(id ID) any {
	if record := t.Get(id); record != nil {
		return record
	}
	return nil
}

func (t *Table[T]) write(c *coder, id ID) { t.code(c, t.Get(id)) }

func (t *Table[T]) read(c *coder, id ID, keep bool) {
	var zero T
	t.reading = zero
	t.code(c, &t.reading)
	if keep {
		t.Set(id, t.reading)
	}
}
