package world

import "github.com/perilune-engine/perilune/engine/internal/ecs"

// Estimates of what the world and the scene keep, in bytes.
const (
	entityBytes   = 1700
	snapshotBytes = 300
	forecastBytes = 700
	bodyBytes     = 900
	trailBytes    = 6000
)

// Footprint estimates the bytes that are kept for e.
func (w *World) Footprint(e ecs.Entity) int {
	bytes := entityBytes + w.history.capacityOf(e)*snapshotBytes
	if w.publisher.scripted.Has(e) {
		bytes += forecastBytes
	}
	if w.trails.rows.Has(e) {
		bytes += trailBytes
	}
	if w.Bodies.rows.Has(e) {
		bytes += bodyBytes
	}
	return bytes
}

// TotalFootprint returns the sum of every entity's Footprint, without visiting them.
func (w *World) TotalFootprint() int {
	return w.Len()*entityBytes +
		w.history.capacity*snapshotBytes +
		w.publisher.scripted.Len()*forecastBytes +
		w.Bodies.rows.Len()*bodyBytes +
		w.trails.rows.Len()*trailBytes
}
