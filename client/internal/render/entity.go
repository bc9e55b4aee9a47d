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

// entityPass draws entities: their terrain, shapes, sprites and health gauges.
type entityPass struct {
	sorted    []layered[scene.Look] // from back to front, as of the last begin
	mapLayers []shownLayer          // likewise
	animator  animator
	// The vertical speed that each banking sprite shows, in this frame and in the last.
	leans, lastLeans map[scene.ID]float64
	// Which sprites that flip by themselves are heading left, likewise.
	lefts, lastLefts map[scene.ID]bool
}

func newEntityPass() entityPass {
	return entityPass{
		leans: map[scene.ID]float64{}, lastLeans: map[scene.ID]float64{},
		lefts: map[scene.ID]bool{}, lastLefts: map[scene.ID]bool{},
	}
}

// begin must come before the frame's other calls.
func (p *entityPass) begin(f *frame) {
	p.leans, p.lastLeans = p.lastLeans, p.leans
	clear(p.leans)
	p.lefts, p.lastLefts = p.lastLefts, p.lefts
	clear(p.lefts)
	p.sorted = backToFront(p.sorted, &f.view.Scene.Looks, func(look *scene.Look) int { return look.Layer })
	p.mapLayers = mapLayersOf(p.mapLayers, f, p.sorted)
	p.animator.begin()
}

// drawLayers draws the entities with from <= layer < to. On each layer, those of maps come first.
func (p *entityPass) drawLayers(c *canvas.Canvas, f *frame, flashes map[scene.ID]fade, from, to int) {
	firstOn := func(layer int) int {
		return sort.Search(len(p.sorted), func(i int) bool { return p.sorted[i].layer >= layer })
	}
	firstMapOn := func(layer int) int {
		return sort.Search(len(p.mapLayers), func(i int) bool { return p.mapLayers[i].layer >= layer })
	}
	entities, maps := p.sorted[firstOn(from):firstOn(to)], p.mapLayers[firstMapOn(from):firstMapOn(to)]
	for range withinBudget(c, slices.All(make([]struct{}, len(entities)+len(maps)))) {
		if len(entities) == 0 || len(maps) > 0 && maps[0].layer <= entities[0].layer {
			drawMapLayer(c, f, maps[0])
			maps = maps[1:]
		} else {
			p.drawEntity(c, f, flashes, entities[0].id, entities[0].record)
			entities = entities[1:]
		}
	}
}

func (p *entityPass) drawEntity(c *canvas.Canvas, f *frame, flashes map[scene.ID]fade, id scene.ID, look *scene.Look) {
	pose, found := f.pose(id)
	if !found {
		return
	}
	look = lookOnPath(f, id, look)
	opacity := blinkingOpacity(f, look) * min(look.Opacity.Value(), 1)
	tint := canvas.TintOf(look.Tint).Faded(opacity)
	if look.Terrain != 0 {
		drawTerrain(c, f, f.view.Terrain(id), pose.Position, tint)
	}
	drawShape(c, &look.Shape, pose, canvas.TintOf(look.Shape.Color).Faded(opacity))
	var flashTint canvas.Tint
	if flash, flashing := flashes[id]; flashing {
		flashTint = canvas.TintOf(flash.color).Faded(flashOpacity * f.comfort.flashStrength())
		flashTint = flashTint.Faded(min(look.Opacity.Value(), 1)).Silhouette()
		drawShape(c, &look.Shape, pose, flashTint)
	}

	sheet := f.library.sheet(look.Sprite)
	if sheet == nil {
		return
	}
	place := sheet.placeLook(look, pose)
	if look.AutoFlip {
		p.flipToHeading(f, id, look, &place)
	}
	if look.Layer < scene.AboveFog && !sheet.Additive {
		tint = lightAt(f, pose.Position, tint)
	}
	picture, isAnimated := p.animator.picture(f, id, look, sheet)
	if !isAnimated {
		picture = sheet.frame(look.Frame, f.secondsSince(look.Since), p.lean(f, id, sheet))
	}
	if f.comfort.HighContrast && look.Hitbox.Extent() != (motion.Vec{}) && !sheet.Additive {
		drawOutline(c, picture, place, canvas.White().Faded(float64(tint.A)).Silhouette())
	}
	c.Draw(picture, place, sheet.blend(tint))
	if flashTint.A > 0 {
		c.Draw(picture, place, flashTint)
	}
}

func blinkingOpacity(f *frame, look *scene.Look) float64 {
	switch {
	case look.Blink && f.comfort.LessFlash:
		return 2 * blinkOpacity
	case look.Blink && int(f.tick)/blinkTicks%2 == 1:
		return blinkOpacity
	}
	return 1
}

// lookOnPath returns a look as the keys of the entity's path change it.
func lookOnPath(f *frame, id scene.ID, look *scene.Look) *scene.Look {
	_, style := f.view.Scene.Bodies.Get(id).Path.OnTrack(f.tick, f.view.Catalog.Tracks)
	if style == (motion.Style{}) {
		return look
	}
	return new(look.Styled(style))
}

// drawOutline draws a picture shifted in four directions, which shows as an outline once the picture covers it.
func drawOutline(c *canvas.Canvas, picture canvas.Picture, place canvas.Placement, tint canvas.Tint) {
	centre := place.At
	for _, direction := range [...]motion.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		place.At = centre.Add(direction.Scale(ui.Pixel / c.Camera.Zoom))
		c.Draw(picture, place, tint)
	}
}

func (p *entityPass) flipToHeading(f *frame, id scene.ID, look *scene.Look, place *canvas.Placement) {
	const leastSpeed = 1
	if look.Faces != 0 {
		if place.Rotation.X < 0 {
			place.Scale.Y *= -1
		}
		return
	}
	speed := f.view.Velocity(id, f.tick).X
	if speed < -leastSpeed || speed <= leastSpeed && p.lastLefts[id] {
		p.lefts[id] = true
		place.Scale.X *= -1
	}
}

// lean returns the vertical speed that an entity's sprite shows.
func (p *entityPass) lean(f *frame, id scene.ID, sheet *sheet) float64 {
	if sheet.Lean == 0 {
		return 0
	}
	limit := math.Abs(sheet.Lean)
	lean := canvas.Clamp(f.view.Velocity(id, f.tick).Y, -limit, limit)
	if last, found := p.lastLeans[id]; found {
		lean += (last - lean) * math.Exp(-f.step/leanSeconds)
	}
	p.leans[id] = lean
	return lean
}

func (p *entityPass) drawGauges(c *canvas.Canvas, f *frame) {
	const lowColor, healthyColor scene.Color = 0xFF6050FF, 0x58E088FF
	const lowShare = 0.35
	pixel := ui.Pixel / c.Camera.Zoom
	for _, entity := range withinBudget(c, slices.All(p.sorted)) {
		look := entity.record
		if look.Gauge == 0 || look.Gauge >= scene.GaugeSteps {
			continue
		}
		share := float64(look.Gauge) / scene.GaugeSteps
		color := healthyColor
		if share <= lowShare {
			color = lowColor
		}
		pose, _ := f.pose(entity.id)
		extent := f.library.Extent(look)
		width := canvas.Clamp(1.6*extent.X, 6*pixel, 48*pixel)
		bar := canvas.Box(pose.Position.X-width/2, pose.Position.Y-extent.Y-2*pixel, width, pixel)
		c.Fill(bar.Grow(motion.Vec{X: pixel / 2, Y: pixel / 2}), canvas.TintOf(ui.Void))
		bar.Max.X = bar.Min.X + width*share
		c.Fill(bar, canvas.TintOf(color))
	}
}

func drawShape(c *canvas.Canvas, shape *scene.Shape, pose motion.Pose, tint canvas.Tint) {
	size := shape.Size
	switch shape.Kind {
	case scene.Circle:
		c.Circle(pose.Position, size.X, shape.Width, tint)
	case scene.Box:
		c.RotatedBox(canvas.Box(-size.X/2, -size.Y/2, size.X, size.Y), shape.Width, pose, tint)
	case scene.Line:
		width := max(shape.Width, 1)
		c.RotatedBox(canvas.Box(0, -width/2, size.X, width), 0, pose, tint)
	}
}
