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
	// The range of a blip's size, on the screen.
	minBlip, maxBlip = 2 * ui.Pixel, 6 * ui.Pixel
)

// MinimapTransform returns the mapping that fits a field into an area of the screen.
func MinimapTransform(field motion.Vec, area motion.Rect) canvas.Camera {
	room := area.Max.Sub(area.Min)
	zoom := min(room.X/field.X, room.Y/field.Y)
	margin := room.Sub(field.Scale(zoom)).Scale(0.5)
	return canvas.Camera{Zoom: zoom, Origin: area.Min.Add(margin)}
}

// DrawMinimap draws the whole field into an area of the screen. It must come after the frame's Draw.
func (r *Renderer) DrawMinimap(c *canvas.Canvas, area motion.Rect) {
	f := &r.frame
	field := f.field()
	c.BeginPass()
	defer c.BeginPass()
	c.Camera = MinimapTransform(field.Max, area)
	c.Fill(field, canvas.TintOf(ui.Slate).Faded(0.6))
	for id, look := range withinBudget(c, f.view.Scene.Looks.All()) {
		if look.Terrain != 0 {
			drawMinimapTiles(c, f, id)
		}
	}
	fogOf(f).draw(c, field)
	for _, entity := range withinBudget(c, slices.All(r.entities.sorted)) {
		drawBlip(c, f, entity.id)
	}
	if f.camera.CanPan() {
		visible := f.camera.Visible()
		visible = motion.Rect{Min: field.Clamp(visible.Min), Max: field.Clamp(visible.Max)}
		c.Outline(visible, ui.Pixel/c.Camera.Zoom, canvas.TintOf(ui.Silver).Faded(0.8))
	}
}

func drawBlip(c *canvas.Canvas, f *frame, id scene.ID) {
	look := f.view.Scene.Looks.Get(id)
	if look == nil || look.Blip == 0 {
		return
	}
	pose, found := f.pose(id)
	if !found || !f.field().Contains(pose.Position) {
		return
	}
	pixels := canvas.Clamp(2*f.library.Extent(look).X*c.Camera.Zoom, minBlip, maxBlip)
	half := pixels / 2 / c.Camera.Zoom
	c.Fill(canvas.Around(pose.Position, motion.Vec{X: half, Y: half}), canvas.TintOf(look.Blip))
}

func drawMinimapTiles(c *canvas.Canvas, f *frame, id scene.ID) {
	terrain := f.view.Terrain(id)
	corner, found := f.pose(id)
	if terrain == nil || !found || math.IsNaN(corner.Position.Len()) {
		return
	}
	left, top, right, bottom := terrain.Span(motion.Rect{
		Min: corner.Position.Scale(-1),
		Max: f.view.Catalog.Field.Sub(corner.Position),
	})
	for row := top; row < bottom && !c.Full(); row++ {
		for column := left; column < right; column++ {
			tile := terrain.Tile(column, row)
			if tile == nil {
				continue
			}
			color := floorColor
			if tile.Solid {
				color = wallColor
			}
			centre, cell := terrain.Cell(column, row)
			c.Fill(canvas.Around(centre.Add(corner.Position), cell.Half), canvas.TintOf(cmp.Or(tile.Color, color)))
		}
	}
}
