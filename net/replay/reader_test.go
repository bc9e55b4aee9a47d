package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/scene"
)

func TestTheLayoutIsTheOneThatIsDocumented(t *testing.T) {
	for _, size := range []int{0, fullEntry - 6, fullEntry - 5, 3 * fullEntry} {
		want := message{90, assetKind, bytes.Repeat([]byte{7}, size)}
		file := want.append(appendHeader(nil))
		rest, found := bytes.CutPrefix(file, []byte("RTYPE_REPLAY\x00\x02\x00\x00\x00"))
		got, err := readMessage(bytes.NewReader(rest))
		if !found || err != nil || got.at != want.at || !bytes.Equal(got.body, want.body) {
			t.Fatalf("%d bytes came back as %d, at %d: %v", size, len(got.body), got.at, err)
		}
		entries := 0
		for ; len(rest) > 0; entries++ {
			if milliseconds := binary.LittleEndian.Uint64(rest); milliseconds != 1500 {
				t.Fatalf("an entry is at %d ms", milliseconds)
			}
			rest = rest[10+int(binary.LittleEndian.Uint16(rest[8:])):]
		}
		if entries != (size+5)/65535+1 {
			t.Errorf("%d bytes take %d entries", size, entries)
		}
	}
}

func TestAFileThatCannotBePlayedSaysWhy(t *testing.T) {
	later := Summary{Protocol: 99}.message().append(appendHeader(nil))
	for file, want := range map[string]string{
		"":                            "not a replay",
		"GIF89a, and then much more":  "not a replay",
		magic + "\x01\x00\x00\x00abc": "another game's packets",
		magic + "\x03\x00\x00\x00":    "newer Perilune",
		string(later):                 "newer Perilune",
		magic + "\x02\x00\x00\x00":    "cut short before",
	} {
		if _, err := Read(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gave %v, want %q", file, err, want)
		}
	}
}

func TestTheSummaryIsAtTheStartEvenIfTheClientIsKilled(t *testing.T) {
	m := newMatch(1).play(12)
	early, err := Peek(bytes.NewReader(m.disk.data[:2048]))
	if err != nil || early.Closed || early.Length() != 10*time.Second || early.Players[0] != "Ada" {
		t.Errorf("got %+v, %v", early, err)
	}
	if r := read(t, m.disk.data); r.Summary.Length() != 12*time.Second || !strings.Contains(r.Damage(), "cut short") {
		t.Errorf("it takes %v, and %q", r.Summary.Length(), r.Damage())
	}
	m.scene.SetStage(scene.Stage{Outcome: "victory"})
	for seat := range scene.ID(scene.MaxSeats) {
		m.scene.Seats.Set(seat+1, scene.Seat{Name: string(rune('a'+seat)) + strings.Repeat("<\x1B", 50)})
	}
	m.play(1).Score(500)
	s, err := Peek(bytes.NewReader(m.file(t)[:2048]))
	isWhole := err == nil && s.Closed && s.Outcome == "victory" && *s.Score == 500 && s.Length() == 16*time.Second
	if !isWhole || strings.Contains(s.Players[1], "\x1B") {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestAFullDiskLeavesAFileThatPlays(t *testing.T) {
	m := newMatch(1).play(7)
	m.disk.room = len(m.disk.data) + 100
	m.play(7).reload()
	if r := read(t, m.disk.data); !errors.Is(m.Close(), errFull) || r.Ticks() != 7*60 || r.Damage() == "" {
		t.Errorf("it ended with %v, and plays %d ticks", m.Err(), r.Ticks())
	}
}

func TestACutOrDamagedFilePlaysItsGoodPartAndSaysSo(t *testing.T) {
	m := newMatch(1).play(17)
	file, resumed := m.file(t), 0
	for offset := len(file) / 3; offset < len(file); offset += 211 {
		spoilt := slices.Clone(file)
		spoilt[offset] ^= 0x10
		for _, broken := range [][]byte{file[:offset], spoilt} {
			r := read(t, broken)
			p, good := NewPlayer(r), r.Ticks()/2*2
			p.Seek(float64(good))
			if r.Damage() == "" || shown(p) != m.seen[good]() {
				t.Fatalf("broken at byte %d, it says %q, and at %d shows %s", offset, r.Damage(), good, shown(p))
			}
			if r.damaged && r.Ticks() == m.now {
				resumed++
			}
		}
	}
	if resumed == 0 {
		t.Error("no replay went on from the keyframe after its damage")
	}
}

func TestAnExportNeedsNothingElse(t *testing.T) {
	m := newMatch(1).play(6)
	m.reload()
	m.restart(3)
	file := m.play(6).file(t)
	if needs, err := new(AssetScanner).Needs(bytes.NewReader(file)); len(needs) != 2 || err != nil {
		t.Errorf("it needs %q, %v", needs, err)
	}
	r, forged := read(t, file), func(string) []byte { return []byte("forged") }
	if r.FindAssets(forged) != 2 || r.FindAssets(forged, func(hash string) []byte { return m.assets[hash] }) != 0 {
		t.Error("it does not take the assets that match their hashes, and only those")
	}
	var export bytes.Buffer
	if err := r.Export(&export); err != nil {
		t.Fatal(err)
	}
	copied := read(t, export.Bytes())
	needs, _ := new(AssetScanner).Needs(&export)
	got := copied.Check()
	if got != r.Check() || got.Embedded != 2 || len(needs) != 0 || copied.Damage() != "" || copied.Ticks() != r.Ticks() {
		t.Errorf("the copy has %+v, needs %q, and says %q", got, needs, copied.Damage())
	}
}

// use does all that a client might with a file.
func use(t *testing.T, file []byte) {
	_, _ = new(AssetScanner).Needs(bytes.NewReader(file))
	r, err := Read(bytes.NewReader(file))
	if err != nil {
		return
	}
	r.Check()
	p := NewPlayer(r)
	for _, share := range []float64{0.01, 0.3, 0.31, 1, 0.5} {
		p.Play(share * float64(r.Ticks()))
		for id := range p.View().Scene.Bodies.All() {
			p.View().Pose(id, p.Tick())
		}
		if err := p.View().Catalog.Check(); err != nil {
			t.Fatalf("it shows %v", err)
		}
	}
	if err := r.Export(io.Discard); err != nil {
		t.Fatal(err)
	}
}

func FuzzRead(f *testing.F) {
	m := newMatch(1).play(6)
	m.reload()
	f.Add(m.file(f))
	f.Fuzz(use)
}

// FuzzMessages gets behind the checksums and the deflating, which stop nearly all that FuzzRead tries.
func FuzzMessages(f *testing.F) {
	m := newMatch(1)
	keyframe := m.client.AppendKeyframe([]byte{2})
	m.send(2, false)
	f.Add([]byte("CSDDKDCSDE"), uint16(30), []byte(`{"field":{"X":9,"Y":9}}`), keyframe, m.block)
	var d deflater
	f.Fuzz(func(t *testing.T, kinds []byte, pace uint16, catalog, keyframe, packets []byte) {
		file := m.summary.message().append(appendHeader(nil))
		bodies := map[byte][]byte{}
		for kind, body := range map[byte][]byte{
			catalogKind:  catalog,
			startKind:    keyframe,
			keyframeKind: keyframe[len(keyframe)/2:],
			packetsKind:  packets,
		} {
			bodies[kind] = slices.Clone(d.deflate(body))
		}
		for i, kind := range kinds[:min(len(kinds), 40)] {
			file = message{i * int(pace), kind, bodies[kind]}.append(file)
		}
		use(t, file)
	})
}
