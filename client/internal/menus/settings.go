package menus

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/pack"
	"github.com/perilune-engine/perilune/client/internal/preferences"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
)

var (
	frameCaps    = []int{0, 30, 60, 120, 144, 240}
	replaySpaces = []int{0, 100, 250, 500, 1000, 2000, 5000} // megabytes
)

// settingsMenu changes the settings, each of which applies at once.
type settingsMenu struct {
	ctx          *screen.Context
	prefs        *preferences.Preferences
	showControls func()
	inBrowser    bool
}

// show opens it over the current screen.
func (m *settingsMenu) show() {
	packs := append([]string{""}, pack.List(m.prefs.PackFolder())...)
	m.ctx.ShowList(&screen.List{
		Heading: "Settings",
		Back:    m.ctx.Screens.Bookmark(),
		Rows: func() []ui.Row {
			return slices.Concat(m.playRows(), m.soundRows(), m.pictureRows(), m.desktopRows(packs))
		},
	})
}

func (m *settingsMenu) playRows() []ui.Row {
	s := &m.prefs.Settings
	return []ui.Row{
		ui.HeadingRow("Play"),
		{Label: "Controls", Note: "Choose the keys and buttons of every action, in any game.", Do: m.showControls},
		{
			Label: "Name",
			Cells: []string{cmp.Or(m.prefs.PlayerName(), preferences.DefaultName)},
			Note:  "What other players and the score boards call you, from the next time that you connect.",
			Do:    m.askName,
		},
		ui.SwitchRow("Auto-fire", "The ship fires by itself. You can still hold fire to charge.", &s.AutoFire),
		ui.PercentRow("Game speed", "A slower game, while you are alone in a match. A run that was slowed is unranked.",
			&s.Speed, settings.SlowestSpeed),
	}
}

func (m *settingsMenu) soundRows() []ui.Row {
	s := &m.prefs.Settings
	volumeRow := func(label string, percent *int) ui.Row {
		return ui.PercentRow(label, "", percent, 0).OnChange(m.prefs.ApplyVolumes)
	}
	return []ui.Row{
		ui.HeadingRow("Sound"),
		volumeRow("Master volume", &s.Master),
		volumeRow("Music", &s.Music),
		volumeRow("Effects", &s.Effects),
	}
}

func (m *settingsMenu) pictureRows() []ui.Row {
	s := &m.prefs.Settings
	return []ui.Row{
		ui.HeadingRow("Picture"),
		ui.SwitchRow("Fullscreen", "F11 or Alt+Enter does this at any time.", &s.Fullscreen),
		ui.SwitchRow("Vsync", "Off answers a little sooner, and may tear.", &s.VSync),
		ui.ChoiceRow("Frame cap", "The most frames in a second.", &s.FrameCap, frameCaps, describeFrameCap),
		ui.SwitchRow("High contrast", "Darkens the background, and outlines all that can be hit.", &s.HighContrast),
		ui.ChoiceRow("Colours", "For eyes that miss red (protanopia), green (deuteranopia) or blue (tritanopia).",
			&s.Palette, canvas.Palettes(), screen.Capitalised),
		ui.SwitchRow("Less flash", "Dims flashes, and stops blinking.", &s.LessFlash),
		ui.SwitchRow("No shake", "Keeps the picture still.", &s.NoShake),
	}
}

// desktopRows are those that need files, which a browser does not have.
func (m *settingsMenu) desktopRows(packs []string) []ui.Row {
	if m.inBrowser {
		return nil
	}
	const spaceNote = "Every match is recorded. Beyond this space the oldest replays go, unless you have marked them. " +
		"Off records nothing, and deletes nothing."
	packNote := "Your own sprites and sounds, on any server. Put a folder or a zip in " + m.prefs.PackFolder()
	s := &m.prefs.Settings
	return []ui.Row{
		ui.ChoiceRow("Resource pack", packNote, &s.Pack, packs, describePack).OnChange(m.prefs.ApplyPack),
		ui.HeadingRow("Replays"),
		ui.ChoiceRow("Space for replays", spaceNote, &s.ReplaySpace, replaySpaces, describeSpace),
	}
}

func describeFrameCap(frames int) string {
	if frames == 0 {
		return "None"
	}
	return strconv.Itoa(frames)
}

func describePack(name string) string { return cmp.Or(name, "None") }

func describeSpace(megabytes int) string {
	if megabytes == 0 {
		return "Off"
	}
	return fmt.Sprint(megabytes, " MB")
}

func nameField(prefs *preferences.Preferences) ui.Item {
	field := &ui.Field{Text: prefs.PlayerName(), Hint: preferences.DefaultName, Limit: protocol.MaxName}
	return ui.Item{Label: "Your name", Field: field}
}

func (m *settingsMenu) askName() { askName(m.ctx, nameField(m.prefs), m.prefs.SetPlayerName) }

// askName opens a form over the current screen.
func askName(ctx *screen.Context, name ui.Item, set func(string)) {
	back := ctx.Screens.Bookmark()
	ctx.ShowForm(&screen.Form{
		Heading: "Name",
		Fields:  []ui.Item{name},
		Verb:    "Done",
		Back:    back,
		Submit: func() string {
			set(name.Field.Text)
			back()
			return ""
		},
	})
}
