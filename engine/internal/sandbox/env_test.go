package sandbox

import (
	"runtime"
	"sync"
	"testing"
	"weak"

	lua "github.com/yuin/gopher-lua"
)

func TestGlobalsAreTheAllowedOnesInAFixedOrder(t *testing.T) {
	m := newMod(t)
	m.run(`local names = {} for name in pairs(_G) do names[#names + 1] = name end print(table.concat(names, " "))`)
	m.wantOutput("assert error getmetatable ipairs next pairs rawequal rawget rawset select setmetatable " +
		"tonumber tostring type unpack pcall xpcall vec _VERSION print loadstring load getfenv setfenv " +
		"collectgarbage string table math coroutine bit utf8 os debug _G wait")
}

func TestChangesToLibrariesStayInTheirMod(t *testing.T) {
	m := newMod(t)
	other := m.newMod("other")
	other.env.RawSetString("handle", m.newHandle(func(Args) int { return 0 }))
	m.env.RawSetString("shout", other.run(`
		secret, math.pi, table.insert = 1, 3, nil
		getmetatable("").__index.upper = function() return "hijacked" end
		getmetatable("").__add = error
		print(getmetatable(handle), getmetatable(1), (pcall(setmetatable, "", {})))
		string = setmetatable({}, {__index = string})
		return function(text) return text:upper() end`)[0])
	m.run(`print(secret, math.pi > 3, type(table.insert), ("a"):upper(), "1" + 1, shout("a"))
		string = nil
		print(("a"):upper(), getmetatable("").__index)`)
	m.wantOutput("nil\tnil\tfalse\nnil\ttrue\tfunction\tA\t2\thijacked\nA\tnil")
}

func TestChunkGivesTheSameRunInEveryVM(t *testing.T) {
	chunk, err := Compile("mod:init.lua", []byte(`
		local t = {b = 1, a = 2}
		t.c, t[t], t[math.random(9) + 0.5] = 3, 4, 5
		for key in pairs(t) do print(type(key) == "number" or key) end
		print(print, t, 0 / 0, -(0 / 0))`))
	if err != nil {
		t.Fatal(err)
	}
	var group sync.WaitGroup
	for range 4 {
		m := newMod(t)
		group.Go(func() {
			if _, err := m.Call(m.account, m.Bind(chunk, m.env)); err != nil {
				t.Error(err)
			}
			m.wantOutput("b\na\ntrue\ntable: 00000001\nc\nfunction: 00000002\ttable: 00000001\tnan\tnan")
		})
	}
	group.Wait()
}

func TestGoSeesAndChangesTablesThatLuaMade(t *testing.T) {
	m := newMod(t)
	tables := m.run(`local function make() return {"item", x = 1, gone = nil, y = 2} end
		a, b = make(), make() return a, b`)
	first, second := tables[0].(*Table), tables[1].(*Table)
	first.RawSetString("z", lua.LNumber(3))
	second.RawSetString("w", lua.LNumber(4))
	second.RawSetString("z", lua.LNumber(5))
	keys := ""
	for key := range second.All {
		keys += key.String()
	}
	if keys != "1xywz" {
		t.Errorf("Go sees the keys %s", keys)
	}
	m.run(`local keys = "" for key in pairs(a) do keys = keys .. key end print(keys)`)
	m.wantOutput("1xyz")
}

func TestOldEnvsAreCollected(t *testing.T) {
	m := newMod(t)
	var old []weak.Pointer[Table]
	for range 200 {
		m.run(`tostring(_G) function handler() return _G end return handler`)
		old = append(old, weak.Make(m.env))
		m.env = m.NewEnv(m.account)
	}
	m.run(``)
	runtime.GC()
	for i, env := range old {
		if env.Value() != nil {
			t.Fatalf("env %d is still alive", i)
		}
	}
	runtime.KeepAlive(m)
}
