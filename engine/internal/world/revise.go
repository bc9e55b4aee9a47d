package world

import (
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Revise replaces the catalog. What follows a track moves to its new course, or stops if it is gone.
func (w *World) Revise(catalog *scene.Catalog) {
	var followers []ecs.Entity
	for e := range w.places.Entities {
		follow := w.places.Get(e).path.Follow
		if follow.Track > len(catalog.Tracks) || follow.Track > 0 && catalog.Tracks[follow.Track-1].Keys == nil {
			w.halt(e)
		} else if follow.Track > 0 {
			followers = append(followers, e)
		}
	}
	w.catalog = catalog
	for _, e := range followers {
		w.setOff(e)
	}
}

// halt stops e where it is, relative to its anchor.
func (w *World) halt(e ecs.Entity) {
	path := &w.places.Get(e).path
	w.replacePath(e, motion.Path{
		Origin: path.At(float64(w.now), w.catalog.Tracks),
		Angle:  path.AngleAt(float64(w.now), w.catalog.Tracks),
	})
}

// SetTerrain gives e a map of the catalog, or with 0, none. Its edits stay if the cells are laid out as in the map that it had.
func (w *World) SetTerrain(e ecs.Entity, ref scene.Ref, had *scene.TileMap) {
	tiles, edited := w.catalog.Terrains.At(ref), w.Ground.Tiles(e)
	if tiles != nil && had != nil && had.Columns == tiles.Columns && len(had.Tiles) == len(tiles.Tiles) && slices.Equal(had.Cells, tiles.Cells) {
		w.Ground.Restyle(e, tiles)
	} else if tiles != nil || edited != nil {
		w.removeTerrain(e)
		w.places.Get(e).ground = tiles != nil
		if tiles != nil {
			w.Ground.Add(e, tiles, w.Position(e))
		}
	}
	w.looks.Get(e).Terrain = ref
	w.markChanged(e)
}
