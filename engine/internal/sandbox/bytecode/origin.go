package bytecode

import (
	"sort"

	lua "github.com/yuin/gopher-lua"
)

// NoteOrigin records where an operand of the instruction at pc came from, such
// as "global 'x'", for error messages. Calls must come in order of pc. The notes
// live in DbgLocals, which only gopher-lua's debug library would read.
func NoteOrigin(proto *lua.FunctionProto, pc, register int, origin string) {
	proto.DbgLocals = append(proto.DbgLocals, &lua.DbgLocalInfo{Name: origin, StartPc: pc, EndPc: register})
}

// Origin returns what NoteOrigin recorded, or "".
func Origin(proto *lua.FunctionProto, pc, register int) string {
	notes := proto.DbgLocals
	first := sort.Search(len(notes), func(i int) bool { return notes[i].StartPc >= pc })
	for _, note := range notes[first:] {
		if note.StartPc != pc {
			break
		}
		if note.EndPc == register {
			return note.Name
		}
	}
	return ""
}
