package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

var badLine = badnet.Conditions{RoundTrip: 150 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.05}

// runBots starts a server and sends bots to it.
func (s Setup) runBots(plan crowd.Plan, flags ...string) (crowd.Report, error) {
	folder, err := os.MkdirTemp("", "perilune-bench")
	if err != nil {
		return crowd.Report{}, err
	}
	defer os.RemoveAll(folder)
	server, err := s.serve(folder, flags...)
	if err != nil {
		return crowd.Report{}, err
	}
	defer server.stop()
	plan.Address = server.address
	return crowd.Run(context.Background(), plan)
}

// idle is for bots that have nothing to steer, and so need not weigh every bullet.
func idle(*scene.View, int, int) motion.Controls { return motion.Controls{} }

// swarmLine sends 20,000 bullets down a bad line.
func swarmLine(s Setup) (met bool, _ error) {
	const mostBytes, leastPrompt = 32_000, 0.99
	r, err := s.runBotsIn(crowd.Plan{Count: 4, Duration: 40 * time.Second, Line: badLine, Fly: idle}, "swarm:swarm", nil)
	if err != nil {
		return false, err
	}
	prompt := 1 - float64(r.LateVolleys)/float64(r.Volleys)
	fmt.Fprintf(s.Out, "swarm-line: %.1f kB/s a player (target: at most %d) %s\n",
		r.Down/1000, mostBytes/1000, verdict(r.Down <= mostBytes))
	fmt.Fprintf(s.Out, "%.2f%% of %d volleys were known within 100 ms of the earliest possible (target: %.0f%%) %s\n",
		100*prompt, r.Volleys, 100*leastPrompt, verdict(prompt >= leastPrompt))
	return r.Down <= mostBytes && prompt >= leastPrompt, nil
}

// campaignLine has teams of four play on hard, over a bad line, each from another place in the campaign.
func campaignLine(s Setup) (met bool, _ error) {
	const mostBytes, mostPhantoms = 8000, 0.01
	starts := []string{
		"section=base:docks", "section=base:burrows", "section=base:broadside", "section=base:looms",
		"stage=base:stage5", "section=base:vigil", "section=base:lamplighter",
	}
	reports, errs := make([]crowd.Report, len(starts)), make([]error, len(starts))
	var teams sync.WaitGroup
	for i, start := range starts {
		teams.Go(func() {
			plan := crowd.Plan{Count: 4, Duration: 3 * time.Minute, Line: badLine}
			reports[i], errs[i] = s.runBots(plan, "--set", start, "--set", "difficulty=hard", "--set", "lives=999")
		})
	}
	teams.Wait()
	var all crowd.Report
	for i, r := range reports {
		fmt.Fprintf(s.Out, "campaign-line: %-28s %.1f kB/s a player, %d hits, %d phantom\n",
			starts[i], r.Down/1000, r.Hits, r.PhantomHits)
		all.Down += r.Down / float64(len(reports))
		all.Hits += r.Hits
		all.PhantomHits += r.PhantomHits
	}
	phantoms := float64(all.PhantomHits) / float64(all.Hits)
	fmt.Fprintf(s.Out, "%.1f kB/s a player (target: at most %d) %s\n",
		all.Down/1000, mostBytes/1000, verdict(all.Down <= mostBytes))
	fmt.Fprintf(s.Out, "%.1f%% of %d hits were phantom (target: at most %.0f%%) %s\n",
		100*phantoms, all.Hits, 100*mostPhantoms, verdict(phantoms <= mostPhantoms))
	return all.Down <= mostBytes && phantoms <= mostPhantoms, errors.Join(errs...)
}
