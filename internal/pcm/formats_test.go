package pcm

import (
	"bytes"
	"embed"
	"encoding/binary"
	"log"
	"math"
	"slices"
	"strings"
	"testing"
)

//go:embed testdata/*.mp3 testdata/*.flac
var fixtures embed.FS

func fixture(t testing.TB, name string) []byte {
	data, err := fixtures.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decoded(t *testing.T, file []byte) Clip {
	t.Helper()
	clip, err := Decode(file)
	samples, checkErr := CheckClip(file)
	if err != nil || checkErr != nil || samples != len(clip.Samples) {
		t.Fatalf("decoding gives %d samples and %v, and checking %d and %v", len(clip.Samples), err, samples, checkErr)
	}
	return clip
}

// chirpError returns how far a clip is from what testdata/make.py encoded, as a root mean square.
func chirpError(clip Clip) float64 {
	sum := 0.0
	for i, sample := range clip.Samples {
		at, channel := float64(i/clip.Channels)/float64(clip.Rate), float64(i%clip.Channels)
		miss := float64(sample) - 0.5*math.Sin(2*math.Pi*(channel+1)*(300*at+1000*at*at))
		sum += miss * miss
	}
	return math.Sqrt(sum / float64(len(clip.Samples)))
}

func TestMP3AndFLACDecodeToWhatWasEncoded(t *testing.T) {
	var logged bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	// An MP3 that was one frame early or late would be 0.03 away, or more.
	for name, want := range map[string]struct {
		rate, channels int
		tolerance      float64
	}{
		"stereo.mp3": {44100, 2, 0.02}, "checksums.mp3": {48000, 1, 0.02}, "padded.mp3": {22050, 1, 0.02},
		"full.mp3": {22050, 2, 0.02}, "low.mp3": {11025, 2, 0.02},
		"stereo.flac": {8000, 2, 1.0 / (1 << 16)}, "deep.flac": {24000, 1, 1.0 / (1 << 24)},
	} {
		clip := decoded(t, fixture(t, name))
		if clip.Format != (Format{want.rate, want.channels, int64(want.rate / 3)}) || chirpError(clip) > want.tolerance {
			t.Errorf("%s is %+v, and %g away", name, clip.Format, chirpError(clip))
		}
	}
	if logged.Len() > 0 {
		t.Errorf("a codec logged %q", &logged)
	}
}

// coverArt has what passes for MP3 packets, as a JPEG may.
var coverArt = bytes.Repeat(append([]byte("\xff\xfb\x10\xc4"), make([]byte, 100)...), 8)

var id3Tag = slices.Concat([]byte("ID3\x04\x00\x00\x00\x00\x06\x40"), coverArt)

func TestTagsAroundASoundChangeNothing(t *testing.T) {
	apeFooter := le.AppendUint32([]byte("APETAGEX\xd0\x07\x00\x00"), uint32(len(coverArt)+apeFooterSize))
	apeFooter = append(le.AppendUint32(le.AppendUint32(apeFooter, 1), apeHeaderFlag), make([]byte, 8)...)
	apeTag, id3v1Tag := slices.Concat(apeFooter, coverArt, apeFooter), append([]byte("TAG"), make([]byte, 125)...)
	wav := wavFile(formatChunk(wavInteger, 2, 8000, 16), chunk("data", sweep[:400]))
	for i, file := range [][]byte{sweep, wav, fixture(t, "stereo.mp3"), fixture(t, "deep.flac")} {
		want := decoded(t, file)
		for _, tagged := range [][][]byte{{id3Tag, file}, {id3Tag, make([]byte, 9), id3Tag, file, apeTag, id3v1Tag}} {
			got := decoded(t, slices.Concat(tagged...))
			if got.Format != want.Format || !slices.Equal(got.Samples, want.Samples) {
				t.Errorf("file %d is %+v with tags, and %+v without, or has other samples", i, got.Format, want.Format)
			}
		}
	}
}

func TestAStreamOfCoverArtIsPassedOver(t *testing.T) {
	picture := func(flags byte) []byte {
		page := append([]byte("OggS\x00"), flags)
		return append(append(page, bytes.Repeat([]byte{0x7f}, 20)...), "\x01\x07\x80theora"...)
	}
	_, rest, _ := cutPage(sweep)
	file := slices.Concat(picture(firstPageFlag), sweep[:len(sweep)-len(rest)], picture(lastPageFlag), rest)
	if !slices.Equal(decoded(t, file).Samples, decoded(t, sweep).Samples) {
		t.Error("it has other samples")
	}
}

func TestAnMP3ThatWasCutOrWrappedPlays(t *testing.T) {
	file := fixture(t, "checksums.mp3")
	whole := decoded(t, file)
	wrapped := decoded(t, wavFile(formatChunk(wavMP3, 1, 48000, 0), chunk("data", file)))
	if !slices.Equal(wrapped.Samples, whole.Samples) {
		t.Error("inside a WAV file it has other samples")
	}
	// Its packets have 192 bytes, and the first is the encoder's. The cut leaves those of audio from the fourth.
	cut := decoded(t, file[3*192+50:len(file)-50])
	const shift = 3*1152 - 576
	if !slices.Equal(cut.Samples[7*1152:9*1152], whole.Samples[shift+7*1152:shift+9*1152]) {
		t.Error("once cut it has other samples")
	}
}

func TestDamageToAFLACIsFound(t *testing.T) {
	file := fixture(t, "stereo.flac")
	flipped := slices.Clone(file)
	flipped[len(file)/2] ^= 1
	for want, damaged := range map[string][]byte{
		"a part is missing": file[:len(file)/2], "invalid or cut short": file[:len(file)-5], "wrong checksum": flipped,
	} {
		if err := Check(damaged); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFLACThatWasWrittenToAPipeHasItsLength(t *testing.T) {
	file := fixture(t, "stereo.flac")
	binary.BigEndian.PutUint32(file[flacInfoOffset+4:], 0)
	if clip := decoded(t, file); clip.Frames != 8000/3 {
		t.Errorf("it has %d frames", clip.Frames)
	}
}

func TestALongMP3IsMusicButNoEffect(t *testing.T) {
	file := bytes.Repeat(slices.Concat(id3Tag, fixture(t, "stereo.mp3")), 61) // as cat joins them
	_, err := CheckClip(file)
	if Check(file) != nil || err == nil || !strings.Contains(err.Error(), "define it as music") {
		t.Errorf("as an effect it gives %v, and as music %v", err, Check(file))
	}
}

func BenchmarkDecode(b *testing.B) {
	for _, name := range []string{"stereo.mp3", "deep.flac"} {
		b.Run(name, func(b *testing.B) {
			file := fixture(b, name)
			for b.Loop() {
				if _, err := Decode(file); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N)/3/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}

func FuzzMP3(f *testing.F) {
	for _, name := range []string{"stereo.mp3", "checksums.mp3", "padded.mp3", "low.mp3"} {
		f.Add(fixture(f, name)[:1500], int64(3000))
	}
	f.Fuzz(playSome)
}

func FuzzFLAC(f *testing.F) {
	f.Add(fixture(f, "stereo.flac"), int64(700))
	f.Add(fixture(f, "deep.flac"), int64(5000))
	f.Fuzz(func(t *testing.T, file []byte, frame int64) {
		// With its checksums repaired, damage reaches the samples.
		file = slices.Clone(file)
		audio, _ := skipFLACMetadata(file)
		for _, packet, rest, ok := cutFLACPacket(audio); ok; _, packet, rest, ok = cutFLACPacket(rest) {
			end := len(packet) - flacChecksumLen
			binary.BigEndian.PutUint16(packet[end:], crc16(packet[:end]))
		}
		playSome(t, file, frame)
	})
}
