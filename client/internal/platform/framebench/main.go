// Command framebench times the building of frames, against one DrawImage a sprite, and
// prints the result as JSON for make bench. It needs a display, and the root of a checkout.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"runtime/pprof"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/internal/program"
)

func main() {
	frames := flag.Int("frames", 30, "how many frames to time on each side")
	profile := flag.String("profile", "", "write a CPU profile to this `file`")
	flag.Parse()
	program.Exit("framebench", run(max(1, *frames), *profile))
}

func run(frames int, profile string) (err error) {
	t, err := newTrial(frames)
	if err != nil {
		return err
	}
	if profile != "" {
		file, failure := os.Create(profile)
		if failure != nil {
			return failure
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	ebiten.SetWindowSize(width, height)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(t); err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(t.result)
}
