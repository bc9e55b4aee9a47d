package manual

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/bindings"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// languageAnnotations describes what the sandbox has beyond Lua 5.1, which has no schema.
//
//go:embed language.annotations
var languageAnnotations string

type annotations struct {
	strings.Builder
	seen records
}

// Annotations describes the API to lua-language-server, with some kinds and the ids that are defined of each.
func Annotations(kinds []*defs.Kind) string {
	a := &annotations{seen: records{}}
	a.line("---@meta")
	a.line("-- Perilune's Lua API, for lua-language-server. " +
		"It is generated: run perilune-dev editor MOD for a fresh copy.")
	a.line("\n---@alias Color string|number[]")
	a.WriteString("\n" + languageAnnotations)
	a.records(callbackRecords())
	for _, section := range sections() {
		a.section(section)
	}
	a.line("\ndefine = {}\npatch = {}")
	for _, kind := range kinds {
		a.kind(kind)
	}
	return a.String()
}

func (a *annotations) line(format string, args ...any) { fmt.Fprintf(a, format+"\n", args...) }

// comment opens a block.
func (a *annotations) comment(doc string) {
	a.line("")
	if doc != "" {
		a.line("---%s", oneLine(doc))
	}
}

// oneLine keeps a mod's own words inside their comment.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// member writes a field or a parameter.
func (a *annotations) member(tag, name string, field schema.Field) {
	doc := field.Doc
	if field.Default != nil {
		doc += " Default: `" + defaultOf(field) + "`."
	}
	if doc != "" {
		doc = "# " + doc
	}
	a.line("---@%s", oneLine(fmt.Sprintf("%s %s %s %s", tag, name, field.Type.Name, doc)))
}

func (a *annotations) records(t *schema.Type) {
	for _, record := range a.seen.fresh(t) {
		a.line("\n---@class (exact) %s", record.Name)
		for _, field := range record.Fields {
			a.member("field", optionalIn(record, field), field)
		}
	}
}

func (a *annotations) section(s *bindings.Section) {
	for _, p := range s.Properties {
		a.records(p.Type)
	}
	prefix := s.Name + "."
	switch {
	case s.Name == "":
		prefix = ""
		for _, p := range s.Properties {
			a.comment(p.Doc)
			a.line("---@type %s\n%s = {}", p.Type.Name, p.Name)
		}
	case s.Self != nil:
		prefix = s.Name + ":"
		a.class(s)
		a.line("local %s = {}", s.Name)
	default:
		a.class(s)
		a.line("%s = {}", s.Name)
	}
	for _, fn := range s.Functions {
		for _, p := range fn.Params {
			a.records(p.Type)
		}
		if fn.Result != nil {
			a.records(fn.Result)
		}
		// One is a table that can be called, and editors know the other.
		if name := prefix + fn.Name; name != "test" && name != "require" {
			a.function(prefix, fn)
		}
	}
}

func (a *annotations) class(s *bindings.Section) {
	a.comment(s.Doc)
	a.line("---@class %s", s.Name)
	for _, p := range s.Properties {
		a.member("field", optional(p.Field), p.Field)
	}
	if s.Name == "test" {
		a.line("---@overload fun(name: string, options: TestOptions|function, fn?: function)")
	}
}

func (a *annotations) function(prefix string, fn bindings.Function) {
	var names []string
	a.comment(fn.Doc)
	for _, p := range fn.Params {
		names = append(names, p.Name)
		a.member("param", optional(p), p)
	}
	if fn.Rest != "" {
		names = append(names, "...")
		a.line("---@param ... any # %s", fn.Rest)
	}
	if fn.Returns != "" {
		a.line("---@return %s", strings.Replace(fn.Returns, "...", "any ...", 1))
	}
	a.vecOverload(prefix, fn)
	a.line("function %s%s(%s) end", prefix, fn.Name, strings.Join(names, ", "))
}

// vecOverload writes a function's form with a vec for each pair of numbers that is a point, if it has any.
func (a *annotations) vecOverload(prefix string, fn bindings.Function) {
	if len(pointParams(fn)) == 0 {
		return
	}
	var params []string
	if class, isMethod := strings.CutSuffix(prefix, ":"); isMethod {
		params = append(params, "self: "+class)
	}
	for i, p := range fn.Params {
		switch {
		case p.StartsVec:
			params = append(params, p.Name+"y: Vec")
		case i == 0 || !fn.Params[i-1].StartsVec:
			params = append(params, optional(p)+": "+p.Type.Name)
		}
	}
	returns := ""
	if fn.Returns != "" {
		returns = ": " + fn.Returns
	}
	a.line("---@overload fun(%s)%s", strings.Join(params, ", "), returns)
}

func (a *annotations) kind(kind *defs.Kind) {
	id, def := schema.ID(kind.Name).Name, kind.Type.Name
	a.line("\n---@alias %s string", id)
	for _, defined := range kind.Defs {
		a.line("---| %q", defined.ID)
	}
	a.records(kind.Type)
	a.comment(kind.Doc)
	a.line("---@param id string # Written whole, as `mod:name`.\n---@param definition %s\n---@return %s", def, id)
	a.line("define[%q] = function(id, definition) end", kind.Name)
	a.comment("Edits a definition at once, whichever mod wrote it.")
	a.line("---@param id %s\n---@param edit fun(definition: %s)", id, def)
	a.line("patch[%q] = function(id, edit) end", kind.Name)
	a.comment("Returns a copy of a definition as written and patched, or nil.")
	a.line("---@param id %s\n---@return %s?", id, def)
	a.line("lookup[%q] = function(id) end", kind.Name)
}
