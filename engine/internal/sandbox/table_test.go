package sandbox

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// randomTableWork returns a script that changes some tables at random, through few instructions and many,
// and prints their keys in order and what it reads.
func randomTableWork(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	var source strings.Builder
	source.WriteString(`local function read(t) return t.k1, t.k2, t.k3 end
		local function write(t, v) t.k2 = v end
		local function show(t)
			local keys = {}
			for key, v in pairs(t) do keys[#keys + 1] = tostring(key) .. "=" .. tostring(v) end
			print(table.concat(keys, " "), read(t))
		end
		local a, b, c = {}, {}, {}
	`)
	names := []int{4, 30, 200}[seed%3]
	for range 1500 {
		table, name := string(rune('a'+random.IntN(3))), fmt.Sprint("k", random.IntN(names))
		v := []string{"nil", "false", fmt.Sprint(random.IntN(9))}[random.IntN(3)]
		forms := []string{
			"%[1]s.%[2]s = %[3]s", "%[1]s['' .. '%[2]s'] = %[3]s", "write(%[1]s, %[3]s) -- %[2]s", "print(%[1]s.%[2]s) -- %[3]s",
		}
		if random.IntN(20) == 0 {
			forms = []string{
				"show(%[1]s) -- %[2]s %[3]s", "%[1]s = {k2 = %[3]s, %[2]s = 1}", "%[1]s[-#'%[2]s'] = %[3]s",
				"setmetatable(%[1]s, {__index = {k3 = %[3]s, %[2]s = 0}})", "setmetatable(%[1]s, {__newindex = {%[2]s = %[3]s}})",
			}
		}
		fmt.Fprintf(&source, forms[random.IntN(len(forms))]+"\n", table, name, v)
	}
	return source.String() + "show(a) show(b) show(c)"
}

func TestScriptsCannotTellWhetherATableHasAShape(t *testing.T) {
	for seed := range uint64(30) {
		source := randomTableWork(seed)
		shaped, plain := newMod(t), newMod(t)
		*plain.rootShape.budget = shapeBudget{written: -1, computed: -1}
		shaped.run(source)
		plain.run(source)
		plain.wantOutput(shaped.output())
		if a, b := shaped.account.Spent(), plain.account.Spent(); a != b {
			t.Errorf("seed %d: billed %d with shapes, and %d without", seed, a, b)
		}
	}
}

func TestShapesTakeBoundedMemory(t *testing.T) {
	before := liveHeap()
	m := newMod(t)
	m.account.Allow(1 << 30)
	m.run(`for i = 1, 3000 do
		local t = {}
		for j = 1, 20 do t["k" .. math.random(40)] = 1 end
		loadstring(("local t = {a%d = 1} t.b = 1 t.c%d = 1"):format(i, i))()
	end`)
	if held := liveHeap() - before; held > 2*(writtenShapeBytes+computedShapeBytes) {
		t.Errorf("they take %d bytes", held)
	}
	m.run(`print(({x = 1}).x)`)
	m.wantOutput("1")
}
