package sandbox

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

const hitHandler = `local state = {hits = 0} return function() state.hits = state.hits + 1 end`

func TestCallAndResumeAllocateNothing(t *testing.T) {
	m := newMod(t)
	handler := m.run(`local state = {} return function(hit) state.last = hit return hit end`)[0].(*Function)
	thread := m.start(`while true do pcall(wait, 1) end`)
	allocations := testing.AllocsPerRun(100, func() {
		_, callErr := m.Call(m.account, handler, lua.LTrue)
		if done, err := thread.Resume(); done || err != nil || callErr != nil {
			t.Fatal(done, err, callErr)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkCall(b *testing.B) {
	m := newMod(b)
	handler := m.run(hitHandler)[0].(*Function)
	for b.Loop() {
		if _, err := m.Call(m.account, handler); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkResume(b *testing.B) {
	for _, c := range [][2]string{
		{"wait", `while true do wait(1) end`},
		{"fire", `local self, turn = ..., 0
			while true do
				self:fire("orb", {count = 16, spread = 360, angle = turn, speed = 240})
				turn = turn + 7
				wait(1)
			end`},
		{"pcall", `while true do pcall(wait, 1) end`},
	} {
		b.Run(c[0], func(b *testing.B) {
			m := newMod(b)
			fire := NewFunction(func(Args) int { return 0 })
			handle := m.newHandle(func(c Args) int { c.Push(fire); return 1 })
			thread := m.start(c[1])
			for b.Loop() {
				if _, err := thread.Resume(handle); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkShortThread(b *testing.B) {
	m := newMod(b)
	fn := m.load(`wait(1)`)
	for b.Loop() {
		thread := m.NewThread(m.account, fn)
		if _, err := thread.Resume(); err != nil {
			b.Fatal(err)
		}
		thread.Discard()
	}
}

// BenchmarkRunaway times the default budget, however it is spent.
func BenchmarkRunaway(b *testing.B) {
	for _, c := range hiddenWork {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if err := newMod(b).fail(c.source()); !err.Exhausted {
					b.Fatal(err)
				}
			}
		})
	}
}
