// Package bytecode lays out the code that the compiler writes and the sandbox runs.
// It is for a register machine, much like that of Lua 5.1.
package bytecode

// Op is what an instruction does. Below, R is a register, K a constant, RK either, and U an upvalue.
type Op uint8

// The operations. Those from Jump on end a block.
const (
	Move       Op = iota // R[A] = RK[B]
	LoadK                // R[A] = K[N]
	LoadNil              // R[A] to R[B] = nil
	GetUpvalue           // R[A] = U[B]
	SetUpvalue           // U[B] = R[A]
	GetGlobal            // R[A] = globals[Names[N]]
	SetGlobal            // globals[Names[N]] = RK[C]
	GetField             // R[A] = R[B][Names[N]]
	SetField             // R[A][Names[N]] = RK[C]
	Method               // R[A], R[A+1] = R[B][Names[N]], R[B]
	GetIndex             // R[A] = R[B][RK[C]]
	SetIndex             // R[A][RK[B]] = RK[C]
	NewTable             // R[A] = {}
	NewRecord            // R[A] = {}, with room for the keys Records[N]
	InitField            // SetField, for a key that NewRecord made room for
	SetList              // R[A][N+i] = R[A+i], for i from 1 to B, or to the top if B is Open
	Add                  // R[A] = RK[B] + RK[C]
	Subtract             // R[A] = RK[B] - RK[C]
	Multiply             // R[A] = RK[B] * RK[C]
	Divide               // R[A] = RK[B] / RK[C]
	Modulo               // R[A] = RK[B] % RK[C]
	Power                // R[A] = RK[B] ^ RK[C]
	Negate               // R[A] = -R[B], and C is B
	Not                  // R[A] = not R[B]
	Length               // R[A] = #R[B]
	Concat               // R[A] = R[B] .. ... .. R[C]
	Closure              // R[A] = a new function of Protos[N]
	Close                // the closures that use R[A] and the registers above it take over their values
	Vararg               // C values from R[A] on = ..., or all of them if C is Open

	Jump      // go to N
	Test      // go to N if the truth of R[B] is A
	Equal     // go to N if the truth of RK[B] == RK[C] is A
	Less      // go to N if the truth of RK[B] < RK[C] is A
	LessEqual // go to N if the truth of RK[B] <= RK[C] is A
	ForPrep   // R[A] -= R[A+2], and go to N
	ForLoop   // R[A] += R[A+2]; unless that has passed R[A+1], R[A+3] = R[A], and go to N
	ForIn     // C values from R[A+3] on = R[A](R[A+1], R[A+2]); unless the first is nil, R[A+2] = it, and go to N
	Call      // C values from R[A] on = R[A](the B values after it). N is 1 if the last of those is a record literal
	TailCall  // Call, in place of the running function. A Return follows, for a callee that is written in Go
	Return    // return the B values from R[A] on
)

// EndsBlock tells whether the next instruction to run may be another than the one that follows.
func (op Op) EndsBlock() bool { return op >= Jump }

const (
	// FirstConstant is the RK operand of constant 0. Those below it are registers.
	FirstConstant = 256
	// Open is a count that is only known while running: all the values up to the top of the stack.
	Open = 1<<16 - 1
)

// Instruction is one step of a function.
type Instruction struct {
	Op Op
	A  uint8
	// Live is how many registers may hold a value that is still needed.
	Live uint8
	// Cost is what it is billed in the usual case, in the instructions of the limits.
	Cost uint8
	B, C uint16
	N    int32
	// BlockCost is the Cost of this and the instructions after it, to the end of their block.
	BlockCost int32
}
