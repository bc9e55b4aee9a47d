// Package menus is the screens outside a match, and those that open over one. Each group of
// screens has an owner:
//
//	Title         the intro, the main menu and the credits
//	Connector     the wait for a server, and what follows a failure
//	lobby         joining, hosting, and choosing a game or a room
//	finder        the games on the local network, and the servers that were played on
//	Room          the room before a match, the pause menu and the scores
//	settingsMenu  the settings and the controls
//	playersMenu   the people at this screen
//	modsMenu      the mods of local play
//	ModStore      installing, updating and removing those
//
// New wires them together.
package menus

import (
	"github.com/perilune-engine/perilune/client/internal/chat"
	"github.com/perilune-engine/perilune/client/internal/couch"
	"github.com/perilune-engine/perilune/client/internal/preferences"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/modjob"
)

// Config is what the menus need.
type Config struct {
	Context      *screen.Context
	Session      *session.Session
	Preferences  *preferences.Preferences
	Chat         *chat.Chat
	Couch        *couch.Couch
	Backdrop     *Backdrop
	ShowReplays  func()
	SearchNearby func() (servers []string, _ error)
	StartModJob  func(modjob.Job) ModJob

	Brand      *brand.Brand
	Setting    Setting
	PageServer string // in a browser, the name of the page's server
	CanEnlarge bool   // the window can fill the screen
	Unattended bool   // a failure ends the run, since nobody would read it
}

// Setting is where the client runs.
type Setting uint8

// The settings.
const (
	OnDesktop      Setting = iota
	OnServersPage          // in a browser, with that one server
	OnExportedPage         // in a browser, with a server of its own, and perhaps the brand's
)

// Menus is the owners through which the rest of the client opens a menu.
type Menus struct {
	Title     *Title
	Connector *Connector
	Room      *Room
	Mods      *ModStore
}

// New returns the menus, of which none is shown yet.
func New(config Config) Menus {
	ctx, current, prefs := config.Context, config.Session, config.Preferences
	inBrowser := config.Setting != OnDesktop
	fullscreen := &fullscreenButton{ctx: ctx, isOn: &prefs.Settings.Fullscreen, isPossible: config.CanEnlarge}
	title := &Title{
		fullscreen:  fullscreen,
		ctx:         ctx,
		session:     current,
		prefs:       prefs,
		backdrop:    config.Backdrop,
		brand:       config.Brand,
		setting:     config.Setting,
		pageServer:  config.PageServer,
		showReplays: config.ShowReplays,
	}
	connector := &Connector{
		ctx:        ctx,
		session:    current,
		settings:   &prefs.Settings,
		inBrowser:  inBrowser,
		unattended: config.Unattended,
		showTitle:  title.Show,
	}
	games := &gameChooser{ctx: ctx, session: current, profile: prefs.Profile}
	rooms := &lobby{ctx: ctx, session: current, prefs: prefs, connector: connector, games: games, showTitle: title.Show}
	rooms.searchNearby = config.SearchNearby
	controls := &controlsMenu{ctx: ctx, session: current, connector: connector}
	settings := &settingsMenu{ctx: ctx, prefs: prefs, inBrowser: inBrowser}
	settings.showControls = func() { controls.open(config.Couch.First()) }
	mods := &modsMenu{ctx: ctx, session: current, settings: &prefs.Settings, connector: connector, back: title.Show}
	mods.builtIn = config.Brand.Mods
	mods.store = &ModStore{ctx: ctx, startJob: config.StartModJob, onChanged: mods.refresh, settings: &prefs.Settings}
	room := &Room{
		ctx:          ctx,
		session:      current,
		chat:         config.Chat,
		games:        games,
		players:      &playersMenu{ctx: ctx, couch: config.Couch, prefs: prefs, controls: controls},
		fullscreen:   fullscreen,
		showSettings: settings.show,
		showTitle:    title.Show,
	}

	// These lead back to screens that themselves need a connector or the title.
	connector.showLobby = rooms.show
	connector.showJoin = rooms.showJoin
	title.connector = connector
	title.lobby = rooms
	title.showSettings = settings.show
	title.mods = mods
	return Menus{Title: title, Connector: connector, Room: room, Mods: mods.store}
}

// maxListed is the most rooms, people or scores in a list, since a server may send any number.
const maxListed = 300

// firstFew returns at most the first n of a list that a server has sent.
func firstFew[T any](list []T, n int) []T { return list[:min(len(list), n)] }
