package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/address"
)

func write(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheShippedFileHoldsExactlyTheDefaults(t *testing.T) {
	var got Config
	meta, err := toml.DecodeFile("../../../config.toml", &got)
	if err != nil || len(meta.Undecoded()) > 0 {
		t.Fatal(err, meta.Undecoded())
	}
	if diff := cmp.Diff(Default(), got, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

func TestReadsAFileSavedOnWindows(t *testing.T) {
	path := write(t, "\uFEFFname = 'Zoë'\r\nmods = '../extra'\r\n"+
		"[options]\r\nlives = 5\r\nmode = 'hard'\r\nfog = true\r\n[limits]\r\ntasks = 9\r\n")
	want := Default()
	want.Name = "Zoë"
	want.Mods = filepath.Join(path, "../../extra")
	want.Limits.Tasks = 9
	want.Options = map[string]Option{"lives": "5", "mode": "hard", "fog": "true"}
	got, err := Read(path)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestTheDefaultModsAreBesideTheFileIfThereAreAny(t *testing.T) {
	path := write(t, "")
	if got, err := Read(path); err != nil || got.Mods != "" {
		t.Errorf("with no folder: %q, %v", got.Mods, err)
	}
	mods := filepath.Join(path, "../mods")
	if err := os.Mkdir(mods, 0o755); err != nil {
		t.Fatal(err)
	}
	if got, err := Read(path); err != nil || got.Mods != mods {
		t.Errorf("with one: %q, %v", got.Mods, err)
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	// Each mistake is on its last line.
	for text, want := range map[string]string{
		"nane = 'x'":                   "nane is not a setting",
		"[limits]\nname = 'x'":         "limits.name is not a setting",
		"[limit]":                      "limit is not a setting",
		"name = 5":                     `name must be text in quotes: write name = "5"`,
		"name = Perilune":              "name",
		"listen = 7460":                "expected HOST:PORT",
		"listen = 'host:99999'":        "up to 65535",
		"game = 'campaign'":            "game must be MOD:NAME",
		"Keep_Logs = -1":               "keep_logs must be from 0",
		"[limits]\r\nmemory_mb = 0":    "limits.memory_mb must be from 1",
		"limits.bullets = 'many'":      "limits.bullets must be a whole number",
		"disabled_mods = 'wasps'":      `write disabled_mods = ["wasps"]`,
		`mods = "C:\Users\me\mods"`:    "Windows path in single quotes",
		`mods = "D:\town\new"`:         "Windows path in single quotes",
		"name = “Ours”":                "curly quote",
		"[[limits]]":                   "write [limits], with single brackets",
		"options = 'hard'":             "options must be a table",
		"[options]\nlives = [1, 2]":    "an option is text",
		"keep_logs = 1\nkeep_logs = 2": "already been defined",
	} {
		path := write(t, "# A comment\n\n"+text+"\n")
		place := path + ": line " + []string{"3", "4"}[strings.Count(text, "\n")]
		_, err := Read(path)
		if err == nil || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v; want %s and %q", text, err, place, want)
		}
	}
}

func TestAReleasedFileOpensWhole(t *testing.T) {
	const folder = "../../../testdata/v1"
	want := Config{
		Version: 1, Name: "Zoë's", Listen: "127.0.0.1:7461", HTTP: "127.0.0.1:7462", Metrics: "127.0.0.1:9460",
		Origins:      []string{"games.example.org"},
		Password:     "perigee",
		Admins:       []string{"0123456789abcdef01234567"},
		Game:         "relic:hunt",
		Mods:         filepath.Join(folder, "mods"),
		DisabledMods: []string{"wasps"},
		KeepLogs:     7,
		Options:      map[string]Option{"wasps": "9"},
		Limits: Limits{
			Players:       11,
			Rooms:         12,
			Spectators:    13,
			PerAddress:    14,
			Handshakes:    15,
			DownloadKB:    16,
			Messages:      17,
			TotalMemoryMB: 18,
			StoreMB:       19,
			// The file has none of these.
			Requests:       Default().Limits.Requests,
			RoomsPerWorker: Default().Limits.RoomsPerWorker,
			WorkerMemoryMB: Default().Limits.WorkerMemoryMB,
			Limits: engine.Limits{
				Instructions:     20,
				LoadInstructions: 21,
				TickInstructions: 22,
				MemoryMB:         23,
				Entities:         24,
				Bullets:          25,
				Tasks:            26,
				Failures:         27,
			},
			WatchdogSeconds: 28,
		},
	}
	want.ACMEDirectory = Default().ACMEDirectory
	got, err := Read(folder + "/config.toml")
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestTheKeysOfTheSecondReleaseAreRead(t *testing.T) {
	want := Default()
	want.HTTP, want.HTTPS, want.Domain = ":80", ":8443", "play.example.org"
	want.Link.Address = address.Address{Scheme: "https", Host: "play.example.org", Path: "/"}
	want.ACMEDirectory, want.ACMEEmail = "https://acme.example.org/directory", "host@example.org"
	want.Database = "postgres://perilune@db.example.org/perilune"
	want.Advertise = "a.example.org:7460"
	want.AdvertiseLink.Address = address.Address{Scheme: "https", Host: "a.example.org", Path: "/"}
	want.Announce, want.OpenPorts, want.ShareMods = true, true, true
	want.Limits.Requests, want.Limits.RoomsPerWorker, want.Limits.WorkerMemoryMB = 31, 32, 3300
	got, err := Read("../../../testdata/v2/config.toml")
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestANewerFileIsRefusedAsSuch(t *testing.T) {
	_, err := Read(write(t, "version = 2\nlisten = 7\nnovelty = true"))
	if err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("got %v", err)
	}
}

func TestNoMistakeRepeatsAPassword(t *testing.T) {
	for _, line := range []string{
		"database = postgres://ann:hunter2@db/x", "password = hunter2", "password = hunter'2", `password = "hunter2`,
		"database = 'ann:hunter2@db'", "databse = 'postgres://ann:hunter2@db/x'", "database = ['hunter2']",
	} {
		_, err := ReadText(Default(), "config.toml", ".", []byte(line))
		if err == nil || strings.Contains(err.Error(), "hunter") {
			t.Errorf("%s: %v", line, err)
		}
	}
}
