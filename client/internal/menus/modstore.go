package menus

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/internal/modjob"
)

const (
	maxIndexLink = 500
	// maxOffered bounds the rows, which are made in each frame.
	maxOffered = 2000
)

// ModJob is a change to the mod folder that is under way. A *localserver.Job is one, and documents these methods.
type ModJob interface {
	Report() modjob.Report
	Cancel()
}

// ModStore browses the indexes, and installs, updates and removes mods. Its jobs run one
// after another, and go on whichever screen is shown.
type ModStore struct {
	ctx       *screen.Context
	startJob  func(modjob.Job) ModJob
	onChanged func()
	settings  *settings.Settings

	running   ModJob // or nil
	waiting   []modjob.Job
	listing   modjob.Listing
	list      *screen.List // as it was last shown
	typedLink string       // of an index, until it has been added
}

// Drop installs the files that were dropped on the window.
func (m *ModStore) Drop(paths []string) {
	for _, path := range paths {
		m.ctx.Toasts.Show("Installing "+filepath.Base(path), ui.Sky)
		m.request(modjob.Install, path)
	}
}

func (m *ModStore) request(action modjob.Action, argument string) {
	if action == modjob.Install { // it may have been switched off before it was removed
		m.settings.DisabledMods = slices.DeleteFunc(m.settings.DisabledMods, func(id string) bool { return id == argument })
	}
	m.waiting = append(m.waiting, modjob.Job{Action: action, Argument: argument})
}

// Poll must be called in each frame.
func (m *ModStore) Poll() {
	if m.running != nil && m.running.Report().IsDone {
		m.finish(m.running.Report())
		m.running = nil
	}
	if m.running == nil && len(m.waiting) > 0 {
		m.running = m.startJob(m.waiting[0])
		m.waiting = m.waiting[1:]
	}
}

func (m *ModStore) finish(report modjob.Report) {
	if len(report.Listing.Mods) > 0 {
		m.listing = report.Listing
	}
	if len(report.Changes) > 0 {
		m.ctx.Toasts.Show(strings.Join(report.Changes, ". ")+".", ui.Sky)
		m.onChanged()
	}
	problem := screen.Capitalised(screen.Printable(report.Error))
	switch {
	case problem == "":
		m.typedLink = ""
	case m.ctx.Screens.Current() == m.list:
		m.showProblem("Nothing was changed", problem)
	default: // a dialog would interrupt whatever the player has gone on to
		m.ctx.Toasts.Show(problem, ui.Alarm)
	}
}

func (m *ModStore) showProblem(heading, problem string) {
	m.ctx.Theme.Play(ui.ErrorSound)
	m.ctx.ShowMessage(&screen.Message{Heading: heading, Text: problem, Back: m.ctx.Screens.Bookmark()})
}

func (m *ModStore) show() {
	m.request(modjob.List, "")
	m.list = &screen.List{Heading: "Get more mods", Rows: m.rows, Back: m.ctx.Screens.Bookmark()}
	m.ctx.ShowList(m.list)
}

func (m *ModStore) rows() []ui.Row {
	rows := []ui.Row{m.statusRow()}
	for _, mod := range firstFew(m.listing.Mods, maxOffered) {
		if mod.Offered != "" || mod.IsRemovable {
			rows = append(rows, m.modRow(mod))
		}
	}
	rows = append(rows, ui.HeadingRow("Indexes"))
	for _, problem := range m.listing.Problems {
		text := screen.Capitalised(screen.Printable(problem))
		explain := func() { m.showProblem("An index cannot be read", text) }
		rows = append(rows, ui.Row{Label: "An index cannot be read", Color: ui.Alarm, Note: text, Do: explain})
	}
	for _, index := range m.listing.Indexes {
		rows = append(rows, ui.Row{Label: index, Note: index, Do: func() { m.askToForget(index) }})
	}
	return append(rows, ui.Row{
		Label: "Add an index",
		Note:  "An index is a web page that lists mods. None is used until you add it.",
		Do:    m.askForIndex,
	})
}

// statusRow is always there, so that the rows below it keep their places.
func (m *ModStore) statusRow() ui.Row {
	if m.running == nil {
		return ui.Row{
			Label: "Read the indexes again",
			Note:  "You can also drop a mod's zip on this window.",
			Do:    func() { m.request(modjob.List, "") },
		}
	}
	report := m.running.Report()
	row := ui.Row{Label: "Working", Color: ui.Amber, Note: report.Status + "\nSelect to cancel.", Do: m.running.Cancel}
	if report.Progress > 0 {
		row.Label = "Downloading"
		row.Gauge = &report.Progress
		row.Cells = []string{fmt.Sprintf("%.0f%%", 100*report.Progress)}
	}
	return row
}

func (m *ModStore) modRow(mod modjob.Mod) ui.Row {
	row := ui.Row{Label: mod.Name, Note: mod.Description, Do: func() { m.showMod(mod) }}
	switch {
	case mod.Installed == "":
		row.Cells = []string{mod.Offered, "Install"}
	case mod.Offered != "":
		row.Cells = []string{mod.Installed, "Update"}
		row.Color = ui.Amber
	default:
		row.Cells = []string{mod.Installed, "Installed"}
	}
	return row
}

// button asks for a job, and goes back to the list.
func (m *ModStore) button(label string, action modjob.Action, argument string) ui.Item {
	back := m.ctx.Screens.Bookmark()
	return ui.Item{Label: label, Do: func() {
		m.request(action, argument)
		back()
	}}
}

func (m *ModStore) showMod(mod modjob.Mod) {
	var buttons []ui.Item
	advice := "Version " + mod.Installed + " is installed."
	offer := fmt.Sprintf("Version %s is a download of %.1f MB, besides any mods that it needs.",
		mod.Offered, max(0.1, float64(mod.Bytes)/1e6))
	switch {
	case mod.Installed == "":
		advice = offer
		buttons = append(buttons, m.button("Install", modjob.Install, mod.ID))
	case mod.Offered != "":
		advice += "\n" + offer
		buttons = append(buttons, m.button("Update", modjob.Update, mod.ID))
	}
	if mod.IsRemovable {
		buttons = append(buttons, m.button("Remove", modjob.Remove, mod.ID))
	}
	m.ask(listHeading(m.ctx, mod.Name), screen.Printable(mod.Description), advice, buttons...)
}

func (m *ModStore) askToForget(index string) {
	m.ask("Remove this index?", index, "The mods that came from it stay.", m.button("Remove", modjob.RemoveIndex, index))
}

func (m *ModStore) ask(heading, text, advice string, buttons ...ui.Item) {
	back := m.ctx.Screens.Bookmark()
	buttons = append(buttons, ui.Item{Label: "Back", Do: back})
	m.ctx.ShowMessage(&screen.Message{
		Heading: heading, Text: text, Advice: advice, Back: back, Buttons: buttons, IsCalm: true,
	})
}

func (m *ModStore) askForIndex() {
	back := m.ctx.Screens.Bookmark()
	field := &ui.Field{Hint: "such as https://example.org/mods/", Limit: maxIndexLink, PasteReplaces: true}
	field.Text = m.typedLink
	m.ctx.ShowForm(&screen.Form{
		Heading: "Add an index",
		Fields:  []ui.Item{{Label: "The link to its page", Field: field}},
		Verb:    "Add",
		Back:    back,
		Submit: func() string {
			link := strings.TrimSpace(field.Text)
			if link == "" {
				return "Paste the link first."
			}
			m.typedLink = link
			m.request(modjob.AddIndex, link)
			back()
			return ""
		},
	})
}
