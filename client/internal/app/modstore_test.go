package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/screen/screentest"
	"github.com/perilune-engine/perilune/internal/modjob"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// fakeJobs answers every job with one report.
type fakeJobs struct {
	report  modjob.Report
	started []modjob.Job
}

func (f *fakeJobs) Report() modjob.Report { return f.report }
func (f *fakeJobs) Cancel()               { f.report = modjob.Report{IsDone: true, Error: "it was cancelled"} }

func (f *fakeJobs) options() Options {
	return Options{StartModJob: func(job modjob.Job) menus.ModJob {
		f.started = append(f.started, job)
		return f
	}}
}

func TestTheModsScreenInstallsUpdatesAndRemoves(t *testing.T) {
	jobs := &fakeJobs{report: modjob.Report{IsDone: true, Listing: modjob.Listing{Mods: []modjob.Mod{
		{ID: "a", Name: "Ants", Offered: "1.0.0"},
		{ID: "b", Name: "Bees", Installed: "1.0.0", Offered: "2.0.0", IsRemovable: true},
	}}}}
	r := atTitle(t, jobs.options())
	r.Click(&screentest.Shown[*menus.TitleScreen](r.Driver).Menu, "Mods")
	r.server.Listening = "127.0.0.1:1"
	r.Wait(0.1)
	r.remote.Heard.Lobby = &protocol.Lobby{}
	r.remote.State = remote.Browsing
	r.Wait(0.5)
	r.Choose("Get more mods", "Enter")
	r.prefs.Settings.DisabledMods = []string{"a", "b"}
	defer func() {
		if off := r.prefs.Settings.DisabledMods; !slices.Equal(off, []string{"b"}) {
			t.Errorf("after installing a and updating b, %v are off", off)
		}
	}()
	first := r.server
	jobs.report.Changes = []string{"Done"}
	for _, step := range [][2]string{{"Ants", "Install"}, {"Bees", "Update"}, {"Bees", "Remove"}} {
		r.Wait(0.5)
		r.Choose(step[0], "Enter")
		r.Wait(0.5)
		r.Click(&screentest.Shown[*screen.Message](r.Driver).Menu, step[1])
	}
	r.Wait(0.5)
	want := []modjob.Job{
		{Action: modjob.List}, {Action: modjob.Install, Argument: "a"},
		{Action: modjob.Update, Argument: "b"}, {Action: modjob.Remove, Argument: "b"},
	}
	if !slices.Equal(jobs.started, want) || r.server == first {
		t.Errorf("the jobs were %v, and the server read the folder again: %v", jobs.started, r.server != first)
	}

	jobs.report = modjob.Report{Progress: 0.5}
	r.Choose("Read the indexes again", "Enter")
	r.Wait(0.1)
	r.Choose("Downloading", "Enter")
	r.Wait(0.1)
	if text := screentest.Shown[*screen.Message](r.Driver).Text; !strings.Contains(text, "cancelled") {
		t.Errorf("it says %q", text)
	}
}

func TestDroppedZipsAreInstalledInTurnAndLeaveAMatchAlone(t *testing.T) {
	jobs := &fakeJobs{}
	r := playing(t, jobs.options())
	r.Run(input.Snapshot{Dropped: []string{"/a.zip", "/b.zip"}})
	r.Wait(0.1)
	atOnce := len(jobs.started)
	jobs.report = modjob.Report{IsDone: true, Changes: []string{"Installed"}}
	r.Wait(0.1)
	want := []modjob.Job{{Action: modjob.Install, Argument: "/a.zip"}, {Action: modjob.Install, Argument: "/b.zip"}}
	if atOnce != 1 || !slices.Equal(jobs.started, want) || !r.session.InMatch() {
		t.Errorf("%d ran at once, of %v", atOnce, jobs.started)
	}
}
