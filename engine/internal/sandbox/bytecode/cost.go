package bytecode

// The prices that the compiler and the sandbox share. Input logs depend on prices, since a script that meets a
// limit must stop at the same point again: so none may rise, and none should fall.
const (
	// CallCost is the price of starting a function.
	CallCost = 4
	// ValuesPerInstruction is how many values one instruction pays to move or scan.
	ValuesPerInstruction = 4
)

// UsualCost returns the price of an instruction when the interpreter's loop can run it without help.
// Otherwise it costs 1, and whatever the work that it causes is billed.
func UsualCost(in Instruction) int {
	switch in.Op {
	case GetGlobal, GetField, Method, InitField, Length:
		return 2
	case SetGlobal, SetField, Modulo:
		return 3
	case LoadNil:
		return 1 + (int(in.B)-int(in.A))/ValuesPerInstruction
	case ForIn:
		return 1 + CallCost + int(in.C)/ValuesPerInstruction
	case Call:
		return 1 + CallCost
	}
	return 1
}
