package workshop

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// What is drawn in the field, and what is picked from it.

const (
	// A path is drawn this far ahead, with a dot each so many ticks.
	pathTicks, dotTicks = 2 * motion.TickRate, 6
	// leastReach, on the screen, lets what is tiny or unseen be clicked.
	leastReach = 20

	friendColor scene.Color = 0x50F0A0FF
	hazardColor scene.Color = 0xFF4060FF
)

// entityAt returns what a click at a point of the screen selects, or 0. Each further click goes on to the next that is there.
func (w *Workshop) entityAt(pointer motion.Vec) scene.ID {
	camera, ranks := w.Renderer.Camera(), map[scene.ID]float64{}
	for id, look := range w.View.Scene.Looks.All() {
		pose, placed := w.View.Pose(id, w.Tick)
		reach := w.Renderer.Reach(look).Add(motion.Vec{X: leastReach, Y: leastReach}.Scale(0.5 / camera.Zoom))
		if !placed || !(motion.Rect{Min: pose.Position, Max: pose.Position}).Grow(reach).Holds(camera.FromScreen(pointer)) {
			continue
		}
		// The smallest comes first, but a body before its ornaments, and what can be seen before what cannot.
		ranks[id] = reach.X * reach.Y
		if look.Hitbox == (motion.Hitbox{}) {
			ranks[id] += 1e6
		}
		if look.Sprite == 0 {
			ranks[id] += 2e6
		}
	}
	under := slices.SortedFunc(maps.Keys(ranks), func(a, b scene.ID) int {
		return cmp.Or(cmp.Compare(ranks[a], ranks[b]), cmp.Compare(a, b))
	})
	if len(under) == 0 {
		return 0
	} else if selected := w.report.Selected; selected != nil {
		return under[(slices.Index(under, selected.ID)+1)%len(under)]
	}
	return under[0]
}

func (w *Workshop) selectedBody() *scene.Body {
	if w.report.Selected == nil {
		return nil
	}
	return w.View.Scene.Bodies.Get(w.report.Selected.ID)
}

func (w *Workshop) selectedTrack() *motion.Track {
	if body := w.selectedBody(); body != nil {
		return scene.List[motion.Track](w.View.Catalog.Tracks).At(scene.Ref(body.Path.Follow.Track))
	}
	return nil
}

func (w *Workshop) drawOverlays(c *canvas.Canvas) {
	c.BeginPass()
	c.Camera = w.Renderer.Camera()
	for id, look := range w.View.Scene.Looks.All() {
		if c.Full() {
			break
		}
		if w.paths && look.Terrain == 0 {
			w.drawPath(c, id, canvas.TintOf(ui.Sky))
		}
		if pose, found := w.View.Pose(id, w.Tick); found && w.hitboxes {
			drawHitbox(c, pose.Position, look.Hitbox, w.coverageOf(look.Threatens(w.Renderer.Team())))
		}
	}
	if w.hitboxes {
		w.drawBulletHitboxes(c)
	}
	if selected := w.report.Selected; selected != nil {
		w.drawSelected(c, selected)
	}
	c.BeginPass()
}

func (w *Workshop) coverageOf(hazard bool) canvas.Tint {
	if hazard {
		return canvas.TintOf(hazardColor)
	}
	return canvas.TintOf(friendColor)
}

func drawHitbox(c *canvas.Canvas, at motion.Vec, hitbox motion.Hitbox, tint canvas.Tint) {
	if width := 3 / c.Camera.Zoom; hitbox.Half != (motion.Vec{}) {
		c.Outline(motion.Rect{Min: at, Max: at}.Grow(hitbox.Extent()), width, tint)
	} else if hitbox.Radius > 0 {
		c.Circle(at, hitbox.Radius, width, tint)
	}
}

func (w *Workshop) drawBulletHitboxes(c *canvas.Canvas) {
	var shots []scene.Shot
	for id, volley := range w.View.Scene.Volleys.All() {
		if bullet := w.View.Catalog.Bullets.At(volley.Bullet); bullet != nil && !c.Full() {
			shots = w.View.AppendShots(shots[:0], id, volley, w.Tick)
			for _, shot := range shots {
				drawHitbox(c, shot.Position, motion.Hitbox{Radius: bullet.Radius}, w.coverageOf(volley.Team != w.Renderer.Team()))
			}
		}
	}
}

// drawPath shows where an entity will go, unless a script or a player changes that.
func (w *Workshop) drawPath(c *canvas.Canvas, id scene.ID, tint canvas.Tint) {
	if body := w.View.Scene.Bodies.Get(id); body == nil || body.Steered || float64(body.Path.RestTick(w.View.Catalog.Tracks)) <= w.Tick {
		return
	}
	from, _ := w.View.Pose(id, w.Tick)
	for ticks := dotTicks; ticks <= pathTicks; ticks += dotTicks {
		to, _ := w.View.Pose(id, w.Tick+float64(ticks))
		drawLine(c, from.Position, to.Position, 3/c.Camera.Zoom, tint.Faded(1-0.8*float64(ticks)/pathTicks))
		from = to
	}
}

func (w *Workshop) drawSelected(c *canvas.Canvas, selected *protocol.Entity) {
	const mostGhosts, mostShots = 16, 256
	for _, ghost := range selected.Ghosts[:min(len(selected.Ghosts), mostGhosts)] {
		color := ui.Sky
		if ghost.Ticks > 0 {
			color = ui.Amber
		}
		tint := canvas.TintOf(color).Faded(0.6 - math.Abs(float64(ghost.Ticks))/120).Silhouette()
		w.Renderer.DrawLook(c, &ghost.Look, ghost.Pose, tint)
		for _, shot := range ghost.Shots[:min(len(ghost.Shots), mostShots)] {
			if bullet := w.View.Catalog.Bullets.At(shot.Bullet); bullet != nil {
				c.Circle(shot.Position, max(bullet.Radius, 6), 0, tint)
			}
		}
	}
	pose, found := w.View.Pose(selected.ID, w.Tick)
	if look := w.View.Scene.Looks.Get(selected.ID); found && look != nil {
		if len(selected.Ghosts) > 0 { // those of something slow would hide it
			w.Renderer.DrawLook(c, look, pose, canvas.TintOf(look.Tint))
		}
		w.drawPath(c, selected.ID, canvas.TintOf(ui.Amber))
		radius := w.Renderer.Reach(look).Len() + (12+3*math.Sin(6*w.Time))/c.Camera.Zoom
		c.Circle(pose.Position, radius+9/c.Camera.Zoom, 12/c.Camera.Zoom, canvas.TintOf(ui.Amber).Faded(0.25))
		c.Circle(pose.Position, radius, 3/c.Camera.Zoom, canvas.TintOf(ui.Amber))
	}
}
