//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
)

// codeBlock finds each block of the tutorial, with the file that the line before it names, if any.
var codeBlock = regexp.MustCompile("(?s)(?:`([^`\\n]+)` with this[^\\n]*\\n\\n)?```(sh|lua)\\n(.*?)```")

func TestTheTutorialPutsANewEnemyOnASecondClientsScreenAndInABrowser(t *testing.T) {
	t.Parallel()
	const written = "127.0.0.1:7460"
	text, err := os.ReadFile("../../docs/first-mod.md")
	if err == nil {
		err = buildRuntimes()
	}
	if err != nil {
		t.Fatal(err)
	}
	folder := newFolder(t)
	address := "127.0.0.1:0"
	var desktops []*desktop
	var exported string
	for _, block := range codeBlock.FindAllStringSubmatch(string(text), -1) {
		file, language, code := block[1], block[2], block[3]
		if language == "lua" {
			if err := os.WriteFile(filepath.Join(folder, file), []byte(code), 0o644); err != nil {
				t.Fatal(err)
			}
			continue
		}
		for line := range strings.Lines(code) {
			switch words := strings.Fields(strings.ReplaceAll(line, written, address)); words[0] {
			case "perilune-server":
				address = startIn(t, folder, "", filepath.Join(binDir, words[0]), words[1:]...).awaitAddress()
			case "perilune":
				desktops = append(desktops, startDesktop(t))
				desktops[len(desktops)-1].openClient(words[1:]...)
			case "python3": // any file host will do
				exported = serveFolder(t, filepath.Join(folder, words[len(words)-1]), nil)
			default:
				command := exec.Command(filepath.Join(binDir, words[0]), words[1:]...)
				command.Dir = folder
				if output, err := command.CombinedOutput(); err != nil {
					t.Fatalf("%s: %v\n%s", line, err, output)
				}
			}
		}
	}

	const stripe = 0xFFD648FF // nothing else there has the colour of the queen's tail
	awaitQueen := func(d *desktop) {
		until(t, "the queen is drawn", func() bool { return d.shows(stripe, canvas.Box(1540, 480, 60, 40)) })
	}
	for _, d := range desktops {
		awaitQueen(d)
	}
	awaitQueen(startChromium(t).newTab().open(exported).desktop)
	if _, err := os.Stat(filepath.Join(folder, "wasps-0.1.0.zip")); err != nil || len(desktops) != 2 {
		t.Errorf("%d clients joined, and the zip: %v", len(desktops), err)
	}
}
