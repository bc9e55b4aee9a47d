package sandbox

// Sizes are fixed estimates of what a 64-bit process uses, never measurements,
// so that a script meets its limit at the same point on every machine.
const (
	tableBytes     = 96
	slotBytes      = 40 // with room to grow, and a boxed number
	smallHashBytes = 704
	smallHashKeys  = 8
	keyBytes       = 160
	stringBytes    = 24
	functionBytes  = 64
	upvalueBytes   = 64
	userDataBytes  = 64
	serialBytes    = 512 // the collector is slow to let go of a weak pointer
	stackBytes     = 4096
	coroutineBytes = stackBytes
	frameBytes     = 32
	registerBytes  = 24
	vecBytes       = 16

	// Strings from this size on count once, however many values share them.
	sharedStringBytes = 64
	// A key from this size on counts in each table that has it, since each walk of that table hashes it.
	longKeyBytes = 256
	visitCost    = 8
)

func hashBytes(keys int) int {
	switch {
	case keys == 0:
		return 0
	case keys <= smallHashKeys:
		return smallHashBytes
	}
	return keys * keyBytes
}

// grownBytes returns what a stack takes beyond stackBytes.
func (s *stack) grownBytes() int {
	return max(cap(s.frames)-prepaidFrames, 0)*frameBytes + max(len(s.values)-prepaidValues, 0)*registerBytes
}

// allocate pays for memory before it is taken. Nothing says when memory is
// freed, so once enough has been taken to reach the limit, what is still
// reachable is measured. Garbage therefore only brings that measurement closer.
func (s *stack) allocate(bytes int) { s.allocateUpTo(bytes, bytes) }

// allocateLater is allocate for a moment at which memory cannot be measured, as the stack is between two states.
func (s *stack) allocateLater(bytes int) {
	if bytes > 0 {
		s.account.Allocated(bytes)
		s.charge(bytes / bytesPerInstruction)
	}
}

// allocateUpTo is allocate for an amount that is only known to lie between two others.
func (s *stack) allocateUpTo(least, most int) {
	s.charge(most / bytesPerInstruction)
	s.vm.allocated += int64(least + (most-least)>>2) // a quarter of the way is usual
	if s.vm.allocated > s.vm.alarmAt {
		s.vm.fireAlarm()
	}
	s.account.headroom -= most
	if s.account.headroom < 0 {
		s.checkMemory(least)
	}
}

// Allocated books memory that Go has taken for an account's next script, such as a table that it is given.
// It costs no instructions.
func (a *Account) Allocated(bytes int) {
	a.vm.allocated += int64(bytes)
	a.headroom -= bytes
	a.overdue = a.headroom < 0
}

func (s *stack) checkMemory(wanted int) {
	vm, a, limit := s.vm, s.account, s.vm.limits.MemoryBytes
	a.overdue = false
	c := vm.newCensus()
	c.visitAccount(a)
	own, ownObjects := c.bytes+wanted, len(c.seen)

	// A script could also hide memory by handing it to another mod to keep.
	c.owner = nil
	for _, found := range c.foreign {
		c.pending = append(c.pending, found.object)
	}
	for _, other := range vm.accounts {
		if other != a {
			c.visitRoots(other)
		}
	}
	c.drain()
	vm.lastCensusSize = len(c.seen)

	// One measurement must not end the call that happens to cause it, so most of a long one is billed
	// to the account but not to this call. What a mod pays for measuring other mods' memory has a cap.
	cost := int64(ownObjects)*visitCost + min(int64(len(c.seen)-ownObjects)*visitCost, vm.granted/4)
	now := min(cost, vm.granted/8)
	a.spent += cost - now
	s.charge(int(now))
	if own > limit {
		s.exhaust("out of memory: a mod may hold %d bytes", limit)
	}
	if shared := int64(len(vm.accounts)) * int64(limit+limit/4); int64(c.bytes) > shared {
		s.exhaust("out of memory: the mods together may hold %d bytes", shared)
	}
	// Near the limit, an eighth more is allowed, or every allocation would cause a measurement.
	a.headroom = max(limit-own, limit/8)
	a.measureAt = own + a.headroom
}
