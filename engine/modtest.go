package engine

import (
	"errors"
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/modtest"
	"github.com/perilune-engine/perilune/engine/internal/sim"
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
	tested := l.installed.Get(id)
	if tested == nil {
		return nil, fmt.Errorf("mod %q %s", id, l.installed.WhyAbsent(id))
	}
	if _, err := l.declaredTests(id); err != nil {
		return nil, err
	}
	for _, file := range tested.Tests() {
		declared, err := l.declaredTests(id, file)
		if err != nil {
			fail := func() TestResult { return TestResult{Faults: []Fault{asFault(err, id, file, 0)}} }
			tests = append(tests, Test{Name: "the file loads", File: file, Run: fail})
		}
		for number := range declared {
			run := func() TestResult { return l.runTest(id, file, number, &declared[number]) }
			tests = append(tests, Test{Name: declared[number].Name, File: file, Run: run})
		}
	}
	return tests, nil
}

// declaredTests loads a mod and then some of its test files.
func (l *Library) declaredTests(id string, files ...string) ([]modtest.Test, error) {
	var causes []error
	config := (&Setup{Report: func(fault Fault) { causes = append(causes, fault) }}).config()
	config.Tested, config.TestFiles = id, files
	var runner modtest.Runner
	s, err := l.loadWithAPI([]string{id}, nil, config, runner.Install)
	if err != nil {
		return nil, errors.Join(causes...)
	}
	defer s.Close()
	return runner.Tests, nil
}

// asFault returns the Fault in an error, or else one at a place.
func asFault(err error, id, file string, line int) Fault {
	if fault, is := errors.AsType[Fault](err); is {
		return fault
	}
	return Fault{Mod: id, File: file, Line: line, Message: err.Error()}
}

// runTest takes a test, and its number among those that its file declares.
func (l *Library) runTest(id, file string, number int, test *modtest.Test) TestResult {
	var result TestResult
	config := (&Setup{
		Seed:   test.Seed,
		Print:  func(mod, line string) { result.Output = append(result.Output, "["+mod+"] "+line) },
		Report: func(fault Fault) { result.Faults = append(result.Faults, fault) },
	}).config()
	config.Tested, config.TestFiles = id, []string{file}
	failed := func() bool { return len(result.Faults) > 0 }
	if err := l.playTest(config, number, test, failed); err != nil && !failed() {
		result.Faults = []Fault{asFault(err, id, file, test.Site.Line)}
	}
	return result
}

func (l *Library) playTest(config sim.Config, number int, test *modtest.Test, failed func() bool) error {
	needed := []string{config.Tested}
	if test.Game != "" {
		gameMod, err := l.modOfGame(test.Game)
		if err != nil {
			return err
		}
		needed = append(needed, gameMod)
	}
	var runner modtest.Runner
	s, err := l.loadWithAPI(needed, nil, config, runner.Install)
	if err != nil {
		return err
	}
	defer s.Close()
	if err := errors.Join(s.GoOnFrom(test.Save), s.ChooseGame(test.Game, test.Options)); err != nil {
		return err
	}
	return runner.Play(number, failed)
}
