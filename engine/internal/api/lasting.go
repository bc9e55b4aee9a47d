package api

// The tables that outlast a reload: each mod's state, and the data of players and entities.

import lua "github.com/yuin/gopher-lua"

// setData gives an entity a table, which may be nil.
func (r *Runtime) setData(e *entity, data *lua.LTable) {
	if e.remains == nil && data != nil {
		r.releaseData(e)
		r.lasting[data]++
	}
	e.data = data
}

// releaseData is called when an entity dies or gets other data.
func (r *Runtime) releaseData(e *entity) {
	if e.data == nil {
		return
	}
	if holders := r.lasting[e.data]; holders > 1 {
		r.lasting[e.data] = holders - 1
	} else {
		delete(r.lasting, e.data)
	}
}

// refuseFunctionIn keeps code out of what outlasts a reload, where it would never be replaced.
// Tables within those are not watched.
func (r *Runtime) refuseFunctionIn(table *lua.LTable) {
	if r.running && r.isLasting(table) {
		r.vm.Raise("state and data cannot hold a function, as they outlast a reload: " +
			"keep a name there, and the function in a table of the file")
	}
}

func (r *Runtime) isLasting(table *lua.LTable) bool {
	r.vm.ChargeTime(len(r.mods))
	for _, m := range r.mods {
		if m.env.RawGetString("state") == lua.LValue(table) {
			return true
		}
	}
	for _, p := range r.seats {
		if p != nil && p.data == table {
			return true
		}
	}
	return r.lasting[table] > 0
}
