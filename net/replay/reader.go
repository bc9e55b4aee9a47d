package replay

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// Replay is a file in memory. It and its Players belong to one goroutine at a time.
type Replay struct {
	Summary Summary

	length   int // in ticks
	chapters []chapter
	catalogs [][]byte // deflated
	decoded  map[int]*scene.Catalog
	assets   map[string][]byte

	ended   bool // the file has its end
	damaged bool
	faultAt int // of the first damage that was found
}

// Read reads a file. It fails only if none of it can be played; Damage reports lesser faults.
func Read(file io.Reader) (*Replay, error) {
	from := bufio.NewReader(io.LimitReader(file, maxFile))
	if err := readHeader(from); err != nil {
		return nil, err
	}
	r := &Replay{decoded: map[int]*scene.Catalog{}, assets: map[string][]byte{}}
	if err := r.readMessages(from); err != nil {
		return nil, err
	}
	if len(r.chapters) == 0 && !r.damaged {
		return nil, errors.New("it was cut short before its first picture")
	}
	if len(r.chapters) == 0 || r.catalog(0) == nil {
		return nil, errors.New("it is damaged from its start, so none of it can be played")
	}
	packets, err := r.chapters[len(r.chapters)-1].packets()
	for _, p := range packets {
		r.length = max(r.length, p.at)
	}
	r.noteDamage(err, r.length)
	if r.Summary.Protocol == 0 {
		r.Summary = Summary{
			Protocol: protocol.Version,
			Game:     shortText(r.catalog(0).Game),
			Title:    shortText(r.catalog(0).Title),
			Players:  []string{},
		}
	}
	r.Summary.Milliseconds = millisecondsOf(r.length)
	r.Summary.Catalogs = len(r.catalogs)
	r.Summary.Closed = r.ended
	return r, nil
}

func (r *Replay) readMessages(from io.Reader) error {
	lost := true // packets are of no use until a keyframe
	for first := true; !r.ended; first = false {
		m, err := readMessage(from)
		switch {
		case ranOut(err):
			return nil
		case err != nil && !errors.Is(err, errChecksum):
			return err
		case err == nil && first:
			if r.Summary, err = decodeSummary(m); err != nil && !errors.Is(err, errNoSummary) {
				return err
			}
		case err == nil:
			lost, err = r.take(m, lost)
		}
		r.noteDamage(err, r.length)
		lost = lost || err != nil
	}
	return nil
}

var errMisplaced = errors.New("a message is out of place")

func (r *Replay) take(m message, lost bool) (stillLost bool, _ error) {
	if m.at < r.length {
		return true, errMisplaced
	}
	switch m.kind { // others are for later versions
	case assetKind:
		r.assets[scene.AssetHash(m.body)] = m.body
		return lost, nil
	case catalogKind:
		r.catalogs = append(r.catalogs, m.body)
	case startKind, keyframeKind:
		if len(r.catalogs) == 0 {
			return true, errMisplaced
		}
		r.chapters = append(r.chapters, chapter{
			at:       m.at,
			cut:      lost || m.kind == startKind,
			catalog:  len(r.catalogs) - 1,
			keyframe: m.body,
		})
		lost = false
	case packetsKind:
		if lost || len(r.chapters[len(r.chapters)-1].blocks) == maxBlocks {
			return true, errMisplaced
		}
		last := &r.chapters[len(r.chapters)-1]
		last.blocks = append(last.blocks, m)
	case endKind:
		r.ended = true
		if lost {
			return true, nil
		}
	}
	r.length = m.at
	return lost, nil
}

func (r *Replay) noteDamage(fault error, at int) {
	if fault != nil && (!r.damaged || at < r.faultAt) {
		r.damaged, r.faultAt = true, at
	}
}

// Damage says what is wrong with the file, in words that follow "it", or returns "".
// Damage behind a good checksum is found only as it is played.
func (r *Replay) Damage() string {
	clock := func(ticks int) string { return Clock(time.Duration(millisecondsOf(ticks)) * time.Millisecond) }
	switch {
	case r.damaged:
		return fmt.Sprintf("is damaged at %s; its good part plays, up to %s", clock(r.faultAt), clock(r.length))
	case !r.ended:
		return fmt.Sprintf("was cut short; its good part plays, up to %s", clock(r.length))
	}
	return ""
}

// Ticks returns the replay's length.
func (r *Replay) Ticks() int { return r.length }

// Contents is what a replay is made of.
type Contents struct {
	Keyframes int `json:"keyframes"`
	Packets   int `json:"packets"`
	Assets    int `json:"assets"` // that its catalogs name
	Embedded  int `json:"assets_embedded"`
}

// Check decodes everything, so that Damage is complete.
func (r *Replay) Check() Contents {
	contents := Contents{Keyframes: len(r.chapters)}
	for i := range r.chapters {
		c := r.cursorAt(i)
		for _, p := range c.packets {
			c.apply(p)
			contents.Packets++
		}
	}
	for _, asset := range r.neededAssets() {
		contents.Assets++
		if r.assets[asset.Hash] != nil {
			contents.Embedded++
		}
	}
	return contents
}
