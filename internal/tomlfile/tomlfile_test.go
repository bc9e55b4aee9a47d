package tomlfile

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type sample struct {
	Name    string            `toml:"name"`
	Path    string            `toml:"path"`
	Count   int               `toml:"count"`
	On      bool              `toml:"on"`
	Authors []string          `toml:"authors"`
	Needs   map[string]string `toml:"needs"`
	Limits  struct {
		Speed float64 `toml:"speed"`
	} `toml:"limits"`
	Secret string `toml:"-"`
}

func read(text string) (got sample, _ *Error) {
	file, mistake := Parse([]byte(text))
	if mistake == nil {
		mistake = file.Decode(&got)
	}
	if mistake == nil {
		mistake = file.CheckPath("path")
	}
	return got, mistake
}

func TestWhatIsRightIsRead(t *testing.T) {
	for _, path := range []string{`'D:\town\né'`, `"D:\\town\\né"`, `"D:\\town\\n\u00e9" # not "D:\town"`} {
		got, mistake := read("\uFEFF# “a”\r\nName = \"“Zoë”\\t\u00a0\"\r\npath = " + path + "\r\nlimits.speed = 2\r\n")
		want := sample{Name: "“Zoë”\t\u00a0", Path: `D:\town\né`}
		want.Limits.Speed = 2
		if diff := cmp.Diff(want, got); mistake != nil || diff != "" {
			t.Error(mistake, diff)
		}
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	// Each mistake is on its last line.
	for text, want := range map[string]string{
		"name = “Wasps”":           `curly quote, “: use a straight one, "`,
		"name = \"Wasps”":          "curly quote, ”",
		"authors = [‘A’]":          "curly quote, ‘: use a straight one, '",
		"name\u00a0= 'é'":          "no-break space (U+00A0), which cannot be seen",
		"\u200bname = 'a'":         "U+200B",
		"count = –1":               "typographic dash",
		"name ＝ 'a'":               "type a plain =",
		"name = 'Gr\xfc\xdfe'":     "not UTF-8 (this line has the byte 0xFC): save it as UTF-8",
		`path = "C:\Users\me"`:     "Windows path in single quotes",
		`path = "C:\Games"`:        "Windows path in single quotes",
		`path = "D:\town\new"`:     "Windows path in single quotes",
		`path = "D:\town\"`:        "Windows path in single quotes",
		`path = "D:\x64"`:          "Windows path in single quotes",
		`path = "\\nas\tools"`:     "Windows path in single quotes",
		`path = C:\Games`:          `path = 'C:\Games'`,
		"name = My Mod # mine":     `name = "My Mod"`,
		"name = 1.0.0":             `name = "1.0.0"`,
		"name = 1.10":              `name must be text in quotes: write name = "1.10"`,
		"name: 'a'":                "equals sign",
		"```toml":                  "Markdown",
		"on = True":                "on = true",
		"on = 'yes'":               "on must be true or false",
		"count = '1'":              "without quotes: write count = 1",
		"count = 1.5":              "count must be a whole number",
		"count = 1,000":            "1,000 is no number",
		"limits.speed = '1'":       "limits.speed must be a number",
		"authors = 'Someone'":      `write authors = ["Someone"]`,
		"authors = [1]":            "list of texts in quotes",
		"needs = ['x']":            "needs must be a table: write [needs]",
		"needs = 'x'":              "needs must be a table",
		"[[needs]]":                "write [needs], with single brackets",
		"[needs]\nbase = 1.0":      `write base = "1.0"`,
		"[needs]\nbase = {a = 1}":  "needs.base must be text in quotes",
		"naem = 'a'":               `naem is not a setting; did you mean "name"?`,
		"Secret = 'a'":             "Secret is not a setting",
		"other.thing = 1":          "other is not a setting",
		"[limits]\nname = 'a'":     "limits.name is not a setting: check its spelling, and the [table]",
		"Name = 'a'\nname = 'b'":   "name is also set as Name",
		"count = 1\ncount = 2":     "already been defined",
		"name = 'a'\rcount = 1\r#": "CR alone",
	} {
		for _, ending := range []string{"", "\n", "\r\n"} {
			_, mistake := read("# A comment\n\n" + text + ending)
			line := 3 + strings.Count(text, "\n")
			if mistake == nil || mistake.Line != line || !strings.Contains(mistake.Message, want) {
				t.Errorf("%q gave %v; want line %d and %q", text+ending, mistake, line, want)
			}
		}
	}
}

func TestAFileThatIsNoPlainTextIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"\xff\xfen\x00": "UTF-16", "n\x00a\x00": "UTF-16", "\xff\xfe\x00\x00n": "UTF-32", `{\rtf1\ansi`: "rich text",
		"version https://git-lfs.github.com/spec/v1\n": "Git LFS pointer",
	} {
		if _, mistake := read(text); mistake == nil || !strings.Contains(mistake.Message, want) {
			t.Errorf("%q gave %v; want %q", text, mistake, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("name = 'a'\nauthors = ['b']\n[[needs]]\nc.d = 1\n[limits]\nspeed = 1")
	f.Fuzz(func(t *testing.T, text string) {
		if _, mistake := read(text); mistake != nil && (mistake.Line < 1 || mistake.Message == "") {
			t.Errorf("got %+v", mistake)
		}
	})
}
