package runner

import "sync/atomic"

// store is the match's engine.Store. It holds no values, but asks the parent.
type store struct {
	parent       Parent
	readUnranked atomic.Bool // a controller's game may read from another goroutine
	delayed      bool        // the disk was failing at the last write
	dirty        bool        // there is something to commit
}

func (s *store) Get(mod, key string) string {
	reply := s.parent.ReadStore(mod, key)
	if reply.Unranked {
		s.readUnranked.Store(true)
	}
	return reply.Value
}

func (s *store) Set(mod, key, value string) bool {
	reply := s.parent.WriteStore(mod, key, value)
	s.dirty = true
	s.delayed = reply.Delayed
	return reply.Kept
}

func (s *store) Delayed() bool { return s.delayed }

func (s *store) Expire(mod, prefix string, days int) {
	s.dirty = true
	s.parent.Send(&Expire{Mod: mod, Prefix: prefix, Days: days})
}
