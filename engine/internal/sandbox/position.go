package sandbox

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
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

// position returns where a Lua function's frame is, as messages show it.
func (f *frame) position() position {
	p := f.fn.proto
	return position{p.source.name, int(p.Lines[max(f.pc-1, 0)])}
}

// inFile returns where a Lua function's frame is in its mod's files.
func (f *frame) inFile() position { return f.fn.proto.source.inFile(f.position().line) }

// scriptFrame returns the innermost frame of a Lua function, or nil.
func (calls callChain) scriptFrame() *frame {
	for i := len(calls) - 1; i >= 0; i-- {
		if calls[i].fn.proto != nil {
			return &calls[i]
		}
	}
	return nil
}

// caller returns the innermost frame of a Lua function, on s or on a stack that resumed it, or nil.
func (s *stack) caller() *frame {
	for ; s != nil; s = s.resumer {
		if script := s.frames.scriptFrame(); script != nil {
			return script
		}
	}
	return nil
}

// Caller returns the line of a mod's file that has called the running Go function.
func (vm *VM) Caller() (file string, line int) {
	script := vm.running.caller()
	if script == nil {
		return "", 0
	}
	at := script.inFile()
	return at.file, at.line
}

// frameAtLevel counts levels as Lua's error does, where 1 called the running function.
// It returns nil for a call that a tail call has replaced, and false past the outermost.
func (calls callChain) frameAtLevel(level int) (_ *frame, exists bool) {
	i := len(calls) - 1
	for ; level > 0 && i >= 0; i-- {
		level -= 1 + int(calls[i].tailCalls)
	}
	if level < 0 || i < 0 {
		return nil, level < 0
	}
	return &calls[i], true
}

func (calls callChain) positionAtLevel(level int) position {
	if f, _ := calls.frameAtLevel(level); f != nil && f.fn.proto != nil {
		return f.position()
	}
	return position{}
}

// calleeOrigin returns how the caller spelt the function of the last of some frames, like "method 'fire'", or "".
func calleeOrigin(frames []frame) string {
	if len(frames) < 2 || frames[len(frames)-1].tailCalls > 0 || frames[len(frames)-1].then == returnFalse {
		return ""
	}
	caller := &frames[len(frames)-2]
	p := caller.fn.proto
	if p == nil {
		return ""
	}
	pc := int(caller.pc - 1)
	if call := &p.code[pc]; call.Op == bytecode.Call || call.Op == bytecode.TailCall {
		return p.OriginOf(pc, int(call.A))
	}
	return ""
}

// traceback lists the scripts' frames on a stack, but for its innermost few,
// and on the stacks that resumed it, up to one that is left out.
func traceback(innermost, outside *stack, skipped int) string {
	var calls [][]frame // each with the frames below it
	for s := innermost; s != outside; s = s.resumer {
		for count := len(s.frames) - skipped; count > 0; count-- {
			if s.frames[count-1].fn.proto != nil {
				calls = append(calls, s.frames[:count])
			}
		}
		skipped = 0
	}
	innermost.vm.left -= int64(len(calls)) // not charge, which may be what is raising
	var text strings.Builder
	text.WriteString("stack traceback:")
	for i, frames := range calls {
		if i < tracebackEnds || i >= len(calls)-tracebackEnds {
			describeCall(&text, frames)
		} else if i == tracebackEnds {
			text.WriteString("\n\t...")
		}
	}
	return text.String()
}

func describeCall(text *strings.Builder, frames []frame) {
	f := &frames[len(frames)-1]
	fmt.Fprintf(text, "\n\t%sin ", f.position().prefix())
	if _, name, named := strings.Cut(calleeOrigin(frames), " "); named && name != "'?'" {
		fmt.Fprintf(text, "function %.80s", name)
	} else {
		fmt.Fprintf(text, "function <%s:%d>", f.fn.proto.source.name, f.fn.proto.Line)
	}
	if f.tailCalls > 0 {
		text.WriteString("\n\t(tail calls)")
	}
}
