package sandbox

import (
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// A traceback shows this many frames from each end.
const tracebackEnds = 8

// position is a line of a script, or nowhere if file is empty.
type position struct {
	file string
	line int
}

func (p position) prefix() string {
	if p.file == "" {
		return ""
	}
	return p.file + ":" + strconv.Itoa(p.line) + ": "
}

// Caller returns the Lua line that called the Go function that was given L.
func (vm *VM) Caller(L *lua.LState) (file string, line int) {
	s := vm.running
	if h, hooked := L.Context().(*hook); hooked {
		s = h.stack
	}
	at := s.caller()
	return at.file, at.line
}

// caller returns the innermost script's place, on s or on a stack that resumed it.
func (s *stack) caller() position {
	for ; s != nil; s = s.resumer {
		if frame := scriptFrame(s.Frame); frame != nil {
			return positionOf(frame)
		}
	}
	return position{}
}

// isScript tells a mod's function from one of Go or of the sandbox's own Lua.
func isScript(fn *lua.LFunction) bool { return !fn.IsG && fn.Proto.SourceName != preludeName }

func scriptFrame(frame *peek.Frame) *peek.Frame {
	for frame != nil && !isScript(frame.Fn) {
		frame = frame.Parent
	}
	return frame
}

func positionOf(frame *peek.Frame) position {
	proto := frame.Fn.Proto
	return position{proto.SourceName, proto.DbgSourcePositions[max(frame.Pc-1, 0)]}
}

// positionAtLevel counts levels as Lua's error does, where 1 called the running function.
func (s *stack) positionAtLevel(level int) position {
	frame := s.Frame
	for ; level > 0 && frame != nil; frame = frame.Parent {
		level -= 1 + frame.TailCall
	}
	if level < 0 || frame == nil || !isScript(frame.Fn) {
		return position{}
	}
	return positionOf(frame)
}

// calleeOrigin returns how the caller spelt a frame's function, like "method 'fire'", or "".
func calleeOrigin(frame *peek.Frame) string {
	caller := frame.Parent
	if caller == nil || !isScript(caller.Fn) || frame.TailCall > 0 {
		return ""
	}
	call := bytecode.Instruction(caller.Fn.Proto.Code[caller.Pc-1])
	if call.Op() != lua.OP_CALL && call.Op() != lua.OP_TAILCALL {
		return ""
	}
	return bytecode.Origin(caller.Fn.Proto, caller.Pc-1, call.A())
}

// traceback lists the scripts' frames on s and on the stacks that resumed it.
func (s *stack) traceback() string {
	var frames []*peek.Frame
	for outer := s; outer != nil; outer = outer.resumer {
		for frame := scriptFrame(outer.Frame); frame != nil; frame = scriptFrame(frame.Parent) {
			frames = append(frames, frame)
		}
	}
	s.vm.left -= int64(len(frames)) // not charge, which may be what is raising
	var text strings.Builder
	text.WriteString("stack traceback:")
	for i, frame := range frames {
		if i >= tracebackEnds && i < len(frames)-tracebackEnds {
			if i == tracebackEnds {
				text.WriteString("\n\t...")
			}
			continue
		}
		fmt.Fprintf(&text, "\n\t%sin ", positionOf(frame).prefix())
		if _, name, named := strings.Cut(calleeOrigin(frame), " "); named && name != "'?'" {
			fmt.Fprintf(&text, "function %.80s", name)
		} else {
			fmt.Fprintf(&text, "function <%s:%d>", frame.Fn.Proto.SourceName, frame.Fn.Proto.LineDefined)
		}
		if frame.TailCall > 0 {
			text.WriteString("\n\t(tail calls)")
		}
	}
	return text.String()
}
