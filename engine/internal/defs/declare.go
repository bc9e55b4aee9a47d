package defs

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

var kindKind = Kind{
	Name: "kind",
	Doc:  "A new sort of definition. Declaring `base:enemy` gives `define.enemy`, `patch.enemy` and `lookup.enemy`.",
	Type: schema.Record("KindDef",
		schema.Optional("fields", schema.Table,
			"Each field's type: `\"number\"`, `\"integer\"`, `\"string\"`, `\"boolean\"`, `\"function\"`, "+
				"`\"table\"`, `\"color\"`, `\"vec\"`, `\"any\"`, or a kind's name for an id of that kind. "+
				"`\"a|b\"` is either, `\"a[]\"` a list, and a final `!` makes it required. "+
				"A number or a boolean is a default for `build`. "+
				"A table of fields is a record, and a list of one type is a list of that. "+
				"For editors, a function may be written `\"fun(self: Entity)\"`, "+
				"and a type followed by ` -- ` and its meaning. If left out, nothing is checked."),
		schema.Optional("like", schema.String, "The name of a kind whose fields this one has too."),
		schema.Optional("build", schema.Callback("fun(id: string, def: table)"),
			"Called for each definition of the kind once all mods have loaded. "+
				"It may define things in the namespace of `id`."),
	),
}

var plainTypes = map[string]*schema.Type{
	"number":   schema.Number,
	"integer":  schema.Integer(-schema.MaxNumber, schema.MaxNumber),
	"string":   schema.String,
	"boolean":  schema.Boolean,
	"function": schema.Function,
	"table":    schema.Table,
	"color":    schema.Color,
	"vec":      schema.Vec,
	"any":      schema.Any,
}

func (r *Registry) declare(name string, def *Def) error {
	other := r.Kind(name)
	if other != nil && other.Declared != nil {
		return fmt.Errorf("the kind %q is already declared, as %s", name, other.Declared.ID)
	}
	if other != nil || name == "all" {
		return fmt.Errorf("the name %q is taken by the engine", name)
	}
	r.addKind(name, def)
	return nil
}

func (r *Registry) addKind(name string, declared *Def) {
	r.declared[name] = &Kind{Name: name, Declared: declared}
	r.Kinds = append(r.Kinds, r.declared[name])
}

// ReadKinds works out the types of the kinds that mods have declared, as patched.
func (r *Registry) ReadKinds() *mod.Fault {
	for _, kind := range r.Kinds {
		if kind.Declared == nil || kind.Type != nil {
			continue
		}
		if fault := r.check(kind.Declared, r); fault != nil {
			return fault
		}
		declared := kind.Declared.Values()
		kind.Build = declared.Function("build")
		var inherited []schema.Field
		if like := declared.String("like"); like != "" {
			model := r.Kind(like)
			if model == nil || model.Type == nil {
				return kind.Declared.Fault("like: no kind %q is declared before it", like)
			}
			inherited = model.Type.Fields
		}
		if !declared.Has("fields") && inherited == nil {
			kind.Type = schema.Table
			continue
		}
		fields, problem := r.readFields(schema.ClassName(kind.Name), declared.Get("fields"), 0)
		if problem != nil {
			return kind.Declared.Fault("%v", problem.Under("fields"))
		}
		for _, field := range inherited {
			r.Charge(20 + len(fields)/2 + len(field.Name)/16)
			if !slices.ContainsFunc(fields, func(own schema.Field) bool { return own.Name == field.Name }) {
				fields = append(fields, field)
			}
		}
		kind.Type = schema.Record(schema.ClassName(kind.Name)+"Def", fields...)
	}
	return nil
}

func (r *Registry) readFields(class string, spec lua.LValue, depth int) (fields []schema.Field, _ *schema.Problem) {
	table, given := spec.(*sandbox.Table)
	if !given {
		return nil, nil
	}
	for key, value := range schema.Walk(r, table) {
		r.Charge(1000 + len(schema.ToString(value))/4)
		name, named := key.(lua.LString)
		switch listed, isName := value.(lua.LString); {
		case !named && isName:
			fields = append(fields, schema.Optional(string(listed), schema.Any, ""))
			continue
		case !named:
			return nil, schema.Problemf(`expected names with types, such as { health = "number" }`)
		case value.Type() == lua.LTNumber || value.Type() == lua.LTBool:
			t := plainTypes[value.Type().String()]
			fields = append(fields, schema.Field{Name: string(name), Type: t, Default: value})
			continue
		}
		written, doc, _ := strings.Cut(schema.ToString(value), " -- ")
		t, problem := r.readType(class+schema.ClassName(string(name)), value, depth+1)
		if problem != nil {
			return nil, problem.Under(string(name))
		}
		fields = append(fields, schema.Field{
			Name:     string(name),
			Type:     t,
			Doc:      doc,
			Required: strings.HasSuffix(written, "!"),
		})
	}
	return fields, nil
}

func (r *Registry) readType(class string, spec lua.LValue, depth int) (*schema.Type, *schema.Problem) {
	const maxDepth = 8
	switch s := spec.(type) {
	case lua.LString:
		return r.readTypeName(string(s))
	case *sandbox.Table:
		if depth > maxDepth {
			return nil, schema.Problemf("types nest at most %d deep", maxDepth)
		}
		if item := s.RawGetInt(1); item != lua.LNil {
			t, problem := r.readType(class, item, depth+1)
			if problem != nil {
				return nil, problem
			}
			return schema.List(t), nil
		}
		fields, problem := r.readFields(class, s, depth)
		return schema.Record(class, fields...), problem
	}
	return nil, schema.Problemf(`expected the name of a type, such as "number", but got %s`, schema.Describe(spec))
}

// readTypeName reads a type that is written as a string, such as "number|entity[]! -- its meaning".
func (r *Registry) readTypeName(text string) (*schema.Type, *schema.Problem) {
	r.Charge(len(text) / 4)
	written, _, _ := strings.Cut(text, " -- ")
	written = strings.TrimRight(written, "!?")
	if strings.HasPrefix(written, "fun(") {
		return schema.Callback(written), nil
	}
	var choices []*schema.Type
	var kinds []string // together, so that a misspelt id is looked for among them all
	for name := range strings.SplitSeq(written, "|") {
		r.Charge(1000)
		name, isList := strings.CutSuffix(strings.TrimSpace(name), "[]")
		switch plain := plainTypes[name]; {
		case plain != nil && isList:
			choices = append(choices, schema.List(plain))
		case plain != nil:
			choices = append(choices, plain)
		case r.Kind(name) == nil:
			return nil, schema.Problemf("%.60q is neither a type nor a kind", name)
		case isList:
			choices = append(choices, schema.List(schema.ID(name)))
		default:
			kinds = append(kinds, name)
		}
	}
	if len(kinds) > 0 {
		choices = append(choices, schema.ID(kinds...))
	}
	return schema.OneOf(choices...), nil
}

// ApplyDefaults fills a copy of a definition with the defaults that its kind was declared with.
// Those of the engine's kinds are left to them.
func (r *Registry) ApplyDefaults(d *Def, copied *sandbox.Table) {
	declared, _ := d.Kind.Declared.Values().Get("fields").(*sandbox.Table)
	for _, field := range d.Kind.Type.Fields {
		r.Charge(4 + len(field.Name)/16)
		hasOwnDefault := declared != nil && field.Default == declared.RawGetString(field.Name)
		if hasOwnDefault && copied.RawGetString(field.Name) == lua.LNil {
			copied.RawSetString(field.Name, field.Default)
		}
	}
}
