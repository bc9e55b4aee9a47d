package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// Thread is a function that the engine can suspend, which is what a task runs on.
// It counts as its account's memory until it ends or is discarded.
type Thread struct {
	account *Account
	slot    int       // in account.threads
	fn      *Function // until it starts
	// From then until it ends, it has a stack, and perhaps waits within a coroutine that was resumed on that.
	root, innermost *stack

	isRunning, isWaiting, isDiscarded bool

	position position
}

// NewThread returns a thread that runs fn from its first Resume on.
func (vm *VM) NewThread(a *Account, fn *Function) *Thread {
	t := &Thread{account: a, slot: len(a.threads), fn: fn}
	t.position.file, t.position.line = Where(fn)
	a.threads = append(a.threads, t)
	a.headroom -= stackBytes
	vm.allocated += stackBytes
	return t
}

// Resume runs the thread until it waits or ends. The first time, args are the
// function's arguments; later, they are what the Go function that suspended it returns.
// Go functions that Lua calls may use it. A thread that has failed is done.
func (t *Thread) Resume(args ...lua.LValue) (done bool, err *Error) {
	vm, fn := t.account.vm, t.fn
	switch {
	case t.isRunning:
		return false, vm.running.failure("cannot resume a task that is running")
	case t.isDiscarded:
		return true, nil
	case fn != nil:
		t.fn = nil
		t.root = vm.takeStack()
		t.root.account = t.account
		t.root.thread = t
		t.innermost = t.root
	}
	t.isRunning, t.isWaiting = true, false
	t.innermost, err = vm.run(t.root, t.innermost, fn, args)
	t.isRunning = false
	if err != nil || !t.isWaiting || t.isDiscarded {
		t.end()
	}
	return t.isDiscarded, err
}

// Discard drops the thread; closures that it made keep working. A thread that is
// running goes on to its next wait, where its Resume reports that it is done.
func (t *Thread) Discard() {
	if t.isRunning {
		t.isDiscarded = true
	} else if !t.isDiscarded {
		t.end()
	}
}

func (t *Thread) end() {
	if t.root != nil {
		abandon(t.innermost, t.root)
	}
	t.fn, t.root, t.innermost = nil, nil, nil
	t.isDiscarded = true

	threads := t.account.threads
	last := len(threads) - 1
	threads[last].slot = t.slot
	threads[t.slot], threads[last] = threads[last], nil
	t.account.threads = threads[:last]
}

// PrefetchDepths is how many pointers lead from a thread to the last of what Prefetch reads.
const PrefetchDepths = 4

// Prefetch reads what Resume will need at some depth, and returns a number that means nothing.
func (t *Thread) Prefetch(depth int) (ignored int) {
	const perLine = 2 // about as many values as the CPU fetches at once
	switch s := t.innermost; {
	case depth == 0:
		return t.slot
	case !t.isWaiting:
	case depth == 1:
		return s.top + s.callbacks
	case depth == 2:
		for i := 0; i < min(s.top+perLine, initialValues); i += perLine {
			ignored += int(s.values[i].num)
		}
		return ignored + int(s.frames[0].pc+s.frame().pc)
	case int(s.frames[0].base) < len(s.values):
		// An entity's task has its handle as its first argument.
		handle, is := s.values[s.frames[0].base].ref.(*lua.LUserData)
		if is && handle.Metatable != nil && handle.Value != nil {
			return 1
		}
	}
	return 0
}

// Where returns the place where the thread last waited, or before that, of its function.
func (t *Thread) Where() (file string, line int) { return t.position.file, t.position.line }

// CanSuspend reports whether the Go function may call Suspend: it runs in a Thread,
// and not under a callback of a library function, whose Go frames could not be suspended.
func (a Args) CanSuspend() bool {
	s := a.stack
	for s.coroutine != nil && s.callbacks == 0 {
		s = s.resumer
	}
	return s.thread != nil && s.callbacks == 0
}

// Suspend makes the running Thread wait, when a Go function ends with
// "return args.Suspend()". It raises an error unless CanSuspend.
func (a Args) Suspend() int {
	s := a.stack
	if s.thread == nil {
		s.raise("cannot wait here: this code is not running in a task")
	}
	if !a.CanSuspend() {
		s.raise("cannot wait inside a function that the library calls, such as a sort comparator or a gsub callback")
	}
	s.thread.isWaiting = true
	if script := s.frames.scriptFrame(); script != nil {
		s.thread.position = script.inFile()
	}
	return transferred
}
