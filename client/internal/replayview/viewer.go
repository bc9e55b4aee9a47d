package replayview

import (
	"errors"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	skipTicks = 10 * motion.TickRate
	// musicDelay, in seconds after a seek, keeps the music from stuttering while a key repeats.
	musicDelay = 0.15
	noClip     = -1
)

// viewer is the screen that plays a replay.
type viewer struct {
	ctx      *screen.Context
	playback *playback
	clips    *clipper
	exit     func()

	paused       bool
	speed        float64
	soughtAt     float64 // the time of the last seek
	clipStart    float64 // the position that has been marked, or noClip
	warnedDamage bool

	controlsHidden bool    // by the player
	usedAt         float64 // the time at which they last touched anything
	dragging       bool    // the seek bar
}

func newViewer(ctx *screen.Context, p *playback, clips *clipper, exit func()) *viewer {
	v := &viewer{ctx: ctx, playback: p, clips: clips, exit: exit, speed: 1, clipStart: noClip, usedAt: ctx.Time}
	v.warnOfDamage()
	return v
}

// warnOfDamage does so once. Some damage is found only when it is played.
func (v *viewer) warnOfDamage() {
	if damage := v.playback.replay.Damage(); damage != "" && !v.warnedDamage {
		v.warnedDamage = true
		v.ctx.Toasts.Warn(errors.New("this replay " + damage))
	}
}

func (v *viewer) running() bool { return !v.paused && !v.dragging && !v.playback.ended() }

func (v *viewer) Update() {
	v.updateControls()
	if v.ctx.Screens.Current() != v {
		return
	}
	p := v.playback
	p.view.Sync()
	p.view.HandleInput()
	// The mixer has one speed, so at any other the music would lose its place.
	musicInStep := v.speed == 1 && v.ctx.Time-v.soughtAt > musicDelay
	p.setAudible(v.running(), v.running() && musicInStep)
	if v.running() {
		p.playTo(p.position() + v.ctx.Step*v.speed*motion.TickRate)
	}
	v.warnOfDamage()
}

func (v *viewer) Draw(c *canvas.Canvas) {
	v.playback.draw(c)
	if v.controlsVisible() {
		v.drawControls(c)
	}
}

func (v *viewer) seek(position float64) {
	v.soughtAt = v.ctx.Time
	v.playback.seek(position)
}

// togglePause starts again from the beginning if the replay has ended.
func (v *viewer) togglePause() {
	if v.playback.ended() {
		v.paused = false
		v.seek(0)
		return
	}
	v.paused = !v.paused
}

// stepBack pauses at the last whole tick.
func (v *viewer) stepBack() {
	v.paused = true
	v.seek(math.Ceil(v.playback.position()) - 1)
}

// stepForward pauses at the next whole tick.
func (v *viewer) stepForward() {
	v.paused = true
	v.playback.mute()
	v.playback.playTo(math.Floor(v.playback.position()) + 1)
}

// markClip takes the present moment as one end of a clip, and at the second offers to render it.
func (v *viewer) markClip() {
	here := math.Round(v.playback.position())
	if v.clipStart == noClip {
		v.clipStart = here
		return
	}
	start := v.clipStart
	v.clipStart = noClip
	v.paused = true
	v.playback.mute()
	v.clips.offer(min(start, here), max(start, here))
}
