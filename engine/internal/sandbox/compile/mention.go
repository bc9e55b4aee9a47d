package compile

import "github.com/yuin/gopher-lua/ast"

// Mentions is what a file says of globals, and its strings, each in the order of the source.
type Mentions struct {
	Reads, Writes []Mention // of a global, or of a named field of one
	Calls         []Mention // of a global, with a first argument that starts with a string
	Settings      []Setting
	Strings       []string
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
	var mentions Mentions
	_, _ = compileFile("", source, &mentions)
	return mentions
}

// global returns the name of e, if it is a global.
func (f *function) global(e ast.Expr) (name string, is bool) {
	ident, is := e.(*ast.IdentExpr)
	if !is || f.resolve(ident.Value).kind != inGlobals {
		return "", false
	}
	return ident.Value, true
}

// mention adds e to a list if it is a global, or a named field of one.
func (f *function) mention(list *[]Mention, e ast.Expr) {
	field := ""
	if get, is := e.(*ast.AttrGetExpr); is {
		key, named := get.Key.(*ast.StringExpr)
		if !named {
			return
		}
		e, field = get.Object, key.Value
	}
	if name, is := f.global(e); is {
		*list = append(*list, Mention{Global: name, Text: field, Line: f.line})
	}
}

func (f *function) mentionValue(e ast.Expr) {
	if f.mentions == nil {
		return
	}
	if text, is := e.(*ast.StringExpr); is {
		f.mentions.Strings = append(f.mentions.Strings, text.Value)
	}
	f.mention(&f.mentions.Reads, e)
}

func (f *function) mentionTarget(e ast.Expr) {
	if f.mentions != nil {
		f.mention(&f.mentions.Writes, e)
	}
}

func (f *function) mentionCall(call *ast.FuncCallExpr) {
	if f.mentions == nil || len(call.Args) == 0 {
		return
	}
	first := call.Args[0]
	chain, joined := first.(*ast.StringConcatOpExpr)
	if joined {
		first = chain.Lhs
	}
	text, literal := first.(*ast.StringExpr)
	if name, is := f.global(call.Func); is && literal {
		f.mentions.Calls = append(f.mentions.Calls, Mention{name, text.Value, joined, f.line})
	}
}

func (f *function) mentionSetting(key, value ast.Expr) {
	field, named := key.(*ast.StringExpr)
	if text, is := value.(*ast.StringExpr); f.mentions != nil && named && is {
		f.mentions.Settings = append(f.mentions.Settings, Setting{field.Value, text.Value, value.Line()})
	}
}
