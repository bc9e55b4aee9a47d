package audit

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"strings"
	"testing"
)

// exampleNames returns the project's Go names that the example of package engine uses.
func exampleNames(t *testing.T) (names []string) {
	positions := token.NewFileSet()
	example, err := parser.ParseFile(positions, root+"/engine/example_test.go", nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	openCompiled := func(path string) (io.ReadCloser, error) {
		file, _ := newTree(t).run("list", "-export", "-f", "{{.Export}}", path)
		return os.Open(strings.TrimSpace(file.String()))
	}
	checker := types.Config{Importer: importer.ForCompiler(positions, "gc", openCompiled)}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	if _, err := checker.Check("example", positions, []*ast.File{example}, info); err != nil {
		t.Fatal(err)
	}
	for _, used := range info.Uses {
		if from := used.Pkg(); from != nil && strings.HasPrefix(from.Path(), module) {
			names = append(names, "go "+from.Name()+"."+qualifiedName(used))
		}
	}
	return names
}

// qualifiedName puts its type's name before that of a method or a field.
func qualifiedName(used types.Object) string {
	scope := used.Pkg().Scope()
	for _, name := range scope.Names() {
		owner, isType := scope.Lookup(name).(*types.TypeName)
		if !isType {
			continue
		}
		member, path, _ := types.LookupFieldOrMethod(owner.Type(), true, used.Pkg(), used.Name())
		if member == used && len(path) == 1 { // a longer path is through an embedded field
			return name + "." + used.Name()
		}
	}
	return used.Name()
}
