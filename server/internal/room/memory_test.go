package room

import (
	"math"
	"testing"
)

func TestWhatOneWorkerClaimsCannotSpoilTheCountOfMemory(t *testing.T) {
	limit := NewMemoryLimit(1000)
	honest := &memoryAccount{limit: limit, evict: func() { t.Error("the honest match was closed") }}
	wasEvicted := false
	liar := &memoryAccount{limit: limit, evict: func() { wasEvicted = true }}
	if err := honest.open(100); err != nil {
		t.Fatal(err)
	}
	for _, claim := range []int{-500, math.MaxInt, 400, 400} {
		_ = liar.open(claim)
	}
	if held := limit.Held(); held != 500 {
		t.Errorf("%d bytes are counted", held)
	}
	liar.update(math.MaxInt)
	if held := limit.Held(); held != 100 || !wasEvicted {
		t.Errorf("%d bytes are counted, and evicted is %v", held, wasEvicted)
	}
}
