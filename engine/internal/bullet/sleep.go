package bullet

const (
	// longestSleep is one less than the length of the wheel.
	longestSleep = 255
	// lanes is how many lists share a tick. Walking them side by side, the CPU waits for as many beds at once.
	lanes = 4
)

// dormitory knows when each volley must next be looked at. The beds that are due in
// a tick are in linked lists, so that moving one allocates nothing.
type dormitory struct {
	beds  []bed                          // by slot
	wheel [longestSleep + 1][lanes]int32 // the first beds of each tick, as slot + 1
}

type bed struct {
	wake           int32 // 0 if the volley is not in the wheel
	next, previous int32
	aims           hazards // what its bullets can strike
	wary           hazards // those whose pace some of its bullets rely on
	roused         rousing
}

// rousing is which of a volley's bullets an alarm has woken.
type rousing uint8

const (
	theWary rousing = 1 << iota
	everyBullet
)

func (d *dormitory) admit(slot int32, aims hazards, wake int) {
	if int(slot) == len(d.beds) {
		d.beds = append(d.beds, bed{})
	}
	d.beds[slot] = bed{aims: aims}
	d.schedule(slot, wake)
}

// schedule is for a volley that is not in the wheel.
func (d *dormitory) schedule(slot int32, wake int) {
	b, first := &d.beds[slot], &d.wheel[wake%len(d.wheel)][slot%lanes]
	b.wake, b.previous, b.next = int32(wake), 0, *first
	if b.next != 0 {
		d.beds[b.next-1].previous = slot + 1
	}
	*first = slot + 1
}

// hasten wakes a sleeper by a tick at the latest.
func (d *dormitory) hasten(slot int32, wake int) {
	b := &d.beds[slot]
	if int(b.wake) <= wake {
		return
	}
	if b.previous != 0 {
		d.beds[b.previous-1].next = b.next
	} else {
		d.wheel[int(b.wake)%len(d.wheel)][slot%lanes] = b.next
	}
	if b.next != 0 {
		d.beds[b.next-1].previous = b.previous
	}
	d.schedule(slot, wake)
}

// rouse wakes the volleys that an alarm concerns.
func (d *dormitory) rouse(a alarm, now int) {
	for slot := range d.beds {
		if b := &d.beds[slot]; b.aims&a.trespassed != 0 {
			b.roused |= everyBullet
			d.hasten(int32(slot), now)
		} else if b.wary&a.outpaced != 0 {
			b.roused |= theWary
			d.hasten(int32(slot), now)
		}
	}
}

// appendAwake takes the slots that are due in a tick out of the wheel.
func (d *dormitory) appendAwake(awake []int32, now int) []int32 {
	for links := &d.wheel[now%len(d.wheel)]; *links != [lanes]int32{}; {
		for lane, link := range links {
			if link != 0 {
				b := &d.beds[link-1]
				links[lane], b.wake = b.next, 0
				awake = append(awake, link-1)
			}
		}
	}
	return awake
}
