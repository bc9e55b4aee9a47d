package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// entryCost is the price of a Call or a Resume itself.
const entryCost = 8

// Call runs fn to its end for an account. It cannot wait. Go functions that Lua
// calls may use it. The results are valid until the next Call.
func (vm *VM) Call(a *Account, fn *Function, args ...lua.LValue) ([]lua.LValue, *Error) {
	s := vm.takeStack()
	s.account = a
	innermost, err := vm.run(s, s, fn, args)
	clear(vm.results)
	vm.results = vm.results[:0]
	for i := 0; err == nil && i < s.top; i++ {
		vm.results = append(vm.results, s.values[i].boxed())
	}
	abandon(innermost, s)
	return vm.results, err
}

// run calls fn on the stack root, or if fn is nil, has the Go function that suspended a stack return args.
// That stack is root, or a coroutine's that it resumed. run returns the stack that was running at the end.
func (vm *VM) run(root, suspended *stack, fn *Function, args []lua.LValue) (innermost *stack, err *Error) {
	root.resumer = vm.running
	if root.resumer == nil {
		vm.open(root.account.allowance)
	} else {
		vm.bookSpent()
	}
	nesting := vm.nesting
	vm.running = suspended
	defer func() {
		switch reason := recover().(type) {
		case nil:
			err = vm.stopped // a Go function may have swallowed the end of the budget
		case *Error:
			err = reason
		default:
			err = vm.running.crash(reason)
		}
		vm.bookSpent()
		innermost = vm.running
		vm.running, root.resumer = root.resumer, nil
		vm.nesting = nesting
	}()

	vm.execute(root, 0, func() {
		s := suspended
		if fn != nil {
			s.push(reference(fn))
		}
		for _, arg := range args {
			s.push(unbox(arg))
		}
		s.charge(entryCost + len(args)/valuesPerInstruction)
		if s.account.overdue {
			s.checkMemory(0)
		}
		if fn == nil {
			s.leave(s.top-len(args), len(args))
			return
		}
		s.charge(callCost)
		s.call(0, all, returnToGo)
	})
	return nil, nil
}

// abandon releases root, and ends the coroutines that were running on it, from the innermost on.
func abandon(innermost, root *stack) {
	for innermost != root {
		resumer := innermost.resumer
		innermost.coroutine.kill()
		innermost = resumer
	}
	root.release()
}

// execute calls begin, and then runs Lua until the stack home is down to floor frames, or its Thread waits.
func (vm *VM) execute(home *stack, floor int, begin func()) {
	vm.nesting++
	if vm.nesting > maxNesting {
		vm.running.exhaust("stack overflow: more than %d nested callbacks or events", maxNesting)
	}
	caught := vm.executeUntilCaught(home, floor, begin)
	for caught {
		caught = vm.executeUntilCaught(home, floor, vm.catch)
	}
	vm.nesting--
}

// executeUntilCaught also returns when an error is on its way to a pcall or a coroutine that is above the floor.
func (vm *VM) executeUntilCaught(home *stack, floor int, begin func()) (caught bool) {
	nesting, callbacks := vm.nesting, home.callbacks
	defer func() {
		s := vm.running
		if vm.thrown.stack == nil || s == home && vm.thrown.catcher < floor {
			return
		}
		if reason := recover(); reason != &vm.thrown {
			vm.thrown = thrown{}
			panic(reason) // a deferred Go function has failed on the way here
		}
		caught = true
		vm.nesting = nesting
		s.callbacks = 0
		home.callbacks = callbacks
	}()
	begin()
	for s := vm.running; s != home || len(s.frames) > floor; s = vm.running {
		if s.thread != nil && s.thread.isWaiting {
			break
		}
		s.interpret()
		executor{s}.step()
	}
	return false
}
