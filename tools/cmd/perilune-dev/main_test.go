package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

const released = "../../../testdata"

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){name: main}) }

// TestScripts runs testdata/*.txtar. Each starts with a copy of testdata/mods, and of the files that releases stored.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			return errors.Join(
				os.CopyFS(env.WorkDir+"/mods", os.DirFS("testdata/mods")),
				os.CopyFS(env.WorkDir+"/v1", os.DirFS(released+"/v1")),
				os.CopyFS(env.WorkDir+"/v2", os.DirFS(released+"/v2")),
			)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "field": field},
	})
}

// exits is the command "exits STATUS ARGUMENT...", which runs perilune-dev.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if err := ts.Exec(name, args[1:]...); err != nil {
		exit, is := errors.AsType[*exec.ExitError](err)
		if !is {
			ts.Fatalf("%v", err)
		}
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d, want %s", status, args[0])
	}
	if strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("it panicked")
	}
}

// field is the command "field PATH PATTERN", which matches the whole of a value in the one JSON object
// on standard output. An object reads as its sorted keys. The value is left in $FIELD.
func field(ts *testscript.TestScript, negated bool, args []string) {
	var value any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &value))
	for _, key := range strings.FieldsFunc(args[0], func(r rune) bool { return r == '.' }) {
		object, _ := value.(map[string]any)
		list, _ := value.([]any)
		if i, err := strconv.Atoi(key); err == nil && i < len(list) {
			value = list[i]
			continue
		}
		value = object[key]
		if value == nil {
			ts.Fatalf("there is no %s in %s", key, args[0])
		}
	}
	text := fmt.Sprint(value)
	if object, is := value.(map[string]any); is {
		text = strings.Join(slices.Sorted(maps.Keys(object)), " ")
	}
	if regexp.MustCompile("^(?:"+args[1]+")$").MatchString(text) == negated {
		ts.Fatalf("%s is %s", args[0], text)
	}
	ts.Setenv("FIELD", text)
}
