//go:build linux

package e2e

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// desktop is an X server of 640 × 360, which is small enough to draw in software.
type desktop struct {
	t       testing.TB
	display string
	screen  string // a file that holds its pixels
}

func startDesktop(t testing.TB) *desktop {
	t.Helper()
	xvfb := start(t, "", "Xvfb",
		"-displayfd", "1", "-screen", "0", "640x360x24", "-fbdir", ".", "-nolisten", "tcp", "-noreset")
	return &desktop{t, ":" + xvfb.await(`(?m)^(\d+)\n`), filepath.Join(xvfb.Dir, "Xvfb_screen0")}
}

func (d *desktop) startClient(arguments ...string) *process {
	d.t.Helper()
	return startBuilt(d.t, d.display, "perilune", arguments...)
}

// openClient also waits for the window, and makes it fill the screen.
func (d *desktop) openClient(arguments ...string) *process {
	d.t.Helper()
	until(d.t, "no earlier window is left", d.isBare)
	client := d.startClient(arguments...)
	d.awaitDrawn() // Ebitengine sets the window's size again between showing it and drawing in it
	d.do("search --onlyvisible --name ^Perilune$ windowsize 640 360 windowmove 0 0 windowfocus")
	return client
}

// isBare looks at the middle of the screen. The desktop is black, and no screen of the client is.
func (d *desktop) isBare() bool { return d.shows(0x000000FF, canvas.Box(960, 540, ui.Pixel, ui.Pixel)) }

func (d *desktop) awaitDrawn() {
	d.t.Helper()
	until(d.t, "the window is drawn", func() bool { return !d.isBare() })
}

// output runs a program on the desktop, and returns what it prints.
func (d *desktop) output(program string, arguments ...string) (string, error) {
	command := exec.Command(program, arguments...)
	command.Env = append(os.Environ(), "DISPLAY="+d.display)
	output, err := command.CombinedOutput()
	return string(output), err
}

func (d *desktop) run(program string, arguments ...string) {
	d.t.Helper()
	if output, err := d.output(program, arguments...); err != nil {
		d.t.Fatalf("%s %s: %v\n%s", program, arguments, err, output)
	}
}

// do runs an xdotool command.
func (d *desktop) do(command string) {
	d.t.Helper()
	d.run("xdotool", strings.Fields(command)...)
}

func (d *desktop) dump() []byte {
	dump, err := os.ReadFile(d.screen)
	if err != nil {
		d.t.Fatal(err)
	}
	return dump
}

// shows tells whether an area of the canvas has a pixel of a colour.
func (d *desktop) shows(color scene.Color, area motion.Rect) bool {
	dump := d.dump()
	// An XWD file is a header, 12 bytes for each colour of a map, and then rows of blue, green, red and a spare.
	field := func(offset int) int { return int(binary.BigEndian.Uint32(dump[offset:])) }
	pixels, stride := dump[field(0)+12*field(76):], field(48)
	for y := int(area.Min.Y) / ui.Pixel; y < int(area.Max.Y)/ui.Pixel; y++ {
		for x := int(area.Min.X) / ui.Pixel; x < int(area.Max.X)/ui.Pixel; x++ {
			if scene.Color(binary.LittleEndian.Uint32(pixels[y*stride+4*x:])<<8|0xFF) == color {
				return true
			}
		}
	}
	return false
}

func (d *desktop) showsFocus(x, y float64) bool { return d.shows(ui.Navy, canvas.Box(x, y, 9, 9)) }

// awaitFocus waits for the item that has the focus to cover a point of the canvas.
func (d *desktop) awaitFocus(item string, x, y float64) {
	d.t.Helper()
	until(d.t, item+" has the focus", func() bool { return d.showsFocus(x, y) })
	// Taps of one key in consecutive frames look like a hold, so wait for a few frames before the next.
	for range 3 {
		before := d.dump()
		until(d.t, "another frame is drawn", func() bool { return !bytes.Equal(before, d.dump()) })
	}
}

// awaitTitle skips the intro, or leaves whichever screen Escape leads back from.
func (d *desktop) awaitTitle() {
	d.t.Helper()
	until(d.t, "the title is shown", func() bool {
		d.do("key Escape sleep 0.2")
		return d.showsFocus(1400, 528)
	})
}
