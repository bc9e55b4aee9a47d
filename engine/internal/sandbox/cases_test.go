package sandbox

import (
	"runtime"
	"strings"
	"testing"
)

// Stock gopher-lua gets each of these wrong. Their "-->" lines are what Lua 5.1 prints.
func TestAnswers(t *testing.T) {
	forEachScript(t, "answers", func(t *testing.T, source string) {
		var want []string
		for line := range strings.Lines(source) {
			if answer, ok := strings.CutPrefix(line, "--> "); ok {
				want = append(want, strings.TrimRight(answer, "\r\n"))
			}
		}
		m := newMod(t)
		m.run(source)
		m.wantOutput(strings.Join(want, "\n"))
	})
}

func TestRunaways(t *testing.T) {
	forEachScript(t, "runaway", func(t *testing.T, source string) {
		called, resumed := newMod(t), newMod(t)
		err := called.fail(source)
		done, threadErr := resumed.start(source).Resume()
		if !done || threadErr == nil {
			t.Fatalf("as a thread: done is %v, with error %v", done, threadErr)
		}
		// Lua 5.1 itself refuses a wide format, with an ordinary error.
		limited := err.Exhausted || strings.HasPrefix(err.Message, "invalid format")
		if !limited || err.File != "mod:init.lua" || err.Line < 1 || err.Account != "mod" {
			t.Errorf("got %+v, want an exhaustion that names the mod", err)
		}
		if *err != *threadErr {
			t.Errorf("a call ends with %v, but a thread with %v", err, threadErr)
		}
		if a, b := called.account.Spent(), resumed.account.Spent(); max(a, b) > defaultAllowance+maxFrames+1 {
			t.Errorf("a call spent %d and a thread %d, of %d", a, b, defaultAllowance)
		}
		called.run(`print(#{1, 2, 3})`)
		called.wantOutput("3")

		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		if memory.HeapAlloc > 300<<20 {
			t.Errorf("the heap holds %d MiB", memory.HeapAlloc>>20)
		}
	})
}
