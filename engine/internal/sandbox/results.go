package sandbox

import "github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"

// DropsResults tells whether a Go function was called as a statement, so that it need not make its results.
func (a Args) DropsResults() bool {
	s := a.stack
	if len(s.frames) < 2 {
		return false
	}
	caller := &s.frames[len(s.frames)-2]
	if caller.fn.proto == nil || s.frame().then != nextInstruction {
		return false
	}
	in := &caller.fn.proto.code[caller.pc-1]
	return in.Op == bytecode.Call && in.C == 0
}
