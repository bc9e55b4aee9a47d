package bullet

const (
	// longestSleep is one less than the length of the wheel.
	longestSleep = 255
	// lanes is how many lists share a tick. Walking them side by side lets the CPU fetch as many entries at once.
	lanes = 4
)

// timerWheel knows when each volley must next be tested. Those that are due in
// a tick are in linked lists, so that rescheduling one allocates nothing.
type timerWheel struct {
	sleepers []sleeper                      // by slot
	lists    [longestSleep + 1][lanes]int32 // the head of each list of each tick, as slot + 1
}

type sleeper struct {
	wake           int32 // 0 if the volley is not in the wheel
	next, previous int32
	targets        targetSet // what its bullets can strike
	speedLimited   targetSet // those whose speed limit some of its bullets rely on
	woken          wakeSet
}

// wakeSet says which of a volley's bullets were woken early.
type wakeSet uint8

const (
	speedLimitedBullets wakeSet = 1 << iota
	everyBullet
)

func (w *timerWheel) add(slot int32, targets targetSet, wake int) {
	if int(slot) == len(w.sleepers) {
		w.sleepers = append(w.sleepers, sleeper{})
	}
	w.sleepers[slot] = sleeper{targets: targets}
	w.schedule(slot, wake)
}

// schedule adds a volley that is not in the wheel.
func (w *timerWheel) schedule(slot int32, wake int) {
	s, first := &w.sleepers[slot], &w.lists[wake%len(w.lists)][slot%lanes]
	s.wake = int32(wake)
	s.previous, s.next = 0, *first
	if s.next != 0 {
		w.sleepers[s.next-1].previous = slot + 1
	}
	*first = slot + 1
}

// wakeBy makes a volley wake by a tick at the latest.
func (w *timerWheel) wakeBy(slot int32, wake int) {
	s := &w.sleepers[slot]
	if int(s.wake) <= wake {
		return
	}
	if s.previous != 0 {
		w.sleepers[s.previous-1].next = s.next
	} else {
		w.lists[int(s.wake)%len(w.lists)][slot%lanes] = s.next
	}
	if s.next != 0 {
		w.sleepers[s.next-1].previous = s.previous
	}
	w.schedule(slot, wake)
}

// wakeAffected wakes the volleys whose sleep relied on an assumption that has failed.
func (w *timerWheel) wakeAffected(v violations, now int) {
	for slot := range w.sleepers {
		if s := &w.sleepers[slot]; s.targets&v.leftArea != 0 {
			s.woken |= everyBullet
			w.wakeBy(int32(slot), now)
		} else if s.speedLimited&v.tooFast != 0 {
			s.woken |= speedLimitedBullets
			w.wakeBy(int32(slot), now)
		}
	}
}

// appendAwake takes the slots that are due in a tick out of the wheel.
func (w *timerWheel) appendAwake(awake []int32, now int) []int32 {
	for links := &w.lists[now%len(w.lists)]; *links != [lanes]int32{}; {
		for lane, link := range links {
			if link != 0 {
				s := &w.sleepers[link-1]
				links[lane] = s.next
				s.wake = 0
				awake = append(awake, link-1)
			}
		}
	}
	return awake
}
