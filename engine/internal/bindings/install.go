package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/sim"
	"github.com/perilune-engine/perilune/internal/suggest"
)

// Install gives the API to every mod that a Sim loads from now on. Extend, if not nil, is called
// with each of those mods, and may add globals with a Binder.
func Install(s *sim.Sim, extend func(*loader.Mod)) {
	classes := Binder{Sim: s}
	s.Entities.Metatable = classes.class(&entitySection)
	s.Players.Metatable = classes.class(&playerSection)
	s.TaskMetatable = classes.class(&taskSection)
	s.VolleyMetatable = classes.class(&volleySection)
	components := &s.Entities.Components
	components.ViewMetatable = classes.metatable(&sandbox.Class{Get: components.ReadView, Set: components.WriteView})

	// Scripts see the order of these in pairs(_G).
	s.Loader.Install = func(m *loader.Mod) {
		b := Binder{Sim: s, Mod: m}
		for _, section := range GlobalSections() {
			b.Section(section)
		}
		installKinds(b)
		if extend != nil {
			extend(m)
		}
		installState(b)
	}
}

// Binder turns declarations into Lua values for one mod, or without a Mod, for the classes that all share.
type Binder struct {
	Sim *sim.Sim
	Mod *loader.Mod
}

// Function returns a function that checks its phase and its arguments before it runs.
func (b Binder) Function(fn *Function) sandbox.Native { return b.bind(fn, nil) }

// bind takes the type of a method's self, or nil.
func (b Binder) bind(fn *Function, self *schema.Type) sandbox.Native {
	s, m := b.Sim, b.Mod
	return func(args sandbox.Args) int {
		c := Call{Sim: s, Args: args, Mod: m, fn: fn, first: 1}
		switch fn.Phase {
		case WhileRunning:
			s.Loader.Phase.CheckRunning(fn.Name)
		case WhileLoading:
			s.Loader.Phase.CheckDefining(fn.Name)
		}
		s.VM.Charge(callCost)
		registry := s.Loaded.Registry
		if self != nil {
			c.first++
			if self.Check(registry, c.Args.Get(1)) != nil {
				c.Fail("it is a method, so call it with a colon, as in self:%s(...)", fn.Name)
			}
		}
		for i := range fn.Params {
			if fn.Params[i].StartsVec {
				c.Args = c.Args.SpreadVec(c.first + i)
			}
			if problem := fn.Params[i].Check(registry, c.Args.Get(c.first+i)); problem != nil {
				c.Fail("%v", problem)
			}
		}
		results := fn.Run(c)
		if fn.Borrows {
			c.Args.Recycle()
		}
		return results
	}
}

// Section puts a section in the mod's globals, and returns the table that holds its functions.
func (b Binder) Section(section *Section) *sandbox.Table {
	table := b.Mod.Env
	if section.Name != "" {
		table = b.Sim.VM.NewTable()
		b.Mod.Env.RawSetString(section.Name, table)
	}
	for i := range section.Functions {
		fn := &section.Functions[i]
		table.RawSetString(fn.Name, sandbox.NewFunction(b.Function(fn)))
	}
	if len(section.Properties) > 0 {
		table.SetMetatable(b.accessors(section, map[string]*sandbox.Member{}))
	}
	return table
}

// class returns the metatable of a section's handles.
func (b Binder) class(section *Section) *sandbox.Table {
	methods := map[string]*sandbox.Member{}
	for i := range section.Functions {
		fn := &section.Functions[i]
		method := sandbox.NewFunction(b.bind(fn, section.Self))
		methods[fn.Name] = &sandbox.Member{Get: func(lua.LValue) lua.LValue { return method }}
	}
	return b.accessors(section, methods)
}

// accessors adds a section's properties to some members, and returns their metatable.
func (b Binder) accessors(section *Section, members map[string]*sandbox.Member) *sandbox.Table {
	s := b.Sim
	c := Call{Sim: s, Mod: b.Mod, fn: &Function{Name: section.Name}}
	properties := map[string]*Property{}
	var writable []string
	for i, p := range section.Properties {
		properties[p.Name] = &section.Properties[i]
		members[p.Name] = reader(c, &section.Properties[i])
		if p.Set != nil {
			writable = append(writable, p.Name)
		}
	}
	set := func(object lua.LValue, name string, value lua.LValue) {
		c.charge(callCost)
		switch p := properties[name]; {
		case p == nil:
			schema.ChargeHint(s.Loaded.Registry, name, writable)
			c.Fail("there is no field %.60q to assign%s (a component's fields are reached with get, "+
				"and values of your own go in data, or in state)", name, suggest.Hint(name, writable))
		case p.Set == nil:
			c.Fail("%s cannot be assigned", name)
		default:
			if problem := p.Check(s.Loaded.Registry, value); problem != nil {
				c.Fail("%v", problem)
			}
			p.Set(c, heldBy(object), value)
		}
	}
	return b.metatable(&sandbox.Class{
		Members: members,
		Get:     func(lua.LValue, string) lua.LValue { return lua.LNil },
		Set:     set,
	})
}

// reader takes a Call that is named for the property's section.
func reader(c Call, p *Property) *sandbox.Member {
	phase := &c.Sim.Loader.Phase
	if p.Number != nil {
		return &sandbox.Member{Number: func(object lua.LValue) float64 {
			phase.CheckRunning(c.fn.Name)
			return p.Number(c.Sim, heldBy(object))
		}}
	}
	return &sandbox.Member{Get: func(object lua.LValue) lua.LValue {
		phase.CheckRunning(c.fn.Name)
		return p.Get(c, heldBy(object))
	}}
}

// heldBy returns what a handle holds, or nil for any other value.
func heldBy(object lua.LValue) any {
	if handle, is := object.(*lua.LUserData); is {
		return handle.Value
	}
	return nil
}

// metatable returns one that scripts can neither read nor replace.
func (b Binder) metatable(class *sandbox.Class) *sandbox.Table {
	meta := b.Sim.VM.Metatable(class)
	meta.RawSetString("__tostring", sandbox.NewFunction(func(args sandbox.Args) int {
		args.Push(lua.LString(schema.Describe(args.Get(1))))
		return 1
	}))
	return meta
}
