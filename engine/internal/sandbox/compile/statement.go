package compile

import (
	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

func (f *function) statements(list []ast.Stmt) {
	for _, s := range list {
		f.statement(s)
		f.code.free = len(f.scope.locals)
	}
}

func (f *function) block(list []ast.Stmt) {
	first := len(f.scope.locals)
	f.statements(list)
	f.endScope(first)
}

func (f *function) statement(s ast.Stmt) {
	defer f.code.leave(f.code.enter(s))
	switch s := s.(type) {
	case *ast.LocalAssignStmt:
		f.declaration(s)
	case *ast.AssignStmt:
		f.assignment(s.Lhs, s.Rhs)
	case *ast.FuncDefStmt:
		f.definition(s)
	case *ast.FuncCallStmt:
		f.expand(s.Expr, 0)
	case *ast.DoBlockStmt:
		f.block(s.Stmts)
	case *ast.IfStmt:
		f.conditional(s)
	case *ast.ReturnStmt:
		f.result(s.Exprs)
	case *ast.WhileStmt:
		f.whileLoop(s)
	case *ast.RepeatStmt:
		f.repeatLoop(s)
	case *ast.NumberForStmt:
		f.countingLoop(s)
	case *ast.GenericForStmt:
		f.iteratorLoop(s)
	case *ast.BreakStmt:
		f.breakLoop()
	}
}

func (f *function) declaration(s *ast.LocalAssignStmt) {
	// A last line is all that tells "local function f", which sees itself,
	// from "local f = function", which does not.
	if s.LastLine() != 0 {
		target := f.code.reserve(1)
		f.scope.declare(s.Names...)
		f.evaluate(s.Exprs[0], target)
		return
	}
	f.pushExactly(s.Exprs, len(s.Names))
	f.scope.declare(s.Names...)
}

func (f *function) definition(s *ast.FuncDefStmt) {
	target, body := s.Name.Func, s.Func
	if target == nil {
		target = &ast.AttrGetExpr{Object: s.Name.Receiver, Key: &ast.StringExpr{Value: s.Name.Method}}
		body = method(body)
	}
	f.assignment([]ast.Expr{target}, []ast.Expr{body})
}

// conditional follows a chain of elseif in a loop, so that it counts as one level.
func (f *function) conditional(s *ast.IfStmt) {
	var ends []int
	for s != nil {
		otherwise := f.branch(nil, s.Condition, false)
		f.block(s.Then)
		rest := s.Else
		if len(rest) > 0 {
			ends = append(ends, f.code.jumpAlways())
		}
		f.code.land(otherwise...)
		s = nil
		if len(rest) == 1 {
			s, _ = rest[0].(*ast.IfStmt)
		}
		if s == nil {
			f.block(rest)
		}
	}
	f.code.land(ends...)
}

func (f *function) result(list []ast.Expr) {
	first := f.code.free
	if len(list) == 1 {
		if call, ok := list[0].(*ast.FuncCallExpr); ok && expands(call) {
			f.code.line = call.Line()
			f.call(bytecode.TailCall, call, all)
			f.code.emit(bytecode.Return, first, all, 0)
			f.code.unbilled()
			return
		}
		if !expands(list[0]) {
			f.code.emit(bytecode.Return, f.register(list[0]), 1, 0)
			return
		}
	}
	f.code.emit(bytecode.Return, first, f.pushAll(list), 0)
}
