package replayview

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/replaystore"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/replay"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	tableWidth   = 1824
	tableLeft    = screen.Middle - tableWidth/2 + screen.Margin
	tableInside  = tableWidth - 2*screen.Margin
	tableRows    = 13
	tableRowsTop = screen.ListRowsTop + ui.RowHeight - 4*ui.Pixel
	tableFooter  = screen.ListRowsTop + (tableRows+1)*ui.RowHeight + 8*ui.Pixel
)

// The columns of the table.
const (
	markColumn = iota
	dateColumn
	gameColumn
	playersColumn
	lengthColumn
	scoreColumn
	sizeColumn
)

// columns are placed in pixels of the art.
var columns = [...]struct {
	heading     string
	left, width float64
	align       scene.Align
}{
	markColumn:    {"", 5, 10, scene.AlignLeft},
	dateColumn:    {"Date", 17, 104, scene.AlignLeft},
	gameColumn:    {"Game", 125, 104, scene.AlignLeft},
	playersColumn: {"Players", 233, 158, scene.AlignLeft},
	lengthColumn:  {"Length", 395, 48, scene.AlignRight},
	scoreColumn:   {"Score", 447, 56, scene.AlignRight},
	sizeColumn:    {"Size", 507, 54, scene.AlignRight},
}

type cells [len(columns)]string

// listScreen is a table of the replays in the store.
type listScreen struct {
	ctx      *screen.Context
	store    *replaystore.Store
	settings *settings.Settings
	open     func(_ Options, back func())
	back     func()

	listing    *replaystore.Listing // nil until it has been read
	list       ui.List
	rows       []ui.Row // they are blank, and the cells are drawn over them
	backButton screen.BackButton
}

// ShowList shows the replays in the store. Back is called when the player leaves them.
func (r *Replays) ShowList(back func()) {
	ctx := r.config.Context
	s := &listScreen{
		ctx:        ctx,
		store:      r.config.Store,
		settings:   r.config.Settings,
		open:       r.Open,
		back:       back,
		list:       ui.List{Area: canvas.Box(tableLeft, tableRowsTop, tableInside, tableRows*ui.RowHeight)},
		backButton: ctx.NewBackButton(tableLeft, "Back"),
	}
	s.store.List(s.setListing)
	ctx.Screens.Show(s)
}

func (s *listScreen) setListing(listing replaystore.Listing) {
	s.listing = &listing
	s.rows = make([]ui.Row, len(listing.Entries))
	for i := range s.rows {
		s.rows[i].Do = func() { s.showEntry(listing.Entries[i]) }
	}
}

func (s *listScreen) Update() {
	if s.backButton.Pressed() {
		s.back()
	} else if len(s.rows) > 0 {
		s.list.Update(s.rows, s.ctx.Input, s.ctx.Theme)
	}
}

func (s *listScreen) Draw(c *canvas.Canvas) {
	ctx := s.ctx
	ctx.DrawBackground(c)
	ctx.DrawDialog(c, "Replays", ui.Sky, screen.ListTop, tableWidth, screen.ListHeight)
	s.backButton.Draw(c)
	if len(s.rows) == 0 {
		if s.listing != nil {
			s.drawEmpty(c)
		}
		ctx.DrawHints(c, ctx.Hint(input.Back, "Back"))
		return
	}
	s.drawTable(c)
	s.drawFooter(c)
	ctx.DrawHints(c, ctx.ChooseHint(), ctx.Hint(input.Accept, "Select"), ctx.Hint(input.Back, "Back"))
}

func (s *listScreen) drawEmpty(c *canvas.Canvas) {
	const top = 450
	text := "There are none yet. Every match that you play is recorded."
	if s.settings.ReplaySpace == 0 {
		text = "There are none, and recording is off in Settings."
	}
	advice := screen.Wrap(s.ctx.Theme.Body, "To watch a friend's, put it in "+s.store.Folder(), tableInside)
	s.ctx.DrawCentred(c, text, top, ui.Silver)
	s.ctx.DrawCentred(c, strings.Join(advice, "\n"), top+20*ui.Pixel, ui.Dim)
}

func (s *listScreen) drawTable(c *canvas.Canvas) {
	var headings cells
	for i, column := range columns {
		headings[i] = column.heading
	}
	s.drawCells(c, headings, tableRowsTop-14*ui.Pixel, ui.Sky)
	s.list.Draw(c, s.rows, s.ctx.Theme)
	for i := range s.listing.Entries {
		if !s.list.Shows(i) {
			continue
		}
		entry := &s.listing.Entries[i]
		color := ui.Silver
		if entry.Problem != nil {
			color = ui.Alarm
		}
		s.drawCells(c, cellsOf(entry), s.list.RowArea(i).Min.Y+3*ui.Pixel, color)
	}
}

func (s *listScreen) drawCells(c *canvas.Canvas, row cells, y float64, color scene.Color) {
	for i, column := range columns {
		style := s.ctx.Theme.Body.Colored(color).Aligned(column.align)
		if i == markColumn {
			style = style.Colored(ui.Amber)
		}
		x := column.left + column.width*float64(column.align)/2
		c.Text(style.Truncate(row[i], column.width*ui.Pixel), tableLeft+x*ui.Pixel, y, style)
	}
}

// drawFooter says how the focused replay ends, and at the top, how much space they all take.
func (s *listScreen) drawFooter(c *canvas.Canvas) {
	space := fmt.Sprintf("%s of %d MB", describeBytes(s.listing.Used), s.settings.ReplaySpace)
	if s.settings.ReplaySpace == 0 {
		space = describeBytes(s.listing.Used) + ", and recording is off"
	}
	ending := describeEnding(&s.listing.Entries[s.list.Focus])
	style := s.ctx.Theme.Body.Colored(ui.Dim)
	c.Fill(canvas.Box(tableLeft, tableFooter-6*ui.Pixel, tableInside, ui.Pixel), canvas.TintOf(ui.Slate))
	c.Text(style.Truncate(ending, tableInside), tableLeft, tableFooter, style)
	c.Text(space, tableLeft+tableInside, screen.ListTop+13*ui.Pixel, style.Aligned(scene.AlignRight))
}

func cellsOf(e *replaystore.Entry) cells {
	row := cells{
		dateColumn:   e.Began.Local().Format("2006-01-02 15:04"),
		lengthColumn: "-",
		scoreColumn:  "-",
		sizeColumn:   describeBytes(e.Size),
	}
	if e.Marked || e.Foreign {
		row[markColumn] = "★"
	}
	if e.Problem != nil {
		row[gameColumn] = "Unreadable"
		row[playersColumn] = filepath.Base(e.Path)
		return row
	}
	row[gameColumn] = e.Title
	row[playersColumn] = strings.Join(e.Players, ", ")
	row[lengthColumn] = replay.Clock(e.Length())
	if e.Score != nil {
		row[scoreColumn] = fmt.Sprint(*e.Score)
	}
	return row
}

func describeBytes(bytes int64) string {
	if bytes < replaystore.Megabyte {
		return fmt.Sprint((bytes+999)/1000, " kB")
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/replaystore.Megabyte)
}

func describeEnding(e *replaystore.Entry) string {
	switch {
	case e.Problem != nil:
		return screen.Capitalised(e.Problem.Error()) + "."
	case !e.Closed:
		return "The recording was cut short. What there is of it plays."
	case e.Outcome == "":
		return "The match was left before its end."
	}
	return "The match ended in " + e.Outcome + "."
}
