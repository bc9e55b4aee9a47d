//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAGamePlayedAlonePausesWhenAnotherWindowTakesTheFocus(t *testing.T) {
	t.Parallel()
	desktop := startDesktop(t)
	desktop.openClient("--game=base:campaign", "--set=lives=99")
	const resumeY = 486
	until(t, "the match has begun", func() bool {
		desktop.do("key F2")
		return desktop.showsFocus(1600, matchChatY)
	})
	desktop.do("key Escape")
	until(t, "the chat has closed", func() bool { return !desktop.showsFocus(1600, matchChatY) })
	if desktop.showsFocus(1150, resumeY) {
		t.Fatal("it is paused already")
	}
	desktop.do("search --maxdepth 0 --name .* windowfocus") // the root window
	desktop.awaitFocus("Resume", 1150, resumeY)
}

func TestTheFullscreenSettingFollowsTheWindowManager(t *testing.T) {
	t.Parallel()
	desktop := startDesktop(t)
	data := newFolder(t)
	start(t, desktop.display, "openbox", "--sm-disable")
	desktop.awaitOutput("Openbox", "wmctrl", "-m")
	client := desktop.startClient("--data=" + data)
	desktop.awaitOutput("Perilune", "wmctrl", "-l")
	expect := func(fullscreen bool) {
		t.Helper()
		until(t, "the window and the setting agree", func() bool {
			state, _ := desktop.output("xprop", "-name", "Perilune", "_NET_WM_STATE") // the window may be yet to open
			settings, _ := os.ReadFile(filepath.Join(data, "settings.toml"))          // and the file to be written
			return strings.Contains(state, "FULLSCREEN") == fullscreen &&
				strings.Contains(string(settings), "fullscreen = true") == fullscreen
		})
	}
	desktop.awaitDrawn()
	desktop.run("wmctrl", "-r", "Perilune", "-b", "add,fullscreen")
	expect(true)
	desktop.do("key F11")
	expect(false)
	desktop.do("key F11")
	expect(true)

	desktop.run("wmctrl", "-c", "Perilune")
	client.exit()
	desktop.startClient("--data=" + data)
	expect(true)
	desktop.run("wmctrl", "-r", "Perilune", "-b", "remove,fullscreen")
	expect(false)
}

func (d *desktop) awaitOutput(text, program string, arguments ...string) {
	d.t.Helper()
	until(d.t, program+" prints "+text, func() bool {
		output, err := d.output(program, arguments...)
		return err == nil && strings.Contains(output, text)
	})
}
