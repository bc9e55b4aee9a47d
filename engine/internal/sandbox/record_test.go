package sandbox

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestOnlyARecordThatNoScriptHoldsIsUsedAgain(t *testing.T) {
	m, seen := newMod(t), map[lua.LValue]bool{}
	m.define("use", func(c Args) int {
		seen[c.Get(c.Count())] = true
		c.Recycle()
		return 0
	})
	m.run(`for i = 1, 10 do use("x", { a = i, b = 2 }) end`)
	if len(seen) != 1 {
		t.Errorf("ten calls took %d tables", len(seen))
	}
	for _, source := range []string{
		`held = { a = 1 } use(held)`,
		`local t = { a = 1 } use(t) held = t`,
		`use(keep{ a = 1 })`,
		`for _ = 1, 2 do (held and use or keep)(held or { a = 1 }) end`,
		`(function(t) held = t return use(t) end){ a = 1 }`,
		`pcall(function(t) held = t use(t) end, { a = 1 })`,
		`local t = assert{ a = 1 } for _ in use, nil, t do end held = t`,
		`local proxy = setmetatable({}, { __index = use }) held = assert{ a = 1 } local _ = proxy[held]`,
	} {
		m.run(`held = nil function keep(t) held = t return t end do ` + source + ` end assert(held.a == 1)`)
	}
}

func TestAClassServesFields(t *testing.T) {
	m, fields := newMod(t), map[string]lua.LValue{}
	metatable := m.Metatable(&Class{
		Get: func(_ lua.LValue, name string) lua.LValue {
			if fields[name] == nil {
				m.Raise("no field %s", name)
			}
			return fields[name]
		},
		Set: func(_ lua.LValue, name string, value lua.LValue) { fields[name] = value },
	})
	m.env.RawSetString("handle", &lua.LUserData{Metatable: metatable})
	m.run(`handle.x = 3
print(handle.x, setmetatable({}, { __index = handle }).x, setmetatable({}, { handle }).x, getmetatable(handle))
print(pcall(function() return handle.y end))`)
	m.wantOutput("3\t3\tnil\tfalse\nfalse\tmod:init.lua:3: no field y")
}
