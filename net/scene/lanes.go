package scene

// Changes wait in lanes, oldest first. When not all fits, the lanes share a packet's bytes by their
// weights, so what is urgent goes first and yet no lane stands still.

// change is a record whose present value a viewer is not known to have.
type change struct {
	key     key
	version int // grows with each new value, and when the struct is reused for another record
	since   int // the tick from which it has waited in its lane
	urgency urgency
	unknown bool // the viewer has never been sent the record, and so needs no removal of it
	sends   int  // of its present value
	copies  int  // of those, how many may yet be acknowledged

	queue          *queue // nil while it only waits to be acknowledged
	previous, next *change
}

// queue is a list of changes, any of which can leave at once.
type queue struct {
	first, last *change
	length      int
}

// push takes a change out of any other queue.
func (q *queue) push(c *change) {
	c.leave()
	c.queue, c.previous = q, q.last
	if q.last == nil {
		q.first = c
	} else {
		q.last.next = c
	}
	q.last = c
	q.length++
}

// lastToFront moves the last change ahead of the others.
func (q *queue) lastToFront() {
	c := q.last
	if c == q.first {
		return
	}
	q.last, c.previous.next = c.previous, nil
	c.previous, c.next = nil, q.first
	q.first.previous, q.first = c, c
}

func (c *change) leave() {
	q := c.queue
	if q == nil {
		return
	}
	if c.previous == nil {
		q.first = c.next
	} else {
		c.previous.next = c.next
	}
	if c.next == nil {
		q.last = c.previous
	} else {
		c.next.previous = c.previous
	}
	q.length--
	c.queue, c.previous, c.next = nil, nil, nil
}

// maxSends is the most batches running in which a change goes out.
const maxSends = 3

// lane is the changes of one urgency that have been sent equally often.
type lane struct {
	queue
	used   int // the bytes that it has sent, divided by its weight
	latest ID  // of the last change that addInTurn gave it
}

// lanes are by times sent, and then by urgency.
type lanes struct {
	all  [maxSends][urgencies]lane
	used int // of the lane that went last
}

func (l *lanes) of(c *change) *lane { return &l.all[c.sends][c.urgency] }

// add puts a change at the end of its lane. A lane earns no credit while it is empty.
func (l *lanes) add(c *change) {
	to := l.of(c)
	if to.length == 0 {
		to.used = max(to.used, l.used)
	}
	to.push(c)
}

// addFirst puts a change that was lost at the head of its lane, as it has waited its turn once.
func (l *lanes) addFirst(c *change, now int) {
	to := l.of(c)
	c.since = now
	l.add(c)
	c.since = to.first.since
	to.lastToFront()
}

func (l *lanes) holdsUnsent(c *change) bool { return c.sends == 0 && c.queue == &l.of(c).queue }

// addInTurn empties a queue into the lanes, going on from the ids that each was last given. Scripts change
// their entities in one order, which on a full line would let the first overtake the last in every round.
func (l *lanes) addInTurn(from *queue) {
	for c := from.first; c != nil; {
		next := c.next
		if c.key.id > l.of(c).latest {
			l.add(c)
		}
		c = next
	}
	for from.first != nil {
		l.add(from.first)
	}
	for i := range l.all[0] {
		if to := &l.all[0][i]; to.last != nil {
			to.latest = to.last.key.id
		}
	}
}

// next returns the lane whose turn it is, or nil if all are empty.
func (l *lanes) next() (chosen *lane) {
	if own := &l.all[0][ownUrgency]; own.length > 0 {
		return own
	}
	soonest := 0
	for sends := range l.all {
		for urgency := range l.all[sends] {
			candidate := &l.all[sends][urgency]
			if candidate.length == 0 {
				continue
			}
			// Going by when a turn would end lets the heavier lanes have several before a light one has its first.
			ends := candidate.used + turnBytes*byteCost(candidate.first)
			if chosen == nil || ends < soonest {
				chosen, soonest = candidate, ends
			}
		}
	}
	return chosen
}

// turnBytes is how much a lane sends at a time. Records of one lane are alike, and so are shorter in a run.
const turnBytes = 96

// charge books the bytes that a change has taken to its lane.
func (l *lanes) charge(c *change, bytes int) {
	from := l.of(c)
	if c.urgency == ownUrgency && c.sends == 0 {
		return
	}
	l.used = max(l.used, from.used)
	from.used += bytes * byteCost(c)
}

// byteCost is the inverse of the weight of a change's lane. Each repeat weighs an eighth of the last.
func byteCost(c *change) int { return urgencyRules[c.urgency].byteCost << (3 * c.sends) }
