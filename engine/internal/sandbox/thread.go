package sandbox

import lua "github.com/yuin/gopher-lua"

// Thread is a function that can be suspended. It counts as its account's memory
// until it ends or is discarded.
type Thread struct {
	account *Account
	slot    int            // in account.threads
	fn      *lua.LFunction // until it starts
	stack   *stack         // from then until it ends

	running, yielded, discarded bool

	wanted   int // how many values the yield is to return
	position position
}

// NewThread returns a thread that runs fn from its first Resume on.
func (vm *VM) NewThread(a *Account, fn *lua.LFunction) *Thread {
	t := &Thread{account: a, slot: len(a.threads), fn: fn}
	t.position.file, t.position.line = Where(fn)
	a.threads = append(a.threads, t)
	a.headroom -= stackBytes
	vm.allocated += stackBytes
	return t
}

// Resume runs the thread until it yields or ends. The first time, args are the
// function's arguments; later, they are what the yielding Go function returns.
// Go functions that Lua calls may use it. A thread that has failed is done.
func (t *Thread) Resume(args ...lua.LValue) (done bool, err *Error) {
	vm, fn := t.account.vm, t.fn
	switch {
	case t.running:
		return false, vm.running.failure("cannot resume a task that is running")
	case t.discarded:
		return true, nil
	case fn != nil:
		t.fn, t.stack = nil, vm.takeStack(t.account)
		t.stack.thread = t
	}
	t.running, t.yielded = true, false
	err = t.stack.run(fn, args)
	t.running = false
	if err != nil || !t.yielded || t.discarded {
		t.end()
	}
	return t.discarded, err
}

// Discard drops the thread; closures that it made keep working. A thread that is
// running goes on to its next yield, where its Resume reports that it is done.
func (t *Thread) Discard() {
	if t.running {
		t.discarded = true
	} else if !t.discarded {
		t.end()
	}
}

func (t *Thread) end() {
	if t.stack != nil {
		t.stack.release()
	}
	t.fn, t.stack, t.discarded = nil, nil, true

	threads := t.account.threads
	last := len(threads) - 1
	threads[last].slot = t.slot
	threads[t.slot], threads[last] = threads[last], nil
	t.account.threads = threads[:last]
}

// Where returns the place of the thread's last yield, or before that, of its function.
func (t *Thread) Where() (file string, line int) { return t.position.file, t.position.line }

// CanYield reports whether the Go function that was given L may call Yield: it
// runs in a Thread, and not under a metamethod, an iterator or a callback of a
// library function, whose Go frames could not be suspended.
func (vm *VM) CanYield(L *lua.LState) bool {
	s := vm.running
	if s == nil || s.L != L || s.thread == nil {
		return false
	}
	if s.resumer == nil {
		return s.reentries == 1
	}
	return s.reentries == s.resumer.reentries+1
}

// Yield suspends the running Thread, when a Go function ends with
// "return vm.Yield(L)". It raises an error unless CanYield.
func (vm *VM) Yield(L *lua.LState) int {
	s := vm.running
	if s.thread == nil {
		vm.Raise("cannot wait here: this code is not running in a task")
	}
	if !vm.CanYield(L) {
		vm.Raise("cannot wait inside a metamethod, an iterator, a sort comparator or a gsub callback")
	}
	t := s.thread
	t.yielded, t.wanted = true, s.Frame.NRet
	if frame := scriptFrame(s.Frame); frame != nil {
		t.position = positionOf(frame)
	}
	s.AllowYield(vm.root)
	return L.Yield()
}
