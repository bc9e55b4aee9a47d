package render

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/scene"
)

// layered is a record with its place in the drawing order.
type layered[T any] struct {
	layer  int
	id     scene.ID
	record *T
}

// backToFront returns a table's records by layer and then by id, in the memory of dst.
func backToFront[T comparable](dst []layered[T], table *scene.Table[T], layer func(*T) int) []layered[T] {
	dst = dst[:0]
	for id, record := range table.All() {
		dst = append(dst, layered[T]{layer(record), id, record})
	}
	slices.SortFunc(dst, func(a, b layered[T]) int {
		return cmp.Or(cmp.Compare(a.layer, b.layer), cmp.Compare(a.id, b.id))
	})
	return dst
}

// passTimeout is how long one pass over a table may take. What is left is not drawn.
const passTimeout = 250 * time.Millisecond

// withinBudget cuts a sequence short once the canvas is full, or passTimeout has passed.
func withinBudget[K, V any](c *canvas.Canvas, all iter.Seq2[K, V]) iter.Seq2[K, V] {
	const checkEvery = 8 // reading the clock costs as much as drawing a sprite
	return func(yield func(K, V) bool) {
		began := time.Now()
		count := 0
		for key, value := range all {
			count++
			overdue := count%checkEvery == 0 && time.Since(began) > passTimeout
			if c.Full() || overdue || !yield(key, value) {
				return
			}
		}
	}
}
