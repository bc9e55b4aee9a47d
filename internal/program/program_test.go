package program

import (
	"maps"
	"runtime"
	"testing"
)

func TestSettings(t *testing.T) {
	settings := make([]Setting, 3)
	for i, text := range []string{"lives=3", "motto=a=b, c", "lives="} {
		if err := settings[i].UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	if got := Options(settings); !maps.Equal(got, map[string]string{"lives": "", "motto": "a=b, c"}) {
		t.Errorf("the options are %v", got)
	}
	for _, text := range []string{"lives", "=3", ""} {
		if new(Setting).UnmarshalText([]byte(text)) == nil {
			t.Errorf("accepted %q", text)
		}
	}
}

func TestDataDir(t *testing.T) {
	type lookup struct{ flag, xdg, home, want string }
	cases := []lookup{{"here", "/xdg", "/home", "here"}}
	if runtime.GOOS == "linux" {
		cases = append(cases, lookup{"", "/xdg", "/home", "/xdg/perilune"}, lookup{
			"", "", "/home", "/home/.local/share/perilune",
		}, lookup{})
	}
	for _, c := range cases {
		t.Setenv("XDG_DATA_HOME", c.xdg)
		t.Setenv("HOME", c.home)
		if got, err := DataDir(c.flag); got != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%+v gave %q, %v", c, got, err)
		}
	}
}
