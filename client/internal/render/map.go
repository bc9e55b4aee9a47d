package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	floorColor, wallColor scene.Color = 0x2A3450FF, 0x7294B0FF
	leastBlip, mostBlip               = 2 * ui.Pixel, 6 * ui.Pixel
)

// MapCamera returns the one that fits the field into an area of the screen.
func (r *Renderer) MapCamera(area motion.Rect) canvas.Camera {
	room, field := area.Max.Sub(area.Min), r.view.Catalog.Field
	zoom := min(room.X/field.X, room.Y/field.Y)
	return canvas.Camera{Zoom: zoom, Origin: area.Min.Add(room.Sub(field.Scale(zoom)).Scale(0.5))}
}

// DrawMap draws the whole field, small.
func (r *Renderer) DrawMap(c *canvas.Canvas, area motion.Rect) {
	c.BeginPass()
	c.Camera = r.MapCamera(area)
	defer c.BeginPass()
	c.Fill(r.field(), canvas.TintOf(ui.Slate).Faded(0.6))
	for id, look := range affordable(c, r.view.Scene.Looks.All()) {
		if look.Terrain != 0 {
			r.drawMapTiles(c, id)
		}
	}
	r.drawFog(c, r.field())
	for _, entity := range affordable(c, slices.All(r.entities)) {
		if look := r.view.Scene.Looks.Get(entity.id); look != nil && look.Blip != 0 {
			if pose, found := r.Pose(entity.id); found && r.field().Holds(pose.Position) {
				half := clamp(2*r.Reach(look).X*c.Camera.Zoom, leastBlip, mostBlip) / 2 / c.Camera.Zoom
				c.Fill(motion.Rect{Min: pose.Position, Max: pose.Position}.Grow(motion.Vec{X: half, Y: half}), canvas.TintOf(look.Blip))
			}
		}
	}
	if camera, shown := r.view.Catalog.Camera, r.Shown(); camera != nil && camera.Pan {
		c.Outline(motion.Rect{Min: r.field().Clamp(shown.Min), Max: r.field().Clamp(shown.Max)}, ui.Pixel/c.Camera.Zoom, canvas.TintOf(ui.Silver).Faded(0.8))
	}
}

func (r *Renderer) drawMapTiles(c *canvas.Canvas, id scene.ID) {
	terrain := r.view.Terrain(id)
	corner, found := r.Pose(id)
	if terrain == nil || !found || math.IsNaN(corner.Position.Len()) {
		return
	}
	left, top, right, bottom := terrain.Span(motion.Rect{
		Min: corner.Position.Scale(-1),
		Max: r.view.Catalog.Field.Sub(corner.Position),
	})
	for row := top; row < bottom && !c.Full(); row++ {
		for column := left; column < right; column++ {
			if tile := terrain.Tile(column, row); tile != nil {
				color := floorColor
				if tile.Solid {
					color = wallColor
				}
				centre, cell := terrain.Cell(column, row)
				centre = centre.Add(corner.Position)
				c.Fill(motion.Rect{Min: centre, Max: centre}.Grow(cell.Half), canvas.TintOf(cmp.Or(tile.Color, color)))
			}
		}
	}
}
