package replayview

import (
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/replaystore"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

// showEntry shows what can be done with one replay of the list.
func (s *listScreen) showEntry(entry replaystore.Entry) {
	back := s.ctx.Screens.Bookmark()
	s.ctx.ShowList(&screen.List{Heading: "Replay", Rows: func() []ui.Row { return s.entryRows(&entry, back) }, Back: back})
}

func (s *listScreen) entryRows(entry *replaystore.Entry, back func()) []ui.Row {
	rows := []ui.Row{
		{
			Label: "▶ Watch",
			Color: ui.Amber,
			Note:  describeEnding(entry),
			Do:    func() { s.open(Options{File: entry.Path}, back) },
		},
		s.keepRow(entry),
		{
			Label: "Export",
			Note:  "Makes one file to share, with the game's pictures and sounds in it.",
			Do:    func() { s.store.Export(entry.Path, s.reportExport) },
		},
		{Label: "Delete", Note: entry.Path, Do: func() { s.confirmDelete(entry, back) }},
		ui.HeadingRow("About it"),
	}
	details := cellsOf(entry)
	for i := dateColumn; i < len(columns); i++ {
		rows = append(rows, ui.Row{Label: columns[i].heading, Cells: []string{details[i]}, Note: details[i], Color: ui.Dim})
	}
	return rows
}

func (s *listScreen) keepRow(entry *replaystore.Entry) ui.Row {
	if entry.Foreign {
		return ui.Row{
			Label: "Keep",
			Cells: []string{"Always"},
			Note:  "You have put this file here, or named it, so only you can delete it.",
		}
	}
	row := ui.SwitchRow("Keep", "A replay that is kept stays when older ones must make room.", &entry.Marked)
	return row.OnChange(func() {
		s.store.Mark(entry.Path, entry.Marked)
		s.replaceEntry(entry.Path, *entry)
	})
}

func (s *listScreen) confirmDelete(entry *replaystore.Entry, backToList func()) {
	cancel := s.ctx.Screens.Bookmark()
	confirm := func() {
		s.store.Delete(entry.Path)
		s.replaceEntry(entry.Path)
		backToList()
	}
	details := cellsOf(entry)
	s.ctx.ShowMessage(&screen.Message{
		Heading: "Delete this replay?",
		Text:    details[gameColumn] + ", " + details[dateColumn],
		Advice:  "It cannot be brought back.",
		Back:    cancel,
		Buttons: []ui.Item{{Label: "Cancel", Do: cancel}, {Label: "Delete", Do: confirm}},
	})
}

// replaceEntry replaces or removes a row of the table at once, and asks the store for the true listing.
func (s *listScreen) replaceEntry(path string, replacement ...replaystore.Entry) {
	entries := s.listing.Entries
	if i := slices.IndexFunc(entries, func(e replaystore.Entry) bool { return e.Path == path }); i >= 0 {
		s.setListing(replaystore.Listing{Entries: slices.Replace(entries, i, i+1, replacement...), Used: s.listing.Used})
	}
	s.store.List(s.setListing)
}

func (s *listScreen) reportExport(path string, missing int) {
	s.ctx.Toasts.Show("Exported to "+path, ui.Silver)
	if missing > 0 {
		s.ctx.Toasts.Warn(fmt.Errorf("it lacks %d pictures and sounds that are no longer on this computer", missing))
	}
}
