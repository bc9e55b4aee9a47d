package audit

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var release = flag.Bool("release", false, "add today's public names to those that must stay")

const releasedNames = root + "/testdata/names.txt"

// goNames returns what a file exports, with the fields and methods of its types.
func goNames(file *ast.File) (names []string) {
	add := func(owner string, idents ...*ast.Ident) {
		for _, ident := range idents {
			if ident.IsExported() {
				names = append(names, "go "+file.Name.Name+"."+owner+ident.Name)
			}
		}
	}
	ast.FileExports(file)
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if owner := receiver(node); owner == "" || token.IsExported(owner) {
				add(owner, node.Name)
			}
		case *ast.TypeSpec:
			add("", node.Name)
			switch body := node.Type.(type) {
			case *ast.StructType:
				for _, field := range body.Fields.List {
					add(node.Name.Name+".", field.Names...)
				}
			case *ast.InterfaceType:
				for _, method := range body.Methods.List {
					add(node.Name.Name+".", method.Names...)
				}
			}
		case *ast.ValueSpec:
			add("", node.Names...)
		}
	}
	return names
}

func receiver(function *ast.FuncDecl) string {
	if function.Recv != nil {
		for node := range ast.Preorder(function.Recv.List[0].Type) {
			if name, is := node.(*ast.Ident); is {
				return name.Name + "."
			}
		}
	}
	return ""
}

var annotation = regexp.MustCompile(`(?m)^(?:---@class (?:\(exact\) )?(\w+)|---@field (\w+)|function ([\w.:]+))`)

// luaNames returns the functions of some annotations, and the fields of their classes.
func luaNames(annotations string) (names []string) {
	class := ""
	for _, found := range annotation.FindAllStringSubmatch(annotations, -1) {
		switch {
		case found[1] != "":
			class = found[1]
		case found[2] != "":
			names = append(names, "lua "+class+"."+found[2])
		default:
			names = append(names, "lua "+found[3])
		}
	}
	return names
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func publicNames(t *testing.T) []string {
	names := luaNames(read(t, root+"/docs/annotations.lua"))
	for name, p := range newTree(t).list("./...") {
		if !within(name, ".") || strings.Contains(name+"/", "/internal/") || strings.Contains(name, "/cmd/") {
			continue
		}
		for _, source := range p.GoFiles {
			file, err := parser.ParseFile(token.NewFileSet(), source, read(t, filepath.Join(p.Dir, source)), parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			names = append(names, goNames(file)...)
		}
	}
	return names
}

func TestNoReleasedNameIsGone(t *testing.T) {
	today := publicNames(t)
	released := strings.FieldsFunc(read(t, releasedNames), func(r rune) bool { return r == '\n' })
	if *release {
		released = slices.Compact(slices.Sorted(slices.Values(append(released, today...))))
		if err := os.WriteFile(releasedNames, []byte(strings.Join(released, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, sample := range []string{
		"go engine.Match.Step", "go engine.Setup.Seed", "go motion.TickRate", "lua Entity:fire",
		"lua Volley.spread",
	} {
		if !slices.Contains(released, sample) {
			t.Errorf("%s is not listed, so names of its sort are not being read", sample)
		}
	}
	for _, name := range released {
		if !slices.Contains(today, name) {
			t.Errorf("%s was released, and programs or mods may use it: keep it working", name)
		}
	}
}
