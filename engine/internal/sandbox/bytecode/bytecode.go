// Package bytecode lays out the instructions that the compiler writes and the
// sandbox meters. They are gopher-lua's:
//
//	opcode:6  A:8  C:9  B:9      or      opcode:6  A:8  Bx:18
//
// with one addition. Operations that gopher-lua gets wrong, or whose cost has no
// bound, are guarded: written as an OP_NOP that carries A, B and C, and a second
// word, which the sandbox carries out and skips.
//
//	guarded operation:6  N:26
package bytecode

// Instruction is one word of code.
type Instruction uint32

const (
	// ConstantBit marks a B or C as the index of a constant, not of a register.
	ConstantBit = 1 << 8
	// MaxBx is the largest Bx.
	MaxBx = 1<<18 - 1
	// MaxJump is the longest jump.
	MaxJump = MaxBx >> 1
)

// Guarded operations. R is a register, K a constant, and RK either.
const (
	GetGlobal = iota // R[A] = globals[K[N]]
	SetGlobal        // globals[K[N]] = RK[C]
	GetField         // R[A] = R[B][K[N]]
	SetField         // R[A][K[N]] = RK[C]
	GetIndex         // R[A] = R[B][RK[C]]
	SetIndex         // R[A][RK[B]] = RK[C]
	Method           // R[A], R[A+1] = R[B][K[N]], R[B]
	NewTable         // R[A] = {}
	NewRecord        // R[A] = {}, with room for the keys of the table K[N]
	InitField        // SetField, for a key that NewRecord made room for
	SetList          // R[A][N+i] = R[A+i], for i from 1 to B, or to the top if B is 0
	Length           // R[A] = #R[B]
	Concat           // R[A] = R[B] .. ... .. R[C]
	Modulo           // R[A] = RK[B] % RK[C]
	Power            // R[A] = RK[B] ^ RK[C]
)

// ABC makes an instruction of three operands.
func ABC(op, a, b, c int) Instruction { return Instruction(op)<<26 | Instruction(a<<18|c<<9|b) }

// ABx makes an instruction of two operands.
func ABx(op, a, bx int) Instruction { return Instruction(op)<<26 | Instruction(a<<18|bx) }

// Guarded makes the second word of a guarded operation.
func Guarded(op, n int) Instruction { return Instruction(op)<<26 | Instruction(n) }

// WithJump returns i, jumping by distance from the instruction after it.
func (i Instruction) WithJump(distance int) Instruction { return ABx(i.Op(), i.A(), distance+MaxJump) }

// Op returns the opcode, or the guarded operation of a second word.
func (i Instruction) Op() int { return int(i >> 26) }

// A returns the first operand.
func (i Instruction) A() int { return int(i >> 18 & 0xff) }

// B returns the second operand.
func (i Instruction) B() int { return int(i & 0x1ff) }

// C returns the third operand.
func (i Instruction) C() int { return int(i >> 9 & 0x1ff) }

// Bx returns the wide second operand.
func (i Instruction) Bx() int { return int(i & MaxBx) }

// N returns the operand of a second word.
func (i Instruction) N() int { return int(i & (1<<26 - 1)) }
