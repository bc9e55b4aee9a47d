package screen

// Rendering a stretch of a replay to files.

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"path/filepath"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/frameexport"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	usualGIFRate = 25
	// artWidth gives each pixel of the art one of its own.
	artWidth = canvas.Width / ui.Pixel
	// usualClipTicks is for a clip whose ends were marked at one moment.
	usualClipTicks = 5 * motion.TickRate
)

// Capture asks the window to paint a canvas out of sight, and to hand over the picture before the next frame.
type Capture struct {
	Canvas *canvas.Canvas
	Size   image.Point
	Take   func(*image.RGBA)
}

// clip is a stretch, and what it is to become.
type clip struct {
	path        string
	from, to    float64
	rate, width int
}

func (c clip) withDefaults() clip {
	if frameexport.IsGIF(c.path) {
		c.rate, c.width = cmp.Or(c.rate, usualGIFRate), cmp.Or(c.width, artWidth)
	}
	c.rate, c.width = cmp.Or(c.rate, motion.TickRate), cmp.Or(c.width, canvas.Width)
	return c
}

func (c clip) frames() int {
	return max(1, int(math.Round((c.to-c.from)*float64(c.rate)/motion.TickRate)))
}

func (c clip) size() image.Point { return image.Pt(c.width, c.width*canvas.Height/canvas.Width) }

func (p *playback) offerClip(name string, from, to float64) {
	if from == to {
		from = max(0, min(from, p.length()-usualClipTicks))
		to = min(from+usualClipTicks, p.length())
	}
	viewer, extension, width := p.wayBack(), ".gif", artWidth
	end := func(label string, position *float64, least, most float64) ui.Row {
		return ui.Row{Label: label, Cells: []string{fineClock(*position)}, Change: func(step int) {
			*position = max(least, min(*position+float64(step)*motion.TickRate/2, most))
		}}
	}
	s := p.showList("Render a clip", viewer, func() []ui.Row {
		file := fmt.Sprintf("%s_%.1fs-%.1fs%s",
			strings.TrimSuffix(name, filepath.Ext(name)), from/motion.TickRate, to/motion.TickRate, extension)
		c := clip{path: filepath.Join(p.options.DataDir, "clips", file), from: from, to: to, width: width}.withDefaults()
		rows := []ui.Row{
			{Label: "▶ Render", Color: ui.Amber, Do: func() {
				p.showRendering(c, func(frames int, err error) {
					viewer()
					if err != nil {
						p.warn(err)
					} else {
						p.tell(fmt.Sprintf("%d frames are in %s", frames, c.path), ui.Silver)
					}
				})
			}},
			end("From", &from, 0, to), end("To", &to, from, p.length()),
			choiceRow("Format", "", &extension, []string{".gif", ""}, func(extension string) string {
				return map[string]string{".gif": "GIF", "": "Numbered PNGs"}[extension]
			}),
			choiceRow("Size", "", &width, []int{artWidth, 2 * artWidth, 3 * artWidth}, func(int) string {
				return fmt.Sprint(c.size().X, " × ", c.size().Y)
			}),
		}
		for i := range rows {
			rows[i].Note = fmt.Sprintf("%d frames, %d to a second, with no sound. They go to %s", c.frames(), c.rate, c.path)
		}
		return rows
	})
	s.ground = p.drawMatch
}

// renderingScreen plays a clip a frame at a time, as fast as the film takes them.
type renderingScreen struct {
	*playback
	clip    clip
	film    *frameexport.Exporter
	picture canvas.Canvas // the match alone
	made    int
	ended   bool
	stopped bool // by the player
	done    func(frames int, _ error)
}

func (p *playback) showRendering(c clip, done func(frames int, _ error)) {
	c = c.withDefaults()
	p.seek(c.from)
	p.show(&renderingScreen{playback: p, clip: c, film: frameexport.Start(c.path, c.rate), done: done})
}

func (s *renderingScreen) end() {
	if !s.ended {
		s.ended = true
		s.film.End()
	}
}

// finishRendering leaves a whole file when the window is closed in the middle of one.
func (a *App) finishRendering() {
	if s, is := a.screen.(*renderingScreen); is {
		s.end()
		<-s.film.Done()
	}
}

func (s *renderingScreen) update() {
	select {
	case <-s.film.Done():
		err := s.film.Err()
		s.end()
		if err == nil && s.stopped {
			err = fmt.Errorf("stopped after %d frames, which are in %s", s.made, s.clip.path)
		}
		s.done(s.made, err)
		return
	default:
	}
	s.stopped = s.stopped || !s.ended && s.made > 0 && s.goesBack()
	if s.stopped || s.made == s.clip.frames() {
		s.end()
	}
	if s.ended || !s.film.Ready() {
		return
	}
	// Ticks between two frames are played too, or their sparks would be born late.
	for at := s.clip.from + float64(s.made)*motion.TickRate/float64(s.clip.rate); s.position() < min(at, s.length()); {
		s.play(min(at, s.position()+runUpStep))
	}
	s.made++
	s.picture.Clear()
	s.picture.ColorShift = canvas.ColorShiftFor(s.settings.Palette)
	s.drawMatch(&s.picture)
	s.frame.Capture = &Capture{&s.picture, s.clip.size(), s.film.Add}
}

// draw leaves the match out: drawing it twice would take twice as long, and move its ships' lean on twice.
func (s *renderingScreen) draw(c *canvas.Canvas) {
	c.Fill(canvas.Screen(), canvas.TintOf(ui.Void))
	status := fmt.Sprintf("Frame %d of %d, to %s", s.made, s.clip.frames(), filepath.Base(s.clip.path))
	s.drawProgress(c, "Rendering", status, float64(s.made)/float64(s.clip.frames()))
	s.drawHints(c, s.hint(input.Back, "Stop"))
}
