package settings

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

const maxPlayed = 20

// Servers is what is remembered of them, by address.
type Servers struct {
	Version int               `toml:"version"`
	Keys    map[string]string `toml:"keys"`             // the fingerprint of each one's key, as it was first seen
	Played  map[string]int64  `toml:"played,omitempty"` // when a match was last joined there, in Unix seconds
}

func noServers() Servers { return Servers{Version: version, Keys: map[string]string{}} }

// NotePlayed remembers a server, and forgets the one that was played on longest ago if there are too many.
func (s *Servers) NotePlayed(address string, at time.Time) {
	if s.Played == nil {
		s.Played = map[string]int64{}
	}
	s.Played[address] = at.Unix()
	kept := s.Recent()
	maps.DeleteFunc(s.Played, func(other string, _ int64) bool { return !slices.Contains(kept, other) })
}

// Recent returns the addresses that were played on, the latest first.
func (s *Servers) Recent() []string {
	all := slices.SortedFunc(maps.Keys(s.Played), func(a, b string) int {
		return cmp.Or(cmp.Compare(s.Played[b], s.Played[a]), cmp.Compare(a, b))
	})
	return all[:min(len(all), maxPlayed)]
}
