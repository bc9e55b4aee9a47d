//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

var against = flag.String("against", "", "a folder with the perilune and perilune-server to compare the start with")

// countingListener adds up what is written to its connections.
type countingListener struct {
	net.Listener
	sent *atomic.Int64
}

func (l countingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return countingConn{conn, l.sent}, err
}

type countingConn struct {
	net.Conn
	sent *atomic.Int64
}

func (c countingConn) Write(data []byte) (int, error) {
	c.sent.Add(int64(len(data)))
	return c.Conn.Write(data)
}

func TestABrowserStartsOnLittleAndKeepsWhatItFetches(t *testing.T) {
	const countKept = `indexedDB.open("perilune-assets").onsuccess = (opened) => {
		opened.target.result.transaction("uses").objectStore("uses").getAll().onsuccess = (read) => {
			window.kept = read.target.result.reduce((sum, use) => sum + use.size, 0)
		}
	}, window.kept > 14e6`
	server := startSite(t)
	relay := startRelay(t, server)
	page := startChromium(t).newTab()
	for visit, mostBytes := range []int64{9e6, 0.3e6} {
		relay.sent.Store(0)
		name := fmt.Sprint("Visit", visit+1)
		page.open(relay.playLink + "?name=" + name)
		server.await(`msg="player (?:joined|returned)" .*name=` + name)
		sent := relay.sent.Load()
		t.Logf("visit %d: %.2f MB before the campaign begins", visit+1, float64(sent)/1e6)
		if sent > mostBytes {
			t.Errorf("that is over %d bytes", mostBytes)
		}
		page.awaitBeacon()
		page.awaitTrue(countKept) // the music has come too
		page.open("about:blank")
	}
}

// BenchmarkFromPlayToTheFirstFrame takes turns with another build, on a first start and on later ones.
func BenchmarkFromPlayToTheFirstFrame(b *testing.B) {
	if *against == "" {
		b.Skip("name another build with -against")
	}
	if err := build(); err != nil {
		b.Fatal(err)
	}
	const rounds = 5
	d := startDesktop(b)
	for _, isFirst := range []bool{true, false} {
		var seconds [2][]float64
		data := [2]string{newFolder(b), newFolder(b)}
		for range rounds {
			for i, folder := range []string{binDir, *against} {
				if isFirst {
					data[i] = newFolder(b)
				}
				seconds[i] = append(seconds[i], d.timePlay(filepath.Join(folder, "perilune"), data[i]).Seconds())
			}
		}
		slices.Sort(seconds[0])
		slices.Sort(seconds[1])
		ours, theirs := seconds[0][rounds/2], seconds[1][rounds/2]
		b.Logf("first start %v: %.2f s against %.2f, or %.2f of it (at most 0.33)", isFirst, ours, theirs, ours/theirs)
	}
}

// timePlay measures from the press at the title until the dialog that follows has gone.
func (d *desktop) timePlay(program, data string) time.Duration {
	until(d.t, "no earlier window is left", d.isBare)
	client := start(d.t, d.display, program, "--data", data)
	d.awaitDrawn()
	d.do("search --onlyvisible --name ^Perilune$ windowsize 640 360 windowmove 0 0 windowfocus")
	d.awaitTitle()
	d.do("sleep 1.5 keydown Return")
	pressed := time.Now()
	client.await("match started")
	heading := canvas.Box(720, 350, 480, 90)
	until(d.t, "the first frame is drawn", func() bool { return !d.shows(ui.Sky, heading) })
	took := time.Since(pressed)
	d.do("keyup Return")
	if err := client.Process.Signal(syscall.SIGTERM); err != nil {
		d.t.Fatal(err)
	}
	client.exit()
	return took
}
