package room

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/workshop"
)

// What the admins of a server in --dev may do to a match, and are told of it.

const (
	reportTicks = motion.TickRate / 5
	// maxLines is the most that are printed in one report.
	maxLines = 50
)

// desk is someone who has the workshop open.
type desk struct {
	next              protocol.Workshop
	selected, shownAs scene.ID        // in the match, and in their own scene
	words             *engine.Library // whose words they have
}

// haunt is the ghosts that were last asked for.
type haunt struct {
	of     scene.ID
	tick   int
	ghosts []protocol.Ghost
}

// Work does something for a member who may use the workshop, and tells them how the match then stands.
func (m *Match) Work(member *Member, work *protocol.Work) {
	_ = m.ask(func() error { // once it is over, there is nothing to work on
		d := m.desks[member]
		if d == nil {
			d = &desk{}
			m.desks[member] = d
		}
		if m.game.Tick() == 0 {
			m.step()
		}
		if err := m.work(member, d, work); err != nil {
			d.next.Lines = append(d.next.Lines, err.Error())
		}
		d.next.Done = work.Number
		m.report(member, d)
		if work.Do == protocol.Watch && work.Value == 0 {
			delete(m.desks, member)
		}
		return nil
	})
}

func (m *Match) work(member *Member, d *desk, work *protocol.Work) error {
	t, line := &m.timeline, m.describeTimeline()
	switch work.Do {
	case protocol.Watch:
	case protocol.Select:
		d.shownAs = scene.ID(work.Value)
		d.selected = m.game.Original(m.seatOf(member), d.shownAs)
	case protocol.Rewind:
		t.rewind = work.Value != 0
	case protocol.SetPace:
		t.percent = max(1, min(work.Value, protocol.MaxPercent))
	case protocol.Pause:
		t.paused = work.Value != 0
		if t.paused {
			m.hold()
		}
	case protocol.Restart:
		t.paused = false
		m.seek(1, true)
	case protocol.Seek:
		t.paused = true
		m.seek(max(line.From, min(work.Value, line.To)), false)
	case protocol.Step:
		t.paused = true
		if to := cmp.Or(t.seeking, line.Now) + work.Value; to <= line.To || line.Now < line.To {
			m.seek(max(line.From, min(to, line.To)), false)
		} else {
			m.stepAndHold()
		}
	case protocol.Eval, protocol.Command:
		return m.runLine(member, work)
	default:
		return fmt.Errorf("there is no work %.20q", work.Do)
	}
	return nil
}

func (m *Match) stepAndHold() {
	m.step()
	m.hold()
}

// runLine takes a step for a match that is paused, as input waits for one.
func (m *Match) runLine(member *Member, work *protocol.Work) (err error) {
	m.playOn()
	if words := strings.Fields(work.Text); work.Do == protocol.Command && len(words) > 0 {
		err = m.game.Command(m.seatOf(member), words[0], words[1:]...)
	} else {
		err = m.game.Eval(m.seatOf(member), work.Mod, work.Text)
	}
	if err == nil && m.timeline.paused {
		m.stepAndHold()
	}
	return err
}

// FindPath is a workshop.Editor's Find.
func (m *Match) FindPath(id string) (track motion.Track, file string) {
	_ = m.ask(func() error { // one that is over has none
		track, file = workshop.FindPath(m.game, id)
		return nil
	})
	return track, file
}

// say prints a line at every desk.
func (m *Match) say(line string) {
	for _, d := range m.desks {
		if len(d.next.Lines) < maxLines {
			d.next.Lines = append(d.next.Lines, line)
		}
	}
}

func (m *Match) attendDesks() {
	m.followTimeline()
	for member, d := range m.desks {
		if !slices.ContainsFunc(m.seats, func(seat *Seat) bool { return seat.member == member }) {
			delete(m.desks, member)
		} else if m.clock.tick%reportTicks == 0 {
			m.report(member, d)
		}
	}
	if len(m.desks) == 0 { // nobody would be left to undo it
		m.timeline.paused, m.timeline.percent = false, protocol.FullSpeed
	}
}

func (m *Match) report(member *Member, d *desk) {
	report := d.next
	d.next.Lines, report.Timeline, report.Costs = nil, m.describeTimeline(), m.meter.Read(m.game)
	if d.words != m.library {
		d.words, report.Words = m.library, &protocol.Words{Names: m.game.Words(), Commands: map[string]string{}}
		for _, used := range m.game.Usage() {
			report.Words.Mods = append(report.Words.Mods, used.Mod)
		}
		for _, command := range m.game.Commands() {
			report.Words.Commands[command.ID] = command.Help
		}
	}
	if d.selected != 0 {
		seen := m.game.Inspect(d.selected)
		report.Selected = &protocol.Entity{
			ID:     d.shownAs,
			Kind:   seen.Kind,
			Values: seen.Values,
			Waits:  seen.Waits,
			Ghosts: m.ghostsOf(d.selected),
		}
	}
	member.Tell(&report)
}

// ghostsOf asks for them if need be. While the match stands still, it keeps to one entity for as long as anyone has that selected.
func (m *Match) ghostsOf(id scene.ID) []protocol.Ghost {
	if !m.timeline.paused || m.timeline.seeking != 0 {
		return nil
	}
	wanted := slices.ContainsFunc(slices.Collect(maps.Values(m.desks)), func(d *desk) bool {
		return d.selected == m.haunting.of
	})
	if m.haunting.of == 0 || m.haunting.tick != m.game.Tick() || !wanted {
		m.askRewinder(workshop.Haunt, m.game.Tick(), id)
		m.haunting = haunt{of: id, tick: m.game.Tick()}
	}
	if m.haunting.of != id {
		return nil
	}
	return m.haunting.ghosts
}
