package sandbox

import (
	"fmt"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/compile"
)

func TestFilesAsEditorsSaveThem(t *testing.T) {
	for _, source := range []string{
		"\xef\xbb\xbf-- é\nerror([[a\nb]])",
		"-- Gr\xfc\xdfe --[[\nerror('a\\nb', 1, '“\\252”') --[[ \xe9 ]]",
		"-- comment\r\nerror([[a\r\nb]])\r\n",
		"#!/usr/bin/env lua\nerror('a\\nb')",
	} {
		if err := newMod(t).fail(source); err.Line != 2 || err.Message != "a\nb" {
			t.Errorf("%q: got %v", source, err)
		}
	}
}

func TestBlanksAndCommentsThatGopherLuaRefuses(t *testing.T) {
	compareWithLua51(t, "\f\v"+`
		--[==== a title, and it's no long comment ====]
		print("--[= a", '\'--[= b', "\\") --[=
		print([=[ ]] --[= c ]=], ({"d"})[1], #"`+"\f"+`") --[=[ ]] "
		]=] print(("`+"\v"+`"):byte()) --[`+"\r"+`print(3 - -1) --[==`)
}

func TestCompileErrors(t *testing.T) {
	repeat, names := strings.Repeat, "a"
	for i := range 100 {
		names += fmt.Sprint(",a", i)
	}
	captures := repeat("f(function() ", 200) + "f(" + names + ")" + repeat(" end)", 200) + " "
	for _, c := range [][2]string{
		{"\xff\xfex\x00", "1: the file is encoded as UTF-16"},
		{"x\x00=\x001\x00", "1: the file is encoded as UTF-16"},
		{"\x1bLuaQ", "1: the file is compiled bytecode"},
		{repeat(" ", compile.MaxSourceBytes+1), "1: the file has 1048577 bytes"},
		{"x = 1\nx = = 2", `2: syntax error near "="`},
		{"if a != b then end", `1: unexpected symbol near "!"`},
		{"\nx = 'open\ny = 1", `2: unterminated string near "open"`},
		{"-- “a”\nx = 'é' .. “b”", `2: there is a curly quote, “: use a straight one, "`},
		{"\nx = 'b’\ny = 'é'", "2: there is a curly quote, ’: use a straight one, '"},
		{`x = "b”`, "1: there is a curly quote, ”"},
		{"\nlocal\u00a0x", "2: there is a no-break space (U+00A0), which cannot be seen"},
		{"x = 1\n\ufeffy = 2", "2: there is a character of no width (U+FEFF)"},
		{"x = 1 — a comment", "1: there is a typographic dash"},
		{"local größe", "1: 'ö' can stand only in quotes or a comment"},
		{"x = = 1\ny = “b”", "1: syntax error"},
		{"x = 1\ny = 'Gr\xfc\xdfe'", "2: the file is not UTF-8 (this line has the byte 0xFC): save it as UTF-8"},
		{"x = [[\n\n\xe9]]", "3: the file is not UTF-8"},
		{"x = \x93b\x94", "1: the file is not UTF-8"},
		{"version https://git-lfs.github.com/spec/v1", "1: it is a Git LFS pointer"},
		{"x = 1e+", "1: malformed number"},
		{"f{\nrun = function()\nwait()\n}", "4: 'end' expected (to close 'function' at line 2) near \"}\""},
		{"\nfunction f()\nif x then end\nx = 1", "4: 'end' expected (to close 'function' at line 2)"},
		{"\ngoto done", "2: 'goto' is reserved"},
		{"break", "1: no loop to break"},
		{"while x do f(function() break end) end", "1: no loop to break"},
		{"function f() return ... end", "1: cannot use '...'"},
		{repeat("local x ", 201), "1: the function has more than 200 local"},
		{"f(" + repeat("1,", 300) + "1)", "1: function or expression too complex"},
		{"x=" + repeat("(", 1e6), "1: the code nests more than"},
		{"x=" + repeat("- ", 4e5) + "x", "1: the code nests more than"},
		{"x=" + repeat("x..", 3e5) + "x", "1: the code nests more than"},
		{"x=" + repeat("x+", 1e4) + "x", "1: the code nests more than"},
		{"x" + repeat("()", 1e4), "1: the code nests more than"},
		{"if " + repeat("x and ", 1e4) + "x then end", "1: the code nests more than"},
		{"local " + names + " " + repeat(captures, 110), "1: the file compiles to too much code"},
		{repeat("do ", 3e5), "1: the code nests more than"},
	} {
		_, err := Compile("mod:a.lua", []byte(c[0]))
		if !strings.HasPrefix(fmt.Sprint(err), "mod:a.lua:"+c[1]) {
			t.Errorf("%.40q: got %v, want %s", c[0], err, c[1])
		}
	}
}

// FuzzCompile also runs what compiles, which checks the code that was written.
func FuzzCompile(f *testing.F) {
	f.Add(generatePrograms(1, 1))
	f.Add(`local a, b = ... for k, v in pairs{a, b = 1} do a = k .. #b end repeat local c = wait() until not c`)
	f.Add(`function string.f(s, ...) return s:gsub("(%w+)", "%1"), -s ^ 2 % 3 end return pcall(("x").f, "1")`)
	f.Add(`local f = coroutine.wrap(function(...) for k in coroutine.yield do wait(vec(k, 1) * 2) end end) f() f(1)`)
	f.Add(`xpcall(setfenv(loadstring("return a.b"), setmetatable({}, {__index = wait})), debug.traceback)`)
	f.Fuzz(func(t *testing.T, source string) {
		compile.Mentioned([]byte(source))
		chunk, err := Compile("mod:init.lua", []byte(source))
		if err != nil {
			if err.Line < 1 || err.Message == "" {
				t.Fatalf("got %+v", err)
			}
			return
		}
		m := newBench(t, Limits{MemoryBytes: smallMemory}).mod
		m.account.Allow(20000)
		thread := m.NewThread(m.account, m.Bind(chunk, m.env))
		for range 3 {
			if _, err := thread.Resume(); err != nil && strings.Contains(err.Traceback, "\nin Go:") {
				t.Fatalf("%v\n%s", err, err.Traceback)
			}
		}
	})
}
