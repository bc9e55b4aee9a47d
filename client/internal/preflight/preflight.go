// Package preflight answers for the client where there is no display.
//
// Ebitengine opens the display in an init function, and panics if it cannot, so main
// never runs. This package's init comes first only as long as it imports nothing
// that Ebitengine can do without, which rules out the library that reads the flags.
// So it keeps a copy of the help text, and an end-to-end test holds the two together.
package preflight

import (
	_ "embed" // for go:embed
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/perilune-engine/perilune/internal/release"
)

//go:embed usage.txt
var usage string

// answer does what can be done without a display, and returns the exit status.
func answer(arguments []string, stdout, stderr io.Writer) (status int) {
	for _, argument := range arguments {
		switch flag, _, _ := strings.Cut(argument, "="); {
		case flag == "--help" || flag == "-h":
			fmt.Fprint(stdout, usage)
			return 0
		case flag == "--version":
			fmt.Fprintln(stdout, "perilune", release.Version)
			return 0
		case strings.HasPrefix(flag, "-") && !strings.Contains(usage, "  "+flag+"=") && !strings.Contains(usage, "  "+flag+" "):
			fmt.Fprintf(stderr, "perilune: unknown flag %s\nRun 'perilune --help' for usage.\n", flag)
			return 2
		}
	}
	cause := "DISPLAY is not set"
	if display := os.Getenv("DISPLAY"); display != "" {
		cause = "cannot open " + display
	}
	fmt.Fprintf(stderr, "perilune: no display (%s): run it on a desktop or under xvfb-run, or host a game with perilune-server\n", cause)
	return 1
}
