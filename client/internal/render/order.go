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

// affordable cuts a sequence short once the canvas is full, or patience has run out.
func affordable[K, V any](c *canvas.Canvas, all iter.Seq2[K, V]) iter.Seq2[K, V] {
	const checkEvery = 8 // reading the clock costs as much as drawing a sprite
	return func(yield func(K, V) bool) {
		began, count := time.Now(), 0
		for key, value := range all {
			count++
			if c.Full() || count%checkEvery == 0 && time.Since(began) > patience || !yield(key, value) {
				return
			}
		}
	}
}
