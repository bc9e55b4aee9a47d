package crash

import (
	"log/slog"
	"strings"
	"testing"
)

type brokenLog struct{}

func (brokenLog) Write([]byte) (int, error) { panic("the log") }

func crashTwice(log *slog.Logger) (cleaned bool) {
	defer Contain(log, "it crashed", func() { panic("the second") }, func() { cleaned = true })
	panic("the first")
}

func TestAPanicInTheCleanUpEscapesNoMoreThanTheFirst(t *testing.T) {
	var text strings.Builder
	cleaned := crashTwice(slog.New(slog.NewTextHandler(&text, nil)))
	if !cleaned || !strings.Contains(text.String(), "the first") || !strings.Contains(text.String(), "the second") {
		t.Errorf("cleaned is %v, and the log has %s", cleaned, &text)
	}
	if !crashTwice(slog.New(slog.NewTextHandler(brokenLog{}, nil))) {
		t.Error("a broken log stopped the clean-up")
	}
}
