package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/net/replay"
)

type replayCommand struct {
	File string `arg:"" help:"An .rtr file."`
	JSON bool   `help:"Print one JSON object."`
}

type replayReport struct {
	Version int   `json:"version"`
	Bytes   int64 `json:"bytes"`
	replay.Summary
	replay.Contents
	Damage string `json:"damage"`
}

func (c *replayCommand) Run() error {
	report, err := describeReplay(c.File)
	if failure, is := errors.AsType[*fs.PathError](err); is {
		err = failure.Err
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", c.File, err)
	}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(report)
	}
	began, score, state := "unknown", "none", "whole"
	if !report.Began.IsZero() {
		began = report.Began.Format(time.DateTime + " -07:00")
	}
	if report.Score != nil {
		score = fmt.Sprint(*report.Score)
	}
	if report.Damage != "" {
		state = "it " + report.Damage
	}
	_, err = fmt.Printf(`game     %s (%s)
began    %s
length   %s
players  %s
outcome  %s
score    %s
file     %d bytes of version %d: %s, %s, %s
assets   %d, of which %d are embedded
state    %s
`, report.Title, report.Game, began, replay.Clock(report.Length()),
		strings.Join(report.Players, ", "), cmp.Or(report.Outcome, "none"), score,
		report.Bytes, report.Version,
		counted(report.Catalogs, "catalog"), counted(report.Keyframes, "keyframe"), counted(report.Packets, "packet"),
		report.Assets, report.Embedded, state)
	return err
}

func describeReplay(path string) (report replayReport, _ error) {
	file, err := os.Open(path)
	if err != nil {
		return report, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return report, err
	}
	r, err := replay.Read(file)
	if err != nil {
		return report, err
	}
	contents := r.Check()
	return replayReport{replay.Version, info.Size(), r.Summary, contents, r.Damage()}, nil
}
