// Command perilune-lint checks the rules of style that golangci-lint has no linter for.
// It reads the Go files under the folders that it is given, for every system, and exits 1 if it finds a fault.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: perilune-lint FOLDER...")
		os.Exit(2)
	}
	findings, err := lint(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "perilune-lint:", err)
		os.Exit(1)
	}
	for _, finding := range findings {
		fmt.Println(finding)
	}
	if len(findings) > 0 {
		os.Exit(1)
	}
}

// source is one parsed Go file.
type source struct {
	path      string
	text      string
	syntax    *ast.File
	positions *token.FileSet
}

func lint(folders []string) (findings []string, err error) {
	sources, err := readSources(folders)
	if err != nil {
		return nil, err
	}
	for _, file := range sources {
		findings = append(findings, longLines(file)...)
		findings = append(findings, hiddenStatements(file)...)
	}
	return append(findings, largeTypes(sources)...), nil
}

func readSources(folders []string) (sources []source, err error) {
	visit := func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.HasSuffix(path, ".go") {
			return err
		}
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		file := source{path: path, text: string(text), positions: token.NewFileSet()}
		file.syntax, err = parser.ParseFile(file.positions, path, text, parser.SkipObjectResolution)
		sources = append(sources, file)
		return err
	}
	for _, folder := range folders {
		if err := filepath.WalkDir(folder, visit); err != nil {
			return nil, err
		}
	}
	return sources, nil
}
