package engine_test

import (
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
)

// classStyles are the ways that people write a class. Each makes a local Thing, whose method say returns WORD,
// a local new that makes one, and a local is that knows one.
var classStyles = map[string]string{
	"its own index": `local Thing = {} Thing.__index = Thing
function Thing:say() return "WORD" end
local function new() return setmetatable({}, Thing) end
local function is(o) return getmetatable(o) == Thing end`,

	"an index that the constructor sets": `local Thing = {}
function Thing:new() self.__index = self return setmetatable({}, self) end
function Thing:say() return "WORD" end
local function new() return Thing:new() end
local function is(o) return getmetatable(o) == Thing end`,

	"a metatable for each": `local Thing = {}
function Thing:say() return "WORD" end
local function new() return setmetatable({}, { __index = Thing }) end
local function is(o) return getmetatable(o).__index == Thing end`,

	"a parent": `local Parent = {} Parent.__index = Parent
function Parent:say() return "WORD" end
local Thing = setmetatable({}, Parent) Thing.__index = Thing
local function new() return setmetatable({}, Thing) end
local function is(o) return getmetatable(getmetatable(o)) == Parent end`,

	"a global": `Thing = {} Thing.__index = Thing
function Thing:say() return "WORD" end
local function new() return setmetatable({}, Thing) end
local function is(o) return getmetatable(o) == Thing end`,

	"hidden in closures": `local new, is = (function(methods)
  local meta = { __index = function(_, name) return methods[name] end }
  return function() return setmetatable({}, meta) end, function(o) return getmetatable(o) == meta end
end){ say = function() return "WORD" end }`,

	"a factory apart from the metatable": `local Thing = { methods = {} }
Thing.methods.__index = Thing.methods
setmetatable(Thing, { __call = function(class) return setmetatable({ class = class }, class.methods) end })
function Thing.methods:say() return "WORD" end
local function new() return Thing() end
local function is(o) return o.class == Thing end`,

	"a weak list of instances": `local Thing, made = {}, setmetatable({}, { __mode = "k" }) Thing.__index = Thing
function Thing:say() return made[self].say() end
local function word() return "WORD" end
local function new() local o = setmetatable({}, Thing) made[o] = { say = word } return o end
local function is(o) return made[o] ~= nil end`,

	"a table for a private key": `local Thing, MARK = {}, { "mark" } Thing.__index = Thing
function Thing:say() return "WORD" end
local function new() return setmetatable({ [MARK] = true }, Thing) end
local function is(o) return o[MARK] end`,

	"methods copied into each": `local function say() return "WORD" end
local function new() return { say = say } end
local function is(o) return o.say == say end`,
}

func TestObjectsGetTheNewCode(t *testing.T) {
	const uses = `
define.component("m:holder", { held = {} })` + "\n"
	for name, class := range classStyles {
		t.Run(name, func(t *testing.T) {
			script := func(word string) string {
				return strings.ReplaceAll(class, "WORD", word) + uses + onStart(`
state.deep = { { new() } } state.deep[1][1].count = 7
state.ship = spawn("base:ship", { data = { thing = new() } })
state.ship:add("m:holder", { held = new() })
on("player_joined", function(player) player.data.things = { [new()] = true } end)`, `
local o = state.deep[1][1]
print(o:say(), o.count, is(o), state.ship.data.thing:say(), state.ship:get("m:holder").held:say())
print(next(world.players()[1].data.things):say())`)
			}
			r := start(t, oneMod(script("one")), engine.Setup{})
			r.join("Ann")
			r.run(1)
			for _, word := range []string{"two", "three"} {
				want := strings.ReplaceAll("W\t7\ttrue\tW\tW W", "W", word)
				r.edit("local addedFirst = {}\n" + script(word)).wantPrinted(want)
			}
		})
	}
}

func TestAnOldTaskMakesAndHoldsNewObjects(t *testing.T) {
	script := func(word string) string {
		return strings.ReplaceAll(classStyles["its own index"], "WORD", word) + `
define.game("m:game", { run = function()
  local held = new()
  local inCoroutine = coroutine.wrap(function(o) while true do coroutine.yield(o:say()) end end)
  while true do print(held:say(), new():say(), inCoroutine(new()), is(held), "task ` + word + `") wait(1) end
end })`
	}
	r := start(t, oneMod(script("old")), engine.Setup{Game: "m:game"}).run(1)
	r.wantPrinted("old\told\told\ttrue\ttask old")
	r.edit(script("new")).run(60).wantPrinted("new\tnew\tnew\ttrue\ttask old")
}

func TestStateHoldsFunctionsAtAnyDepth(t *testing.T) {
	script := func(word string) string {
		return strings.ReplaceAll(`local M = {}
function M.act() return "WORD" end
define.entity("m:box", { on_hit = function() return "WORD" end })`+onStart(`
state.act, state.deep = M.act, { { M.act, [M.act] = "key" } }
state.defined = lookup.entity("m:box").on_hit
state.closure = function() return "WORD" end`, `
print(state.act(), state.deep[1][1](), state.deep[1][M.act], state.defined(), state.closure())`), "WORD", word)
	}
	start(t, oneMod(script("old")), engine.Setup{}).run(1).edit(script("new")).wantPrinted("new\tnew\tkey\tnew\told")
}

func TestAnObjectThatAFileMadeKeepsItsData(t *testing.T) {
	script := func(word string) string {
		return strings.ReplaceAll(classStyles["its own index"]+`
Thing.__call = print
local level, hero = new(), { hp = 3, say = function() return "WORD" end }
level.kind = { __index = {} }`, "WORD", word) + onStart(
			`state.level, state.hero = level, hero level.size, hero.hp = 9, 1`,
			`print(state.level.size, state.level:say(), state.hero.hp, state.hero.say())`)
	}
	start(t, oneMod(script("old")), engine.Setup{}).run(1).edit(script("new")).wantPrinted("9\tnew\t1\tnew")
}

func TestAKeyThatHasChangedIsNoMarker(t *testing.T) {
	script := `local hero = { hp = 3 }` + onStart(
		`hero.hp, state.alive = 1, { [hero] = true }`, `print(next(state.alive).hp, hero.hp)`)
	start(t, oneMod(script), engine.Setup{}).run(1).edit(script + "\n").wantPrinted("1\t3")
}

func TestAWeakListKeepsOnlyTheObjectsThatOutlastAReload(t *testing.T) {
	script := `local Thing, made = {}, setmetatable({}, { __mode = "k" }) Thing.__index = Thing
local function new(name) local o = setmetatable({}, Thing) made[o] = name return o end
function Thing.list() for _, name in pairs(made) do print(name) end end` + onStart(
		`state.a, state.b = new("a"), new("b") new("dropped")`, `Thing.list()`)
	r := start(t, oneMod(script), engine.Setup{}).run(1)
	r.edit(script + "\n").wantPrinted("a b")
	r.edit(script).wantPrinted("a b")
}

func TestAClassIsKnownByWhereItWasWhenItLoaded(t *testing.T) {
	script := `local Idle, Running = {}, {}
Idle.__index, Running.__index = Idle, Running
function Idle:say() return "idle" end
function Running:say() return "running" end
local current = Idle` + onStart(
		`current, Idle = Running, Running state.o = setmetatable({}, current)`, `print(state.o:say())`)
	start(t, oneMod(script), engine.Setup{}).run(1).edit(script + "\n").wantPrinted("running")
}

func TestAClassThatIsRequiredInPlayIsRenewedWhenItIsRequiredAgain(t *testing.T) {
	class := func(word string) string {
		return strings.ReplaceAll(classStyles["its own index"], "WORD", word) + " return new"
	}
	mods := oneMod(onStart(`state.o = require("thing")()`, `require("thing") print(state.o:say())`))
	mods["m/thing.lua"] = class("old")
	r := start(t, mods, engine.Setup{}).run(1)
	must(t, r.save(files{"m/thing.lua": class("new")}))
	r.wantPrinted("new")
}

func TestAnObjectKeepsAClassThatIsGoneOrFailsToLoad(t *testing.T) {
	class := strings.ReplaceAll(classStyles["its own index"], "WORD", "old")
	const says = "\non('mod_started', function() task(function() while true do wait(1) print(state.o:say()) end end) end)"
	r := start(t, oneMod(class+onStart(`state.o = new()`, "")+says), engine.Setup{}).run(1)
	wantParts(t, r.save(files{"m/init.lua": strings.ReplaceAll(class, "old", "new") + " error('no')"}), "no")
	r.run(60).wantPrinted("old")
	r.edit(says).run(61).wantPrinted("old")
}
