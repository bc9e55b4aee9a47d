// Package peek gives typed views of the private fields of gopher-lua v1.1.2.
//
// Its public API cannot tell what an instruction is about to cost, how much a
// table holds, or unwind part of a thread. This is the one package that depends
// on its layout: each struct here mirrors one of the library's, and a test
// compares them field by field, so an upgrade cannot go wrong in silence.
package peek

import (
	"context"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// State mirrors lua.LState, made with the option MinimizeStackMemory.
type State struct {
	_      *lua.Global
	parent *lua.LState
	_      *lua.LTable
	_      func(*lua.LState)
	_      bool
	_      lua.Options
	_      int32

	Registers *Registers
	stack     struct {
		_      unsafe.Pointer
		frames *frames
	}
	alloc        *allocator
	Frame        *Frame // the innermost call, or nil
	wrapped      bool
	uvcache      *upvalue
	hasErrorFunc bool
	// Loop runs until base returns. Every call from Go into Lua goes through it.
	Loop func(L *lua.LState, base *Frame)

	_ context.Context
	_ context.CancelFunc
}

// Frame mirrors one call on a thread. Bases are indexes into its Registers.
type Frame struct {
	Idx        int // how many frames are below it
	Fn         *lua.LFunction
	Parent     *Frame
	Pc         int // of the next instruction
	Base       int
	LocalBase  int
	ReturnBase int
	NArgs      int
	NRet       int
	TailCall   int // how many calls this one has replaced
}

// Registers mirrors a thread's stack of values. Those from Top on are dead.
type Registers struct {
	Array  []lua.LValue
	Top    int
	GrowBy int
	_      int
	_      *allocator
	_      any
}

type frames struct {
	segments []*[lua.FramesPerSegment]Frame
	segIdx   uint16
	segSp    uint8
}

type allocator struct {
	size int
	_    []float64
	_    unsafe.Pointer
	_    lua.LValue
	_    unsafe.Pointer
}

type upvalue struct {
	next   *upvalue
	reg    *Registers
	index  int
	value  lua.LValue
	closed bool
}

// StateOf returns the view of L.
func StateOf(L *lua.LState) *State { return (*State)(unsafe.Pointer(L)) }

// KeepUpvaluesOnError stops an error from closing every upvalue of the thread,
// which would detach closures from locals that outlive a pcall.
func (s *State) KeepUpvaluesOnError() { s.hasErrorFunc = true }

// SetNumberPage sets how many numbers are boxed in one allocation, all of which
// any one of them keeps alive.
func (s *State) SetNumberPage(numbers int) { s.alloc.size = numbers }

// AllowYield lets the running Go function return -1, once. It hands nothing to
// parent, which only has to exist.
func (s *State) AllowYield(parent *lua.LState) { s.parent, s.wrapped = parent, true }

// FrameRoom returns how many frames fit on the thread.
func (s *State) FrameRoom() int { return len(s.stack.frames.segments) * lua.FramesPerSegment }

// DoubleFrameRoom doubles FrameRoom. Frames keep their addresses.
func (s *State) DoubleFrameRoom() {
	f := s.stack.frames
	f.segments = append(f.segments, make([]*[lua.FramesPerSegment]Frame, len(f.segments))...)
}

// Unwind drops the frames above keep, or all if it is nil, and the registers
// from top on. Closures keep the locals that they captured there.
func (s *State) Unwind(keep *Frame, top int) {
	link := &s.uvcache
	for *link != nil && (*link).index < top {
		link = &(*link).next
	}
	for open := *link; open != nil; open = open.next {
		open.value, open.closed = s.Registers.Array[open.index], true
	}
	*link = nil
	if r := s.Registers; top < r.Top {
		clear(r.Array[top:r.Top])
		r.Top = top
	}

	f, segment, used := s.stack.frames, 0, 0
	if keep != nil {
		segment, used = keep.Idx/lua.FramesPerSegment, keep.Idx%lua.FramesPerSegment+1
	}
	clear(f.segments[segment+1 : int(f.segIdx)+1])
	f.segIdx, f.segSp, s.Frame = uint16(segment), uint8(used), keep
}

// OpenUpvalues counts the captured locals that are still on the thread.
func (s *State) OpenUpvalues() (count int) {
	for open := s.uvcache; open != nil; open = open.next {
		count++
	}
	return count
}

// DropStale clears dead registers and frames, which would keep garbage alive.
func (s *State) DropStale() {
	f := s.stack.frames
	clear(f.segments[f.segIdx][f.segSp:])
	clear(s.Registers.Array[s.Registers.Top:])
}

// Isolate cuts a closed upvalue's links to its old thread and neighbours, which
// would keep garbage alive.
func Isolate(u *lua.Upvalue) {
	if view := (*upvalue)(unsafe.Pointer(u)); view.closed {
		view.next, view.reg = nil, nil
	}
}
