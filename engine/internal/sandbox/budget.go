package sandbox

import (
	"fmt"
	"time"
)

const (
	// checkInterval is how many instructions run between checks of the clock.
	checkInterval = 4096
	// bytesPerInstruction is how much memory one instruction pays to fill or copy.
	bytesPerInstruction = 32
)

// budget is the state of one outermost Call or Resume.
type budget struct {
	left    int64 // instructions; negative once overdrawn
	checkAt int64 // checkBudget runs when left falls below this
	booked  int64 // left, when it was last booked to an account
	granted int64
	round   int64

	deadline time.Time // zero until the first check
	stopped  *Error    // why nothing more may run in this round
	overran  bool
}

func (b *budget) open(allowance int64) {
	b.left, b.booked, b.granted = allowance, allowance, allowance
	b.checkAt = max(allowance-checkInterval, 0)
	b.round++
	b.deadline = time.Time{}
	b.stopped = nil
}

// bookSpent books what has been spent to the running account.
func (vm *VM) bookSpent() {
	if vm.running == nil {
		return
	}
	a := vm.running.account
	if a.round != vm.round {
		a.round, a.share = vm.round, 0
	}
	spent := vm.booked - vm.left
	a.spent += spent
	a.share += spent
	vm.booked = vm.left
}

// Charge bills work that Go does to the running budget, and raises when that is
// spent. An instruction is worth about 10 ns. Between calls it does nothing.
func (vm *VM) Charge(instructions int) {
	if s := vm.running; s != nil && instructions > 0 {
		instructions = int(min(int64(instructions), vm.granted+1))
		// The work may have made Lua values, which only a measurement can find.
		s.allocateUpTo(0, min(instructions, 1<<20)*bytesPerInstruction)
		s.charge(max(instructions-1<<20, 0))
	}
}

// ChargeTime is Charge for work that makes no Lua value, and so brings no measurement of memory closer.
func (vm *VM) ChargeTime(instructions int) {
	if s := vm.running; s != nil && instructions > 0 {
		s.charge(int(min(int64(instructions), vm.granted+1)))
	}
}

// Stopped tells whether the running call's budget has ended, so that every call within it fails at once.
func (vm *VM) Stopped() bool { return vm.running != nil && vm.stopped != nil }

func (s *stack) charge(instructions int) {
	s.vm.left -= int64(instructions)
	if s.vm.left < s.vm.checkAt {
		s.checkBudget()
	}
}

// checkBlock is checkBudget for a block that has just been paid for. It returns the end of the code that may
// run, which is within the block if the budget ends there. So a script stops at the very instruction.
func (s *stack) checkBlock(pc int) (end int) {
	f := s.frame()
	code := f.fn.proto.code
	if s.vm.left >= 0 || s.vm.stopped != nil {
		f.pc = int32(pc + 1)
		s.checkBudget()
		return len(code)
	}
	for end = pc; s.vm.left+int64(code[end].BlockCost)-int64(code[end].Cost) >= 0; {
		end++
	}
	return end
}

// overrun raises the error of a script whose budget does not cover the instruction at pc.
func (s *stack) overrun(pc int) {
	s.frame().pc = int32(pc + 1)
	s.checkBudget()
}

// checkBudget raises if the round has run out of instructions or of time.
func (s *stack) checkBudget() {
	vm := s.vm
	switch {
	case vm.stopped != nil:
	case vm.left < 0:
		vm.left = -1
		s.stop(fmt.Sprintf("ran for more than %d instructions without waiting", vm.granted))
	case vm.limits.Watchdog > 0 && vm.deadline.IsZero():
		vm.deadline = time.Now().Add(vm.limits.Watchdog)
	case vm.limits.Watchdog > 0 && time.Now().After(vm.deadline):
		vm.overran = true
		s.stop(fmt.Sprintf("ran for more than %v without waiting", vm.limits.Watchdog))
	}
	if vm.stopped != nil {
		vm.checkAt = vm.left + 1
		panic(vm.stopped)
	}
	vm.checkAt = max(vm.left-checkInterval, 0)
}

// stop ends the round, and blames the account that spent most of it: that need not be
// the one that happened to run the last instruction.
func (s *stack) stop(message string) {
	s.vm.bookSpent()
	culprit := s.account
	for _, a := range s.vm.accounts {
		if a.round == s.vm.round && a.share > culprit.share {
			culprit = a
		}
	}
	blamed := s
	for outer := s; outer != nil; outer = outer.resumer {
		if outer.account == culprit {
			blamed = outer
			break
		}
	}
	s.vm.stopped = blamed.failure(message)
	s.vm.stopped.Account = culprit.name
	s.vm.stopped.Exhausted = true
}
