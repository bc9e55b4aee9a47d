package room

import (
	"context"
	"errors"
	"testing"
)

func TestWhileOneRoomLoadsNoOtherDoes(t *testing.T) {
	turns, loads := make(Turns, 1), 0
	gone, leave := context.WithCancel(t.Context())
	leave()
	err := turns.await(t.Context(), func() error {
		turns.try(func() { loads++ })
		return turns.await(gone, func() error { loads++; return nil })
	})
	if turns.try(func() { loads += 10 }); loads != 10 || !errors.Is(err, context.Canceled) {
		t.Errorf("the loads come to %d, and the wait ended with %v", loads, err)
	}
}
