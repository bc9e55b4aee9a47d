// Package program is what the three programs do alike: read their arguments, find
// their data folder, and exit with the right status.
package program

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"github.com/perilune-engine/perilune/internal/release"
)

// Exit statuses, beside 0 for success.
const (
	Failure   = 1 // the message explains
	WrongCall = 2
)

// Parse reads the process's arguments into flags, a struct with kong's tags, which
// should have a kong.VersionFlag. It exits after --help, --version or a wrong call.
func Parse(name, description string, flags any) *kong.Context {
	version := kong.Vars{"version": name + " " + release.Version}
	parser := kong.Must(flags, kong.Name(name), kong.Description(description), version)
	parsed, err := parser.Parse(os.Args[1:])
	if err != nil {
		fail(WrongCall, name, fmt.Sprintf("%v\nRun '%s --help' for usage.", err, name))
	}
	return parsed
}

// Exit ends the process, with err's message if there is one.
func Exit(name string, err error) {
	if err != nil {
		fail(Failure, name, err.Error())
	}
	os.Exit(0)
}

// ShowFailure is given the message with which Parse or Exit ends the process, after standard error.
// A program that may have no terminal sets it first of all.
var ShowFailure = func(string) {}

func fail(status int, name, message string) {
	fmt.Fprintf(os.Stderr, "%s: %s\n", name, Printable(message))
	ShowFailure(message)
	os.Exit(status)
}

// Printable blanks what could steer a terminal or reorder a line, and keeps line ends and tabs.
func Printable(text string) string {
	return strings.Map(func(char rune) rune {
		if unicode.In(char, unicode.Cc, unicode.Bidi_Control) && char != '\n' && char != '\t' {
			return ' '
		}
		return char
	}, text)
}

// Setting is the value of --set: KEY=VALUE. Declare the flag as []Setting with sep:"none".
type Setting struct{ Key, Value string }

// UnmarshalText reads KEY=VALUE.
func (s *Setting) UnmarshalText(text []byte) error {
	key, value, found := strings.Cut(string(text), "=")
	if !found || key == "" {
		return fmt.Errorf("expected KEY=VALUE, but got %q", text)
	}
	*s = Setting{key, value}
	return nil
}

// Options returns settings by key. The last of a key wins.
func Options(settings []Setting) map[string]string {
	options := map[string]string{}
	for _, s := range settings {
		options[s.Key] = s.Value
	}
	return options
}

// DataDir returns the value of --data, or if that is empty, Perilune's place in the user's data folder.
func DataDir(flag string) (string, error) { return DataDirOf("perilune", flag) }

// DataDirOf is DataDir for the programs of a brand.
func DataDirOf(id, flag string) (string, error) {
	if flag != "" {
		return flag, nil
	}
	base, err := os.UserConfigDir() // on Windows and macOS, data lives there too
	if runtime.GOOS == "linux" {
		base, err = os.Getenv("XDG_DATA_HOME"), nil
		if base == "" {
			base, err = os.UserHomeDir()
			base = filepath.Join(base, ".local", "share")
		}
	}
	if err != nil {
		return "", fmt.Errorf("cannot find a data folder (%w): name one with --data", err)
	}
	return filepath.Join(base, id), nil
}
