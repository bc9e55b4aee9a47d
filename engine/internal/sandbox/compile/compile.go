// Package compile turns Lua 5.1 source into bytecode.
//
// It uses gopher-lua's parser but not its code generator, which miscompiles
// ordinary programs (multiple assignment, "and" and "or", break, long
// constructors, loops that start with a jump), and takes quadratic time over
// constants. Start with function.go, which walks the syntax tree.
package compile

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/internal/textfile"
)

// MaxSourceBytes is the size of the largest file that Source accepts.
const MaxSourceBytes = 1 << 20

// Error is a fault in the source.
type Error struct {
	Line    int
	Message string
}

// refuse abandons the compilation; compileFile recovers.
func refuse(line int, format string, args ...any) {
	panic(&Error{Line: max(line, 1), Message: fmt.Sprintf(format, args...)})
}

// Source compiles one file. Any goroutine may call it, and the result is never
// written to again.
func Source(source []byte) (*bytecode.Proto, *Error) {
	return compileFile(source, nil)
}

func compileFile(source []byte, mentions *Mentions) (proto *bytecode.Proto, fault *Error) {
	defer func() {
		switch reason := recover().(type) {
		case nil:
		case *Error:
			fault = reason
		default:
			panic(reason)
		}
	}()
	source = plainBlanks(plainText(source))
	outline := scanOutline(source)
	statements, err := parse.Parse(bytes.NewReader(source), "")
	if err != nil {
		refuseLookalike(source, err)
		outline.refuseSyntax(err)
	}
	checkEncoding(source)
	main := &ast.FunctionExpr{ParList: &ast.ParList{HasVargs: true}, Stmts: statements}
	main.SetLine(1)
	main.SetLastLine(outline.lastLine)
	file := &file{
		origins:  map[origin]string{},
		names:    map[string]lua.LValue{},
		inScope:  map[string]int{},
		mentions: mentions,
	}
	return file.compileFunction(nil, main).code.proto, nil
}

// plainText strips what editors and shells put before the code.
func plainText(source []byte) []byte {
	switch {
	case len(source) > MaxSourceBytes:
		refuse(1, "the file has %d bytes, and the limit is %d: split it up", len(source), MaxSourceBytes)
	case bytes.HasPrefix(source, []byte("\x1bLua")), bytes.HasPrefix(source, []byte("\x1bLJ")):
		refuse(1, "the file is compiled bytecode: ship the Lua source")
	case textfile.WrongFormat(source) != "":
		refuse(1, "%s", textfile.WrongFormat(source))
	}
	source = bytes.TrimPrefix(source, []byte("\xef\xbb\xbf"))
	if !bytes.HasPrefix(source, []byte("#")) {
		return source
	}
	if end := bytes.IndexAny(source, "\r\n"); end >= 0 {
		return source[end:]
	}
	return nil
}

// refuseSyntax words an error of the scanner or the parser.
func (o *outline) refuseSyntax(err error) {
	var syntax *parse.Error
	if !errors.As(err, &syntax) {
		refuse(o.lastLine, "%v", err)
	}
	message := syntax.Message
	switch message {
	case "parse error":
		message = "syntax error"
	case "Invalid token", "Invalid '~' token":
		message = "unexpected symbol"
	case "unterminated string":
		// The scanner has already counted the line break.
		syntax.Pos.Line--
	}
	isCloser := slices.Contains(slices.Collect(maps.Values(closers)), syntax.Token)
	if isCloser && syntax.Pos.Line == o.closedAt {
		refuse(o.closedAt, "'%s' expected (to close '%s' at line %d) near %q",
			closers[o.unclosed.word], o.unclosed.word, o.unclosed.line, syntax.Token)
	}
	if syntax.Pos.Line > 0 {
		refuse(syntax.Pos.Line, "%s near %.40q", message, syntax.Token)
	}
	if len(o.open) > 0 && message == "syntax error" {
		opener := o.open[len(o.open)-1]
		refuse(o.lastLine, "'%s' expected (to close '%s' at line %d) at the end of the file",
			closers[opener.word], opener.word, opener.line)
	}
	refuse(o.lastLine, "%s at the end of the file", message)
}
