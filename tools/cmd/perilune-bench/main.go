// Command perilune-bench runs the benchmarks, for make bench.
package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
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
	For     time.Duration    `placeholder:"1m" help:"Keep a server under load for this long, instead of the usual time."`
	Dev     string           `default:"bin/perilune-dev" help:"The perilune-dev to measure."`
	Against string           `placeholder:"FILE" help:"Another perilune-dev, for lua, stress and players to compare with."`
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
	const description = "Measures Perilune against its baselines. Run it from the root of a checkout, on an idle machine."
	program.Parse(name, description, &f)
	program.Exit(name, run(&f))
}

func run(f *flags) error {
	if len(f.Names) > 1 {
		return runApart(f)
	}
	met, err := bench.All[f.Names[0]](bench.Setup{
		Dev:      f.Dev,
		Against:  f.Against,
		Server:   f.Server,
		Rounds:   f.Rounds,
		Duration: f.For,
		Out:      os.Stdout,
	})
	if err == nil && !met {
		err = fmt.Errorf("a target was missed in %s", f.Names[0])
	}
	return err
}

// runApart gives each benchmark a process.
// A child's peak memory starts at its parent's, so one benchmark would inflate the figures of the next.
func runApart(f *flags) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	var failed []string
	for _, chosen := range f.Names {
		child := exec.Command(self, chosen, fmt.Sprint("--rounds=", f.Rounds), "--for="+f.For.String(),
			"--against="+f.Against, "--dev="+f.Dev, "--server="+f.Server)
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		if child.Run() != nil {
			failed = append(failed, chosen)
		}
	}
	if len(failed) > 0 {
		return fmt.Errorf("these failed, or missed a target: %s", strings.Join(failed, ", "))
	}
	return nil
}
