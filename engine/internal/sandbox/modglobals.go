package sandbox

import (
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/compile"
)

const (
	printCost = 200
	// Compiling is billed by the byte, on top of a price for starting.
	compileCost, compileByteCost = 500, 12
	// compiledBytes is the memory that a byte of source is taken to need, once it is compiled and has run.
	compiledBytes = 64
	// maxChunkName is the length of the name of a loaded chunk in messages, as in Lua 5.1.
	maxChunkName = 59
)

// modGlobals is the functions that belong to one mod's globals, and never lead out of them.
type modGlobals struct {
	account *Account
	env     *Table
}

func (m modGlobals) functions() []builtin {
	return []builtin{
		{"print", m.print},
		{"loadstring", m.loadstring},
		{"load", m.load},
		{"getfenv", m.getfenv},
		{"setfenv", m.setfenv},
		{"collectgarbage", m.collectgarbage},
	}
}

func (m modGlobals) print(c Args) int {
	// Each text replaces its value, where it counts as memory while __tostring runs.
	for n := 1; n <= c.count; n++ {
		text := c.convert().newString(c.convert().tostring(c.arg(n)))
		c.stack.values[c.base+n-1] = text
	}
	var line []byte
	for n := 1; n <= c.count; n++ {
		if n > 1 {
			line = c.convert().extend(line, "\t")
		}
		line = c.convert().extend(line, c.stringArg(n))
	}
	c.stack.charge(printCost + len(line))
	if host := c.stack.vm.host; host.Print != nil {
		host.Print(m.account, string(line))
	}
	return 0
}

func (m modGlobals) loadstring(c Args) int {
	text := c.stringArg(1)
	return m.compile(c, []byte(text), c.optionalStringArg(2, text))
}

func (m modGlobals) load(c Args) int {
	s := c.stack
	reader, name := c.functionArg(1), c.optionalStringArg(2, "=(load)")
	outerScratch := s.scratchBytes
	defer func() { s.scratchBytes = outerScratch }()
	var text []byte
	for {
		s.push(reader)
		piece := s.callPushed(0)
		part, isText := c.convert().text(piece)
		if !isText && !piece.isNil() {
			return c.results(value{}, c.convert().newString("reader function must return a string"))
		}
		if part == "" {
			return m.compile(c, text, name)
		}
		s.allocate(len(part))
		s.scratchBytes += len(part)
		text = c.convert().extend(text, part)
	}
}

func (m modGlobals) compile(c Args, text []byte, name string) int {
	s := c.stack
	s.charge(compileCost + compileByteCost*len(text))
	from := &source{name: chunkName(name), account: m.account, globals: m.env, bytes: compiledBytes * len(text)}
	s.allocate(functionBytes + from.bytes)
	proto, fault := compile.Source(text)
	if fault != nil {
		return c.results(value{}, c.convert().newString(position{from.name, fault.Line}.prefix(), fault.Message))
	}
	// The engine tells whose a function is by its file, so a script must have no say in that.
	from.loadedAt = position{m.account.name + ":init.lua", 1}
	if script := s.caller(); script != nil && script.fn.proto.source.account == m.account {
		from.loadedAt = script.inFile()
	}
	return c.results(reference(newChunkFunction(proto, from)))
}

// chunkName returns how Lua 5.1 shows the name that a chunk was loaded with.
func chunkName(name string) string {
	if strings.HasPrefix(name, "=") || strings.HasPrefix(name, "@") {
		return strings.Clone(name[1:min(len(name), 1+maxChunkName)])
	}
	const room = maxChunkName - len(` [string "..."] `)
	shown := name[:min(len(name), room)]
	if end := strings.IndexAny(shown, "\r\n"); end >= 0 {
		shown = shown[:end]
	}
	if len(shown) < len(name) {
		shown += "..."
	}
	return `[string "` + shown + `"]`
}

// functionAt returns the function that the first argument is, or that is running at that level.
func functionAt(c Args) *Function {
	if fn, isFunction := c.arg(1).ref.(*Function); isFunction {
		return fn
	}
	level := c.optionalIntArg(1, 1)
	if level < 0 {
		c.argError(1, "level must be non-negative")
	}
	c.stack.charge(min(level, len(c.stack.frames)))
	f, exists := c.stack.frames.frameAtLevel(level)
	if !exists {
		c.argError(1, "invalid level")
	}
	if f == nil {
		c.stack.raise("no function environment for tail call at level %d", level)
	}
	return f.fn
}

func (m modGlobals) owns(fn *Function) bool {
	return fn.proto != nil && fn.proto.source.account == m.account
}

// getfenv gives the mod's own globals for a function that is not the mod's, as Lua 5.1 does for one in C.
func (m modGlobals) getfenv(c Args) int {
	if fn := functionAt(c); m.owns(fn) {
		return c.results(reference(fn.env))
	}
	return c.results(reference(m.env))
}

func (m modGlobals) setfenv(c Args) int {
	env := c.tableArg(2)
	fn := functionAt(c)
	if !m.owns(fn) {
		c.stack.raise("'setfenv' cannot change environment of given object")
	}
	fn.env = env
	return c.results(reference(fn))
}

// collectgarbage counts by the sandbox's fixed sizes: what the mod held when it was last measured,
// and what it has allocated since. A collection clears the weak tables, and is a measurement.
func (m modGlobals) collectgarbage(c Args) int {
	a := c.stack.account
	switch option := c.optionalStringArg(1, "collect"); option {
	case "count":
		return c.results(number(float64(a.measureAt-a.headroom) / 1024))
	case "collect":
		clearWeakTables(c.stack)
		c.stack.checkMemory(0)
	case "step":
		return c.results(boolean(true))
	case "stop", "restart", "setpause", "setstepmul":
	default:
		c.argError(1, fmt.Sprintf("invalid option '%.40s'", option))
	}
	return c.results(integer(0))
}
