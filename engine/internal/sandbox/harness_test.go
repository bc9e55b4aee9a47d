package sandbox

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// bench is a VM with one mod, and a little of what the engine adds to it.
type bench struct {
	testing.TB
	*VM
	mod     *mod
	printed []string
}

type mod struct {
	*bench
	account *Account
	env     *Table
}

func newBench(t testing.TB, limits Limits) *bench {
	b := &bench{TB: t}
	b.VM = New(limits, Host{
		Random: rand.New(rand.NewPCG(1, 2)).Float64,
		Print:  func(_ *Account, line string) { b.printed = append(b.printed, line) },
	})
	t.Cleanup(b.Close)
	b.mod = b.newMod("mod")
	return b
}

func newMod(t testing.TB) *mod { return newBench(t, Limits{}).mod }

func (b *bench) newMod(name string) *mod {
	m := &mod{bench: b, account: b.NewAccount(name)}
	m.env = b.NewEnv(m.account)
	m.define("wait", Args.Suspend)
	return m
}

func (m *mod) define(name string, fn Native) {
	m.env.RawSetString(name, NewFunction(fn))
}

func (m *mod) load(source string) *Function {
	m.Helper()
	chunk, err := Compile(m.account.Name()+":init.lua", []byte(source))
	if err != nil {
		m.Fatalf("%v, in:\n%.2000s", err, source)
	}
	return m.Bind(chunk, m.env)
}

// run runs source to its end, and returns its results.
func (m *mod) run(source string) []lua.LValue {
	m.Helper()
	results, err := m.Call(m.account, m.load(source))
	if err != nil {
		m.Fatalf("%v\n%s\nin:\n%.2000s", err, err.Traceback, source)
	}
	return results
}

// fail runs source, which has to fail.
func (m *mod) fail(source string) *Error {
	m.Helper()
	_, err := m.Call(m.account, m.load(source))
	if err == nil {
		m.Fatalf("no error from:\n%.2000s", source)
	}
	return err
}

// start makes a thread of source.
func (m *mod) start(source string) *Thread {
	m.Helper()
	return m.NewThread(m.account, m.load(source))
}

// output returns what has been printed since it was last called.
func (b *bench) output() string {
	lines := b.printed
	b.printed = nil
	return strings.Join(lines, "\n")
}

func (b *bench) wantOutput(want string) {
	b.Helper()
	if got := b.output(); got != want {
		b.Errorf("printed:\n%s\nwant:\n%s", got, want)
	}
}

// forEachScript runs a subtest for each Lua file in a folder of testdata.
func forEachScript(t *testing.T, folder string, test func(t *testing.T, source string)) {
	paths, _ := filepath.Glob(filepath.Join("testdata", folder, "*.lua"))
	if len(paths) == 0 {
		t.Fatalf("no scripts in testdata/%s", folder)
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(strings.TrimSuffix(filepath.Base(path), ".lua"), func(t *testing.T) { test(t, string(source)) })
	}
}

// newHandle returns a userdata like the engine's.
func (m *mod) newHandle(index Native) *lua.LUserData {
	handle, metatable := &lua.LUserData{}, m.NewTable()
	metatable.RawSetString("__index", NewFunction(index))
	handle.Metatable = metatable
	return handle
}
