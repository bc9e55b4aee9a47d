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
type Comfort struct{ HighContrast, LessFlash, NoShake, SmallScreen bool }

// Renderer shows one view of a match to those at one screen. A keyframe brings a new view, which needs a new Renderer.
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
	f.cameras.Follow(f.seats, f.pose)
	f.camera = f.cameras.Of(0)
	for _, shown := range f.cameras.Shown() {
		if followed, offset := shown.Steadying(); followed != 0 {
			f.offsets[followed] = f.offsets[followed].Add(offset)
		}
	}
	r.effects.playMuzzles(f)
	r.music.follow(f)
}

// SetSeats says who is at the screen, from the next Update on.
func (r *Renderer) SetSeats(seats camera.Seats) { r.frame.seats = seats }

// Expander replaces the actions in a text with their buttons: those of a seat, or with 0, of all at the screen.
type Expander func(text string, seat int) string

// Draw draws the field and the HUD.
func (r *Renderer) Draw(c *canvas.Canvas, comfort Comfort, expandActions Expander) {
	f := &r.frame
	f.comfort = comfort
	if panes := f.cameras.Shown(); len(panes) > 1 {
		r.drawPanes(c, panes)
	} else {
		r.drawField(c)
	}

	c.BeginPass()
	r.effects.drawGlare(c, f)
	if f.view.Catalog.Camera == nil {
		drawLetterbox(c, f.camera.Transform().Origin)
	}
	c.BeginPass()
	r.hud.draw(c, f, expandActions)
	c.BeginPass()
	drawNotices(c, &f.view.Scene.Notices, f.smallText())
	c.BeginPass()
}

func (r *Renderer) drawPanes(c *canvas.Canvas, panes []*camera.Camera) {
	f := &r.frame
	for _, pane := range panes {
		f.camera, c.Clip = pane, pane.Area()
		c.BeginPass()
		c.Fill(pane.Area(), canvas.Tint{A: 1})
		r.drawField(c)
		c.BeginPass()
		c.Outline(pane.Area(), ui.Pixel, canvas.TintOf(ui.Steel))
	}
	f.camera, c.Clip = f.cameras.Of(0), motion.Rect{}
}

// drawField draws what the frame's camera sees.
func (r *Renderer) drawField(c *canvas.Canvas) {
	f := &r.frame
	still := f.camera.Transform()
	shaken := still
	if !f.comfort.NoShake {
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
	r.frame.cameras.CopyFrom(old.frame.cameras)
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

// Camera returns the first player's viewpoint, which the caller may move.
func (r *Renderer) Camera() *camera.Camera { return r.frame.camera }

// CameraOf returns that of any player at the screen, by their number.
func (r *Renderer) CameraOf(number int) *camera.Camera { return r.frame.cameras.Of(number) }

// Seats returns those of the players at the screen.
func (r *Renderer) Seats() camera.Seats { return r.frame.seats }

// Tick returns the moment that is shown.
func (r *Renderer) Tick() float64 { return r.frame.tick }

// Seat returns the first player's seat, or 0 for a spectator.
func (r *Renderer) Seat() int { return r.frame.seats[0] }

// Team returns the team of what the viewer last steered.
func (r *Renderer) Team() int { return r.frame.team }

// Pose returns where an entity is drawn.
func (r *Renderer) Pose(id scene.ID) (motion.Pose, bool) { return r.frame.pose(id) }
