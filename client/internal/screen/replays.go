package screen

// The shelf of replays: recording to it, its list, and what can be done with an entry.

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/replaystore"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/replay"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	replaysWidth  = 1824
	replaysLeft   = middle - replaysWidth/2 + margin
	replaysInside = replaysWidth - 2*margin
	replaysRows   = 13
	replaysFooter = listTop + headingHeight + (replaysRows+1)*ui.RowHeight + 8*ui.Pixel
)

// replayColumns are placed in pixels of the art.
var replayColumns = [...]struct {
	heading     string
	left, width float64
	align       scene.Align
}{
	{"", 5, 10, scene.AlignLeft}, {"Date", 17, 104, scene.AlignLeft},
	{"Game", 125, 104, scene.AlignLeft}, {"Players", 233, 158, scene.AlignLeft},
	{"Length", 395, 48, scene.AlignRight}, {"Score", 447, 56, scene.AlignRight}, {"Size", 507, 54, scene.AlignRight},
}

type replayCells [len(replayColumns)]string

// replaysScreen is a table of what is on the shelf.
type replaysScreen struct {
	*App
	listing *replaystore.Listing // nil until it has been read
	list    ui.List
	rows    []ui.Row // they are blank, and the cells are drawn over them
	leave   ui.Item
}

func (a *App) showReplays() {
	s := &replaysScreen{
		App:   a,
		list:  ui.List{Area: canvas.Box(replaysLeft, listTop+headingHeight+ui.RowHeight-4*ui.Pixel, replaysInside, replaysRows*ui.RowHeight)},
		leave: backButton(replaysLeft),
	}
	a.shelf.List(s.fill)
	a.show(s)
}

func (s *replaysScreen) fill(listing replaystore.Listing) {
	s.listing, s.rows = &listing, make([]ui.Row, len(listing.Entries))
	for i := range s.rows {
		s.rows[i].Do = func() { s.showEntry(listing.Entries[i]) }
	}
}

func (s *replaysScreen) update() {
	if s.goesBack() || s.mouseIsOn(s.leave) && s.input.Triggered(input.Click) {
		s.showTitle()
	} else if len(s.rows) > 0 {
		s.list.Update(s.rows, &s.input, s.theme)
	}
}

func describeSize(bytes int64) string {
	if bytes < megabyte {
		return fmt.Sprint((bytes+999)/1000, " kB")
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/megabyte)
}

func cellsOf(e *replaystore.Entry) replayCells {
	mark, date, score := "", e.Began.Local().Format("2006-01-02 15:04"), "-"
	if e.Marked || e.Foreign {
		mark = "★"
	}
	if e.Problem != nil {
		return replayCells{mark, date, "Unreadable", filepath.Base(e.Path), "-", "-", describeSize(e.Size)}
	}
	if e.Score != nil {
		score = fmt.Sprint(*e.Score)
	}
	return replayCells{
		mark, date, e.Title, strings.Join(e.Players, ", "), replay.Clock(e.Length()), score, describeSize(e.Size),
	}
}

func describeEnd(e *replaystore.Entry) string {
	switch {
	case e.Problem != nil:
		return capitalised(e.Problem.Error()) + "."
	case !e.Closed:
		return "The recording was cut short. What there is of it plays."
	case e.Outcome == "":
		return "The match was left before its end."
	}
	return "The match ended in " + e.Outcome + "."
}

func (s *replaysScreen) drawCells(c *canvas.Canvas, cells replayCells, y float64, color scene.Color) {
	for i, column := range replayColumns {
		style, x := s.theme.Body.Colored(color).Aligned(column.align), column.left+column.width*float64(column.align)/2
		if i == 0 {
			style = style.Colored(ui.Amber)
		}
		c.Text(style.Truncate(cells[i], column.width*ui.Pixel), replaysLeft+x*ui.Pixel, y, style)
	}
}

func (s *replaysScreen) draw(c *canvas.Canvas) {
	s.drawGround(c)
	s.drawDialog(c, "Replays", ui.Sky, listTop, replaysWidth, listHeight)
	s.leave.DrawButton(c, s.theme, s.mouseIsOn(s.leave), s.time)
	if len(s.rows) == 0 {
		if s.listing != nil {
			s.drawEmpty(c)
		}
		s.drawHints(c, s.hint(input.Back, "Back"))
		return
	}
	var headings replayCells
	for i, column := range replayColumns {
		headings[i] = column.heading
	}
	s.drawCells(c, headings, s.list.Area.Min.Y-14*ui.Pixel, ui.Sky)
	s.list.Draw(c, s.rows, s.theme)
	for i := range s.listing.Entries {
		if e, row := &s.listing.Entries[i], s.list.RowArea(i); s.list.Area.Holds(row.Min.Add(motion.Vec{X: 1, Y: 1})) {
			s.drawCells(c, cellsOf(e), row.Min.Y+3*ui.Pixel, map[bool]scene.Color{true: ui.Silver, false: ui.Alarm}[e.Problem == nil])
		}
	}

	space := fmt.Sprintf("%s of %d MB", describeSize(s.listing.Used), s.settings.ReplaySpace)
	if s.settings.ReplaySpace == 0 {
		space = describeSize(s.listing.Used) + ", and recording is off"
	}
	c.Fill(canvas.Box(replaysLeft, replaysFooter-6*ui.Pixel, replaysInside, ui.Pixel), canvas.TintOf(ui.Slate))
	style := s.theme.Body.Colored(ui.Dim)
	c.Text(style.Truncate(describeEnd(&s.listing.Entries[s.list.Focus]), replaysInside), replaysLeft, replaysFooter, style)
	c.Text(space, replaysLeft+replaysInside, listTop+13*ui.Pixel, style.Aligned(scene.AlignRight))
	s.drawHints(c, s.upAndDown(), s.hint(input.Accept, "Select"), s.hint(input.Back, "Back"))
}

func (s *replaysScreen) drawEmpty(c *canvas.Canvas) {
	text := "There are none yet. Every match that you play is recorded."
	if s.settings.ReplaySpace == 0 {
		text = "There are none, and recording is off in Settings."
	}
	s.drawCentred(c, text, 450, ui.Silver)
	s.drawCentred(c, strings.Join(s.wrap("To watch a friend's, put it in "+s.shelf.Folder(), replaysInside), "\n"), 450+20*ui.Pixel, ui.Dim)
}

func (s *replaysScreen) showEntry(e replaystore.Entry) {
	back, cells := s.wayBack(), cellsOf(&e)
	// The table changes at once, and the shelf's own word follows.
	amend := func(change func([]replaystore.Entry, int) []replaystore.Entry) {
		if i := slices.IndexFunc(s.listing.Entries, func(other replaystore.Entry) bool { return other.Path == e.Path }); i >= 0 {
			s.fill(replaystore.Listing{Entries: change(s.listing.Entries, i), Used: s.listing.Used})
		}
		s.shelf.List(s.fill)
	}
	erase := func() {
		s.shelf.Delete(e.Path)
		amend(func(entries []replaystore.Entry, i int) []replaystore.Entry { return slices.Delete(entries, i, i+1) })
		back()
	}
	s.showList("Replay", back, func() []ui.Row {
		keep := then(switchRow("Keep", "A replay that is kept stays when older ones must make room.", &e.Marked), func() {
			s.shelf.Mark(e.Path, e.Marked)
			amend(func(entries []replaystore.Entry, i int) []replaystore.Entry {
				return slices.Replace(entries, i, i+1, e)
			})
		})
		if e.Foreign {
			keep = ui.Row{
				Label: "Keep",
				Cells: []string{"Always"},
				Note:  "You have put this file here, or named it, so only you can delete it.",
			}
		}
		rows := []ui.Row{
			{Label: "▶ Watch", Color: ui.Amber, Note: describeEnd(&e), Do: func() {
				s.openReplay(ReplayOptions{File: e.Path}, back)
			}},
			keep,
			{Label: "Export", Note: "Makes one file to share, with the game's pictures and sounds in it.", Do: func() {
				s.shelf.Export(e.Path, s.tellOfExport)
			}},
			{Label: "Delete", Note: e.Path, Do: func() {
				here := s.wayBack()
				s.showMessage("Delete this replay?", cells[2]+", "+cells[1], "It cannot be brought back.", here, ui.Item{Label: "Cancel", Do: here}, ui.Item{Label: "Delete", Do: erase})
			}},
			headingRow("About it"),
		}
		for i, column := range replayColumns[1:] {
			rows = append(rows, ui.Row{Label: column.heading, Cells: []string{cells[i+1]}, Note: cells[i+1], Color: ui.Dim})
		}
		return rows
	})
}

func (a *App) tellOfExport(path string, missing int) {
	a.tell("Exported to "+path, ui.Silver)
	if missing > 0 {
		a.warn(fmt.Errorf("it lacks %d pictures and sounds that are no longer on this computer", missing))
	}
}

func (a *App) openShelf() {
	a.shelf = replaystore.New(a.options.DataDir, func() int64 { return int64(a.settings.ReplaySpace) * megabyte }, a.warn)
}

// attendShelf ends a recording with its match, which goes on through a return to a seat.
func (a *App) attendShelf() {
	if v := a.visit; v == nil || v.match == nil && v.dropped == nil {
		a.shelf.Stop()
	}
	a.shelf.Poll(a.now)
}

const megabyte = 1_000_000
