package main

import (
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/engine"
)

type testCommand struct {
	modArgument
	Only string `placeholder:"TEXT" help:"Run only the tests whose name or file holds this text."`
}

func (c *testCommand) Run() error {
	library, mod, err := c.open()
	if err != nil {
		return err
	}
	id := mod.ID
	tests, err := library.Tests(id)
	if err != nil {
		return err
	}
	total, failed := 0, 0
	for _, test := range tests {
		if !strings.Contains(test.File+": "+test.Name, c.Only) {
			continue
		}
		total++
		if !printResult(test, test.Run()) {
			failed++
		}
	}
	switch {
	case total == 0 && c.Only != "":
		return fmt.Errorf("no test of mod %s has %q in its name or file", id, c.Only)
	case total == 0:
		fmt.Printf("mod %s loads, and has no tests: they go in tests/*.lua\n", id)
	case failed > 0:
		return fmt.Errorf("%d of %s failed", failed, counted(total, "test"))
	default:
		fmt.Printf("%s passed\n", counted(total, "test"))
	}
	return nil
}

func printResult(test engine.Test, result engine.TestResult) (passed bool) {
	if len(result.Faults) == 0 {
		fmt.Printf("ok    %s: %s\n", test.File, test.Name)
		return true
	}
	fmt.Printf("FAIL  %s: %s\n", test.File, test.Name)
	for _, line := range result.Output {
		fmt.Println(indented(line))
	}
	for _, fault := range result.Faults {
		fmt.Println(indented(withTraceback(fault)))
	}
	return false
}

func withTraceback(fault engine.Fault) string {
	return strings.TrimSpace(fault.Error() + "\n" + fault.Traceback)
}

func indented(text string) string {
	const margin = "      "
	return margin + strings.ReplaceAll(text, "\n", "\n"+margin)
}
