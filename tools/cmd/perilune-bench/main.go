// Command perilune-bench runs the benchmarks, for make bench.
package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/tools/internal/bench"
)

const name = "perilune-bench"

type flags struct {
	Names   []string         `arg:"" optional:"" name:"benchmark" help:"Run only these."`
	Rounds  int              `default:"7" help:"How many times to run each side."`
	For     time.Duration    `placeholder:"1m" help:"Run rooms and soak for this long, instead of one minute and ten."`
	Dev     string           `default:"bin/perilune-dev" help:"The perilune-dev to measure."`
	Server  string           `default:"bin/perilune-server" help:"The perilune-server to measure."`
	Version kong.VersionFlag `help:"Print the version."`
}

// Validate is called by kong.
func (f *flags) Validate() error {
	all := slices.Sorted(maps.Keys(bench.All))
	for _, chosen := range f.Names {
		if bench.All[chosen] == nil {
			return fmt.Errorf("there is no benchmark %q: choose from %s", chosen, strings.Join(all, ", "))
		}
	}
	if len(f.Names) == 0 {
		f.Names = all
	}
	if f.For != 0 && f.For < 10*time.Second {
		return errors.New("--for must be at least 10s")
	}
	if f.Rounds < 1 {
		return errors.New("--rounds must be at least 1")
	}
	return nil
}

func main() {
	var f flags
	program.Parse(name, "Measures Perilune against its baselines. Run it from the root of a checkout, on an idle machine.", &f)
	program.Exit(name, run(&f))
}

func run(f *flags) error {
	var missed []string
	for _, chosen := range f.Names {
		met, err := bench.All[chosen](bench.Setup{Dev: f.Dev, Server: f.Server, Rounds: f.Rounds, Duration: f.For, Out: os.Stdout})
		if err != nil {
			return err
		}
		if !met {
			missed = append(missed, chosen)
		}
	}
	if len(missed) > 0 {
		return fmt.Errorf("a target was missed in %s", strings.Join(missed, ", "))
	}
	return nil
}
