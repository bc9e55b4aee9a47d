package replayview

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"path/filepath"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/frameexport"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	defaultGIFRate = 25
	// artWidth gives each pixel of the art one of its own.
	artWidth = canvas.Width / ui.Pixel
	// defaultClipTicks is for a clip whose ends were marked at one moment.
	defaultClipTicks = 5 * motion.TickRate
	// clipEndStep is how far one press moves an end of a clip.
	clipEndStep = motion.TickRate / 2
)

// clip is a stretch of a replay, and the files that it is to become.
type clip struct {
	path        string // a GIF, or a folder for PNGs
	from, to    float64
	rate, width int
}

func (c clip) withDefaults() clip {
	rate, width := motion.TickRate, canvas.Width
	if frameexport.IsGIF(c.path) {
		rate, width = defaultGIFRate, artWidth
	}
	c.rate = cmp.Or(c.rate, rate)
	c.width = cmp.Or(c.width, width)
	return c
}

func (c clip) frames() int {
	return max(1, int(math.Round((c.to-c.from)*float64(c.rate)/motion.TickRate)))
}

// positionOf returns the moment that a frame shows.
func (c clip) positionOf(frame int) float64 {
	return c.from + float64(frame)*motion.TickRate/float64(c.rate)
}

func (c clip) size() image.Point { return image.Pt(c.width, c.width*canvas.Height/canvas.Width) }

// clipper makes clips of one replay.
type clipper struct {
	ctx      *screen.Context
	playback *playback
	settings *settings.Settings
	folder   string
	name     string // the replay's, with which a clip's starts
}

// clipChoices is what the player can change before rendering.
type clipChoices struct {
	from, to  float64
	extension string // empty for a folder of PNGs
	width     int
}

// offer shows the choices for a stretch, over the current screen.
func (k *clipper) offer(from, to float64) {
	if from == to {
		from = max(0, min(from, k.playback.length()-defaultClipTicks))
		to = min(from+defaultClipTicks, k.playback.length())
	}
	choices := &clipChoices{from: from, to: to, extension: ".gif", width: artWidth}
	back := k.ctx.Screens.Bookmark()
	k.ctx.ShowList(&screen.List{
		Heading:    "Render a clip",
		Rows:       func() []ui.Row { return k.rows(choices, back) },
		Back:       back,
		DrawBehind: k.playback.draw,
	})
}

func (k *clipper) rows(choices *clipChoices, back func()) []ui.Row {
	from, to := choices.from, choices.to
	file := fmt.Sprintf("%s_%.1fs-%.1fs%s", k.name, from/motion.TickRate, to/motion.TickRate, choices.extension)
	c := clip{path: filepath.Join(k.folder, file), from: from, to: to, width: choices.width}.withDefaults()
	finished := func(frames int, err error) {
		back()
		if err != nil {
			k.ctx.Toasts.Warn(err)
		} else {
			k.ctx.Toasts.Show(fmt.Sprintf("%d frames are in %s", frames, c.path), ui.Silver)
		}
	}
	describeSize := func(int) string { return fmt.Sprint(c.size().X, " × ", c.size().Y) }
	rows := []ui.Row{
		{Label: "▶ Render", Color: ui.Amber, Do: func() { k.export(c, finished) }},
		clipEndRow("From", &choices.from, 0, to),
		clipEndRow("To", &choices.to, from, k.playback.length()),
		ui.ChoiceRow("Format", "", &choices.extension, []string{".gif", ""}, describeFormat),
		ui.ChoiceRow("Size", "", &choices.width, []int{artWidth, 2 * artWidth, 3 * artWidth}, describeSize),
	}
	note := fmt.Sprintf("%d frames, %d to a second, with no sound. They go to %s", c.frames(), c.rate, c.path)
	for i := range rows {
		rows[i].Note = note
	}
	return rows
}

func clipEndRow(label string, position *float64, earliest, latest float64) ui.Row {
	return ui.Row{
		Label:  label,
		Cells:  []string{preciseClock(*position)},
		Change: func(step int) { *position = max(earliest, min(*position+float64(step)*clipEndStep, latest)) },
	}
}

func describeFormat(extension string) string {
	if extension == "" {
		return "Numbered PNGs"
	}
	return "GIF"
}

// export renders a clip, and then calls finished, which must show another screen or end the run.
func (k *clipper) export(c clip, finished func(frames int, _ error)) {
	k.playback.seek(c.from)
	k.ctx.Screens.Show(&exportScreen{
		ctx:      k.ctx,
		playback: k.playback,
		palette:  k.settings.Palette,
		clip:     c,
		exporter: frameexport.Start(c.path, c.rate),
		finished: finished,
	})
}
