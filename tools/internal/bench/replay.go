package bench

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/replay"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/tools/internal/sim"
)

const (
	replayTicks = 20 * 60 * motion.TickRate
	// ackPackets is the round trip of badLine. Until an acknowledgement comes, changes are repeated.
	ackPackets = 5
	// runUpTicks is what the viewer plays before the moment that it seeks.
	runUpTicks = 90

	mostSeekMS, mostFramePercent, mostMBAnHour = 100, 2, 30
)

// replays records 20 minutes of the campaign, played by four bots on hard, and seeks in them.
func replays(s Setup) (met bool, _ error) {
	file, err := os.CreateTemp("", "perilune-bench")
	if err != nil {
		return false, err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	recorder := replay.NewRecorder(file, time.Now())
	spent, sent, err := recordCampaign(recorder)
	if err = errors.Join(err, recorder.Close()); err != nil {
		return false, err
	}
	began := time.Now()
	r, err := replay.Read(file)
	if err != nil {
		return false, err
	}
	player := replay.NewPlayer(r)
	opening, length := time.Since(began), r.Summary.Length()

	random := rand.New(rand.NewPCG(1, 0))
	var seeks []float64
	for range 100 * s.Rounds {
		began, to := time.Now(), random.Float64()*float64(r.Ticks())
		player.Seek(to - runUpTicks)
		for at := player.Position(); at < to; at += 3 {
			player.Play(at)
			player.View().PredictHits(player.Tick(), 1)
		}
		seeks = append(seeks, time.Since(began).Seconds()*1000)
	}

	percent, hourly := 100*spent.Seconds()/length.Seconds(), float64(recorder.Size())/1e6/length.Hours()
	quick, cheap, small := slices.Max(seeks) < mostSeekMS, percent < mostFramePercent, hourly <= mostMBAnHour
	fmt.Fprintf(s.Out, "replay: %s of the campaign, from %.1f kB/s of packets, opens in %d ms\n",
		replay.Clock(length), float64(sent)/1000/length.Seconds(), opening.Milliseconds())
	fmt.Fprintf(s.Out, "%d seeks took %.1f ms at the median, and %.1f at most (target: under %d) %s\n",
		len(seeks), median(seeks), slices.Max(seeks), mostSeekMS, verdict(quick))
	fmt.Fprintf(s.Out, "recording takes %.2f%% of a frame (target: under %d%%) %s\n",
		percent, mostFramePercent, verdict(cheap))
	fmt.Fprintf(s.Out, "and %.1f MB an hour (target: at most %d) %s\n", hourly, mostMBAnHour, verdict(small))
	return quick && cheap && small, nil
}

// recordCampaign returns the time within the recorder, and the bytes that it was given.
func recordCampaign(recorder *replay.Recorder) (spent time.Duration, sent int, _ error) {
	run, err := endlessCampaign(false)
	if err != nil {
		return 0, 0, err
	}
	match := run.Match
	defer match.Close()
	feed := scene.NewFeed(match.Scene(), 1)
	start := &protocol.Start{Seat: 1, Keyframe: feed.AppendKeyframe(nil)}
	began := time.Now()
	recorder.Start(match.Catalog(), start)
	spent = time.Since(began)
	for sequence := uint32(1); match.Tick() < replayTicks; sequence++ {
		for range protocol.StateInterval {
			run.Think()
			match.Step()
		}
		if match.Outcome() != "" {
			return 0, 0, fmt.Errorf("the campaign ended at tick %d, in %s", match.Tick(), match.Outcome())
		}
		packet := feed.AppendPacket(nil, protocol.MaxDatagram)
		if sequence > ackPackets {
			feed.Acknowledge(scene.Ack{Latest: sequence - ackPackets})
		}
		began := time.Now()
		recorder.Packet(packet)
		spent += time.Since(began)
		sent += len(packet)
	}
	return spent, sent, nil
}

// endlessCampaign seats four bots on hard. Its match must be closed.
func endlessCampaign(isLogged bool) (sim.Run, error) {
	library, err := engine.OpenLibrary(scripts.Base, "", nil)
	if err != nil {
		return sim.Run{}, err
	}
	match, err := engine.NewMatch(library, engine.Setup{
		Game:    "base:campaign",
		Seed:    1,
		Options: map[string]string{"difficulty": "hard", "lives": "999", "loop": "true"},
		Record:  isLogged,
	})
	if err != nil {
		return sim.Run{}, err
	}
	run, err := sim.WithBots(match, 4, 1)
	if err != nil {
		match.Close()
	}
	return run, err
}
