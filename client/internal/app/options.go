package app

import (
	"io"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/replayview"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/modjob"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// Options is what the command line asks for, and how to reach the world outside.
type Options struct {
	Brand brand.Brand

	Address   string         // a server to join at once
	Enter     protocol.Enter // the room there
	PlayNow   bool           // with no Address, start local play at once
	Name      string         // if empty, the one that was last used; in a browser, it is not saved
	Players   int            // at this screen from the start; 0 is one
	DataDir   string
	Autopilot bool
	// If Screenshot names a file, the run ends with a picture after so much play, or with its first failure.
	Screenshot string
	After      time.Duration
	Replay     replayview.Options // if it names a file, that is shown at once

	Page Page // in a browser

	Clipboard screen.Clipboard
	Mixer     *audio.Mixer
	Log       io.Writer // for the failures that are shown
	Connect   func(remote.Options) session.Remote
	// StartServer is given more of the server's flags. On a server's page it is nil, and Address is the only one.
	StartServer func(flags []string) session.LocalServer
	Standby     bool // a local server is started while the title is shown
	// These are nil in a browser.
	StartModJob  func(modjob.Job) menus.ModJob
	SearchNearby func() (servers []string, _ error) // may wait
	OpenPort     func(number uint16) session.OpenPort
}

func (o *Options) inBrowser() bool { return o.Page.SetLocation != nil }

func (o *Options) setting() menus.Setting {
	switch {
	case !o.inBrowser():
		return menus.OnDesktop
	case o.StartServer == nil:
		return menus.OnServersPage
	}
	return menus.OnExportedPage
}

// Page is the web page in which the client runs.
type Page struct {
	Server     string // the name of the server that it came from
	CanEnlarge bool   // the browser has a fullscreen mode for pages
	Cache      remote.Cache
	IsTouched  bool // the device is a phone or a tablet
	// IsHidden tells whether the player has turned to another tab or app.
	IsHidden func() bool
	// KeepStorage, if set, is called at each save, which the player would lose with the site's storage.
	KeepStorage func()
	// SetLocation is told at each frame which room a reload should ask for, and under which
	// name if not the saved one. No room means the title.
	SetLocation func(place protocol.Enter, name string)
}
