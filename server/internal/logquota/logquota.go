// Package logquota bounds how fast the server's log can grow, whatever mods print and players do.
package logquota

import (
	"context"
	"log/slog"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// burstBytes is what one kind of line may take at once. It is far above what real use needs.
	burstBytes = 1 << 20
	// maxKinds bounds the quotas. Further kinds share one.
	maxKinds = 512
	// lineBytes stands for a line's time, level and keys.
	lineBytes = 80
)

// kind is the lines that share a quota, so that a flood of one hides no other.
type kind struct{ message, mod string }

type quota struct {
	bytes   *rate.Limiter
	leftOut int // lines, since the last that was written
}

type quotas struct {
	bytesPerSecond int
	mutex          sync.Mutex
	byKind         map[kind]*quota
}

type handler struct {
	slog.Handler
	quotas *quotas
}

// Limit returns a log in which each message, of each mod, gets so many bytes a second.
// The next line after any that were left out says how many.
func Limit(log *slog.Logger, bytesPerSecond int) *slog.Logger {
	return slog.New(handler{log.Handler(), &quotas{bytesPerSecond: bytesPerSecond, byKind: map[kind]*quota{}}})
}

func (h handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return handler{h.Handler.WithAttrs(attrs), h.quotas}
}

func (h handler) WithGroup(name string) slog.Handler {
	return handler{h.Handler.WithGroup(name), h.quotas}
}

func (h handler) Handle(ctx context.Context, line slog.Record) error {
	k := kind{message: line.Message}
	size := lineBytes + len(line.Message)
	for attr := range line.Attrs {
		size += quotedSize(attr.Value.String())
		if attr.Key == "mod" {
			k.mod = attr.Value.String()
		}
	}
	allowed, leftOut := h.quotas.take(k, size, line.Time)
	if !allowed {
		return nil
	}
	if leftOut > 0 {
		line = line.Clone()
		line.AddAttrs(slog.Int("lines_left_out", leftOut))
	}
	return h.Handler.Handle(ctx, line)
}

func quotedSize(text string) int { return len(strconv.Quote(text)) }

func (q *quotas) take(k kind, size int, now time.Time) (allowed bool, leftOut int) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.byKind[k] == nil && len(q.byKind) >= maxKinds {
		k = kind{}
	}
	if q.byKind[k] == nil {
		q.byKind[k] = &quota{bytes: rate.NewLimiter(rate.Limit(q.bytesPerSecond), burstBytes)}
	}
	own := q.byKind[k]
	if !own.bytes.AllowN(now, min(size, burstBytes)) {
		own.leftOut++
		return false, 0
	}
	leftOut = own.leftOut
	own.leftOut = 0
	return true, leftOut
}
