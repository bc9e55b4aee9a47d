// Package asynclog writes the server's log in the background, to a terminal or pipe that may
// stall, so that no tick waits for it.
package asynclog

import (
	"bytes"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

const (
	capacity    = 4096 // lines
	flushWithin = time.Second / 2
)

// Writer passes lines on in the background, and drops those that find no room.
type Writer struct {
	lines   chan []byte
	dropped atomic.Int64
	done    chan struct{}

	mutex  sync.RWMutex
	closed bool
}

// New returns a Writer, which must be closed.
func New(out io.Writer) *Writer {
	w := &Writer{lines: make(chan []byte, capacity), done: make(chan struct{})}
	go func() {
		defer close(w.done)
		for line := range w.lines {
			_, _ = out.Write(line) // a broken log has nowhere to be reported
			if len(w.lines) == 0 && w.dropped.Load() > 0 {
				_, _ = fmt.Fprintf(out, "level=WARN msg=\"the log fell behind\" lines_lost=%d\n", w.dropped.Swap(0))
			}
		}
	}()
	return w
}

// Write never waits and never fails.
func (w *Writer) Write(line []byte) (int, error) {
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	if w.closed {
		return len(line), nil
	}
	select {
	case w.lines <- bytes.Clone(line):
	default:
		w.dropped.Add(1)
	}
	return len(line), nil
}

// Close gives what is left a little time to be written. Later lines, as from a match that is stuck, are lost.
func (w *Writer) Close() {
	w.mutex.Lock()
	w.closed = true
	close(w.lines)
	w.mutex.Unlock()
	select {
	case <-w.done:
	case <-time.After(flushWithin):
	}
}
