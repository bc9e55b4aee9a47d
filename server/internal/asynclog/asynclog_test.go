package asynclog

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
		const warning = "level=WARN msg=\"the log fell behind\" lines_lost=7\n"
		if string(all) != "first\n"+strings.Repeat("more\n", capacity)+warning {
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
