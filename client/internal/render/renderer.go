// Package render shows a scene: it draws it on a canvas, and plays its sounds.
// The scene and its catalog come from a server, so no value in them is trusted.
package render

import (
	"math/rand/v2"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// noTeam is the viewer's team until they have steered something.
	noTeam = -1
	// patience is how long one pass over a table may take. What is left is not drawn.
	patience = 250 * time.Millisecond
)

// Comfort is what a player has asked for, to see better or be spared.
type Comfort struct{ HighContrast, LessFlash, NoShake bool }

// Renderer shows one match to one seat.
type Renderer struct {
	Comfort Comfort

	library *Library
	theme   *ui.Theme
	view    *scene.View
	seat    int
	own     scene.ID // what the seat steers
	team    int
	random  *rand.Rand

	tick float64 // the moment of the scene that is shown
	time float64 // seconds of frames, for what the client plays out alone
	step float64 // seconds since the last frame

	eye             eye
	series          series
	events, volleys news
	particles       []particle
	captions        []caption
	flashes         map[scene.ID]fading
	shake, glare    fading
	music           *piece
	leans, oldLeans map[scene.ID]float64

	// Reused from frame to frame.
	entities []layered[scene.Look]
	widgets  []layered[scene.Widget]
	shots    []scene.Shot
}

// New returns a renderer for a view whose catalog is in a library that has been loaded.
func New(library *Library, theme *ui.Theme, view *scene.View, seat int) *Renderer {
	return &Renderer{
		library: library, theme: theme, view: view, seat: seat, team: noTeam,
		random: rand.New(rand.NewPCG(uint64(seat), uint64(view.Scene.Tick()))),
		events: news{}, volleys: news{}, flashes: map[scene.ID]fading{},
		leans: map[scene.ID]float64{}, oldLeans: map[scene.ID]float64{},
	}
}

// Update moves on to a tick, some seconds after the last frame, and plays what is new.
func (r *Renderer) Update(tick, seconds float64) {
	r.tick, r.step = tick, seconds
	r.time += seconds
	if seat := r.view.Scene.Seats.Get(scene.ID(r.seat)); seat != nil {
		r.own = seat.Entity
		if look := r.view.Scene.Looks.Get(seat.Entity); look != nil {
			r.team = look.Team
		}
	}
	r.view.Foresee(tick, r.team)
	r.dropFinished()
	r.playEvents()
	r.playSeries()
	r.followFocus()
	r.playMuzzles()
	r.followMusic()
}

// Draw draws the field and the HUD. Spell replaces the actions in a text with their buttons.
func (r *Renderer) Draw(c *canvas.Canvas, spell func(string) string) {
	still := r.Camera()
	shaken := still
	if !r.Comfort.NoShake {
		shaken.Origin = still.Origin.Add(r.shakeOffset())
	}

	// Each part has its own budget, so that no amount of scenery can hide a threat.
	for _, part := range [...]struct {
		camera canvas.Camera
		draw   func(*canvas.Canvas)
	}{
		{still, r.drawBackgrounds}, // they are far away, and so do not shake
		{shaken, r.drawEntities},
		{shaken, r.drawParticles},
		{shaken, r.drawFogAndAbove},
		{shaken, r.drawGauges},
		{shaken, r.drawLabels},
		{shaken, func(c *canvas.Canvas) { r.drawBullets(c, false) }},
		{still, r.drawGlareAndMargins},
	} {
		c.BeginPass()
		c.Camera = part.camera
		part.draw(c)
	}
	c.BeginPass()
	r.drawWidgets(c, spell)
	c.BeginPass()
	r.drawNotices(c)
	c.BeginPass()
}

func (r *Renderer) field() motion.Rect { return motion.Rect{Max: r.view.Catalog.Field} }

// secondsSince returns the time from a tick to the one that is shown.
func (r *Renderer) secondsSince(tick int) float64 {
	return max(0, r.tick-float64(tick)) / motion.TickRate
}

// fadeIn returns the opacity of what began to appear at a tick.
func (r *Renderer) fadeIn(since int, seconds float64) float64 {
	if seconds <= 0 {
		return 1
	}
	return min(1, r.secondsSince(since)/seconds)
}

// flashShare is how much of each flash is shown.
func (r *Renderer) flashShare() float64 {
	if r.Comfort.LessFlash {
		return 0.2
	}
	return 1
}

// drawGlareAndMargins also clips a field that has another shape than the screen.
func (r *Renderer) drawGlareAndMargins(c *canvas.Canvas) {
	margin, black := c.Camera.Origin, canvas.Tint{A: 1}
	c.BeginPass()
	c.Fill(canvas.Screen(), canvas.TintOf(r.glare.color).Faded(r.glare.left(r.time)*r.flashShare()))
	if r.view.Catalog.Camera != nil {
		return
	}
	c.Fill(canvas.Box(0, 0, margin.X, canvas.Height), black)
	c.Fill(canvas.Box(canvas.Width-margin.X, 0, margin.X, canvas.Height), black)
	c.Fill(canvas.Box(0, 0, canvas.Width, margin.Y), black)
	c.Fill(canvas.Box(0, canvas.Height-margin.Y, canvas.Width, margin.Y), black)
}
