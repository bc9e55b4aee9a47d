package datafile

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func readCSV(data []byte) (any, error)  { return CSV(data) }
func readJSON(data []byte) (any, error) { return JSON(data, nil) }

var items = []any{
	Record{{"name", "Axe, blunt"}, {"price", 1.5}, {"rare", false}, {"code", "007"}},
	Record{{"name", "Épée\n\"fine\""}, {"price", -20.0}, {"rare", true}},
}

func TestACSVFileIsTheSameHoweverASpreadsheetSavedIt(t *testing.T) {
	const clean = "name,price,rare,code\n\"Axe, blunt\",1.5,false,007\n\"Épée\n\"\"fine\"\"\",-20,true,\n"
	const german = "name;price;rare;code\nAxe, blunt;1,5;FALSE;007\n\"Épée\n\"\"fine\"\"\";-20;TRUE;\n"
	for name, text := range map[string]string{
		"clean":                  clean,
		"no last line end":       strings.TrimSuffix(clean, "\n"),
		"a BOM and CRLF":         "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR alone":               strings.ReplaceAll(clean, "\n", "\r"),
		"semicolons":             german,
		"semicolons and a point": strings.Replace(german, "1,5", "1.5", 1),
		"tabs":                   strings.ReplaceAll(german, ";", "\t"),
		"a stated separator":     "sep=|\n" + strings.ReplaceAll(german, ";", "|"),
		"empty rows and columns": ";;;\n\n" + strings.Replace(german, "code\n", "code;;\n;;;;;\n", 1) + ";;;;\n \n",
		"spaces":                 strings.NewReplacer(",price", " , price", ",1.5", ", 1.5 ").Replace(clean),
	} {
		got, err := CSV([]byte(text))
		if diff := cmp.Diff(items, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestFilesAreReadInTheirOwnOrder(t *testing.T) {
	ordered := Record{{"z", 1.0}, {"a", []any{Record{{"y", true}, {"b", "2026-01-02"}}}}, {"m", Record{}}}
	for _, c := range []struct {
		read func([]byte) (any, error)
		text string
		want any
	}{
		{readJSON, "\uFEFF{\"z\": 1,\r\n\"a\": [{\"y\": true, \"b\": \"2026-01-02\"}], \"m\": {}}", ordered},
		{TOML, "\uFEFFz = 1\r\n[[a]]\r\ny = true\r\nb = 2026-01-02\r\n[m]", ordered},
		{readJSON, "[null, 1e3]", []any{nil, 1000.0}},
		{readCSV, "", []any{}},
		{readCSV, "word;\na, b;\n", []any{Record{{"word", "a, b"}}}},
		{readCSV, "x;size, in m\n1;2\n", []any{Record{{"x", 1.0}, {"size, in m", 2.0}}}},
		{readCSV, "at,id\n\"1,5\",12345678901234567890", []any{Record{{"at", "1,5"}, {"id", "12345678901234567890"}}}},
	} {
		got, err := c.read([]byte(c.text))
		if diff := cmp.Diff(c.want, got); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", c.text, err, diff)
		}
	}
}

func TestAMistakeIsNamed(t *testing.T) {
	for _, c := range []struct {
		read       func([]byte) (any, error)
		text, want string
	}{
		{readCSV, "a,b\ncaf\xe9,1", "line 2: the file is not UTF-8"},
		{readCSV, "\xff\xfea\x00", "UTF-16"},
		{readCSV, "a,b\n1,2\n1,2,3", "line 3 has 3 cells, and the header only 2"},
		{readCSV, "a,b\n5\" nail,2", "line 2: a quote is out of place"},
		{readCSV, "a,b,a\n", `two columns are headed "a"`},
		{readCSV, "a,,c\n1,2,3", "line 2: column 2 holds"},
		{readCSV, "a,b;c\n1,2;3", "could be what separates"},
		{readCSV, "a;b\n1,5;1.000", "may be a decimal point or mark thousands"},
		{readCSV, "a;b\n1.5;1,000", "may be a decimal point or mark thousands"},
		{readCSV, "a,b\n900,x\n\"1,200\",y", `line 3: "1,200" is among numbers`},
		{readCSV, "a\n−4\n4", `line 2: "−4" is among numbers`},
		{readJSON, "{\n\"a\": 1,\n}", "line 3: JSON allows no comma before }"},
		{readJSON, "[1,\n// two\n2]", "line 2: JSON has no comments"},
		{readJSON, "{“a”: 1}", "curly quote"},
		{readJSON, "[1] 2", "line 1: invalid character"},
		{readJSON, "", "unexpected end"},
		{readJSON, strings.Repeat("[", 200) + strings.Repeat("]", 200), "over 100 deep"},
		{TOML, "a = 1\nb = ", "line 2"},
		{TOML, strings.Repeat("a.", 100_000) + "a = 1", "over 100 deep"},
		{TOML, "a = " + strings.Repeat("{ a = ", 100_000), "over 100 deep"},
	} {
		if _, err := c.read([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q gave %v, want %q", c.text, err, c.want)
		}
	}
}

// FuzzRead also holds that line endings change nothing, which a mod's hash relies on.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{"a;b\n1,5;\"x\ny\"", `{"a": [1, {"b": null}]}`, "[[a]]\nb.c = 1979-05-27T07:32:00Z"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ReplaceAll(text, "\r", "")
		for _, read := range []func([]byte) (any, error){readCSV, readJSON, TOML} {
			plain, plainErr := read([]byte(text))
			other, otherErr := read([]byte(strings.ReplaceAll(text, "\n", "\r\n")))
			isSame := cmp.Equal(plain, other, cmpopts.EquateNaNs())
			if plainErr == nil && otherErr == nil && !isSame {
				t.Errorf("it is %v, and with CRLF %v", plain, other)
			}
		}
	})
}
