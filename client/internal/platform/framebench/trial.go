package main

import (
	"errors"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/platform"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// The window is small only to spare a software renderer. Building a frame costs the same at any size.
	width, height = 640, 360
	// warmUp is the frames of each side in which buffers grow and textures are sent.
	warmUp = 6
)

type result struct {
	Renderer  []float64 `json:"renderer_us"` // for each frame
	DrawImage []float64 `json:"draw_image_us"`
	Bullets   int       `json:"bullets"` // the fewest on the screen
	Volleys   int       `json:"volleys"`
	Calls     int       `json:"calls"`     // the most in a frame
	Differing float64   `json:"differing"` // the share of pixels in which the two sides' last frames differ
}

// trial is an ebiten.Game that shows each tick twice: by the renderer, and then by the baseline.
type trial struct {
	swarm    *swarm
	renderer *render.Renderer
	canvas   canvas.Canvas
	painter  *platform.Painter
	baseline *baseline

	frames, shown int
	pictures      [2][]byte
	result        result
}

func newTrial(frames int) (*trial, error) {
	swarm, swarmErr := newSwarm()
	painter, painterErr := platform.NewPainter()
	mixer := audio.NewMixer()
	theme, themeErr := ui.LoadTheme(&canvas.Atlas{}, mixer)
	if err := errors.Join(swarmErr, painterErr, themeErr); err != nil {
		return nil, err
	}
	library := render.NewLibrary(swarm.Catalog, swarm.asset, mixer)
	library.LoadAll()
	renderer := render.New(library, theme, &swarm.View, viewerSeat)
	return &trial{
		swarm:    swarm,
		renderer: renderer,
		painter:  painter,
		baseline: newBaseline(),
		frames:   warmUp + frames,
	}, nil
}

func (t *trial) Layout(int, int) (int, int) { return width, height }

func (t *trial) Update() error {
	if t.shown < 2*t.frames {
		return nil
	}
	t.result.Renderer = t.result.Renderer[warmUp:]
	t.result.DrawImage = t.result.DrawImage[warmUp:]
	t.result.Differing = differing(t.pictures[0], t.pictures[1])
	return ebiten.Termination
}

func (t *trial) Draw(screen *ebiten.Image) {
	target := screen.SubImage(screen.Bounds()).(*ebiten.Image) // as the client's viewport is
	tick, side := t.shown/2, t.shown%2
	if side == 0 {
		t.drawByRenderer(target)
	} else {
		t.baseline.prepare(&t.canvas, float64(width)/canvas.Width)
		t.result.DrawImage = append(t.result.DrawImage, microseconds(func() { t.baseline.draw(target) }))
	}
	if tick == t.frames-1 {
		t.pictures[side] = make([]byte, 4*width*height)
		target.ReadPixels(t.pictures[side])
	}
	t.shown++
}

func (t *trial) drawByRenderer(target *ebiten.Image) {
	t.swarm.step()
	r := &t.result
	r.Renderer = append(r.Renderer, microseconds(func() {
		t.renderer.Update(float64(t.swarm.Scene.Tick())+0.5, 1.0/motion.TickRate)
		t.canvas.Clear()
		t.renderer.Draw(&t.canvas, render.Comfort{}, func(text string, _ int) string { return text })
		r.Calls = max(r.Calls, t.painter.Paint(target, &t.canvas))
	}))
	if bullets := len(t.canvas.Quads) - turrets - ships; r.Bullets == 0 || bullets < r.Bullets {
		r.Bullets = bullets
		r.Volleys = t.swarm.Scene.Volleys.Len()
	}
}

// microseconds returns the CPU time of some work.
func microseconds(work func()) float64 {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	began := threadTime()
	work()
	return float64(threadTime()-began) / float64(time.Microsecond)
}

// differing returns the share of pixels that are not the same in two pictures.
func differing(a, b []byte) float64 {
	count := 0
	for i := 0; i < len(a); i += 4 {
		if [4]byte(a[i:]) != [4]byte(b[i:]) {
			count++
		}
	}
	return float64(count) / float64(len(a)/4)
}
