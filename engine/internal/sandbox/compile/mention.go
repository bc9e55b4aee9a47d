package compile

import "github.com/yuin/gopher-lua/ast"

// Mentions is what a file says of globals, and its strings, each in the order of the source.
type Mentions struct {
	Reads, Writes []Mention // of a global, or of a named field of one
	Calls         []Mention // of a global, with a first argument that starts with a string
	Settings      []Setting
	Strings       []string
	Escapes       []Escape // the first of each string
}

// Setting is a named field of any table that is given a string.
type Setting struct {
	Field, Text string
	Line        int
}

// Mention is one use of a global.
type Mention struct {
	Global string
	Text   string // the field, if any, or for a call the string
	Joined bool   // more is joined to the end of the string
	Line   int
}

// Mentioned returns the mentions of a file. One that does not compile has those before the fault.
func Mentioned(source []byte) Mentions {
	mentions := Mentions{Escapes: findEscapes(source)}
	_, _ = compileFile(source, &mentions)
	return mentions
}

// mentionRecorder collects Mentions while one function is compiled.
type mentionRecorder struct {
	mentions *Mentions // nil unless they were asked for
	scope    *scope
	code     *emitter
}

// global returns the name of e, if it is a global.
func (r *mentionRecorder) global(e ast.Expr) (name string, is bool) {
	ident, is := e.(*ast.IdentExpr)
	if !is || r.scope.resolve(ident.Value).kind != inGlobals {
		return "", false
	}
	return ident.Value, true
}

// mention adds e to a list if it is a global, or a named field of one.
func (r *mentionRecorder) mention(list *[]Mention, e ast.Expr) {
	field := ""
	if get, is := e.(*ast.AttrGetExpr); is {
		key, named := get.Key.(*ast.StringExpr)
		if !named {
			return
		}
		e, field = get.Object, key.Value
	}
	if name, is := r.global(e); is {
		*list = append(*list, Mention{Global: name, Text: field, Line: r.code.line})
	}
}

func (r *mentionRecorder) addValue(e ast.Expr) {
	if r.mentions == nil {
		return
	}
	if text, is := e.(*ast.StringExpr); is {
		r.mentions.Strings = append(r.mentions.Strings, text.Value)
	}
	r.mention(&r.mentions.Reads, e)
}

func (r *mentionRecorder) addTarget(e ast.Expr) {
	if r.mentions != nil {
		r.mention(&r.mentions.Writes, e)
	}
}

func (r *mentionRecorder) addCall(call *ast.FuncCallExpr) {
	if r.mentions == nil || len(call.Args) == 0 {
		return
	}
	first := call.Args[0]
	chain, joined := first.(*ast.StringConcatOpExpr)
	if joined {
		first = chain.Lhs
	}
	text, literal := first.(*ast.StringExpr)
	if name, is := r.global(call.Func); is && literal {
		r.mentions.Calls = append(r.mentions.Calls, Mention{name, text.Value, joined, r.code.line})
	}
}

func (r *mentionRecorder) addSetting(key, value ast.Expr) {
	field, named := key.(*ast.StringExpr)
	if text, is := value.(*ast.StringExpr); r.mentions != nil && named && is {
		r.mentions.Settings = append(r.mentions.Settings, Setting{field.Value, text.Value, value.Line()})
	}
}
