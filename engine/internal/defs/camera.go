package defs

import (
	"cmp"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

var zoomType = schema.Range(0.01, 16)

var cameraField = schema.Optional("camera", schema.Record("Camera",
	schema.Optional("zoom", zoomType, "Screen pixels to one of the field, at the start.").Or(1),
	schema.Optional("min_zoom", zoomType, "The least zoom that a player can choose; by default, `zoom`."),
	schema.Optional("max_zoom", zoomType, "The most zoom that a player can choose; by default, `zoom`."),
	schema.Optional("pan", schema.Boolean,
		"Players move the camera, with the steering actions, the screen's edges, the middle button or a map."),
	schema.Optional("bounds", schema.Boolean, "The camera shows nothing outside the field."),
	schema.Optional("dead_zone", schema.XY(schema.Size),
		"The width and height of the area, in the middle, in which what the camera follows can move without moving it."),
), "Gives each player a view of a part of the field. With `bounds` or a `dead_zone`, and no `pan`, "+
	"it follows the entity that they control. `Player:look` sends it elsewhere.")

// readCamera takes a game's definition, and returns nil if that has none.
func readCamera(game schema.Values) *scene.Camera {
	if !game.Has("camera") {
		return nil
	}
	camera := game.Record("camera")
	zoom := camera.Number("zoom")
	return &scene.Camera{
		Zoom:     zoom,
		MinZoom:  min(zoom, cmp.Or(camera.Number("min_zoom"), zoom)),
		MaxZoom:  max(zoom, camera.Number("max_zoom")),
		Pan:      camera.Bool("pan"),
		Bounds:   camera.Bool("bounds"),
		DeadZone: camera.Pair("dead_zone"),
	}
}
