package scene

import (
	"math/rand/v2"
	"testing"
)

func TestRowIndexAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	index, model := newRowIndex(), map[ID]int32{}
	for step := range int32(50000) {
		id := ID(random.IntN(100) + random.IntN(3)<<20) // so that many collide
		want, present := model[id]
		if got, found := index.find(id); found != present || got != want {
			t.Fatalf("id %d has row %d (%v), want %d (%v)", id, got, found, want, present)
		}
		model[id] = step
		switch {
		case !present:
			index.fit(len(model))
			index.add(id, step)
		case random.IntN(2) == 0:
			index.move(id, step)
		default:
			index.remove(id)
			delete(model, id)
		}
		if step == 1000 {
			index.reserve(600)
		}
	}
}
