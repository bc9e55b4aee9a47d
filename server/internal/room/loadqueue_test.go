package room

import (
	"context"
	"errors"
	"testing"
)

func TestWhileOneRoomLoadsNoOtherDoes(t *testing.T) {
	queue, loads := make(LoadQueue, 1), 0
	gone, leave := context.WithCancel(t.Context())
	leave()
	err := queue.await(t.Context(), func() error {
		queue.try(func() { loads++ })
		return queue.await(gone, func() error { loads++; return nil })
	})
	queue.try(func() { loads += 10 })
	if loads != 10 || !errors.Is(err, context.Canceled) {
		t.Errorf("the loads come to %d, and the wait ended with %v", loads, err)
	}
}
