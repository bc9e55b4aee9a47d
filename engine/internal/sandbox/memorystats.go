package sandbox

// What the host may know of the scripts' memory. Nothing here changes what a script can see.

import (
	"math"
	"time"
)

// worthMeasuring is the least that scripts allocate between two measurements.
const worthMeasuring = 16 << 20

type memoryStats struct {
	allocated  int64 // bytes, ever
	measuredAt int64 // allocated, at the last measurement
	objects    int   // that it found

	alarmAt int64
	alarm   func()
}

// SetAlarm has a function called once, from within a script, when so many more bytes have been allocated.
// It replaces any earlier one. The time that it takes does not count towards the watchdog.
func (vm *VM) SetAlarm(bytes int, alarm func()) {
	vm.alarmAt, vm.alarm = vm.allocated+int64(bytes), alarm
}

// ClearAlarm undoes SetAlarm.
func (vm *VM) ClearAlarm() { vm.alarmAt, vm.alarm = math.MaxInt64, nil }

func (vm *VM) fireAlarm() {
	alarm, began := vm.alarm, time.Now()
	vm.ClearAlarm()
	alarm()
	if !vm.deadline.IsZero() {
		vm.deadline = vm.deadline.Add(time.Since(began))
	}
}

// Held returns the bytes that were an account's when all were last measured, which is whenever they have
// allocated 16 MB more. What several can reach counts for one.
func (a *Account) Held() int {
	if !a.measured || a.vm.allocated-a.vm.measuredAt > worthMeasuring {
		a.vm.measureAll()
	}
	return a.held
}

// Held is the sum of Account.Held, for asking often. The more there is to measure, the more must have been
// allocated first, so that measuring stays a small part of what the scripts cost.
func (vm *VM) Held() (bytes int) {
	const bytesPerObject = 512
	if vm.objects == 0 || vm.allocated-vm.measuredAt > max(worthMeasuring, int64(vm.objects)*bytesPerObject) {
		vm.measureAll()
	}
	for _, a := range vm.accounts {
		bytes += a.held
	}
	return bytes
}

func (vm *VM) measureAll() {
	c := vm.newCensus()
	for _, a := range vm.accounts {
		c.bytes = 0
		c.visitAccount(a)
		a.held, a.measured = c.bytes, true
	}
	for len(c.foreign) > 0 {
		found := c.foreign[len(c.foreign)-1]
		c.foreign = c.foreign[:len(c.foreign)-1]
		c.owner, c.bytes = found.owner, 0
		c.pending = append(c.pending, found.object)
		c.drain()
		found.owner.held += c.bytes
	}
	vm.measuredAt, vm.objects = vm.allocated, len(c.seen)
}
