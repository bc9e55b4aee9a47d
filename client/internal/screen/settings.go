package screen

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/pack"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
)

func (a *App) showSettings(back func()) {
	s := a.settings
	packs := append([]string{""}, pack.List(a.packFolder())...)
	a.showList("Settings", back, func() []ui.Row {
		rows := []ui.Row{
			headingRow("Play"),
			{Label: "Controls", Note: "Choose the keys and buttons of every action, in any game.", Do: a.openControls},
			{
				Label: "Name",
				Cells: []string{cmp.Or(a.playerName(), unnamed)},
				Note:  "What other players and the score boards call you, from the next time that you connect.",
				Do:    a.askName,
			},
			switchRow("Auto-fire", "The ship fires by itself. You can still hold fire to charge.", &s.AutoFire),
			percentRow("Game speed", "A slower game, while you are alone in a match. A run that was slowed is unranked.", &s.Speed, settings.SlowestSpeed),
			headingRow("Sound"),
			then(percentRow("Master volume", "", &s.Master, 0), a.setVolumes),
			then(percentRow("Music", "", &s.Music, 0), a.setVolumes),
			then(percentRow("Effects", "", &s.Effects, 0), a.setVolumes),
			headingRow("Picture"),
			switchRow("Fullscreen", "F11 or Alt+Enter does this at any time.", &s.Fullscreen),
			switchRow("Vsync", "Off answers a little sooner, and may tear.", &s.VSync),
			choiceRow("Frame cap", "The most frames in a second.", &s.FrameCap, []int{0, 30, 60, 120, 144, 240}, func(most int) string {
				return cmp.Or(map[int]string{0: "None"}[most], strconv.Itoa(most))
			}),
			switchRow("High contrast", "Darkens the background, and outlines all that can be hit.", &s.HighContrast),
			choiceRow("Colours", "For eyes that miss red (protanopia), green (deuteranopia) or blue (tritanopia).", &s.Palette, canvas.Palettes(), capitalised),
			switchRow("Less flash", "Dims flashes, and stops blinking.", &s.LessFlash),
			switchRow("No shake", "Keeps the picture still.", &s.NoShake),
		}
		if a.inBrowser() {
			return rows
		}
		return append(rows, then(choiceRow("Resource pack", "Your own sprites and sounds, on any server. Put a folder or a zip in "+a.packFolder(),
			&s.Pack, packs, func(name string) string {
				return cmp.Or(name, "None")
			}), a.openPack), headingRow("Replays"), a.replaySpaceRow())
	})
}

func (a *App) setVolumes() {
	// Loudness is heard as about the root of the gain.
	gain := func(percent int) float64 { return float64(percent*percent) / 1e4 }
	a.options.Mixer.SetVolumes(audio.Volumes{
		Master:  gain(a.settings.Master),
		Music:   gain(a.settings.Music),
		Effects: gain(a.settings.Effects),
	})
}

func (a *App) nameField() ui.Item {
	return ui.Item{Label: "Your name", Field: &ui.Field{Text: a.playerName(), Hint: unnamed, Limit: protocol.MaxName}}
}

func (a *App) takeName(item ui.Item) {
	a.settings.Name = cmp.Or(strings.TrimSpace(item.Field.Text), a.settings.Name, unnamed)
	a.linkName = ""
}

func (a *App) askName() {
	name, back := a.nameField(), a.wayBack()
	a.showForm("Name", "Done", back, func() string {
		a.takeName(name)
		back()
		return ""
	}, name)
}

// variables is the settings, as the workshop's console changes them.
type variables struct{ *App }

func (v variables) All() map[string]string { return v.settings.All() }

func (v variables) Set(key, value string) error {
	was := v.settings.Pack
	err := v.settings.Set(key, value)
	v.setVolumes()
	if v.settings.Pack != was {
		v.openPack()
	}
	return err
}

func (a *App) replaySpaceRow() ui.Row {
	note := "Every match is recorded. Beyond this space the oldest replays go, unless you have marked them. Off records nothing, and deletes nothing."
	return choiceRow("Space for replays", note, &a.settings.ReplaySpace, []int{0, 100, 250, 500, 1000, 2000, 5000}, func(space int) string {
		if space == 0 {
			return "Off"
		}
		return fmt.Sprint(space, " MB")
	})
}
