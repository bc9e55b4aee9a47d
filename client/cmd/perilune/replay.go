package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/client/internal/frameexport"
	"github.com/perilune-engine/perilune/client/internal/replayview"
)

const (
	maxRate            = 240
	minWidth, maxWidth = 160, 3840
)

type replayFlags struct {
	Replay string        `placeholder:"FILE" help:"Watch a replay."`
	From   time.Duration `placeholder:"0s" help:"Where in the replay to start."`

	Render string `placeholder:"PATH" help:"Render the replay to a .gif file, or to numbered PNGs in a folder, and exit."`

	To    time.Duration `placeholder:"1m30s" help:"Where to stop rendering. The default is the end."`
	FPS   int           `placeholder:"N" help:"Frames to render for each second: 60, or 25 for a GIF."`
	Width int           `placeholder:"PIXELS" help:"The width to render: 1920, or 640 for a GIF."`
}

func (f *flags) validateReplay() error {
	r := f.Replays
	switch {
	case r.Replay == "" && r != replayFlags{}:
		return errors.New("--from, --render, --to, --fps and --width need --replay")
	case r.Replay != "" && (f.Address != "" || f.hasLocalFlags() || f.Autopilot):
		return errors.New("--replay needs no server and no mod: " +
			"leave out the address, --game, --mods, --set, --dev and --autopilot")
	case r.Render == "" && (r.To != 0 || r.FPS != 0 || r.Width != 0):
		return errors.New("--to, --fps and --width need --render")
	case r.Render != "" && f.Screenshot != "":
		return errors.New("choose either --render or --screenshot")
	case r.From < 0 || r.To != 0 && r.To <= r.From:
		return errors.New("--from cannot be negative, and --to must be after it")
	case r.FPS < 0 || r.FPS > maxRate || r.FPS > frameexport.MaxGIFRate && frameexport.IsGIF(r.Render):
		return fmt.Errorf("--fps must be from 1 to %d, or to %d for a GIF", maxRate, frameexport.MaxGIFRate)
	case r.Width != 0 && (r.Width < minWidth || r.Width > maxWidth):
		return fmt.Errorf("--width must be from %d to %d", minWidth, maxWidth)
	}
	return nil
}

func (r replayFlags) options() replayview.Options {
	return replayview.Options{File: r.Replay, From: r.From, Render: r.Render, To: r.To, Rate: r.FPS, Width: r.Width}
}
