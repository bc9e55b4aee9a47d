package remote

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
)

// Sounds and music come behind play, on the line that play needs too. So they are asked for a window at a time,
// which grows only while it adds little to the line's delay.
const (
	leastWindow, mostWindow = 8 << 10, 1 << 20
	toleratedDelay          = 40 * time.Millisecond
	fetchInterval           = time.Second / 8
	// maxRanges keeps a Fetch within protocol.MaxClientMessage.
	maxRanges = 48
	// smallSound is the size up to which an effect comes before the music that is playing.
	smallSound = 48 << 10
)

// fetcher asks for a download's audio.
type fetcher struct {
	window   int
	quickest time.Duration // of all its requests
	askedAt  time.Time
	awaited  protocol.Range // the last of the request that is under way, or the zero one
	isDone   bool
}

// next returns the request that is due, or nil. It takes the hash of the music that is wanted now.
func (f *fetcher) next(d *download, playing string) *protocol.Fetch {
	if f.isDone || f.awaited.Bytes != 0 || time.Since(f.askedAt) < fetchInterval {
		return nil
	}
	lacking := slices.DeleteFunc(slices.Collect(maps.Values(d.files)), (*file).isWhole)
	f.isDone = len(lacking) == 0
	if f.isDone {
		return nil
	}
	lateness := func(asset *file) int {
		if asset.hash == playing {
			return min(asset.size, smallSound)
		}
		return asset.size
	}
	slices.SortFunc(lacking, func(a, b *file) int { return cmp.Or(lateness(a)-lateness(b), cmp.Compare(a.hash, b.hash)) })

	request, room := &protocol.Fetch{}, max(f.window, leastWindow)
	for _, asset := range lacking[:min(len(lacking), maxRanges)] {
		if room > 0 {
			f.awaited = protocol.Range{Hash: asset.hash, From: len(asset.data), Bytes: min(room, asset.size-len(asset.data))}
			request.Ranges = append(request.Ranges, f.awaited)
			room -= f.awaited.Bytes
		}
	}
	f.askedAt = time.Now()
	return request
}

// arrived sizes the next window, once the last part of this one has come.
func (f *fetcher) arrived(part *protocol.AssetPart, at time.Time) {
	if part.Hash != f.awaited.Hash || part.From+len(part.Data) != f.awaited.From+f.awaited.Bytes {
		return
	}
	f.awaited = protocol.Range{}
	took := at.Sub(f.askedAt)
	f.quickest = min(cmp.Or(f.quickest, took), took)
	if took <= f.quickest+toleratedDelay {
		f.window = min(max(f.window, leastWindow)*3/2, mostWindow)
	} else {
		f.window = f.window * 2 / 3
	}
}

// restart is for a new catalog, of which the server may not answer what it was asked before.
func (f *fetcher) restart() { f.awaited, f.isDone = protocol.Range{}, false }
