package world

import "github.com/perilune-engine/perilune/engine/internal/ecs"

// Estimates of what the world and the scene keep, in bytes.
const (
	entityBytes   = 1500
	recordBytes   = 300 // of a history
	forecastBytes = 700
	trailBytes    = 6000
)

// Footprint estimates the bytes that are kept for e.
func (w *World) Footprint(e ecs.Entity) int {
	bytes := entityBytes + w.historyRoom(e)*recordBytes
	if w.scripted.Has(e) {
		bytes += forecastBytes
	}
	if w.trails.Has(e) {
		bytes += trailBytes
	}
	return bytes
}

// TotalFootprint returns the sum of every entity's Footprint, without visiting them.
func (w *World) TotalFootprint() int {
	return w.Len()*entityBytes + w.records*recordBytes + w.scripted.Len()*forecastBytes + w.trails.Len()*trailBytes
}

func (w *World) historyRoom(e ecs.Entity) int {
	if h := w.histories.Get(e); h != nil {
		return cap(h.records)
	}
	return 0
}
