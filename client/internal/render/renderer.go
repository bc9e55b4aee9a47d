// Package render draws a scene on a canvas, and plays its sounds. The scene and its catalog
// come from a server, so no value in them is trusted.
//
// Start at Renderer.Update and Renderer.Draw, which run the parts in order. A Library holds the
// decoded assets, and outlives the renderers that use it.
package render

import (
	"math"

	"github.com/perilune-engine/perilune/client/internal/camera"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Comfort is the accessibility settings that change the picture.
type Comfort struct{ HighContrast, LessFlash, NoShake bool }

// Renderer shows one view of a match to one seat. A keyframe brings a new view, which needs a new Renderer.
type Renderer struct {
	frame    frame
	effects  effects
	music    musicPlayer
	entities entityPass
	bullets  bulletPass
	hud      hudPass
}

// New returns a renderer for a view whose catalog is in a library that has been loaded.
func New(library *Library, theme *ui.Theme, view *scene.View, seat int) *Renderer {
	return &Renderer{
		frame:    newFrame(view, library, theme, seat),
		effects:  newEffects(uint64(seat), uint64(view.Scene.Tick())),
		entities: newEntityPass(),
	}
}

// Update moves on to a tick, some seconds after the last frame, and plays what is new.
func (r *Renderer) Update(tick, seconds float64) {
	f := &r.frame
	f.advance(tick, seconds)
	r.effects.update(f)
	f.camera.Follow(f.seat, f.pose)
	if followed, offset := f.camera.Steadying(); followed != 0 {
		f.offsets[followed] = f.offsets[followed].Add(offset)
	}
	r.effects.playMuzzles(f)
	r.music.follow(f)
}

// Draw draws the field and the HUD. expandActions replaces the actions in a text with their buttons.
func (r *Renderer) Draw(c *canvas.Canvas, comfort Comfort, expandActions func(string) string) {
	f := &r.frame
	f.comfort = comfort
	still := f.camera.Transform()
	shaken := still
	if !comfort.NoShake {
		shaken.Origin = still.Origin.Add(r.effects.shake.offset(f.time))
	}
	// Each pass has its own budget, so that no amount of scenery can hide a threat.
	beginPass := func(transform canvas.Camera) {
		c.BeginPass()
		c.Camera = transform
	}

	beginPass(still) // backgrounds are far away, and so do not shake
	drawBackgrounds(c, f)

	beginPass(shaken)
	r.entities.begin(f)
	r.entities.drawLayers(c, f, r.effects.flashes, math.MinInt32, 0)
	r.bullets.draw(c, f, friendlyBullets)
	r.effects.sequence.drawLingering(c, f)
	r.entities.drawLayers(c, f, r.effects.flashes, 0, lowestLayerAboveFog(f))

	beginPass(shaken)
	r.effects.particles.draw(c, f)

	beginPass(shaken)
	fogOf(f).draw(c, f.camera.Visible())
	drawOutsideField(c, f)
	r.entities.drawLayers(c, f, r.effects.flashes, lowestLayerAboveFog(f), math.MaxInt32)

	beginPass(shaken)
	r.entities.drawGauges(c, f)

	c.BeginPass() // labels keep their size whatever the zoom, so they are drawn in screen space
	r.effects.captions.draw(c, f, shaken)
	drawPlayerNames(c, f, shaken, f.theme.Body)

	beginPass(shaken)
	r.bullets.draw(c, f, hostileBullets)

	c.BeginPass()
	r.effects.drawGlare(c, f)
	if f.view.Catalog.Camera == nil {
		drawLetterbox(c, still.Origin)
	}

	c.BeginPass()
	r.hud.draw(c, f, expandActions)

	c.BeginPass()
	drawNotices(c, &f.view.Scene.Notices, f.theme.Body)
	c.BeginPass()
}

// drawLetterbox covers the margins around a field that has another shape than the screen.
func drawLetterbox(c *canvas.Canvas, margin motion.Vec) {
	black := canvas.Tint{A: 1}
	c.Fill(canvas.Box(0, 0, margin.X, canvas.Height), black)
	c.Fill(canvas.Box(canvas.Width-margin.X, 0, margin.X, canvas.Height), black)
	c.Fill(canvas.Box(0, 0, canvas.Width, margin.Y), black)
	c.Fill(canvas.Box(0, canvas.Height-margin.Y, canvas.Width, margin.Y), black)
}

// ContinueFrom takes over from the renderer that the match had before a keyframe, so that nothing is heard twice.
func (r *Renderer) ContinueFrom(old *Renderer) {
	if r.frame.library == old.frame.library {
		r.music = old.music
	}
	r.Camera().CopyFrom(old.Camera())
	r.SkipEventsBefore(float64(r.View().Scene.Tick()))
}

// SkipEventsBefore marks the events and muzzles before a tick as played, for a viewer who starts in mid-match.
func (r *Renderer) SkipEventsBefore(tick float64) { r.effects.skipBefore(r.View().Scene, tick) }

// RestartMusic starts the music again, at the position that it has reached by the tick that is shown.
func (r *Renderer) RestartMusic() {
	r.music = musicPlayer{}
	r.music.follow(&r.frame)
}

// View returns the view that is shown.
func (r *Renderer) View() *scene.View { return r.frame.view }

// Library returns the assets that it draws with.
func (r *Renderer) Library() *Library { return r.frame.library }

// Camera returns the viewpoint, which the caller may move.
func (r *Renderer) Camera() *camera.Camera { return r.frame.camera }

// Tick returns the moment that is shown.
func (r *Renderer) Tick() float64 { return r.frame.tick }

// Seat returns the viewer's seat, or 0 for a spectator.
func (r *Renderer) Seat() int { return r.frame.seat }

// Team returns the team of what the viewer last steered.
func (r *Renderer) Team() int { return r.frame.team }

// Pose returns where an entity is drawn.
func (r *Renderer) Pose(id scene.ID) (motion.Pose, bool) { return r.frame.pose(id) }
