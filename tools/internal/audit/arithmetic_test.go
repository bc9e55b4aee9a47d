package audit

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// simulation is the code whose results reach a match's state.
var simulation = []string{"./engine", "./net/motion", "./net/scene", "./net/exact", "./net/wire"}

// portableMath matches what may be used of package math: its constants, and the functions
// to which IEEE 754 leaves no freedom. net/exact has the others.
var portableMath = regexp.MustCompile(`^(Pi|E|Phi|Sqrt.*|Ln\d+|Log\d+E|Max.*|Min.*|Smallest.*|Float\d+.*bits|` +
	`Abs|Ceil|Copysign|Floor|Frexp|Inf|IsInf|IsNaN|Ldexp|Mod|Modf|NaN|Nextafter|Remainder|` +
	`Round|RoundToEven|Signbit|Trunc)$`)

// fusedInstruction matches a line of the compiler's listing, and captures its place in the source.
var fusedInstruction = regexp.MustCompile(`\((.+\.go:\d+)\)\tFN?M(?:ADD|SUB)[SD]\t`)

// fusions compiles packages for arm64, where Go turns x*y + z into one instruction that rounds only once.
func fusions(tr tree, patterns ...string) (places []string) {
	tr.env = []string{"GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0"}
	_, listing := tr.run("build", append([]string{"-gcflags=-S"}, patterns...)...) // the build cache keeps the listing too
	for line := range strings.Lines(listing.String()) {
		if !strings.Contains(line, ")\tF") { // far faster than the pattern
			continue
		}
		if found := fusedInstruction.FindStringSubmatch(line); found != nil {
			places = append(places, found[1])
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

func TestTheSimulationHasNoFusedMultiplyAdd(t *testing.T) {
	var patterns []string
	for _, dir := range simulation {
		patterns = append(patterns, dir+"/...")
	}
	for _, place := range fusions(newTree(t), patterns...) {
		t.Errorf("%s: a product is fused into a sum on some CPUs: put float64() around the product", place)
	}
}

func TestAFusedMultiplyAddIsFound(t *testing.T) {
	found := fusions(newTree(t).with("net/exact", `package exact
		func Fused(x, y, z float64) float64 { return x*y + z }
		func Rounded(x, y, z float64) float64 { return float64(x*y) + z }
		func FusedLater(x, y, z float32) float32 { p := x * y; return z - p }`), "./net/exact")
	for line, want := range map[int]bool{2: true, 3: false, 4: true} {
		suffix := fmt.Sprintf("planted.go:%d", line)
		if slices.ContainsFunc(found, func(place string) bool { return strings.HasSuffix(place, suffix) }) != want {
			t.Errorf("line %d: want found to be %v, in %q", line, want, found)
		}
	}
}

// unportableMath reads a file, unless it is given the source.
func unportableMath(t *testing.T, name string, source any) (uses []string) {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.ImportSpec:
			if node.Path.Value == `"math"` && node.Name != nil {
				uses = append(uses, fmt.Sprintf("%s: math under another name", positions.Position(node.Pos())))
			}
		case *ast.SelectorExpr:
			if from, is := node.X.(*ast.Ident); is && from.Name == "math" && !portableMath.MatchString(node.Sel.Name) {
				uses = append(uses, fmt.Sprintf("%s: math.%s", positions.Position(node.Pos()), node.Sel.Name))
			}
		}
	}
	return uses
}

func TestTheSimulationUsesNoMathThatDiffersBetweenCPUs(t *testing.T) {
	for name, p := range newTree(t).list("./...") {
		if !within(name, simulation...) {
			continue
		}
		for _, file := range p.GoFiles {
			for _, use := range unportableMath(t, filepath.Join(p.Dir, file), nil) {
				t.Errorf("%s may differ between CPUs: use net/exact", use)
			}
		}
	}
}

func TestMathThatDiffersBetweenCPUsIsFound(t *testing.T) {
	const source = "package a\nimport m \"math\"\nvar f = math.Hypot\nvar x = math.Sin(math.Sqrt(math.Pi))"
	found := unportableMath(t, "a.go", source)
	want := []string{"a.go:2:8: math under another name", "a.go:3:9: math.Hypot", "a.go:4:9: math.Sin"}
	if !slices.Equal(found, want) {
		t.Errorf("found %q, want %q", found, want)
	}
}
