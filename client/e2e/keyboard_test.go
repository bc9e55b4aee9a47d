//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/x11"
)

const family = "👩\u200d👩\u200d👧"

func (d *desktop) clipboard() string {
	text, _ := d.output("xclip", "-selection", "clipboard", "-out") // it fails while nothing is copied
	return text
}

// copy has another program copy a text.
func (d *desktop) copy(text string) *process {
	d.t.Helper()
	file := filepath.Join(newFolder(d.t), "text")
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		d.t.Fatal(err)
	}
	owner := start(d.t, d.display, "xclip", "-selection", "clipboard", "-quiet", file)
	until(d.t, "the text is copied", func() bool { return d.clipboard() == text })
	return owner
}

func TestTheClipboardIsSharedWithOtherPrograms(t *testing.T) {
	desktop := startDesktop(t)
	t.Setenv("DISPLAY", desktop.display)
	expectPaste := func(want, failure string) {
		t.Helper()
		got, err := x11.Paste()
		if got != want || (err != nil) != (failure != "") || err != nil && !strings.Contains(err.Error(), failure) {
			t.Errorf("pasted %.40q with %v, want %q with %q", got, err, want, failure)
		}
	}
	expectPaste("", "")

	for _, text := range []string{"first", "Zoë " + family} {
		if err := x11.Copy(text); err != nil || desktop.clipboard() != text {
			t.Errorf("another program pastes %q, after %v", desktop.clipboard(), err)
		}
		expectPaste(text, "")
	}

	owner := desktop.copy("宇宙")
	expectPaste("宇宙", "")
	if err := owner.Process.Signal(syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	expectPaste("", "does not answer")
	owner.kill()

	desktop.copy(strings.Repeat("long ", 1<<20))
	expectPaste("", "too long")
}

func TestADesktopComposesAndPastesOnAnyLayout(t *testing.T) {
	t.Parallel()
	_, address := startServer(t)
	desktop := startDesktop(t)
	desktop.run("setxkbmap", "es")
	desktop.copy("¿" + family + "\n")
	desktop.openClient(address, "--name=Ada")
	o := newObserver(t, address)
	o.expectFlight(desktop, "Ada", "Up", -1)

	// The client has no way to tell the order of a frame's keys, so each group gets frames of its own.
	say := func(want string, groups ...string) {
		t.Helper()
		desktop.do("key F2")
		for _, keys := range append(groups, "Return") {
			desktop.awaitFocus("the chat", 1600, matchChatY)
			desktop.do("key " + keys)
		}
		o.expectChat("Ada", want)
	}
	say("café ñü", "c a f dead_acute e space ntilde dead_diaeresis u")
	say("¿"+family+"¿!", "ctrl+v", "shift+Insert", "BackSpace", "exclam")

	const keyOfV = "55" // xdotool takes a number as a key's place
	desktop.run("setxkbmap", "ru")
	say("м¿"+family, keyOfV, "ctrl+"+keyOfV)
}
