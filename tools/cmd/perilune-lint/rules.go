package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxLineLength = 120 // in characters; a tab is one
	maxMethods    = 45
)

// longLines is here, and not left to golangci-lint, because that skips the files for other systems.
func longLines(file source) (findings []string) {
	for i, line := range strings.Split(file.text, "\n") {
		if length := utf8.RuneCountInString(line); length > maxLineLength {
			findings = append(findings, fmt.Sprintf("%s:%d: the line has %d characters; keep it to %d",
				file.path, i+1, length, maxLineLength))
		}
	}
	return findings
}

// hiddenStatements finds each if or switch that begins with a statement which does not make what it tests.
func hiddenStatements(file source) (findings []string) {
	for node := range ast.Preorder(file.syntax) {
		var first ast.Stmt
		var test ast.Node
		switch node := node.(type) {
		case *ast.IfStmt:
			first, test = node.Init, node.Cond
		case *ast.SwitchStmt:
			first, test = node.Init, node.Body
			if node.Tag != nil {
				test = node.Tag
			}
		}
		if first != nil && !mentions(test, madeBy(first)) {
			findings = append(findings, fmt.Sprintf("%s:%d: the statement before the test belongs on a line of its own",
				file.path, file.positions.Position(first.Pos()).Line))
		}
	}
	return findings
}

// madeBy returns the variables that a statement declares. An err that it assigns counts too.
func madeBy(statement ast.Stmt) (names []string) {
	assignment, isAssignment := statement.(*ast.AssignStmt)
	if !isAssignment {
		return nil
	}
	for _, target := range assignment.Lhs {
		variable, isVariable := target.(*ast.Ident)
		if isVariable && (assignment.Tok == token.DEFINE || variable.Name == "err") {
			names = append(names, variable.Name)
		}
	}
	return names
}

func mentions(tree ast.Node, names []string) bool {
	for node := range ast.Preorder(tree) {
		if name, isName := node.(*ast.Ident); isName && slices.Contains(names, name.Name) {
			return true
		}
	}
	return false
}

// largeTypes finds the types that have too many methods, in however many files of their package.
func largeTypes(sources []source) (findings []string) {
	counts := map[string]int{}
	for _, file := range sources {
		for _, declaration := range file.syntax.Decls {
			if method, isFunction := declaration.(*ast.FuncDecl); isFunction && method.Recv != nil {
				counts[filepath.Dir(file.path)+": "+receiverType(method)]++
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		if counts[name] > maxMethods {
			findings = append(findings, fmt.Sprintf("%s has %d methods; past %d, give one of its jobs to another type",
				name, counts[name], maxMethods))
		}
	}
	return findings
}

func receiverType(method *ast.FuncDecl) string {
	for node := range ast.Preorder(method.Recv.List[0].Type) {
		if name, isName := node.(*ast.Ident); isName {
			return name.Name
		}
	}
	return ""
}
