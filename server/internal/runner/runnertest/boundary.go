package runnertest

// The rules that let a runner live in another process.

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

// allowedPointers are the only ones that a message may hold. Nobody changes what they point to once it is sent.
var allowedPointers = []reflect.Type{
	reflect.TypeFor[*scene.Catalog](),
	reflect.TypeFor[*scene.Camera](),
	reflect.TypeFor[*scene.Fog](),
	reflect.TypeFor[*scene.MapArt](),
	reflect.TypeFor[*scene.SceneryText](),
	reflect.TypeFor[*protocol.Start](),
	reflect.TypeFor[*protocol.LagReport](),
	reflect.TypeFor[*protocol.Entity](),
	reflect.TypeFor[*protocol.Completions](),
	reflect.TypeFor[*runner.Resumption](),
}

// CheckPlain says why a value of some type could not be put on a pipe, if it could not.
func CheckPlain(t reflect.Type) error {
	switch t.Kind() {
	case reflect.Func, reflect.Chan, reflect.Interface, reflect.UnsafePointer, reflect.Uintptr:
		return fmt.Errorf("%v is not data", t)
	case reflect.Pointer:
		if !slices.Contains(allowedPointers, t) {
			return fmt.Errorf("%v may point to something that is shared", t)
		}
		return CheckPlain(t.Elem())
	case reflect.Map:
		if err := CheckPlain(t.Key()); err != nil {
			return err
		}
		return CheckPlain(t.Elem())
	case reflect.Slice, reflect.Array:
		return CheckPlain(t.Elem())
	case reflect.Struct:
		return checkFields(t)
	default:
		return nil
	}
}

func checkFields(t reflect.Type) error {
	if t == reflect.TypeFor[time.Time]() { // it encodes itself
		return nil
	}
	for field := range t.Fields() {
		if !field.IsExported() {
			return fmt.Errorf("%v.%s would not be sent", t, field.Name)
		}
		if err := CheckPlain(field.Type); err != nil {
			return fmt.Errorf("%v.%s: %w", t, field.Name, err)
		}
	}
	return nil
}

// ExpectPlain checks that values are plain data, and that there is one of every struct that a source file declares.
func ExpectPlain(t *testing.T, file string, values ...any) {
	t.Helper()
	var checked []string
	for _, value := range values {
		checked = append(checked, reflect.TypeOf(value).Name())
		if err := CheckPlain(reflect.TypeOf(value)); err != nil {
			t.Error(err)
		}
	}
	source, err := parser.ParseFile(token.NewFileSet(), file, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(source) {
		declared, ok := node.(*ast.TypeSpec)
		if !ok {
			continue
		}
		_, isStruct := declared.Type.(*ast.StructType)
		if isStruct && !slices.Contains(checked, declared.Name.Name) {
			t.Errorf("add %s, of %s, to this test", declared.Name.Name, file)
		}
	}
}

// ExpectIsolated checks that the package under test links no connection or database, and nothing of the server
// but itself and the runner.
func ExpectIsolated(t *testing.T) {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := strings.Fields(string(output))
	for _, path := range packages[:len(packages)-1] { // the last is the package itself
		isOfServer := strings.Contains(path, "/perilune/server/") && !strings.HasSuffix(path, "/runner")
		if isOfServer || strings.HasSuffix(path, "/net/transport") || path == "database/sql" {
			t.Errorf("it imports %s", path)
		}
	}
}
