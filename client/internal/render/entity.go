package render

import (
	"math"
	"slices"
	"sort"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// A blinking entity dims rather than vanishes, so that its player never loses it.
	blinkTicks   = 4
	blinkOpacity = 0.3
	// flashOpacity lets a sprite's form show through its flash.
	flashOpacity = 0.55
	// leanSeconds eases a ship through its banking frames, though its speed changes at once.
	leanSeconds = 0.06
)

// drawEntities also draws the bullets of the viewer's team, just under layer 0.
func (r *Renderer) drawEntities(c *canvas.Canvas) {
	r.leans, r.oldLeans = r.oldLeans, r.leans
	clear(r.leans)
	r.entities = backToFront(r.entities, &r.view.Scene.Looks, func(look *scene.Look) int { return look.Layer })
	r.drawLayers(c, math.MinInt32, 0)
	r.drawBullets(c, true)
	r.drawLingerers(c)
	r.drawLayers(c, 0, r.lowestAboveFog())
}

func (r *Renderer) lowestAboveFog() int {
	if r.view.Catalog.Fog == nil {
		return math.MaxInt32
	}
	return scene.AboveFog
}

func (r *Renderer) drawFogAndAbove(c *canvas.Canvas) {
	r.drawFog(c, r.Shown())
	if r.view.Catalog.Camera != nil {
		r.drawBeyond(c)
	}
	r.drawLayers(c, r.lowestAboveFog(), math.MaxInt32)
}

// drawLayers draws from one up to, but not with, another.
func (r *Renderer) drawLayers(c *canvas.Canvas, from, to int) {
	first := func(layer int) int {
		return sort.Search(len(r.entities), func(i int) bool { return r.entities[i].layer >= layer })
	}
	for _, entity := range affordable(c, slices.All(r.entities[first(from):first(to)])) {
		r.drawEntity(c, entity.id, entity.record)
	}
}

func (r *Renderer) drawGauges(c *canvas.Canvas) {
	const hurt, well scene.Color = 0xFF6050FF, 0x58E088FF
	pixel := ui.Pixel / c.Camera.Zoom
	for _, entity := range affordable(c, slices.All(r.entities)) {
		look := entity.record
		if look.Gauge == 0 || look.Gauge >= scene.GaugeSteps {
			continue
		}
		pose, _ := r.Pose(entity.id)
		reach, share, color := r.Reach(look), float64(look.Gauge)/scene.GaugeSteps, well
		if share <= 0.35 {
			color = hurt
		}
		width := clamp(1.6*reach.X, 6*pixel, 48*pixel)
		bar := canvas.Box(pose.Position.X-width/2, pose.Position.Y-reach.Y-2*pixel, width, pixel)
		c.Fill(bar.Grow(motion.Vec{X: pixel / 2, Y: pixel / 2}), canvas.TintOf(ui.Void))
		bar.Max.X = bar.Min.X + width*share
		c.Fill(bar, canvas.TintOf(color))
	}
}

func (r *Renderer) drawEntity(c *canvas.Canvas, id scene.ID, look *scene.Look) {
	pose, found := r.Pose(id)
	if !found {
		return
	}
	look = r.dressed(id, look)
	opacity := 1.0
	if look.Blink && r.Comfort.LessFlash {
		opacity = 2 * blinkOpacity
	} else if look.Blink && int(r.tick)/blinkTicks%2 == 1 {
		opacity = blinkOpacity
	}
	tint := canvas.TintOf(look.Tint).Faded(opacity)
	if look.Terrain != 0 {
		r.drawTerrain(c, r.view.Terrain(id), pose.Position, tint)
	}
	drawShape(c, &look.Shape, pose, canvas.TintOf(look.Shape.Color).Faded(opacity))
	var flash canvas.Tint
	if f, found := r.flashes[id]; found {
		flash = canvas.TintOf(f.color).Faded(flashOpacity * r.flashShare()).Silhouette()
		drawShape(c, &look.Shape, pose, flash)
	}

	sheet := r.library.sheets.At(look.Sprite)
	if sheet == nil {
		return
	}
	place := sheet.placeLook(look, pose)
	if look.Layer < scene.AboveFog && !sheet.Additive {
		tint = r.lit(tint, pose.Position)
	}
	frame := sheet.frame(look.Frame, r.secondsSince(look.Since), r.lean(id, sheet))
	if r.Comfort.HighContrast && look.Hitbox.Extent() != (motion.Vec{}) && !sheet.Additive {
		drawRim(c, frame, place, canvas.White().Faded(float64(tint.A)).Silhouette())
	}
	c.Draw(frame, place, sheet.tint(tint))
	if flash.A > 0 {
		c.Draw(frame, place, flash)
	}
}

// dressed returns a look as the keys of the entity's path change it.
func (r *Renderer) dressed(id scene.ID, look *scene.Look) *scene.Look {
	_, dress := r.view.Scene.Bodies.Get(id).Path.OnTrack(r.tick, r.view.Catalog.Tracks)
	if dress == (motion.Dress{}) {
		return look
	}
	return new(look.In(dress))
}

// drawRim draws what shows as a line around a picture, once that is drawn over it.
func drawRim(c *canvas.Canvas, picture canvas.Picture, place canvas.Placement, tint canvas.Tint) {
	centre := place.At
	for _, way := range [...]motion.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		place.At = centre.Add(way.Scale(ui.Pixel / c.Camera.Zoom))
		c.Draw(picture, place, tint)
	}
}

// lean returns the vertical speed that an entity's sprite shows.
func (r *Renderer) lean(id scene.ID, sheet *sheet) float64 {
	if sheet.Lean == 0 {
		return 0
	}
	limit := math.Abs(sheet.Lean)
	lean := clamp(r.view.Velocity(id, r.tick).Y, -limit, limit)
	if shown, found := r.oldLeans[id]; found {
		lean += (shown - lean) * math.Exp(-r.step/leanSeconds)
	}
	r.leans[id] = lean
	return lean
}

func drawShape(c *canvas.Canvas, shape *scene.Shape, pose motion.Pose, tint canvas.Tint) {
	size, width := shape.Size, shape.Width
	switch shape.Kind {
	case scene.Circle:
		c.Circle(pose.Position, size.X, width, tint)
	case scene.Box:
		c.RotatedBox(canvas.Box(-size.X/2, -size.Y/2, size.X, size.Y), width, pose, tint)
	case scene.Line:
		width = max(width, 1)
		c.RotatedBox(canvas.Box(0, -width/2, size.X, width), 0, pose, tint)
	}
}

func (r *Renderer) drawTerrain(c *canvas.Canvas, terrain *scene.TileMap, corner motion.Vec, tint canvas.Tint) {
	if terrain == nil || math.IsNaN(corner.X+corner.Y) {
		return
	}
	sheet := r.library.sheets.At(terrain.Sprite)
	if sheet == nil {
		return
	}
	gridPoint := func(column, row int) motion.Vec {
		return corner.Add(motion.Vec{X: float64(column), Y: float64(row)}.Scale(terrain.Size))
	}
	shown := motion.Rect{
		Min: c.Camera.FromScreen(motion.Vec{}).Sub(corner),
		Max: c.Camera.FromScreen(canvas.Screen().Max).Sub(corner),
	}
	left, top, right, bottom := terrain.Span(shown)
	for row := top; row < bottom && !c.Full(); row++ {
		for column := left; column < right; column++ {
			if terrain.Tile(column, row) != nil {
				area := motion.Rect{Min: gridPoint(column, row), Max: gridPoint(column+1, row+1)}
				c.DrawStretched(sheet.cell(terrain.Frame(column, row)), area, sheet.tint(r.lit(tint, area.Min.Add(area.Max).Scale(0.5))))
			}
		}
	}
}
