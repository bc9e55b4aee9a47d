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
	f.loop = &loop{outer: f.loop, firstLocal: len(f.scope.locals)}
	return f.loop
}

// endLoop forgets the loop's locals, which every way out has closed.
func (f *function) endLoop() {
	f.code.land(f.loop.exits...)
	f.forget(f.loop.firstLocal)
	f.loop = f.loop.outer
}

func (f *function) breakLoop() {
	if f.loop == nil {
		refuse(f.code.line, "no loop to break")
	}
	f.closeFrom(f.loop.firstLocal)
	f.loop.exits = append(f.loop.exits, f.code.jumpAlways())
}

func (f *function) whileLoop(s *ast.WhileStmt) {
	start := f.code.here()
	f.beginLoop().exits = f.branch(nil, s.Condition, false)
	f.block(s.Stmts)
	f.code.aim(start, f.code.jumpAlways())
	f.endLoop()
}

func (f *function) repeatLoop(s *ast.RepeatStmt) {
	start, l := f.code.here(), f.beginLoop()
	f.statements(s.Stmts)
	again := f.branch(nil, s.Condition, false) // it sees the body's locals
	if f.scope.capturedFrom(l.firstLocal) {
		f.breakLoop()
		f.code.land(again...)
		f.closeFrom(l.firstLocal)
		again = []int{f.code.jumpAlways()}
	}
	f.code.aim(start, again...)
	f.endLoop()
}

func (f *function) countingLoop(s *ast.NumberForStmt) {
	f.beginLoop()
	base := f.push(s.Init)
	f.push(s.Limit)
	if s.Step != nil {
		f.push(s.Step)
	} else {
		f.code.load(f.code.reserve(1), lua.LNumber(1))
	}
	entry := f.code.jump(bytecode.ForPrep, base, 0, 0)
	f.forBody(entry, s.Stmts, s.Name)
	f.code.aim(entry+1, f.code.jump(bytecode.ForLoop, base, 0, 0))
	f.endLoop()
}

func (f *function) iteratorLoop(s *ast.GenericForStmt) {
	f.beginLoop()
	base := f.code.free
	f.pushExactly(s.Exprs, 3)
	entry := f.code.jumpAlways()
	f.forBody(entry, s.Stmts, s.Names...)
	f.code.aim(entry+1, f.code.jump(bytecode.ForIn, base, 0, len(s.Names)))
	f.endLoop()
}

// forBody compiles one round of a for loop, whose three controls are pushed.
// The entry jumps over it, to the instruction that starts each round.
func (f *function) forBody(entry int, body []ast.Stmt, names ...string) {
	f.scope.declare("(for)", "(for)", "(for)")
	first := f.code.reserve(len(names))
	f.scope.declare(names...)
	f.statements(body)
	f.endScope(first)
	f.code.land(entry)
}
