package backlog

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

func TestAStalledLogLosesLinesAndSaysSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, stalled := io.Pipe()
		w := New(stalled)
		fmt.Fprintln(w, "first")
		synctest.Wait()
		for range capacity + 7 {
			fmt.Fprintln(w, "more")
		}
		w.Close() // gives up, as nobody reads

		go func() {
			<-w.done
			stalled.Close()
		}()
		all, _ := io.ReadAll(reader)
		if want := "first\n" + strings.Repeat("more\n", capacity) + "level=WARN msg=\"the log fell behind\" lines_lost=7\n"; string(all) != want {
			t.Errorf("the log ends %q", all[len(all)-80:])
		}
	})
}

func TestALineAfterCloseIsOnlyLost(t *testing.T) {
	w := New(io.Discard)
	w.Close()
	if _, err := w.Write([]byte("late")); err != nil {
		t.Error(err)
	}
}
