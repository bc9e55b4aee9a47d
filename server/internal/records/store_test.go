package records

import (
	"context"
	"log/slog"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/internal/ledger"
)

func TestEachModsStoreIsLimitedAndKept(t *testing.T) {
	book, err := ledger.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer book.Close()
	stopped, stop := context.WithCancel(t.Context())
	stop()
	s, _ := OpenStore(book, 1000)
	reopen := func() {
		s.Run(stopped, slog.New(slog.DiscardHandler))
		if s, err = OpenStore(book, 1000); err != nil {
			t.Fatal(err)
		}
	}
	large := strings.Repeat("x", 600)
	if !s.Set("a", "one", large) || s.Set("a", "two", large) || !s.Set("b", "two", large) || !s.Set("a", "one", large+"y") {
		t.Error("the limit is not for each mod")
	}
	if reopen(); s.Get("a", "one") != large+"y" || s.Get("a", "two") != "" || s.Set("a", "two", large) {
		t.Error("the values or the limit did not last")
	}
	if !s.Set("a", "one", "") || !s.Set("a", "two", large) {
		t.Error("removing a key made no room")
	}
	if reopen(); s.Get("a", "one") != "" {
		t.Error("a key that was removed is back")
	}
}
