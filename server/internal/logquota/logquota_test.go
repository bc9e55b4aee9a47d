package logquota

import (
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFloodIsBoundedAndHidesNothingElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const perSecond, seconds = 2000, 100
		var out strings.Builder
		log := Limit(slog.New(slog.NewTextHandler(&out, nil)), perSecond)
		for room := range seconds {
			for range 100 {
				log.With("room", room).Info("print", "mod", "loud", "text", strings.Repeat("\x01", 500))
			}
			log.Info("print", "mod", "quiet", "text", "hello")
			log.Info("connected")
			time.Sleep(time.Second)
		}
		text := out.String()
		quiet, connected := strings.Count(text, "mod=quiet"), strings.Count(text, "msg=connected")
		if quiet != seconds || connected != seconds {
			t.Errorf("%d lines of the quiet mod and %d of players were kept, want %d each", quiet, connected, seconds)
		}
		if most := burstBytes + (perSecond+200)*seconds; len(text) > most || len(text) < burstBytes/2 {
			t.Errorf("the log has %d bytes, want nearly %d", len(text), most)
		}
		if !strings.Contains(text, "lines_left_out=") {
			t.Error("it does not say that lines were left out")
		}
	})
}

func TestEverNewKindsShareOneQuota(t *testing.T) {
	log := Limit(slog.New(slog.NewTextHandler(&strings.Builder{}, nil)), 1)
	for i := range 3 * maxKinds {
		log.Info("print", "mod", strconv.Itoa(i))
	}
	if kinds := len(log.Handler().(handler).quotas.byKind); kinds != maxKinds+1 {
		t.Errorf("it keeps %d quotas", kinds)
	}
}
