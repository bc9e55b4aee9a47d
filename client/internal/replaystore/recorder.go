package replaystore

// A Store is a remote.Recorder. These methods run in the frame, and leave the writing to the worker.

import (
	"errors"
	"maps"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// flushInterval is how often a recording is made to write what a pause has left waiting.
	flushInterval = 2 * time.Second
	// maxWaiting is two minutes of packets. A disk that is so far behind is given up.
	maxWaiting = 3600
)

// Start begins a recording, unless one is going on: a stall, or a return to a seat, is the same match.
func (s *Store) Start(catalog *scene.Catalog, assets map[string][]byte, start *protocol.Start) {
	limit := s.limit()
	if !s.begun && limit > 0 {
		began := s.now
		s.recording = true
		s.enqueue(func() error { return s.disk.begin(began, limit) })
	}
	s.begun = true
	s.record(func(r *recording) error {
		r.recorder.Start(catalog, start)
		return s.disk.storeAssets(assets)
	})
}

// Revise records a reload.
func (s *Store) Revise(catalog *scene.Catalog, assets map[string][]byte) {
	s.record(func(r *recording) error {
		r.recorder.Revise(catalog)
		return s.disk.storeAssets(assets)
	})
}

// AddAsset keeps one that has come in the course of the match.
func (s *Store) AddAsset(hash string, data []byte) {
	s.record(func(r *recording) error {
		assets := maps.Clone(r.assets)
		assets[hash] = data
		return s.disk.storeAssets(assets)
	})
}

// Packet records a change to the scene.
func (s *Store) Packet(packet []byte) {
	s.record(func(r *recording) error {
		r.recorder.Packet(packet)
		return nil
	})
}

// Score records what the run was worth.
func (s *Store) Score(score int64) {
	s.record(func(r *recording) error {
		r.recorder.Score(score)
		return nil
	})
}

// record has the worker take a step of the recording, if there is one.
func (s *Store) record(step func(*recording) error) {
	if !s.recording {
		return
	}
	waiting := s.enqueue(func() error { return s.disk.step(step) })
	if waiting > maxWaiting {
		s.recording = false
		s.enqueue(func() error { return s.disk.finish(errors.New("the disk does not keep up")) })
	}
}

// Stop ends the recording, if there is one. The next Start is another match.
func (s *Store) Stop() {
	if s.recording {
		s.enqueue(func() error { return s.disk.finish(nil) })
	}
	s.recording = false
	s.begun = false
}
