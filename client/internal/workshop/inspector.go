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

const (
	// A path is drawn pathTicks ahead, in segments of segmentTicks.
	pathTicks    = 2 * motion.TickRate
	segmentTicks = 6
	// pickMargin, on the screen, lets what is tiny or unseen be clicked.
	pickMargin = 20

	friendColor scene.Color = 0x50F0A0FF
	hazardColor scene.Color = 0xFF4060FF
)

// inspector draws hitboxes and paths over the field, and shows what the server reports of one entity and of costs.
type inspector struct {
	*env
	showHitboxes, showPaths, showCosts bool

	selected *protocol.Entity // nil if there is none
	costs    []protocol.Cost
}

// pick returns what a click at a point of the screen selects, or 0. Repeated clicks go through all that are there.
func (n *inspector) pick(pointer motion.Vec) scene.ID {
	transform := n.renderer.Camera().Transform()
	margin := motion.Vec{X: pickMargin, Y: pickMargin}.Scale(0.5 / transform.Zoom)
	ranks := map[scene.ID]float64{}
	for id, look := range n.view().Scene.Looks.All() {
		pose, found := n.pose(id)
		extent := n.renderer.Library().Extent(look).Add(margin)
		if found && canvas.Around(pose.Position, extent).Contains(transform.FromScreen(pointer)) {
			ranks[id] = pickRank(look, extent)
		}
	}
	candidates := slices.SortedFunc(maps.Keys(ranks), func(a, b scene.ID) int {
		return cmp.Or(cmp.Compare(ranks[a], ranks[b]), cmp.Compare(a, b))
	})
	switch {
	case len(candidates) == 0:
		return 0
	case n.selected == nil:
		return candidates[0]
	}
	return ui.Cycle(candidates, n.selected.ID, 1)
}

// pickRank puts the smallest first, but what has a hitbox before decoration, and what is drawn before what is not.
func pickRank(look *scene.Look, extent motion.Vec) float64 {
	rank := extent.X * extent.Y
	if look.Hitbox == (motion.Hitbox{}) {
		rank += 1e6
	}
	if look.Sprite == 0 {
		rank += 2e6
	}
	return rank
}

func (n *inspector) selectedBody() *scene.Body {
	if n.selected == nil {
		return nil
	}
	return n.view().Scene.Bodies.Get(n.selected.ID)
}

func (n *inspector) drawOverlays(c *canvas.Canvas) {
	c.BeginPass()
	c.Camera = n.renderer.Camera().Transform()
	for id, look := range n.view().Scene.Looks.All() {
		if c.Full() {
			break
		}
		if n.showPaths && look.Terrain == 0 {
			n.drawPath(c, id, canvas.TintOf(ui.Sky))
		}
		if pose, found := n.pose(id); found && n.showHitboxes {
			drawHitbox(c, look.HitboxAt(pose), look.Threatens(n.renderer.Team()))
		}
	}
	if n.showHitboxes {
		n.drawBulletHitboxes(c)
	}
	if n.selected != nil {
		n.drawGhosts(c)
		n.drawHighlight(c)
	}
	c.BeginPass()
}

func drawHitbox(c *canvas.Canvas, placed motion.Placed, hazard bool) {
	tint := canvas.TintOf(friendColor)
	if hazard {
		tint = canvas.TintOf(hazardColor)
	}
	width := 3 / c.Camera.Zoom
	hitbox := placed.Hitbox
	if hitbox.Half != (motion.Vec{}) {
		sides := canvas.Around(motion.Vec{}, motion.Vec{X: hitbox.Half.X, Y: hitbox.Extent().Y})
		c.RotatedBox(sides, width, motion.Pose{Position: placed.Centre, Angle: placed.Axis.Angle()}, tint)
	}
	if hitbox.Radius == 0 {
		return
	}
	toEnd := placed.Axis.Scale(hitbox.Half.X)
	c.Circle(placed.Centre.Add(toEnd), hitbox.Radius, width, tint)
	if hitbox.Half.X != 0 {
		c.Circle(placed.Centre.Sub(toEnd), hitbox.Radius, width, tint)
	}
}

func (n *inspector) drawBulletHitboxes(c *canvas.Canvas) {
	var shots []scene.Shot
	for id, volley := range n.view().Scene.Volleys.All() {
		style := n.view().Style(id, volley, n.renderer.Tick())
		if style.Bullet == nil || c.Full() {
			continue
		}
		shots = n.view().AppendShots(shots[:0], id, volley, n.renderer.Tick())
		for _, shot := range shots {
			round := motion.Placed{Centre: shot.Position, Hitbox: motion.Hitbox{Radius: style.HitRadius()}}
			drawHitbox(c, round, volley.Team != n.renderer.Team())
		}
	}
}

// drawPath shows where an entity will go, unless a script or a player changes that.
func (n *inspector) drawPath(c *canvas.Canvas, id scene.ID, tint canvas.Tint) {
	now := n.renderer.Tick()
	body := n.view().Scene.Bodies.Get(id)
	if body == nil || body.Steered || float64(body.Path.RestTick(n.view().Catalog.Tracks)) <= now {
		return
	}
	from, _ := n.pose(id)
	for ticks := segmentTicks; ticks <= pathTicks; ticks += segmentTicks {
		to, _ := n.view().Pose(id, now+float64(ticks))
		c.Line(from.Position, to.Position, 3/c.Camera.Zoom, tint.Faded(1-0.8*float64(ticks)/pathTicks))
		from = to
	}
}

// drawGhosts shows the selected entity and its bullets at moments before and after this one.
func (n *inspector) drawGhosts(c *canvas.Canvas) {
	const maxGhosts, maxShots = 16, 256
	for _, ghost := range n.selected.Ghosts[:min(len(n.selected.Ghosts), maxGhosts)] {
		color := ui.Sky
		if ghost.Ticks > 0 {
			color = ui.Amber
		}
		tint := canvas.TintOf(color).Faded(0.6 - math.Abs(float64(ghost.Ticks))/120).Silhouette()
		n.renderer.Library().DrawLook(c, &ghost.Look, ghost.Pose, tint)
		for _, shot := range ghost.Shots[:min(len(ghost.Shots), maxShots)] {
			if bullet := n.view().Catalog.Bullets.At(shot.Bullet); bullet != nil {
				c.Circle(shot.Position, max(bullet.Radius, 6), 0, tint)
			}
		}
	}
}

// drawHighlight draws the selected entity's path, and a pulsing ring around it.
func (n *inspector) drawHighlight(c *canvas.Canvas) {
	id := n.selected.ID
	pose, found := n.pose(id)
	look := n.view().Scene.Looks.Get(id)
	if !found || look == nil {
		return
	}
	library := n.renderer.Library()
	if len(n.selected.Ghosts) > 0 { // those of something slow would hide it
		library.DrawLook(c, look, pose, canvas.TintOf(look.Tint))
	}
	amber := canvas.TintOf(ui.Amber)
	n.drawPath(c, id, amber)
	radius := library.Extent(look).Len() + (12+3*math.Sin(6*n.Time))/c.Camera.Zoom
	c.Circle(pose.Position, radius+9/c.Camera.Zoom, 12/c.Camera.Zoom, amber.Faded(0.25))
	c.Circle(pose.Position, radius, 3/c.Camera.Zoom, amber)
}
