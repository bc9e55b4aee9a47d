package app

import (
	"errors"
	"path/filepath"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/chat"
	"github.com/perilune-engine/perilune/client/internal/couch"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/matchview"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/play"
	"github.com/perilune-engine/perilune/client/internal/preferences"
	"github.com/perilune-engine/perilune/client/internal/replaystore"
	"github.com/perilune-engine/perilune/client/internal/replayview"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/systemfont"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// New returns a client at its first screen. It must be closed.
func New(options Options) (*App, error) {
	a := &App{options: options}
	if err := a.loadUI(); err != nil {
		return nil, err
	}
	a.openPreferences()
	a.couch = couch.New(a.ctx.Frame, &a.prefs.Settings, a.prefs.PlayerName, options.Players)
	a.store = replaystore.New(options.DataDir, a.replaySpace, a.ctx.Toasts.Warn)
	a.session = session.New(a.sessionConfig(), session.Events{
		Closed:       a.onClosed,
		StageChanged: a.onStageChanged,
		Reconnecting: a.onReconnecting,
		Failed:       a.onFailed,
		GuestRefused: a.onGuestRefused,
	})

	assets := matchview.Assets{Frame: a.ctx.Frame, Mixer: options.Mixer, Pack: a.prefs.Pack}
	a.loader = play.NewLoader(a.session, assets)
	a.chat = chat.New(a.ctx, a.session, menus.RoomPromptArea())
	a.replays = replayview.New(replayview.Config{
		Context:    a.ctx,
		Store:      a.store,
		Assets:     assets,
		Settings:   &a.prefs.Settings,
		ClipFolder: filepath.Join(options.DataDir, "clips"),
	})
	a.menus = menus.New(menus.Config{
		Context:      a.ctx,
		Session:      a.session,
		Preferences:  a.prefs,
		Chat:         a.chat,
		Couch:        a.couch,
		CanEnlarge:   options.Page.CanEnlarge,
		Backdrop:     a.backdrop,
		ShowReplays:  func() { a.replays.ShowList(a.menus.Title.Show) },
		SearchNearby: options.SearchNearby,
		StartModJob:  options.StartModJob,
		Brand:        &a.options.Brand,
		Setting:      options.setting(),
		PageServer:   options.Page.Server,
		Unattended:   options.Screenshot != "",
	})
	a.ctx.Input.Update(input.Snapshot{ByTouch: options.Page.IsTouched}, 0) // the first screen depends on it
	a.showFirstScreen()
	return a, nil
}

func (a *App) cacheDir() string { return filepath.Join(a.options.DataDir, "cache") }

func (a *App) loadUI() error {
	atlas := &canvas.Atlas{}
	theme, themeErr := ui.LoadTheme(atlas, a.options.Mixer)
	backdrop, backdropErr := menus.LoadBackdrop(atlas, &a.options.Brand)
	if err := errors.Join(themeErr, backdropErr); err != nil {
		return err
	}
	canvas.SetFallback(systemfont.New(a.cacheDir()), theme.Body.Font, theme.Heading.Font)
	a.backdrop = backdrop
	a.ctx = screen.NewContext(screen.Config{
		Theme:      theme,
		Mixer:      a.options.Mixer,
		Music:      a.options.Brand.Music,
		Clipboard:  a.options.Clipboard,
		Log:        a.options.Log,
		Background: a.drawBackground,
	})
	return nil
}

func (a *App) openPreferences() {
	a.prefs = preferences.Open(a.options.DataDir, a.options.Mixer, a.ctx.Toasts.Warn)
	a.prefs.OnPackChange = a.onPackChange
	if a.options.inBrowser() {
		a.prefs.LinkName = a.options.Name
	} else if a.options.Name != "" {
		a.prefs.Settings.Name = a.options.Name
	}
}

func (a *App) replaySpace() int64 { return int64(a.prefs.Settings.ReplaySpace) * replaystore.Megabyte }

func (a *App) sessionConfig() session.Config {
	config := session.Config{
		Connect:     a.options.Connect,
		StartServer: a.options.StartServer,
		InBrowser:   a.options.inBrowser(),
		OpenPort:    a.options.OpenPort,
		IsHidden:    a.options.Page.IsHidden,
		PageAddress: a.options.Address,
		PageServer:  a.options.Page.Server,
		Key:         a.prefs.Key,
		Cache:       a.options.Page.Cache,
		PinnedKeys:  a.prefs.Servers.Keys,
		Reconnect:   a.options.Screenshot == "",
		Preferences: func() session.Preferences {
			chosen := &a.prefs.Settings
			return session.Preferences{
				Name:         a.prefs.PlayerName(),
				Guests:       a.couch.Guests(),
				DisabledMods: chosen.DisabledMods,
				HostAt:       chosen.HostAt,
			}
		},
	}
	if !a.options.inBrowser() { // a browser has no files
		config.Cache = &remote.FolderCache{Path: a.cacheDir()}
		config.Recorder = a.store
	}
	return config
}

func (a *App) showFirstScreen() {
	options := a.options
	switch {
	case options.Replay.File != "":
		options.Replay.Screenshot = options.Screenshot
		options.Replay.ScreenshotAfter = options.After
		a.replays.Open(options.Replay, a.menus.Title.Show)
	case options.setting() == menus.OnServersPage:
		a.followPageAddress("")
	case options.inBrowser() && options.Brand.Server != "" && options.Enter.Room != "":
		a.followPageAddress(options.Brand.Server)
	case options.Address != "" || options.PlayNow:
		a.menus.Connector.Connect(session.Target{Address: options.Address, Enter: &options.Enter})
	default:
		a.menus.Title.Open()
	}
}

// followPageAddress goes to the room that a browser's address names. One that names nothing leads to the title.
func (a *App) followPageAddress(server string) {
	enter := a.options.Enter
	next := a.menus.Title.Show
	if enter != (protocol.Enter{}) || a.options.Name != "" {
		next = func() { a.menus.Connector.Connect(session.Target{Address: server, Enter: &enter}) }
	}
	a.session.SetPlace(enter)
	a.menus.Title.RequireName(next)
}
