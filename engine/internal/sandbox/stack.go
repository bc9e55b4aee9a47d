package sandbox

import (
	"math/bits"
	"slices"
)

const (
	initialValues, initialFrames = 16, 4
	// stackBytes pays for this much of a stack. One that has not outgrown it is used again.
	prepaidValues, prepaidFrames = 128, 32
	maxIdleStacks                = 512

	maxFrames = 16000
	maxValues = 1 << 19
	// maxNesting bounds Go's own stack: calls from Go into Lua, over all the stacks that are
	// running. It also bounds coroutines that resume one another. Lua 5.1 has the same limit.
	maxNesting = 200
)

// stack holds the calls of one Call, Thread or coroutine. It pays from its account, and raises errors.
type stack struct {
	vm     *VM
	values []value
	frames callChain
	// top is the first value that is not in use. The interpreter's loop does not keep it up to date.
	top      int
	upvalues *upvalue // the open ones, from the highest register down

	// These are of the Call or Thread that it runs in.
	account *Account
	thread  *Thread // nil under Call
	resumer *stack  // the one that was running before
	depth   int     // how many resumers it has

	coroutine *Coroutine // whose stack it is, or nil
	// callbacks counts the library functions on it that are calling back into Lua. They cannot be suspended.
	callbacks    int
	scratchBytes int // held by those functions
}

// callChain is the calls that have not returned, the innermost last.
type callChain []frame

// frame is one call. A Lua function's varargs lie just below its base.
type frame struct {
	fn        *Function
	pc        int32 // of the next instruction
	base      int32 // its first register, or for a Go function, its first argument
	result    int32 // where the function was, and where its results go
	tailCalls int32 // how many calls this one has replaced
	wanted    uint16
	then      continuation
	catches   catchKind
}

func (vm *VM) takeStack() *stack {
	last := len(vm.idle) - 1
	if last < 0 {
		return &stack{vm: vm, values: make([]value, initialValues), frames: make([]frame, 0, initialFrames)}
	}
	s := vm.idle[last]
	vm.idle = slices.Delete(vm.idle, last, last+1)
	return s
}

// release empties the stack, and keeps it for another use unless it has grown.
func (s *stack) release() {
	s.closeUpvalues(0)
	if s.grownBytes() > 0 || len(s.vm.idle) == maxIdleStacks {
		return
	}
	s.top = 0
	s.frames = s.frames[:0]
	s.dropStale()
	*s = stack{vm: s.vm, values: s.values, frames: s.frames}
	s.vm.idle = append(s.vm.idle, s)
}

// dropStale clears the values and frames that are not in use, which would keep garbage alive.
func (s *stack) dropStale() {
	clear(s.values[s.top:])
	clear(s.frames[len(s.frames):cap(s.frames)])
}

func (s *stack) frame() *frame { return &s.frames[len(s.frames)-1] }

func (s *stack) push(v value) {
	s.reserve(s.top + 1)
	s.values[s.top] = v
	s.top++
}

// pushCall pushes a function and two arguments.
func (s *stack) pushCall(callee, first, second value) {
	s.reserve(s.top + 3)
	s.values[s.top], s.values[s.top+1], s.values[s.top+2] = callee, first, second
	s.top += 3
}

// reserve makes room for the values below an index. That moves them.
func (s *stack) reserve(top int) {
	if top > len(s.values) {
		s.growValues(top)
	}
}

func (s *stack) growValues(top int) {
	if top > maxValues {
		s.exhaust("stack overflow")
	}
	before := s.grownBytes()
	values := make([]value, 1<<bits.Len(uint(top-1)))
	copy(values, s.values)
	s.values = values
	for u := s.upvalues; u != nil; u = u.next {
		u.value = &values[u.index]
	}
	s.allocateLater(s.grownBytes() - before)
}

func (s *stack) pushFrame(f frame) {
	if len(s.frames) == cap(s.frames) {
		s.growFrames()
	}
	s.frames = append(s.frames, f)
}

func (s *stack) growFrames() {
	if len(s.frames) >= maxFrames {
		s.exhaust("stack overflow")
	}
	before := s.grownBytes()
	s.frames = append(make([]frame, 0, min(2*len(s.frames), maxFrames+1)), s.frames...)
	s.allocateLater(s.grownBytes() - before)
}
