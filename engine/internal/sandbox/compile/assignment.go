package compile

import (
	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

// place is the left side of an assignment, with its table and key evaluated.
type place struct {
	source      ast.Expr
	object, key int
}

func (f *function) assignment(targets, values []ast.Expr) {
	if len(targets) == 1 && len(values) == 1 {
		if name, ok := targets[0].(*ast.IdentExpr); ok {
			if v := f.scope.resolve(name.Value); v.kind == inRegister {
				f.evaluate(values[0], v.index)
			} else {
				f.store(place{source: name}, f.register(values[0]))
			}
			return
		}
		if get, ok := targets[0].(*ast.AttrGetExpr); ok {
			f.mentions.addSetting(get.Key, values[0])
		}
		f.store(f.locate(targets[0], f.register), f.operand(values[0]))
		return
	}

	// Everything is copied first, since one store may change what another reads.
	var places []place
	for _, target := range targets {
		places = append(places, f.locate(target, f.push))
	}
	first := f.code.free
	f.pushExactly(values, len(targets))
	for i := len(places) - 1; i >= 0; i-- {
		f.store(places[i], first+i)
	}
}

func (f *function) locate(target ast.Expr, hold func(ast.Expr) int) place {
	p := place{source: target}
	if e, ok := target.(*ast.AttrGetExpr); ok {
		p.object = hold(e.Object)
		if _, named := e.Key.(*ast.StringExpr); !named {
			p.key = hold(e.Key)
		}
	}
	return p
}

// store assigns a register to p, or a constant if p is in a table.
func (f *function) store(p place, value int) {
	f.mentions.addTarget(p.source)
	switch e := p.source.(type) {
	case *ast.AttrGetExpr:
		f.code.note(p.object, f.scope.originOf(e.Object))
		if key, named := e.Key.(*ast.StringExpr); named {
			f.code.emitNamed(bytecode.SetField, p.object, 0, value, key.Value)
		} else {
			f.code.emit(bytecode.SetIndex, p.object, p.key, value)
		}
	case *ast.IdentExpr:
		switch v := f.scope.resolve(e.Value); v.kind {
		case inRegister:
			f.code.move(v.index, value)
		case inUpvalue:
			f.code.emit(bytecode.SetUpvalue, value, v.index, 0)
		default:
			f.code.emitNamed(bytecode.SetGlobal, 0, 0, value, e.Value)
		}
	}
}
