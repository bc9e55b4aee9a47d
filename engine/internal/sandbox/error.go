package sandbox

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxMessageBytes = 2000
	// errorCost is the price of a panic in Go, and failureCost of a traceback.
	errorCost   = 200
	failureCost = 500
)

// Error is a script's failure.
type Error struct {
	File      string // a chunk's name
	Line      int    // for an error of a Go function, the line that called it
	Message   string // with no "file:line:" and no addresses
	Traceback string
	// Exhausted says that a budget or a limit ran out. pcall cannot catch that.
	Exhausted bool
	// Account names the account at fault. When nested calls use up their shared
	// budget, each returns the same *Error, which names the one that spent most.
	Account string
}

// Error returns "file:line: message".
func (e *Error) Error() string { return position{e.File, e.Line}.prefix() + e.Message }

// Raise raises an ordinary error at the calling Lua line. Like Exhaust and
// Rethrow, it is for Go functions that Lua calls, and does not return.
func (vm *VM) Raise(format string, args ...any) { vm.running.raise(format, args...) }

// Exhaust raises an error that pcall cannot catch, at the calling Lua line. It
// ends the innermost Call or Resume.
func (vm *VM) Exhaust(format string, args ...any) { vm.running.exhaust(format, args...) }

// Rethrow raises an Error that Compile or a nested call returned, as it is.
func (vm *VM) Rethrow(err *Error) {
	if !err.Exhausted {
		vm.running.jumpToCatcher(reference(lua.LString(err.Error())))
	}
	panic(err)
}

func (s *stack) raise(format string, args ...any) {
	var at position
	if script := s.caller(); script != nil {
		at = script.position()
	}
	s.throwAt(at, fmt.Sprintf(format, args...))
}

func (s *stack) exhaust(format string, args ...any) {
	s.charge(errorCost + failureCost)
	err := s.failure(fmt.Sprintf(format, args...))
	err.Exhausted = true
	panic(err)
}

func (s *stack) throwAt(at position, message string) {
	s.throw(converter{s}.newString(at.prefix(), message))
}

// throw raises any value, as Lua's error does.
func (s *stack) throw(v value) {
	s.jumpToCatcher(v)
	s.charge(failureCost)
	message, isText := converter{s}.text(v)
	if !isText {
		message = "error object is a " + v.kind().String() + " value"
		if !metamethod(v, tostringEvent).isNil() {
			message = converter{s}.tostring(v)
		}
	}
	at, message := s.vm.splitPosition(message)
	err := s.failure(message)
	if at.file != "" {
		err.File, err.Line = at.file, at.line
	}
	panic(err)
}

// splitPosition takes every "file:line: " off a message, and returns the last: an
// error that was caught and raised again has several.
func (vm *VM) splitPosition(message string) (at position, rest string) {
	for range maxNesting {
		head, tail, found := strings.Cut(message, ": ")
		colon := strings.LastIndexByte(head, ':')
		if !found || colon < 0 || !vm.chunkNames[head[:colon]] {
			break
		}
		line, err := strconv.Atoi(head[colon+1:])
		if err != nil {
			break
		}
		at, message = position{strings.Clone(head[:colon]), line}, tail
	}
	return at, message
}

// failure returns an Error at the calling Lua line.
func (s *stack) failure(message string) *Error {
	if len(message) > maxMessageBytes {
		message = strings.ToValidUTF8(message[:maxMessageBytes], "") + "..."
	}
	message = strings.ToValidUTF8(message, "\uFFFD")
	var at position
	if script := s.caller(); script != nil {
		at = script.inFile()
	}
	return &Error{
		File: at.file, Line: at.line, Message: strings.Clone(message),
		Traceback: traceback(s, nil, 0), Account: s.account.name,
	}
}

// crash reports a panic in Go, while that is unwinding. It is the engine's fault
// and may have left it in any state, so pcall does not get to hide it.
func (s *stack) crash(reason any) (err *Error) {
	s.vm.left -= errorCost + failureCost
	s.vm.thrown = thrown{}
	err = &Error{Message: fmt.Sprintf("internal error: %v", reason), Account: s.account.name}
	ignoringPanic(func() { err = s.failure(err.Message) })

	var callers [8]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(4, callers[:])])
	err.Traceback += "\nin Go:"
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		err.Traceback += fmt.Sprintf("\n\t%s:%d", frame.Function, frame.Line)
	}
	return err
}

// ignoringPanic runs work on a stack that has crashed, and ignores a second panic: the first is the one to report.
func ignoringPanic(work func()) {
	defer func() { _ = recover() }()
	work()
}
