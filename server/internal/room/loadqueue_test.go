package room

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestWhileOneRoomLoadsNoOtherDoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := make(LoadQueue, 1)
		first, err := queue.awaitTurn(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		if queue.tryTurn() != nil {
			t.Error("a second turn was taken")
		}
		if _, err := queue.awaitTurn(cancelled); !errors.Is(err, context.Canceled) {
			t.Errorf("the wait for a second turn ended with %v", err)
		}
		first.end()
		if queue.tryTurn() == nil {
			t.Error("the turn was not given back")
		}
	})
}

func TestALoadThatHangsLosesItsTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := make(LoadQueue, 1)
		hung, began := queue.tryTurn(), time.Now()
		if _, err := queue.awaitTurn(t.Context()); err != nil || time.Since(began) != longestLoad {
			t.Fatalf("the next waited for %v, with the error %v", time.Since(began), err)
		}
		hung.end()
		if queue.tryTurn() != nil {
			t.Error("its late end has ended the next one's turn")
		}
	})
}
