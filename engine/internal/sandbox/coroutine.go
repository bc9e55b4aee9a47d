package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// Coroutine is Lua's own kind of thread. It runs within whichever Call or Thread resumes it, on that one's budget.
// If it waits, so does that whole Thread.
type Coroutine struct {
	owner     *Account  // whose memory it is
	body      *Function // until it starts
	stack     *stack    // from then until it ends
	isActive  bool      // it has been resumed, and has not yielded since
	isWrapped bool      // by its last resume: its errors are raised again, and its results have no true before them
	traceback string    // of the error that ended it
}

const switchCost = 8

var coroutineLibrary = []builtin{
	{"create", func(c Args) int { return c.results(reference(newCoroutine(c))) }},
	{"resume", coroutineResume},
	{"running", coroutineRunning},
	{"status", func(c Args) int { return c.results(reference(c.coroutineArg(1).status(c.stack))) }},
	{"wrap", coroutineWrap},
	{"yield", coroutineYield},
}

// String implements lua.LValue.
func (co *Coroutine) String() string { return "thread" }

// Type implements lua.LValue.
func (co *Coroutine) Type() lua.LValueType { return lua.LTThread }

func newCoroutine(c Args) *Coroutine {
	body, isFunction := c.arg(1).ref.(*Function)
	if !isFunction || body.proto == nil {
		c.argError(1, "Lua function expected")
	}
	c.stack.allocate(coroutineBytes)
	return &Coroutine{owner: c.stack.account, body: body}
}

func (co *Coroutine) status(running *stack) lua.LValue {
	switch {
	case co.stack == running:
		return lua.LString("running")
	case co.isActive:
		return lua.LString("normal")
	case co.stack == nil && co.body == nil:
		return lua.LString("dead")
	}
	return lua.LString("suspended")
}

func coroutineRunning(c Args) int {
	if co := c.stack.coroutine; co != nil {
		return c.results(reference(co))
	}
	return c.results(value{})
}

func coroutineResume(c Args) int {
	co := c.coroutineArg(1)
	if refusal := co.refusal(c.stack); refusal != "" {
		return c.results(boolean(false), c.convert().newString(refusal))
	}
	co.resume(c.stack, c.base+1, false)
	return transferred
}

func coroutineWrap(c Args) int {
	co := newCoroutine(c)
	c.stack.allocate(2 * functionBytes)
	resume := func(c Args) int {
		if refusal := co.refusal(c.stack); refusal != "" {
			c.stack.raise("%s", refusal)
		}
		co.resume(c.stack, c.base, true)
		return transferred
	}
	return c.results(reference(&Function{native: &native{run: resume, held: []value{reference(co)}}}))
}

// refusal says why the coroutine cannot be resumed, or returns "".
func (co *Coroutine) refusal(running *stack) string {
	if co.isActive || co.stack == nil && co.body == nil {
		return "cannot resume " + co.status(running).String() + " coroutine"
	}
	return ""
}

// resume switches to the coroutine, and gives it the resumer's values from an index to the top.
func (co *Coroutine) resume(resumer *stack, first int, isWrapped bool) {
	arguments := resumer.values[first:resumer.top]
	resumer.charge(switchCost + len(arguments)/valuesPerInstruction)
	if resumer.depth >= maxNesting {
		resumer.exhaust("stack overflow: more than %d nested coroutines", maxNesting)
	}
	body := co.body
	if body != nil {
		co.body = nil
		co.stack = resumer.vm.takeStack()
		co.stack.coroutine = co
		co.stack.push(reference(body))
	}
	co.isActive = true
	co.isWrapped = isWrapped
	s := co.stack
	s.account = resumer.account
	s.thread = resumer.thread
	s.resumer = resumer
	s.depth = resumer.depth + 1
	s.vm.running = s
	for _, v := range arguments {
		s.push(v)
	}
	resumer.top = first
	if body != nil {
		s.call(0, all, endCoroutine)
	} else {
		s.leave(s.top-len(arguments), len(arguments))
	}
}

func coroutineYield(c Args) int {
	s := c.stack
	if s.coroutine == nil {
		s.raise("attempt to yield from outside a coroutine: a task pauses with wait")
	}
	if s.callbacks > 0 {
		s.raise("attempt to yield across metamethod/C-call boundary")
	}
	s.charge(switchCost + c.count/valuesPerInstruction)
	resumer, count := s.coroutine.handBack(c.base)
	resumer.leave(resumer.top-count, count)
	return transferred
}

// end follows the body's return.
func (co *Coroutine) end(first int) {
	resumer, count := co.handBack(first)
	co.kill()
	resumer.leave(resumer.top-count, count)
}

// handBack switches to the resumer, and pushes there the results of its resume: the values from an index on.
func (co *Coroutine) handBack(first int) (resumer *stack, count int) {
	s := co.stack
	resumer = s.resumer
	before := resumer.top
	if !co.isWrapped {
		resumer.push(boolean(true))
	}
	for _, v := range s.values[first:s.top] {
		resumer.push(v)
	}
	s.top = first
	co.isActive = false
	s.resumer, s.thread = nil, nil
	s.vm.running = resumer
	return resumer, resumer.top - before
}

// fail ends the coroutine with an error, which goes to its resumer.
func (co *Coroutine) fail(v value) {
	resumer := co.stack.resumer
	co.stack.charge(failureCost)
	co.traceback = traceback(co.stack, resumer, 0)
	co.kill()
	resumer.vm.running = resumer
	if !co.isWrapped {
		resumer.push(boolean(false))
		resumer.push(v)
		resumer.leave(resumer.top-2, 2)
		return
	}
	resumer.push(v) // so that it counts as memory
	if message, isText := (converter{resumer}).text(v); isText {
		resumer.throwAt(resumer.frames.positionAtLevel(1), message)
	}
	resumer.throw(v)
}

func (co *Coroutine) kill() {
	co.stack.release()
	co.stack = nil
	co.isActive = false
}
