package menus

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/preferences"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/release"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const titleMenuTop = 474

// Title owns the main menu, and the screens that come before it.
type Title struct {
	ctx        *screen.Context
	session    *session.Session
	prefs      *preferences.Preferences
	backdrop   *Backdrop
	brand      *brand.Brand
	setting    Setting
	pageServer string
	fullscreen *fullscreenButton

	connector                 *Connector
	lobby                     *lobby
	mods                      *modsMenu
	showSettings, showReplays func()
}

// Open shows the first screen. An exported game starts at once, unless it has a logo to show or a choice to offer.
func (t *Title) Open() {
	switch {
	case t.brand.Intro && t.prefs.Progress.Saved == nil: // its Play would start afresh
		t.showIntro()
	case t.brand.Logo != nil || t.brand.Server != "" || t.prefs.Progress.Saved != nil:
		t.Show()
	default:
		t.quickPlay()
	}
}

// Show leaves any server, and shows the main menu.
func (t *Title) Show() {
	t.mods.isOpen = false
	t.session.Close()
	t.session.SetPlace(protocol.Enter{})
	t.ctx.Music.Play()
	items := t.items()
	s := &TitleScreen{Menu: ui.Grid(titleMenuTop, items...), ctx: t.ctx, backdrop: t.backdrop}
	if saved := t.prefs.Progress.Saved; saved != nil {
		top := ui.ButtonRow(titleMenuTop, ui.Item{Label: "Continue", Do: t.lobby.continueRun}, items[0])
		s.Menu.Items = slices.Concat(top.Items, s.Menu.Items[1:])
		s.saved = saved.Caption
		if server, err := address.Parse(saved.Server); err == nil {
			s.saved += ", on " + server.Host
		}
	}
	s.fullscreen = t.fullscreen
	s.version = cmp.Or(t.brand.Version, release.Version)
	if t.setting == OnServersPage {
		s.greeting = t.greeting
	}
	t.ctx.Screens.Show(s)
}

func (t *Title) items() []ui.Item {
	named := func(next func()) func() { return func() { t.RequireName(next) } }
	about := []ui.Item{{Label: "Settings", Do: t.showSettings}, {Label: "Credits", Do: t.showCredits}}
	if t.setting == OnServersPage {
		return append([]ui.Item{
			{Label: "Quick play", Do: named(t.quickPlay)},
			{Label: "Rooms", Do: named(func() { t.lobby.openRooms("") })},
			{Label: "Games", Do: named(t.lobby.openGames)},
		}, about...)
	}
	items := []ui.Item{{Label: "Play", Do: t.quickPlay}}
	if t.brand.Server != "" {
		items = append(items, ui.Item{Label: "Play online", Do: named(func() { t.lobby.openRooms(t.brand.Server) })})
	}
	items = append(items, ui.Item{Label: "Games", Do: t.lobby.openGames})
	if t.setting == OnExportedPage {
		return append(items, about...)
	}
	return slices.Concat(items, []ui.Item{
		{Label: "Replays", Do: t.showReplays},
		{Label: "Join", Do: t.lobby.showJoin},
		{Label: "Host", Do: t.lobby.host},
		{Label: "Mods", Do: t.mods.open},
	}, about, []ui.Item{{Label: "Quit", Do: func() { t.ctx.Quit(nil) }}})
}

func (t *Title) quickPlay() { t.connector.Connect(session.Target{Enter: &protocol.Enter{}}) }

// greeting says whose server the page is of, and who the player is on it.
func (t *Title) greeting() string {
	greeting := "Welcome to " + t.pageServer
	if name := t.prefs.PlayerName(); name != "" {
		greeting += ", " + name
	}
	return greeting
}

// RequireName calls next, after asking for a name if the player has never chosen one.
func (t *Title) RequireName(next func()) {
	if t.prefs.PlayerName() != "" {
		next()
		return
	}
	t.ctx.Music.Play()
	name := nameField(t.prefs)
	t.ctx.ShowForm(&screen.Form{
		Heading: "Welcome",
		Fields:  []ui.Item{name},
		Note:    "What other players will call you. Settings can change it.",
		Verb:    "Continue",
		Back:    t.Show,
		Submit: func() string {
			t.prefs.SetPlayerName(name.Field.Text)
			t.prefs.Save()
			next()
			return ""
		},
	})
}

// TitleScreen is the main menu.
type TitleScreen struct {
	Menu ui.Menu

	ctx        *screen.Context
	backdrop   *Backdrop
	fullscreen *fullscreenButton
	version    string
	saved      string        // what Continue leads to, if it is there
	greeting   func() string // nil except on a server's page
}

// Update runs the menu.
func (s *TitleScreen) Update() {
	s.fullscreen.update()
	s.Menu.Update(s.ctx.Input, s.ctx.Theme)
}

// Draw draws the menu, while the ship and the logo slide in.
func (s *TitleScreen) Draw(c *canvas.Canvas) {
	const entranceSeconds = 1.2
	ctx := s.ctx
	age := ctx.Screens.Age()
	away := 1 - motion.EaseOut.Apply(age/entranceSeconds)
	s.backdrop.Draw(c, ctx.Time)
	s.backdrop.drawShip(c, 42-500*away, 690+60*away, ctx.Time)
	s.backdrop.drawLogo(c, ctx.Theme, 108-60*away, ctx.Time)
	s.Menu.Draw(c, ctx.Theme, ctx.Time)
	s.fullscreen.draw(c)
	var line string
	if s.saved != "" && s.Menu.Focus == 0 {
		line = s.saved
	} else if s.greeting != nil {
		line = s.greeting()
	}
	ctx.DrawCentred(c, ctx.Theme.Body.Truncate(line, canvas.Width*3/4), titleMenuTop-20*ui.Pixel, ui.Amber)

	hints := []screen.Hint{ctx.ChooseHint(), ctx.Hint(input.Accept, "Select")}
	if ctx.Input.Device() != input.Gamepad {
		hints = append(hints, screen.Hint{Button: "F11", Meaning: "Fullscreen"})
	}
	ctx.DrawHints(c, hints...)
	version := ctx.Theme.Body.Colored(ui.Steel).Aligned(scene.AlignRight)
	c.Text("v"+s.version, canvas.Width-8*ui.Pixel, canvas.Height-16*ui.Pixel, version)
	screen.Darken(c, 1-age/screen.FadeSeconds)
}
