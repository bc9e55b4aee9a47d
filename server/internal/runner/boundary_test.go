package runner_test

import (
	"net"
	"reflect"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/runner/runnertest"
)

func TestMessagesArePlainData(t *testing.T) {
	runnertest.ExpectPlain(t, "messages.go",
		runner.Spec{}, runner.Call{}, runner.Start{}, runner.Stop{}, runner.Reload{}, runner.Join{}, runner.Leave{},
		runner.Drop{}, runner.RunCommand{}, runner.ListCommands{}, runner.Input{}, runner.Orders{}, runner.SetSpeed{},
		runner.Poll{}, runner.Line{}, runner.Suspend{}, runner.SetGuests{}, runner.SaveNow{})
}

func TestEventsArePlainData(t *testing.T) {
	runnertest.ExpectPlain(t, "events.go",
		runner.Loaded{}, runner.Started{}, runner.Joined{}, runner.Left{}, runner.CommandRan{}, runner.CommandList{},
		runner.Update{}, runner.MediaChanged{}, runner.Reloaded{}, runner.Ticked{}, runner.Stalled{},
		runner.MemoryUsed{}, runner.ModsUsed{}, runner.Printed{}, runner.ScriptFailed{}, runner.HealthChanged{},
		runner.FaultLog{}, runner.Expire{}, runner.Commit{}, runner.Status{}, runner.Player{}, runner.Unranked{},
		runner.Ended{}, runner.Crashed{}, runner.CrashLog{}, runner.CatchingUp{}, runner.NotResumed{},
		runner.Resuming{}, runner.Suspended{}, runner.Overrunning{}, runner.GuestChanged{}, runner.Saved{},
		runner.SaveSent{})
}

func TestTheParentsRequestsAndRepliesArePlainData(t *testing.T) {
	for method := range reflect.TypeFor[runner.Parent]().Methods() {
		if method.Name == "Send" {
			continue
		}
		for argument := range method.Type.Ins() {
			if err := runnertest.CheckPlain(argument); err != nil {
				t.Errorf("%s: %v", method.Name, err)
			}
		}
		for result := range method.Type.Outs() {
			if err := runnertest.CheckPlain(result); err != nil {
				t.Errorf("%s: %v", method.Name, err)
			}
		}
	}
}

func TestWhatIsNotPlainDataIsFound(t *testing.T) {
	for _, value := range []any{
		struct{ Reply chan int }{},
		struct{ Tell []func() }{},
		struct{ Conns map[int]net.Conn }{},
		struct{ Mods *engine.Library }{},
		struct{ Log engine.Log }{}, // whose inputs are not exported
	} {
		if runnertest.CheckPlain(reflect.TypeOf(value)) == nil {
			t.Errorf("%T passes", value)
		}
	}
}

func TestARunnerKnowsNoConnectionOrDatabase(t *testing.T) { runnertest.ExpectIsolated(t) }
