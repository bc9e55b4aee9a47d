package sandbox

// noRegister stands for a value that is not an operand of the running instruction.
const noRegister = -1

func (s *stack) comparisonError(left, right value) {
	if left.kind() == right.kind() {
		s.raise("attempt to compare two %s values", left.kind())
	}
	s.raise("attempt to compare %s with %s", left.kind(), right.kind())
}

// operandError raises an error about a value that the running instruction has in a register.
func (s *stack) operandError(verb string, v value, register int) {
	if len(s.frames) == 0 || s.frame().fn.proto == nil {
		s.throwAt(position{}, "attempt to "+verb+" a "+v.kind().String()+" value")
	}
	f := s.frame()
	if origin := f.fn.proto.OriginOf(int(f.pc-1), register); origin != "" {
		s.raise("attempt to %s %s (a %s value)", verb, origin, v.kind())
	}
	s.raise("attempt to %s a %s value", verb, v.kind())
}
