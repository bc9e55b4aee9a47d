package room

import (
	"context"
	"errors"
	"testing"
)

func TestWhileOneRoomLoadsNoOtherDoes(t *testing.T) {
	queue := make(LoadQueue, 1)
	if err := queue.awaitTurn(t.Context()); err != nil {
		t.Fatal(err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if taken := queue.tryTurn(); taken {
		t.Error("a second turn was taken")
	}
	if err := queue.awaitTurn(cancelled); !errors.Is(err, context.Canceled) {
		t.Errorf("the wait for a second turn ended with %v", err)
	}
	queue.endTurn()
	if taken := queue.tryTurn(); !taken {
		t.Error("the turn was not given back")
	}
}
