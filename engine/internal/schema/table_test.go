package schema

import (
	"testing"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

type freeScope struct{ Scope }

func (freeScope) Charge(int) {}

// Every call of fire, move and spawn checks one.
func TestCheckingARecordAllocatesNothing(t *testing.T) {
	record := Record("Point", Optional("x", Number, ""), Optional("name", Text(8), ""))
	table := sandbox.New(sandbox.Limits{}, sandbox.Host{}).NewTable()
	table.RawSetString("x", lua.LNumber(1))
	table.RawSetString("name", lua.LString("Ada"))
	var scope Scope = freeScope{}
	allocations := testing.AllocsPerRun(10, func() {
		if problem := record.Check(scope, table); problem != nil {
			t.Error(problem)
		}
	})
	if allocations > 0 {
		t.Errorf("it allocates %v times", allocations)
	}
}
