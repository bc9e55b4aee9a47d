package sandbox

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// grammar gives the forms of each $SYMBOL. Those before the empty string are
// leaves. Variables keep to a type (n for numbers, s for strings, v for any
// value), so that most programs run to their end.
var grammar = map[string][]string{
	"NV": {"n1", "n2", "n3", "gn", "t.n", "list[1]", "list[2]"},
	"SV": {"s1", "s2", "t.s"},
	"VV": {"v1", "v2", "v3", "gv", "t.v", "t[n1 > n2]"},
	"N": {"$NV", "$NV", "0", "1", "2", "7", "-3", "0.5", "#list", "select('#', ...)", "",
		"($N + $N)", "($N - $N)", "($N * $N % 101)", "($N / 4)", "($N % 5)", "(- $N)", "($N % 9) ^ 2", "#($S)",
		"($V and $N or $N)", "math.floor($N)", "math.max($N, $N)", "(id($N, $V))", "select('#', $LIST)",
		"(($S):find('a', 1, true) or 0)", "#{$N, $N, x = id($LIST)}", "object:add($N)",
		"(boxed($N) + $N)", "(- boxed($N))", "boxed($N).inherited", "loadstring('return ... + gn')($N)",
		"tonumber(os.date('!%H', 3600 * ($N % 24)))"},
	"S": {"$SV", "'a'", "'bc'", "''", "",
		"($S .. $S):sub(-9)", "($S .. #($S) .. $S):sub(1, 8)", "($S):upper()", "($S):reverse()", "type(($V))",
		"(($S):gsub('%a', '%0.', 2)):sub(1, 9)", "('%3d'):format($N % 50)", "(($S):match('^(.)%w') or $S)"},
	"V": {"$VV", "$VV", "nil", "true", "false", "$NV", "$SV", "(...)", "",
		"$N", "$S", "($V and $V)", "($V or $V)", "($V and $V or $V)", "($V or $V and $V)", "not $V",
		"($V == $V)", "($V ~= $V)", "($N < $N)", "($N >= $N)", "($S <= $S)", "($S > $S)", "(id($LIST))",
		"({$LIST})[2]", "({k = $V, $V}).k", "(function(...) return $V end)($V)", "(select(2, 0, $LIST))",
		"(boxed($N) <= boxed($N))", "(boxed($N) == boxed($N))", "($S .. boxed($N) .. $S)",
		"(coroutine.wrap(function(...) return $LIST end)($LIST))"},
	"LIST": {"$V", "...", "", "$V, $LIST", "id($LIST)", "unpack(list, 1, 2)", "$V, id()"},
	"STATEMENT": {
		"$NV = $N", "$SV = $S", "$VV = $V", "$VV = $V and $V or $V", "$VV = $V or $V", "show($LIST)",
		"$NV, $NV = $N, $N", "$VV, $VV, $VV = $LIST", "$VV, $NV, $SV = $V, $N, $S, $V", "$VV, $VV = id($LIST)",
		"local v1, v2 = $LIST", "local n1 = $N", "local s1, v3 = $S", "local v2",
		"keep(function(...) n1 = n1 + 1 return n1, v1, $V end)", "keep(function() v2 = not v2 return v2, n2, s1 end)",
		"table.insert(list, $N)", "table.insert(list, 1, $N) table.remove(list)", "table.sort(list)", "",
		"if $V then $BLOCK end", "if $V and $V or $V then $BLOCK elseif not ($V or $V) then $BLOCK else $BLOCK end",
		"do $BLOCK end", "for n2 = 1, $N % 3 do $LOOP end", "for n3 = 2, 1, -1 do $LOOP end",
		"for n1, v1 in ipairs{$N, $N} do $LOOP end", "for n2 in next, {$N, $N} do $LOOP end",
		"local k = 0 while k < 2 do k = k + 1 $LOOP end", "local k = 0 while $V and k < 2 do k = k + 1 $LOOP end",
		"local k = 0 repeat k = k + 1 local done = k > 1 $LOOP until done or $V",
		"show(pcall(function(...) $BLOCK if $V then error($S) end return $LIST end, $LIST))",
		"show(xpcall(function(...) $BLOCK return t.v.missing end, function(...) return $V end))",
		"local function f(v1, v2, ...) $BLOCK return $LIST end show(f($LIST))",
		"local function f(v3, ...) $BLOCK return id($LIST) end $VV, $VV = f($LIST)",
		"local co = coroutine.create(function(...) $BLOCK $VV, $VV = coroutine.yield($LIST) $BLOCK return $LIST end) " +
			"show(coroutine.resume(co, $LIST)) $BLOCK show(coroutine.status(co), coroutine.resume(co, $LIST))",
		"for n1, v2 in coroutine.wrap(function(...) for n3 = 1, 2 do $BLOCK coroutine.yield(n3, $V) end end) do $LOOP end",
		"show(coroutine.resume(coroutine.create(function(...) $BLOCK if $V then error($S) end return $LIST end)))",
		"show(setfenv(function(...) $BLOCK return gn, gv end, setmetatable({gn = $N}, {__index = _G}))($LIST))",
		"show(loadstring('local a, b = ... gv = a return b, gn')($LIST))"},
	"BLOCK": {"$STATEMENT;", "$STATEMENT; $STATEMENT;", "$STATEMENT; $STATEMENT; $STATEMENT;"},
	"LOOP":  {"$BLOCK", "$BLOCK if $V then $BLOCK break end $BLOCK"},
}

const programPrelude = `
local kept, label
local function id(...) return ... end
local function keep(f) kept[#kept + 1] = f end
local object = {add = function(self, n) return n + 1 end}
local box = {
  __add = function(a, n) return a.n + n end, __unm = function(a) return -a.n end,
  __lt = function(a, b) return a.n < b.n end, __eq = function(a, b) return a.n == b.n end,
  __concat = function() return "box" end, __index = {inherited = 6},
}
local function boxed(n) return setmetatable({n = n}, box) end
local function show(...)
  local line = label
  for i = 1, select("#", ...) do
    local v = select(i, ...)
    line = line .. " " .. (v == 0 and "0" or tostring(v)) -- the sandbox loses the sign of zero
  end
  print(line)
end
local function program(name, f)
  kept, label, gn, gv = {}, name, 4, nil
  show(pcall(f, 1, false, "c"))
  for i = 1, #kept do show(kept[i](i)) end
end
`

// One line a program, so that an error's line number shows it in the source.
const programForm = `program("%d", function(...) local n1, n2, n3, s1, s2, v1, v2, v3 = 1, 2, 3, "a", "b", 0, false ` +
	`local t, list = {n = 5, s = "ab"}, {6, 7} %s ` +
	`show(n1, n2, n3, gn, s1, s2, v1, v2, v3, gv, t.n, t.s, t.v, unpack(list)) show("finished") end)` + "\n"

var symbol = regexp.MustCompile(`\$[A-Z]+`)

func generatePrograms(seed uint64, count int) string {
	random := rand.New(rand.NewPCG(seed, 0))
	var source strings.Builder
	source.WriteString(programPrelude)
	for i := range count {
		fmt.Fprintf(&source, programForm, i, derive(random, "$BLOCK $BLOCK", 7))
	}
	return source.String()
}

func derive(random *rand.Rand, form string, depth int) string {
	return symbol.ReplaceAllStringFunc(form, func(name string) string {
		forms := grammar[name[1:]]
		for i, form := range forms {
			if form == "" && depth <= 0 {
				forms = forms[:i]
				break
			}
		}
		for {
			if form := forms[random.IntN(len(forms))]; form != "" {
				return derive(random, form, depth-1)
			}
		}
	})
}
