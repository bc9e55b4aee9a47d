// Package replayview is the screens for replays: the list of those that are stored, the wait while
// one is opened, the viewer with its controls, and the rendering of a clip to files.
// A playback, which has no screen of its own, holds a replay's picture and sound.
package replayview

import (
	"time"

	"github.com/perilune-engine/perilune/client/internal/matchview"
	"github.com/perilune-engine/perilune/client/internal/replaystore"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/settings"
)

// Config is what the screens need.
type Config struct {
	Context  *screen.Context
	Store    *replaystore.Store
	Assets   matchview.Assets
	Settings *settings.Settings
	// ClipFolder is where the viewer's clips go.
	ClipFolder string
}

// Options is which replay to open, and what the command line asks of it.
type Options struct {
	File string
	From time.Duration
	// If Screenshot names a file, the run ends with a picture of the moment ScreenshotAfter From.
	Screenshot      string
	ScreenshotAfter time.Duration
	// If Render names a GIF or a folder, the run ends once the stretch up to To is in it. Zeros are the defaults.
	Render      string
	To          time.Duration
	Rate, Width int
}

func (o Options) unattended() bool { return o.Screenshot != "" || o.Render != "" }

// Replays is the way into the screens.
type Replays struct{ config Config }

// New returns the screens, of which none is shown yet. They must be closed.
func New(config Config) *Replays { return &Replays{config} }

// Close finishes a clip that is being rendered, so that closing the window leaves a whole file.
func (r *Replays) Close() {
	if s, rendering := r.config.Context.Screens.Current().(*exportScreen); rendering {
		s.end()
		<-s.exporter.Done()
	}
}
