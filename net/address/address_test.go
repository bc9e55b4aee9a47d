package address

import (
	"net/url"
	"strings"
	"testing"
)

// pasted has the usual form of each text.
var pasted = map[string]string{
	"example.org":                         "example.org:7460",
	" \tExample.ORG:99\r\n":               "example.org:99",
	"(http://example.org/play?room=abc),": "http://example.org/play?room=ABC",
	"example.org:":                        "example.org:7460",
	"example.org:99/":                     "example.org:99",
	"192.0.2.1/":                          "192.0.2.1:7460",
	":99":                                 ":99",
	"192.0.2.1:99/?room=abc":              "192.0.2.1:99/?room=ABC",
	"::1":                                 "[::1]:7460",
	"[::1]":                               "[::1]:7460",
	"[::1]:99/":                           "[::1]:99",
	"2001:DB8::1:99":                      "[2001:db8::1:99]:7460",
	"2001:db8::1:54321":                   "[2001:db8::1]:54321",
	"2001:db8:0:0:0:0:0:1:99":             "[2001:db8:0:0:0:0:0:1]:99",
	"FE80::1%Eth0":                        "[fe80::1%Eth0]:7460",
	"fe80::1%eth0:99":                     "[fe80::1%eth0]:99",
	"[fe80::1%25]:99":                     "[fe80::1%25]:99",
	"http://[fe80::1%eth0]:99":            "http://[fe80::1%25eth0]:99/",
	"http://[fe80::1%25eth0]:99/":         "http://[fe80::1%25eth0]:99/",
	"http://2001:db8::1/":                 "http://[2001:db8::1]/",
	"http://192.0.2.1:7460/":              "http://192.0.2.1:7460/",
	`http://192.0.2.1:7460/"`:             "http://192.0.2.1:7460/",
	"\u200b<http://a.test:80>":            "http://a.test/",
	"HTTPS://A.Test:443/play":             "https://a.test/",
	"HTTP://A.TEST/PLAY?ROOM=ABC":         "http://a.test/play?room=ABC",
	"https://a.test/play/?room=b":         "https://a.test/play?room=B",
	"https://a.test/play?room=b/":         "https://a.test/play?room=B",
	"https://a.test/?room=b#top":          "https://a.test/play?room=B",
	"https://a.test/play?watch":           "https://a.test/play?watch",
	"https://a.test/play/":                "https://a.test/play/",
	"https://a.test/My%20Games":           "https://a.test/My%20Games/",
	"https://a.test/ws":                   "https://a.test/",
	"a.test:99/play?room=b&name=x":        "http://a.test:99/play?room=B",
	"ws://a.test:99":                      "ws://a.test:99/ws",
	"ws://a.test:80/ws/":                  "ws://a.test:80/ws",
	"WSS://a.test/Sub/ws?room=b":          "wss://a.test/Sub/ws?room=B",

	"https://a.test/Sub/play?room=b&watch&x=%zz": "https://a.test/Sub/play?room=B&watch",
}

func parsed(t *testing.T, text string) Address {
	t.Helper()
	a, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAnAddressIsReadAsPeoplePasteIt(t *testing.T) {
	for text, want := range pasted {
		if got := parsed(t, text).String(); got != want {
			t.Errorf("%q is read as %s, and not %s", text, got, want)
		}
	}
}

func TestWhatIsNoAddressIsExplained(t *testing.T) {
	for text, want := range map[string]string{
		" ": "is empty", "ftp://a.test": "starts with http", "a.test:x": "its port", "a.test:65536": "its port",
		"a.test:0": "its port", "http://": "no host", "http://:99": "no host", "/play": "no host",
		"my server": "its host", "ann@a.test": "its host", "1:2:3": "its host", "[::1]x": "its host",
		"a.test/%": "stray %", "a.test/play?room=<b>x": "letters and digits", "a\x1b[2J": `"a\x1b[2J"`,
	} {
		if a, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v and %v, and should say %q", text, a, err, want)
		}
	}
}

func TestALinkLeadsToItsSocketAndItsRooms(t *testing.T) {
	link := parsed(t, "https://a.test:443/sub/play?room=old&watch")
	for want, got := range map[string]Address{
		"wss://a.test/sub/ws":              link.Server().Socket(),
		"https://a.test/sub/play?room=NEW": link.Socket().Site().WithRoom("NEW"),
		"http://[::1]:99/play?room=NEW":    Pages("::1", 99).WithRoom("NEW"),
		"http://a.test/":                   Pages("a.test", 80),
		"a.test:99/?room=NEW":              UDP("a.test", 99).Site().WithRoom("NEW"),
	} {
		if got.String() != want {
			t.Errorf("got %s, and not %s", got, want)
		}
	}
}

func TestLoopbackIsOfNoUseToAFriend(t *testing.T) {
	for text, want := range map[string]bool{
		"localhost": true, "http://127.0.0.2/": true, "::1": true, ":99": true, "0.0.0.0": true,
		"192.0.2.1": false, "localhost.example": false,
	} {
		if parsed(t, text).IsLoopback() != want {
			t.Errorf("%s: loopback should be %v", text, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range pasted {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		a, err := Parse(text)
		if err != nil {
			return
		}
		for _, form := range []Address{a, a.Socket(), a.Site(), a.WithRoom("ABC")} {
			if again := parsed(t, form.String()); again != form {
				t.Fatalf("%#v is written as %s, which reads as %#v", form, form, again)
			}
		}
		if a.Scheme == "" {
			return
		}
		if link, err := url.Parse(a.String()); err != nil || link.Hostname() != a.Host {
			t.Fatalf("%s leads elsewhere than to %s: %v", a, a.Host, err)
		}
	})
}
