package engine

import (
	"errors"
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/api"
	"github.com/perilune-engine/perilune/net/motion"
)

// Test is one of a mod's Lua tests.
type Test struct {
	Name string
	File string
	// Run plays it in a fresh match.
	Run func() TestResult
}

// TestResult is how a test went.
type TestResult struct {
	Faults []Fault // none if it passed
	Output []string
}

// Tests lists the tests in a mod's tests folder. A file that does not load stands as
// one test, which fails. It is an error if the mod itself does not load.
func (l *Library) Tests(id string) (tests []Test, _ error) {
	tested := l.shelf.Get(id)
	if tested == nil {
		return nil, fmt.Errorf("mod %q %s", id, l.shelf.WhyAbsent(id))
	}
	if _, err := l.declaredTests(id); err != nil {
		return nil, err
	}
	for _, file := range tested.Tests() {
		declared, err := l.declaredTests(id, file)
		if err != nil {
			tests = append(tests, Test{"the file loads", file, func() TestResult {
				return TestResult{Faults: []Fault{asFault(err, id, file, 0)}}
			}})
		}
		for i := range declared {
			tests = append(tests, Test{declared[i].Name, file, func() TestResult {
				return l.runTest(id, file, i, &declared[i])
			}})
		}
	}
	return tests, nil
}

func (l *Library) declaredTests(id string, files ...string) ([]api.Test, error) {
	var causes []error
	config := (&Setup{Report: func(fault Fault) { causes = append(causes, fault) }}).config()
	config.Tested, config.TestFiles = id, files
	runtime, err := l.load([]string{id}, nil, config)
	if err != nil {
		return nil, errors.Join(causes...)
	}
	defer runtime.Close()
	return runtime.Tests, nil
}

func asFault(err error, id, file string, line int) Fault {
	if fault, is := errors.AsType[Fault](err); is {
		return fault
	}
	return Fault{Mod: id, File: file, Line: line, Message: err.Error()}
}

func (l *Library) runTest(id, file string, number int, test *api.Test) TestResult {
	var result TestResult
	setup := Setup{
		Game: test.Game, Options: test.Options, Seed: test.Seed,
		Print:  func(mod, line string) { result.Output = append(result.Output, "["+mod+"] "+line) },
		Report: func(fault Fault) { result.Faults = append(result.Faults, fault) },
	}
	if err := l.playTest(id, file, number, test, setup, &result); err != nil && len(result.Faults) == 0 {
		result.Faults = []Fault{asFault(err, id, file, test.Site.Line)}
	}
	return result
}

func (l *Library) playTest(id, file string, number int, test *api.Test, setup Setup, result *TestResult) error {
	needed := []string{id}
	if test.Game != "" {
		host, err := l.modOfGame(test.Game)
		if err != nil {
			return err
		}
		needed = append(needed, host)
	}
	config := setup.config()
	config.Tested, config.TestFiles = id, []string{file}
	runtime, err := l.load(needed, nil, config)
	if err != nil {
		return err
	}
	match, err := newMatch(runtime, setup)
	if err != nil {
		return err
	}
	defer match.Close()
	if number >= len(runtime.Tests) {
		return errors.New("the test is not declared once its game's mod is loaded")
	}
	runtime.SelectTest(number)
	for i := range test.Players {
		if _, err := match.Join(fmt.Sprintf("Player %d", i+1), fmt.Sprint("key", i+1)); err != nil {
			return fmt.Errorf("cannot seat %d players: %w", test.Players, err)
		}
	}
	for !runtime.TestEnded() && len(result.Faults) == 0 {
		if match.Tick() > test.Ticks {
			waitsIn, line := runtime.TestPlace()
			return fmt.Errorf("the test had not returned after %d seconds of the match, and was waiting at %s:%d; its timeout option allows more",
				test.Ticks/motion.TickRate, strings.TrimPrefix(waitsIn, id+":"), line)
		}
		match.Step()
	}
	return nil
}
