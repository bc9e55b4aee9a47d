package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

type loop struct {
	outer      *loop
	firstLocal int
	exits      []int
}

func (f *function) beginLoop() *loop {
	f.loop = &loop{outer: f.loop, firstLocal: len(f.locals)}
	return f.loop
}

// endLoop forgets the loop's locals, which every way out has closed.
func (f *function) endLoop() {
	f.land(f.loop.exits...)
	f.forget(f.loop.firstLocal)
	f.loop = f.loop.outer
}

func (f *function) breakLoop() {
	if f.loop == nil {
		refuse(f.line, "no loop to break")
	}
	f.closeFrom(f.loop.firstLocal)
	f.loop.exits = append(f.loop.exits, f.jump(lua.OP_JMP, 0))
}

func (f *function) whileLoop(s *ast.WhileStmt) {
	start := f.here()
	f.beginLoop().exits = f.branch(nil, s.Condition, false)
	f.block(s.Stmts)
	f.aim(start, f.jump(lua.OP_JMP, 0))
	f.endLoop()
}

func (f *function) repeatLoop(s *ast.RepeatStmt) {
	start, l := f.here(), f.beginLoop()
	f.statements(s.Stmts)
	again := f.branch(nil, s.Condition, false) // it sees the body's locals
	if f.capturedFrom(l.firstLocal) {
		f.breakLoop()
		f.land(again...)
		f.closeFrom(l.firstLocal)
		again = []int{f.jump(lua.OP_JMP, 0)}
	}
	f.aim(start, again...)
	f.endLoop()
}

func (f *function) countingLoop(s *ast.NumberForStmt) {
	f.beginLoop()
	base := f.push(s.Init)
	f.push(s.Limit)
	if s.Step != nil {
		f.push(s.Step)
	} else {
		f.word(bytecode.ABx(lua.OP_LOADK, f.reserve(1), f.constant(lua.LNumber(1))))
	}
	entry := f.jump(lua.OP_FORPREP, base)
	f.forBody(entry, s.Stmts, s.Name)
	f.aim(entry+1, f.jump(lua.OP_FORLOOP, base))
	f.endLoop()
}

func (f *function) iteratorLoop(s *ast.GenericForStmt) {
	f.beginLoop()
	base := f.free
	f.pushExactly(s.Exprs, 3)
	entry := f.jump(lua.OP_JMP, 0)
	f.forBody(entry, s.Stmts, s.Names...)
	f.emit(lua.OP_TFORLOOP, base, 0, len(s.Names))
	f.aim(entry+1, f.jump(lua.OP_JMP, 0))
	f.endLoop()
}

// forBody compiles one round of a for loop, whose three controls are pushed.
// The entry jumps over it, to the instruction that starts each round.
func (f *function) forBody(entry int, body []ast.Stmt, names ...string) {
	f.declare("(for)", "(for)", "(for)")
	first := f.reserve(len(names))
	f.declare(names...)
	f.statements(body)
	f.endScope(first)
	f.land(entry)
}
